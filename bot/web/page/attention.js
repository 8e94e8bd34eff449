// Tells the server whether anyone is looking. When nobody is, the chat calls the player.

/** @import {Request, Turn} from "./types.js" */
import * as telegram from "./telegram.js";

const IN_OWN_TURN = 4000;
const OTHERWISE = 20000;
// A page can be in plain sight with nobody in front of it.
const UNTOUCHED_TURN = 45000;

export class Attention {
  /** @param {(request: Request) => unknown} send @param {() => void} onReturn */
  constructor(send, onReturn) {
    this.send = send;
    /** @type {Turn | null} */
    this.turn = null;
    this.activeAt = 0;
    this.minimised = false;
    this.broken = false; // it failed to draw the latest state
    this.timer = 0;
    /** @type {number | null} When it went behind something else. */
    this.leftAt = null;
    const leave = () => {
      this.leftAt = this.leftAt ?? Date.now();
    };
    const changed = () => {
      this.activeAt = performance.now();
      if (this.visible) onReturn();
      else leave();
      this.report(true);
    };
    document.addEventListener("visibilitychange", changed);
    addEventListener("focus", changed);
    addEventListener("blur", leave);
    telegram.on("visibility_changed", ({ is_visible }) => {
      this.minimised = !is_visible;
      changed();
    });
    for (const event of ["pointerdown", "keydown"]) {
      addEventListener(event, () => {
        this.activeAt = performance.now();
      });
    }
  }

  get visible() {
    return !document.hidden && !this.minimised;
  }

  /** @param {Turn | null} turn The one that the page now shows to its player. */
  follow(turn) {
    if (String(turn) === String(this.turn)) return;
    this.turn = turn;
    this.activeAt = performance.now();
    if (turn) this.report();
    else this.reportLater();
  }

  /** @param {boolean} [raised] It may have just come to the front, or connected again. */
  report(raised = false) {
    const turn = this.turn;
    const idle = turn !== null && performance.now() - this.activeAt > UNTOUCHED_TURN;
    this.send({ type: "seen", looking: this.visible && !idle && !this.broken, turn });
    this.reportLater();
    if (this.leftAt === null || !this.visible || !raised) return;
    const away = Math.max(0, Math.ceil((Date.now() - this.leftAt) / 1000));
    if (this.send({ type: "raised", away })) this.leftAt = null;
  }

  /** @private */
  reportLater() {
    clearTimeout(this.timer);
    if (!this.visible) return;
    this.timer = setTimeout(() => this.report(), this.turn ? IN_OWN_TURN : OTHERWISE);
  }
}
