// Taps, slides and arrow keys on one's own hand.

/**
 * @typedef {object} Gestures Cards are named by their ids.
 * @property {(id: string) => void} tap
 * @property {(from: string, to: string, ended: boolean) => void} slide
 */

const SLIDE_PIXELS = 10;

/** @param {EventTarget | null} target */
function cardAt(target) {
  const slot = target instanceof Element ? target.closest("[data-card]") : null;
  return slot?.getAttribute("data-key") ?? null;
}

/** @param {HTMLElement} root @param {Gestures} gestures */
export function listenToHand(root, { tap, slide }) {
  /** @type {{from: string, to: string, x: number, sliding: boolean} | null} */
  let touch = null;
  let slidAt = Number.NEGATIVE_INFINITY;

  root.addEventListener("pointerdown", ({ target, clientX }) => {
    const from = cardAt(target);
    touch = from ? { from, to: from, x: clientX, sliding: false } : null;
    slidAt = Number.NEGATIVE_INFINITY;
  });
  root.addEventListener("pointermove", ({ clientX, clientY }) => {
    const to = touch && cardAt(document.elementFromPoint(clientX, clientY));
    if (!touch || !to || to === touch.to || Math.abs(clientX - touch.x) < SLIDE_PIXELS) return;
    Object.assign(touch, { to, sliding: true });
    slide(touch.from, to, false);
  });
  for (const event of ["pointerup", "pointercancel"]) {
    addEventListener(event, () => {
      if (touch?.sliding) {
        slidAt = performance.now();
        slide(touch.from, touch.to, true);
      }
      touch = null;
    });
  }
  root.addEventListener(
    "click",
    (event) => {
      // A mouse ends its slide with a click, which is no tap on a card or on the felt.
      if (performance.now() - slidAt < 100) return event.stopPropagation();
      const id = cardAt(event.target);
      if (id) tap(id);
    },
    { capture: true },
  );
  root.addEventListener("keydown", (event) => {
    const cards = [...root.querySelectorAll("button[data-card]")];
    const at = event.target instanceof Element ? cards.indexOf(event.target) : -1;
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const next = at < 0 || to === undefined ? null : cards.at(to % cards.length);
    if (!(next instanceof HTMLElement)) return;
    event.preventDefault();
    next.focus();
  });
}
