// The connection to the bot. It comes back by itself, and never sends a request twice.

/** @import {Message} from "./messages.js" */
/** @import {Request} from "./types.js" */

const SHUT = 4000;
const ECHO_MILLISECONDS = 450;
const SLOW_MILLISECONDS = 1000;
const ANSWER_MILLISECONDS = 6000;
const QUIET_MILLISECONDS = 7000;
const FIRST_RETRY = 300;
const LONGEST_RETRY = 4000;
const UNASKED = ["seen", "show", "raised"]; // nobody has tapped for these

/**
 * @typedef {object} Owner
 * @property {() => Request} hello
 * @property {() => boolean} wanted Whether anyone could see the page.
 * @property {(message: Message) => void} receive
 * @property {() => void} echo Is to send a `seen` that asks for an answer.
 * @property {() => void} slow A tap has gone unanswered for a second.
 * @property {(shutFor?: string) => void} lost With a reason but "full", it stays away.
 */

export class Socket {
  /** @param {Owner} owner */
  constructor(owner) {
    this.owner = owner;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.retry = FIRST_RETRY;
    this.retryTimer = 0;
    /** @type {Map<number, number>} The timers that the next message stops, by their delay. */
    this.waits = new Map();
    this.heardAt = 0;
    addEventListener("online", () => this.connect());
    addEventListener("offline", () => this.socket && this.drop());
  }

  /** Does nothing if it is connected already. */
  connect() {
    clearTimeout(this.retryTimer);
    if (this.socket || !this.owner.wanted()) return;
    const address = new URL("../../socket", import.meta.url);
    const socket = new WebSocket(address.href.replace("http", "ws"));
    this.socket = socket;
    this.unlessAnswered(2 * ANSWER_MILLISECONDS, () => this.drop());
    socket.onopen = () => socket.send(JSON.stringify(this.owner.hello()));
    socket.onclose = ({ code, reason }) => this.drop(code === SHUT ? reason : undefined);
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.stopWaiting();
      this.retry = FIRST_RETRY;
      this.heardAt = performance.now();
      this.owner.receive(message);
    };
  }

  /** @param {Request} request @returns {boolean} Whether it went out. */
  send(request) {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    // A dead socket can look open for minutes, so after a quiet spell an answer is asked for.
    const quiet = this.waits.size > 0 || performance.now() - this.heardAt > QUIET_MILLISECONDS;
    const [echo, tapped] = [request.type === "seen" && quiet, !UNASKED.includes(request.type)];
    this.socket.send(JSON.stringify(echo ? { ...request, echo } : request));
    if (echo || tapped) this.unlessAnswered(ANSWER_MILLISECONDS, () => this.drop());
    if (tapped) {
      this.unlessAnswered(ECHO_MILLISECONDS, this.owner.echo); // some requests change nothing
      this.unlessAnswered(SLOW_MILLISECONDS, this.owner.slow);
    }
    return true;
  }

  /** @private @param {number} milliseconds @param {() => void} act */
  unlessAnswered(milliseconds, act) {
    if (!this.waits.has(milliseconds)) this.waits.set(milliseconds, setTimeout(act, milliseconds));
  }

  /** @private */
  stopWaiting() {
    for (const timer of this.waits.values()) clearTimeout(timer);
    this.waits.clear();
  }

  /** @private @param {string} [shutFor] */
  drop(shutFor) {
    this.stopWaiting();
    if (this.socket) {
      Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null }).close();
    }
    this.socket = null;
    this.owner.lost(shutFor);
    if (shutFor && shutFor !== "full") return;
    this.retryTimer = setTimeout(() => this.connect(), this.retry * (0.5 + Math.random()));
    this.retry = Math.min(2 * this.retry, LONGEST_RETRY);
  }
}
