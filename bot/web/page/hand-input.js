// Taps, slides and arrow keys on one's own hand.

/**
 * @typedef {object} Gestures Cards are named by their ids.
 * @property {(id: string) => void} tap
 * @property {(from: string, to: string, ended: boolean) => void} slide
 */

import { isStray } from "./tap-guard.js";

const SLIDE_PIXELS = 10;
const CLICK_MILLISECONDS = 700;

/** @param {EventTarget | null} target */
function cardAt(target) {
  const slot = target instanceof Element ? target.closest("[data-card]") : null;
  return slot?.getAttribute("data-key") ?? null;
}

/** @param {HTMLElement} root @param {Gestures} gestures */
export function listenToHand(root, { tap, slide }) {
  /** @type {{from: string, to: string, x: number, sliding: boolean} | null} */
  let touch = null;
  let handledAt = Number.NEGATIVE_INFINITY;

  root.addEventListener("pointerdown", (event) => {
    const from = event.button === 0 && cardAt(event.target);
    touch = from ? { from, to: from, x: event.clientX, sliding: false } : null;
    if (isStray(event, root)) touch = null;
    handledAt = Number.NEGATIVE_INFINITY;
  });
  root.addEventListener("pointermove", ({ clientX, clientY }) => {
    const to = touch && cardAt(document.elementFromPoint(clientX, clientY));
    if (!touch || !to || to === touch.to || Math.abs(clientX - touch.x) < SLIDE_PIXELS) return;
    Object.assign(touch, { to, sliding: true });
    slide(touch.from, to, false);
  });
  // A tap is taken from the pointer, since a browser sends no click for one that follows a slide.
  for (const event of ["pointerup", "pointercancel"]) {
    addEventListener(event, () => {
      if (!touch) return;
      if (touch.sliding) slide(touch.from, touch.to, true);
      else if (event === "pointerup") tap(touch.from);
      touch = null;
      handledAt = performance.now();
    });
  }
  // That leaves the clicks of a keyboard or a screen reader.
  root.addEventListener(
    "click",
    (event) => {
      if (performance.now() - handledAt < CLICK_MILLISECONDS) return event.stopPropagation();
      const id = cardAt(event.target);
      if (id && !isStray(event, root)) tap(id);
    },
    { capture: true },
  );
  root.addEventListener("keydown", (event) => {
    handledAt = Number.NEGATIVE_INFINITY;
    const cards = [...root.querySelectorAll("button[data-card]")];
    const at = event.target instanceof Element ? cards.indexOf(event.target) : -1;
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: cards.length - 1 }[event.key];
    const next = at < 0 || to === undefined ? null : cards[(to + cards.length) % cards.length];
    if (!(next instanceof HTMLElement)) return;
    event.preventDefault();
    next.focus();
  });
}
