// What each button and each gesture does.

/** @import {Gestures} from "./hand-input.js" */
/** @import {Store} from "./store.js" */
/** @import {Held, Request, Sheet} from "./types.js" */
import { chosenCards, toBeat } from "./controls.js";
import { remember } from "./memory.js";
import { nextStop } from "./replay.js";
import { afterSlide, afterTap, lettersOf } from "./selection.js";
import { haptic } from "./telegram.js";
import { word } from "./words.js";

/**
 * By `data-action`. Each gets its button's other data.
 * @param {Store} store @param {(request: Request) => boolean} send
 * @returns {Record<string, (data: DOMStringMap) => unknown>}
 */
export function buttonActions(store, send) {
  const { local } = store;
  /** @param {Sheet | null} sheet */
  const open = (sheet) => {
    local.sheet = sheet;
  };
  /** @param {Request} request @param {string | null} [warning] Makes it ask first. */
  const atTable = (request, warning) => {
    const whole = { table: store.table?.id, ...request };
    open(warning ? { kind: "confirm", text: warning, request: whole } : null);
    if (!warning && send(whole) && request.type === "move") local.moveSent = true;
  };
  /** @param {string | undefined} text @param {string | null} [warning] */
  const move = (text, warning) =>
    atTable({ type: "move", turn: store.turn, move: text, confirmed: Boolean(warning) }, warning);
  /** @param {DOMStringMap} data */
  const answer = (data) =>
    move(data.move, store.table?.you.ask?.answers.find((a) => a.move === data.move)?.warning);
  /** @param {boolean} on */
  const autoplay = (on) => atTable({ type: "autoplay", on, deal: store.table?.table.deals });
  /** @param {boolean} on */
  const skip = (on) => {
    const table = store.table?.table;
    atTable({ type: "skip", trick: [table?.deals, table?.deal?.trick], on });
  };

  /** @param {"plays" | "tricks"} stops @param {boolean} forward */
  const stepping = (stops, forward) => () => {
    const { back } = local;
    if (!back) return;
    back.position = nextStop(back.replay[stops], back.position, forward);
    back.asSeen = false;
  };
  /** @param {DOMStringMap} data @param {boolean} wantsReview */
  const lookBack = ({ key }, wantsReview) => {
    local.wantsReview = wantsReview;
    atTable({ type: "replay", deal: Number(key ?? store.table?.table.deals) });
  };

  return {
    play() {
      const names = chosenCards(local).map((card) => card.name);
      const { hand, ask } = store.table?.you ?? {};
      const warnings = [
        names.includes(hand?.guardCard ?? "") && hand?.warning,
        lettersOf(chosenCards(local)) === ask?.exposing?.play && ask.exposing.warning,
      ];
      move(`play ${names.join(" ")}`, warnings.filter(Boolean).join(" "));
    },
    pass() {
      local.chosen = [];
      move("pass");
    },
    ready: answer,
    answer,
    hint: () => atTable({ type: "hint", turn: store.turn }),
    confirm: () => local.sheet?.kind === "confirm" && atTable(local.sheet.request),
    lower() {
      local.chosen = [];
    },
    sit: () => atTable({ type: "sit" }),
    "take-over": ({ seat }) => atTable({ type: "sit", taking_over: Number(seat) }),
    leave() {
      const playing = Boolean(store.table?.you.hand);
      atTable(
        { type: "leave", mid_deal: playing },
        playing ? store.table?.table.leaveWarning : null,
      );
    },
    deal: () => atTable({ type: "deal", after: store.table?.table.deals }),
    "play-again": () => atTable({ type: "again", after: store.table?.table.deals }),
    length: ({ key }) => atTable({ type: "length", length: Number(key) || null }),
    "end-match": () => atTable({ type: "end" }, word("end-match-warning")),
    scorecard: () => Object.assign(local, { showsScorecard: true }),
    rematch: () => atTable({ type: "rematch" }),
    daily({ group }) {
      if (send({ type: "daily", group: Number(group) })) local.awaitsDaily = Number(group);
    },
    standings: ({ group }) => atTable({ type: "standings", group: Number(group) }),
    "close-standings": () => Object.assign(local, { standings: null }),
    "rules-of": ({ key }) => atTable({ type: "rules", rules: key }),
    autoplay: () => autoplay(true),
    back: () => autoplay(false),
    skip: () => skip(true),
    unskip: () => skip(false),
    nudge: () => atTable({ type: "nudge" }),
    phrase: ({ key }) => atTable({ type: "say", phrase: key }),
    say: () => open({ kind: "say" }),
    pause: () => atTable({ type: "pause", on: true }),
    resume: () => atTable({ type: "pause", on: false }),
    go: ({ key }) => send({ type: "go", table: Number(key) }),
    home: () => send({ type: "go", table: null }),
    practise: ({ key }) => send({ type: "practise", rules: key }),
    counter() {
      local.counter = !local.counter;
      remember("counter", local.counter);
    },
    mark: ({ key = "" }) => local.sheet?.kind === "seat" && store.toggleMark(local.sheet.seat, key),
    seat: ({ seat }) => open({ kind: "seat", seat: Number(seat) }),
    menu: () => open({ kind: "menu" }),
    call: () => open({ kind: "call" }),
    tricks: () => open({ kind: "tricks" }),
    totals: () => open({ kind: "totals" }),
    rules: () => open({ kind: "rules" }),
    "pick-rules": () => open({ kind: "pick-rules" }),
    close: () => open(null),
    past: () => open({ kind: "past" }),
    replay: (data) => lookBack(data, false),
    review(data) {
      if (!local.back) return lookBack(data, true);
      const { table, deal } = local.back.replay;
      local.back.reviewing = send({ type: "review", table, deal });
    },
    moment: ({ key }) => Object.assign(local.back ?? {}, { position: Number(key), asSeen: true }),
    "open-hands": () => Object.assign(local.back ?? {}, { asSeen: false }),
    "replay-back": stepping("plays", false),
    "replay-on": stepping("plays", true),
    "replay-last-trick": stepping("tricks", false),
    "replay-next-trick": stepping("tricks", true),
    "close-replay"() {
      local.back = null;
    },
  };
}

/** @param {Store} store @param {() => void} redraw @returns {Gestures} */
export function handGestures(store, redraw) {
  const { local } = store;
  const indexOf = (/** @type {string} */ id) => local.held.findIndex((card) => card.id === id);
  const choosing = () => {
    const { table } = store;
    const hand = table?.you.hand;
    return {
      held: local.held,
      plays: (table?.table.deal?.phase === "tricks" && table.you.ask?.plays) || null,
      toBeat: table ? toBeat(table) : 0,
      secret: hand?.warning ? hand.guardCard : null,
    };
  };
  /** @param {Held[]} cards */
  const choose = (cards) => {
    Object.assign(local, { chosen: cards.map(({ id }) => id), swept: [], hinted: null });
    haptic("select");
    redraw();
  };
  return {
    tap(id) {
      const card = local.held[indexOf(id)];
      if (card) choose(afterTap(choosing(), chosenCards(local), card));
    },
    slide(from, to, ended) {
      const ends = [indexOf(from), indexOf(to)];
      const swept = local.held.slice(Math.min(...ends), Math.max(...ends) + 1);
      if (ended) return choose(afterSlide(choosing(), chosenCards(local), swept));
      local.swept = swept.map(({ id }) => id);
      redraw();
    },
  };
}
