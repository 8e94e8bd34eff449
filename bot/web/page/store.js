// What the page knows, and how each message from the server changes it.

/** @import {HomeState, Review, TableState} from "./messages.js" */
/** @import {Local} from "./types.js" */
import { recall, remember } from "./memory.js";
import { arrange } from "./selection.js";

const MOST_MOMENTS = 4;

export class Store {
  /** @type {TableState | HomeState | null} */
  state = null;
  /** @type {Local} */
  local = {
    link: "connecting",
    shutFor: "",
    held: [],
    chosen: [],
    swept: [],
    hinted: null,
    moveSent: false,
    sheet: null,
    back: null,
    standings: null,
    awaitsDaily: null,
    showsScorecard: false,
    wantsReview: false,
    counter: Boolean(recall("counter")),
    marks: {},
    moments: [],
    toast: "",
    deadline: 0,
  };
  /** @type {Map<string, number>} */
  #suitOrder = new Map();

  get table() {
    return this.state?.type === "table" ? this.state : null;
  }

  get turn() {
    return this.table?.you.ask?.turn ?? null;
  }

  /** @param {TableState | HomeState} state */
  adopt(state) {
    const [before, turnBefore, { local }] = [this.table, String(this.turn), this];
    this.state = state;
    const now = this.table;
    const sameTable = before?.id === now?.id;
    const sameDeal = sameTable && before?.table.deals === now?.table.deals;
    if (now) local.awaitsDaily = null;
    if (!sameDeal) {
      this.#suitOrder.clear();
      Object.assign(local, { chosen: [], moments: [], sheet: null, showsScorecard: false });
      local.marks = recall("marks")?.[this.#dealKey()] ?? {};
    }
    if (!sameDeal || String(this.turn) !== turnBefore) {
      Object.assign(local, { hinted: null, moveSent: false });
      // A turn is not to be missed behind a replay.
      if (before && this.turn) Object.assign(local, { back: null, standings: null });
      const asking = local.sheet?.kind === "confirm" && local.sheet.request.type === "move";
      if (asking || local.sheet?.kind === "call") local.sheet = null;
    }
    const hand = now?.you.hand;
    if ((hand?.cards.length ?? 0) < local.held.length) local.chosen = [];
    local.held = hand ? arrange(hand, this.#suitOrder) : [];
    local.deadline = performance.now() + 1000 * (now?.clock?.left ?? 0);
    // What happened before the page arrived is not played out again.
    const deal = now?.table.deal;
    const seen = sameDeal ? (before?.table.deal?.events ?? 0) : 0;
    const fresh = deal && (sameTable || deal.phase !== "tricks") ? deal.moments : [];
    local.moments = [...local.moments, ...fresh.filter(({ n }) => n >= seen)].slice(-MOST_MOMENTS);
    if (deal?.result) local.moments = [];
  }

  /** Goes to its costliest moment. @param {Review} review */
  adoptReview(review) {
    const { back } = this.local;
    if (back?.replay.table !== review.table || back.replay.deal !== review.deal) return;
    const position = review.mistakes[0]?.position ?? back.position;
    Object.assign(back, { review, position, reviewing: false, asSeen: true });
  }

  /** @param {number} seat @param {string} mark Given again, it is taken off. */
  toggleMark(seat, mark) {
    const { marks } = this.local;
    if (marks[seat] === mark) delete marks[seat];
    else marks[seat] = mark;
    remember("marks", { [this.#dealKey()]: marks });
  }

  #dealKey() {
    return `${this.table?.id}/${this.table?.table.deals}`;
  }
}
