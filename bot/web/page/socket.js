// The connection to the bot. It comes back by itself, and never sends a request twice.

/** @import {Message} from "./messages.js" */
/** @import {Request} from "./types.js" */

const SHUT = 4000;
const ANSWER_MILLISECONDS = 6000;
const QUIET_MILLISECONDS = 7000;
const FIRST_RETRY = 300;
const LONGEST_RETRY = 4000;

/**
 * @typedef {object} Owner
 * @property {() => Request} hello
 * @property {() => boolean} wanted Whether anyone could see the page.
 * @property {(message: Message) => void} receive
 * @property {(shutFor?: string) => void} lost With a reason but "full", it stays away.
 */

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #retry = FIRST_RETRY;
  #retryTimer = 0;
  #answerTimer = 0;
  #heardAt = 0;
  #owner;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  /** Does nothing if it is connected already. */
  connect() {
    clearTimeout(this.#retryTimer);
    if (this.#socket || !this.#owner.wanted()) return;
    const address = new URL("../../socket", import.meta.url);
    const socket = new WebSocket(address.href.replace("http", "ws"));
    this.#socket = socket;
    this.#expectAnswer(2 * ANSWER_MILLISECONDS);
    socket.onopen = () => socket.send(JSON.stringify(this.#owner.hello()));
    socket.onclose = ({ code, reason }) => this.#drop(code === SHUT ? reason : undefined);
    socket.onmessage = ({ data }) => {
      this.#stopExpecting();
      this.#retry = FIRST_RETRY;
      this.#heardAt = performance.now();
      this.#owner.receive(JSON.parse(data));
    };
  }

  /** @param {Request} request @returns {boolean} Whether it went out. */
  send(request) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    // A dead socket can look open for minutes, so after a quiet spell an answer is asked for.
    const echo = request.type === "seen" && performance.now() - this.#heardAt > QUIET_MILLISECONDS;
    this.#socket.send(JSON.stringify(echo ? { ...request, echo } : request));
    if (echo || request.type === "move") this.#expectAnswer(ANSWER_MILLISECONDS);
    return true;
  }

  /** @param {number} milliseconds */
  #expectAnswer(milliseconds) {
    this.#answerTimer ||= setTimeout(() => this.#drop(), milliseconds);
  }

  #stopExpecting() {
    clearTimeout(this.#answerTimer);
    this.#answerTimer = 0;
  }

  /** @param {string} [shutFor] */
  #drop(shutFor) {
    this.#stopExpecting();
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    }
    this.#socket = null;
    this.#owner.lost(shutFor);
    if (shutFor && shutFor !== "full") return;
    this.#retryTimer = setTimeout(() => this.connect(), this.#retry * (0.5 + Math.random()));
    this.#retry = Math.min(2 * this.#retry, LONGEST_RETRY);
  }
}
