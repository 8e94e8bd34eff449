// Things that travel across the table. The page is already as it will be, so none blocks a tap.

/** @import {Cue} from "./cues.js" */
/** @import {Throw} from "./messages.js" */

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const EASING = "cubic-bezier(.2, .8, .3, 1)";

/** @param {Cue[]} cues @param {Throw[]} thrown @param {number | null} own The reader's seat. */
export function move(cues, thrown, own) {
  if (stillness.matches) return;
  const faceAt = (/** @type {number | undefined} */ seat) => `[data-seat="${seat}"] .avatar`;
  for (const { kind, seat } of cues) {
    const from = seat === own && document.querySelector(".hand") ? ".hand" : faceAt(seat);
    if (kind === "play")
      travel(`[data-played="${seat}"]`, from, `scale(${seat === own ? 1.3 : 0.25})`, 280);
  }
  for (const { seat, key } of thrown) {
    travel(`[data-thrown="${seat}/${key}"]`, faceAt(seat), "rotate(-540deg) scale(.7)", 480);
  }
}

/** @param {string} what @param {string} from @param {string} pose At the start. @param {number} duration */
function travel(what, from, pose, duration) {
  const [traveller, origin] = [what, from].map((selector) => document.querySelector(selector));
  if (!traveller || !origin) return;
  const [start, end] = [origin.getBoundingClientRect(), traveller.getBoundingClientRect()];
  const x = (start.left + start.right - end.left - end.right) / 2;
  const y = (start.top + start.bottom - end.top - end.bottom) / 2;
  const frames = [{ transform: `translate(${x}px, ${y}px) ${pose}` }, { transform: "none" }];
  traveller.animate(frames, { duration, easing: EASING });
}
