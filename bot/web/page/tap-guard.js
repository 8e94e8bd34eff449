// A tap is aimed before it lands. These keep it from landing on what has arrived meanwhile.

const GUARD_MILLISECONDS = 400;
const SAME_SPOT_PIXELS = 24;

/** @type {WeakMap<Element, number>} */
const arming = new WeakMap();
/** @type {{x: number, y: number, control: Element} | null} */
let lastTap = null;
let lastTapTimer = 0;

/**
 * Disables a control for a moment, without changing its look.
 * @param {HTMLButtonElement} control @param {() => boolean} isUsable Asked when the moment is over.
 */
export function arm(control, isUsable) {
  clearTimeout(arming.get(control));
  control.disabled = true;
  const release = () => {
    arming.delete(control);
    control.disabled = !isUsable();
  };
  arming.set(control, setTimeout(release, GUARD_MILLISECONDS));
}

/** @param {Element} control */
export const isArming = (control) => arming.has(control);

/** @param {MouseEvent} click @param {Element} control The button that took it. */
export function noteTap({ detail, clientX, clientY }, control) {
  if (!detail) return; // from a keyboard
  lastTap = { x: clientX, y: clientY, control };
  clearTimeout(lastTapTimer);
  lastTapTimer = setTimeout(() => {
    lastTap = null;
  }, GUARD_MILLISECONDS);
}

/**
 * Whether this is the second half of a double tap, whose first half uncovered or moved `target`.
 * @param {MouseEvent} event @param {Element} target
 */
export function isStray({ clientX, clientY }, target) {
  if (!lastTap || lastTap.control === target) return false;
  return Math.hypot(clientX - lastTap.x, clientY - lastTap.y) < SAME_SPOT_PIXELS;
}
