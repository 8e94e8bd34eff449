// What each button and each gesture does.

/** @import {Gestures} from "./hand-input.js" */
/** @import {Choice} from "./selection.js" */
/** @import {Store} from "./store.js" */
/** @import {Held, PlainSheet, Request, Sheet} from "./types.js" */
import { preferences } from "./memory.js";
import { nextStop } from "./replay.js";
import { screen } from "./screen.js";
import { afterSlide, afterTap, lettersOf, NOTHING } from "./selection.js";
import { hush, wakeSound } from "./sound.js";
import { haptic, openInTelegram, toggleFullscreen } from "./telegram.js";
import { word } from "./words.js";

/** @typedef {(data: DOMStringMap, x?: number) => unknown} Action `x` is where the tap fell. */

/** @type {PlainSheet[]} */
const SHEETS = [
  "menu",
  "call",
  "tricks",
  "totals",
  "rules",
  "pick-rules",
  "past",
  "say",
  "watchers",
  "notes",
  "answers",
  "line",
  "invitation",
];

/**
 * By `data-action`. Each gets its button's other data.
 * @param {Store} store @param {(request: Request) => boolean} send
 * @returns {Record<string, Action>}
 */
export function buttonActions(store, send) {
  const { local } = store;
  /** @param {Sheet | null} sheet */
  const open = (sheet) => {
    local.sheet = sheet;
  };
  /** @param {Request} request */
  const atTable = (request) => {
    if (!send({ table: store.table?.id, ...request })) return;
    open(null);
    if (request.type === "move") local.moveSent = true;
    if (request.type === "move") store.setResult("closed");
    const goesOn = request.type === "deal" || request.type === "again";
    if (goesOn && local.last?.stage === "open") store.setResult("read");
  };
  /** @param {Request} request @param {string | null | undefined} text The warning, if there is one. */
  const askingFirst = (request, text, x = 0, /** @type {string[]} */ cards = []) => {
    if (!text) return atTable(request);
    const yesOnLeft = x > screen.width * (screen.wide ? 0.75 : 0.5);
    open({ kind: "confirm", text, request, cards, yesOnLeft });
  };
  /** @param {string | undefined} move @param {string | null} [warning] @param {number} [x] @param {string[]} [cards] */
  const make = (move, warning, x, cards) =>
    askingFirst(
      { type: "move", turn: store.turn, move, confirmed: Boolean(warning) },
      warning,
      x,
      cards,
    );
  /** @type {Action} */
  const answer = ({ move }, x) =>
    make(move, store.table?.you.ask?.answers.find((a) => a.move === move)?.warning, x);
  /** @param {Held[]} cards @param {number} [x] */
  const play = (cards, x) => {
    const names = local.held.filter((card) => cards.includes(card)).map((card) => card.name);
    const { hand, ask } = store.table?.you ?? {};
    const warnings = [
      names.includes(hand?.guardCard ?? "") && hand?.warning,
      lettersOf(cards) === ask?.exposing?.play && ask.exposing.warning,
    ];
    make(`play ${names.join(" ")}`, warnings.filter(Boolean).join(" "), x, names);
  };
  /** @param {boolean} on */
  const autoplay = (on) => atTable({ type: "autoplay", on, deal: store.table?.table.deals });
  /** @param {boolean} on */
  const skip = (on) => {
    const table = store.table?.table;
    atTable({ type: "skip", trick: [table?.deals, table?.deal?.trick], on });
  };
  const seatOnShow = () => (local.sheet?.kind === "seat" ? local.sheet.seat : -1);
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
    atTable({ type: "replay", deal: Number(key) });
  };

  return {
    ...Object.fromEntries(
      SHEETS.map((kind) => [kind, () => open(local.sheet?.kind === kind ? null : { kind })]),
    ),
    seat: ({ seat }) => open({ kind: "seat", seat: Number(seat) }),
    close: () => open(null),
    felt: () => (local.sheet ? open(null) : store.choose(NOTHING)),
    "to-turn"() {
      Object.assign(local, { sheet: null, back: null, standings: null });
      if (local.wholeResult) store.setResult("closed");
    },
    confirm: () => local.sheet?.kind === "confirm" && atTable(local.sheet.request),

    play: (_, x) => play(local.chosen, x),
    "play-other": (_, x) => play(local.other ?? [], x),
    pass() {
      store.choose(NOTHING);
      make("pass");
    },
    ready: answer,
    answer,
    hint: () => atTable({ type: "hint", turn: store.turn }),
    autoplay: () => autoplay(true),
    back: () => autoplay(false),
    skip: () => skip(true),
    unskip: () => skip(false),
    pause: () => atTable({ type: "pause", on: true }),
    resume: () => atTable({ type: "pause", on: false }),

    sit: () => atTable({ type: "sit" }),
    "take-over": ({ key }) => atTable({ type: "sit", taking_over: Number(key) }),
    leave(_, x) {
      const playing = Boolean(store.table?.you.hand);
      askingFirst(
        { type: "leave", mid_deal: playing },
        playing ? store.table?.table.leaveWarning : null,
        x,
      );
    },
    deal: () => atTable({ type: "deal", after: store.table?.table.deals }),
    "play-again": () => atTable({ type: "again", after: store.table?.table.deals }),
    length: ({ key }) => atTable({ type: "length", length: Number(key) || null }),
    "rules-of": ({ key }) => atTable({ type: "rules", rules: key }),
    "end-match": (_, x) => askingFirst({ type: "end" }, word("end-match-warning"), x),
    share: () => openInTelegram(store.table?.invitation?.sharing ?? ""),
    remove({ key, name = "" }, x) {
      askingFirst({ type: "remove", person: Number(key) }, word("remove-warning", { name }), x);
    },
    renew: (_, x) => askingFirst({ type: "renew" }, word("renew-warning"), x),
    rematch: () => atTable({ type: "rematch" }),
    result() {
      open(null);
      store.setResult("open");
      local.wholeResult = true;
    },
    "close-result": () => store.setResult("closed"),

    nudge: () => atTable({ type: "nudge" }),
    phrase: ({ key }) => atTable({ type: "say", phrase: key }),
    send: () => local.company.draft.trim() && atTable({ type: "type", text: local.company.draft }),
    throw: ({ key }) => atTable({ type: "throw", thing: key, target: seatOnShow() }),
    mute: () => local.company.toggleMute(store.table?.table.seats[seatOnShow()]?.person ?? 0),
    mark: ({ key = "" }) => store.toggleMark(seatOnShow(), key),

    counter() {
      local.counter = !local.counter;
      preferences.keep("counter", local.counter);
    },
    sound() {
      local.sound = !local.sound;
      preferences.keep("sound", local.sound);
      (local.sound ? wakeSound : hush)();
    },
    fullscreen() {
      open(null);
      toggleFullscreen();
    },

    go({ key }) {
      if (send({ type: "go", table: Number(key) }))
        Object.assign(local, { back: null, standings: null });
    },
    home() {
      if (send({ type: "go", table: null })) Object.assign(local, { back: null, standings: null });
    },
    practise: ({ key }) => send({ type: "practise", rules: key }),
    daily({ group }) {
      if (send({ type: "daily", group: Number(group) })) local.awaitsDaily = Number(group);
    },
    standings: ({ group }) => atTable({ type: "standings", group: Number(group) }),
    "close-standings": () => Object.assign(local, { standings: null }),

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
    "close-replay": () => Object.assign(local, { back: null }),
  };
}

/** @param {Store} store @param {() => void} redraw @returns {Gestures} */
export function handGestures(store, redraw) {
  const { local } = store;
  const indexOf = (/** @type {string} */ id) => local.held.findIndex((card) => card.id === id);
  /** @param {Choice} choice */
  const choose = (choice) => {
    store.choose(choice);
    Object.assign(local, { swept: [], hinted: null });
    haptic("select");
    redraw();
  };
  return {
    tap(id) {
      const card = local.held[indexOf(id)];
      if (card) choose(afterTap(store.choosing, local.choice, card));
    },
    slide(from, to, ended) {
      const ends = [indexOf(from), indexOf(to)];
      const swept = ends.includes(-1)
        ? []
        : local.held.slice(Math.min(...ends), Math.max(...ends) + 1);
      if (ended) return choose(afterSlide(store.choosing, local.choice, swept));
      local.swept = swept;
      redraw();
    },
  };
}
