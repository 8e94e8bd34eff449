// What the page knows, and how each message from the server changes it.

/** @import {HomeState, Review, TableState, Throw} from "./messages.js" */
/** @import {Choice, Choosing} from "./selection.js" */
/** @import {Local} from "./types.js" */
import { Company } from "./company.js";
import { preferences, sitting } from "./memory.js";
import { arrange, lifted, NOTHING, otherMeaning } from "./selection.js";

const MOST_MOMENTS = 4;
const DEALING_MILLISECONDS = 900;
const MOMENT_MILLISECONDS = 1700;
const LAST_PLAY_MILLISECONDS = 1300;
const TOAST_MILLISECONDS = 4000;

/** The size of the play to beat; 0 if there is none. @param {TableState} state */
export function toBeat({ table: { deal }, you }) {
  const top = deal?.top ?? null;
  return top === null || top === you.seat ? 0 : (deal?.seats[top]?.last?.cards.length ?? 0);
}

export class Store {
  /** @param {() => void} redraw For the changes that time makes. */
  constructor(redraw) {
    /** @param {number} milliseconds @param {() => void} change */
    this.later = (milliseconds, change) =>
      setTimeout(() => {
        change();
        redraw();
      }, milliseconds);
    /** @type {TableState | HomeState | null} */
    this.state = null;
    /** @type {Local} */
    this.local = {
      link: "connecting",
      shutFor: "",
      slow: false,
      held: [],
      fresh: false,
      choice: NOTHING,
      chosen: [],
      other: null,
      swept: [],
      hinted: null,
      moveSent: false,
      sheet: null,
      back: null,
      standings: null,
      last: sitting.recall("result"),
      wholeResult: false,
      awaitsDaily: null,
      wantsReview: false,
      counter: Boolean(preferences.recall("counter")),
      sound: preferences.recall("sound") ?? true,
      marks: {},
      photos: new Map(),
      company: new Company(this.later),
      moments: [],
      toast: "",
      elsewhere: [],
      deadline: 0,
    };
    /** @type {Map<string, number>} */
    this.suitOrder = new Map();
    this.momentTimer = 0;
    this.toastTimer = 0;
  }

  get table() {
    return this.state?.type === "table" ? this.state : null;
  }

  get turn() {
    return this.table?.you.ask?.turn ?? null;
  }

  /** @returns {Choosing} */
  get choosing() {
    const { table } = this;
    const { hand, ask } = table?.you ?? {};
    const asked = ask && table?.table.deal?.phase === "tricks";
    return {
      held: this.local.held,
      plays: asked ? ask.plays : (hand?.leads.split(" ") ?? []),
      toBeat: table ? toBeat(table) : 0,
      secret: hand?.warning ? hand.guardCard : null,
    };
  }

  /** @param {Choice} choice */
  choose(choice) {
    const choosing = choice.firm.length > 0 && this.choosing;
    Object.assign(this.local, {
      choice,
      chosen: choosing ? lifted(choosing, choice) : [],
      other: choosing ? otherMeaning(choosing, choice) : null,
    });
  }

  /** @param {TableState | HomeState} state @returns {Throw[]} What has just been thrown. */
  adopt(state) {
    const [previous, turnBefore, { local }] = [this.table, String(this.turn), this];
    this.state = state;
    const now = this.table;
    const before = previous?.id === now?.id ? previous : null;
    const sameDeal = before !== null && before.table.deals === now?.table.deals;
    const kind = local.sheet?.kind;
    if (now) local.awaitsDaily = null;
    if (!before) Object.assign(local, { sheet: null, elsewhere: [] });
    if (!sameDeal) {
      this.suitOrder.clear();
      Object.assign(local, { held: [], choice: NOTHING, moments: [], fresh: before !== null });
      if (before) this.later(DEALING_MILLISECONDS, () => Object.assign(local, { fresh: false }));
      local.marks = sitting.recall("marks")?.[this.dealKey()] ?? {};
      if (kind === "confirm" || kind === "pick-rules") local.sheet = null;
    }
    if (!sameDeal || String(this.turn) !== turnBefore) {
      Object.assign(local, { hinted: null, moveSent: false });
      const asking = local.sheet?.kind === "confirm" && local.sheet.request.type === "move";
      if (asking || kind === "call" || kind === "answers") local.sheet = null;
    }
    local.deadline = performance.now() + 1000 * (now?.clock?.left ?? 0);
    this.followHand(before?.you.hand?.cards);
    this.followResult(before);
    // What happened before the page arrived is not played out again.
    const deal = now?.table.deal;
    const seen = sameDeal ? (before.table.deal?.events ?? 0) : 0;
    const fresh = deal && (before || deal.poll || deal.phase === "throne") ? deal.moments : [];
    local.moments = [...local.moments, ...fresh.filter(({ n }) => n >= seen)].slice(-MOST_MOMENTS);
    this.showMoments();
    return local.company.follow(before?.table, now?.table, now?.you.seat ?? null);
  }

  /** Goes to its costliest moment. @param {Review} review */
  adoptReview(review) {
    const { back } = this.local;
    if (back?.replay.table !== review.table || back.replay.deal !== review.deal) return;
    const position = review.mistakes[0]?.position ?? back.position;
    Object.assign(back, { review, position, reviewing: false, asSeen: true });
  }

  /** @param {"open" | "read" | "closed"} stage */
  setResult(stage) {
    const { last } = this.local;
    if (!last) return;
    last.stage = stage;
    this.local.wholeResult = false;
    sitting.keep("result", last);
  }

  /** @param {string} text */
  toast(text) {
    this.local.toast = text;
    clearTimeout(this.toastTimer);
    this.toastTimer = this.later(TOAST_MILLISECONDS, () => {
      this.local.toast = "";
    });
  }

  /** @param {number} seat @param {string} mark Given again, it is taken off. */
  toggleMark(seat, mark) {
    const { marks } = this.local;
    if (marks[seat] === mark) delete marks[seat];
    else marks[seat] = mark;
    sitting.keep("marks", { [this.dealKey()]: marks });
  }

  /** @private @param {string[] | undefined} cardsBefore */
  followHand(cardsBefore) {
    const [{ local }, hand] = [this, this.table?.you.hand];
    if (hand && local.held.length && String(hand.cards) === String(cardsBefore)) {
      return this.choose(local.choice);
    }
    Object.assign(local, { held: hand ? arrange(hand, this.suitOrder) : [], swept: [] });
    this.choose(NOTHING);
  }

  /** @private @param {TableState | null} before */
  followResult(before) {
    const [{ local }, now] = [this, this.table];
    if (!now) return;
    const [result, deal] = [now.table.deal?.result, now.table.deals];
    if (local.last?.table !== now.id) local.last = null;
    if (result && local.last?.deal === deal) {
      local.last.result = result; // a name may have changed, or been erased
    } else if (result) {
      const seat = now.you.seated ? now.you.seat : null;
      local.last = { table: now.id, deal, result, seat, stage: "due" };
      if (before) this.later(LAST_PLAY_MILLISECONDS, () => this.setResult("open"));
      else this.setResult("open");
    } else if (local.last?.stage === "read") {
      this.setResult("closed");
    }
  }

  /** @private */
  showMoments() {
    if (this.momentTimer || !this.local.moments.length) return;
    const [shown] = this.local.moments;
    this.momentTimer = this.later(MOMENT_MILLISECONDS, () => {
      this.momentTimer = 0;
      this.local.moments = this.local.moments.filter((each) => each !== shown);
      this.showMoments();
    });
  }

  /** @private */
  dealKey() {
    return `${this.table?.id}/${this.table?.table.deals}`;
  }
}
