// Tells the server whether anyone is looking. When nobody is, the chat calls the player.

/** @import {Request, Turn} from "./types.js" */
import * as telegram from "./telegram.js";

const IN_OWN_TURN = 4000;
const OTHERWISE = 20000;
// A page can be in plain sight with nobody in front of it.
const UNTOUCHED_TURN = 45000;

export class Attention {
  /** @type {Turn | null} */
  #turn = null;
  #activeAt = 0;
  #minimised = false;
  #timer = 0;
  #send;

  /** @param {(request: Request) => unknown} send @param {() => void} onReturn */
  constructor(send, onReturn) {
    this.#send = send;
    const changed = () => {
      this.#activeAt = performance.now();
      if (this.visible) onReturn();
      this.report();
    };
    document.addEventListener("visibilitychange", changed);
    telegram.on("visibility_changed", ({ is_visible }) => {
      this.#minimised = !is_visible;
      changed();
    });
    for (const event of ["pointerdown", "keydown"]) {
      addEventListener(event, () => {
        this.#activeAt = performance.now();
      });
    }
  }

  get visible() {
    return !document.hidden && !this.#minimised;
  }

  /** @param {Turn | null} turn The one that the page now shows to its player. */
  follow(turn) {
    if (String(turn) === String(this.#turn)) return;
    this.#turn = turn;
    this.#activeAt = performance.now();
    if (turn) this.report();
    else this.#reportLater();
  }

  report() {
    const turn = this.#turn;
    const idle = turn !== null && performance.now() - this.#activeAt > UNTOUCHED_TURN;
    this.#send({ type: "seen", looking: this.visible && !idle, turn });
    this.#reportLater();
  }

  #reportLater() {
    clearTimeout(this.#timer);
    if (!this.visible) return;
    this.#timer = setTimeout(() => this.report(), this.#turn ? IN_OWN_TURN : OTHERWISE);
  }
}
