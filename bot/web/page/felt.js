// Drawing the felt: the seats round it, and the news in its middle. Nothing on it overlaps.

/** @import {Line} from "./company.js" */
/** @import {TableState} from "./messages.js" */
/** @import {Local} from "./types.js" */
import { fan } from "./cards.js";
import { asksInTheMiddle } from "./controls.js";
import { h, icon, when } from "./dom.js";
import { CHARACTERS } from "./glyphs.js";
import { fitsAtSeat, plate, spot } from "./seats.js";
import { word } from "./words.js";

// Clockwise from the player, who sits at the foot.
const POSITIONS = ["foot", "left", "top-left", "top-right", "right"];
const EMBLEMS = /** @type {Record<string, string>} */ ({
  tribute: "🎁",
  claim: "💪",
  yield: "🙇",
  force: "👉",
  redouble: "⚡",
  caught: "🔒",
  call: "📣",
  rebel: "✊",
  egg: "🥚",
  out: "🏁",
});
const SEAL = h(
  "svg.seal",
  { viewBox: "-1 -1.5 16 18", "aria-hidden": "true" },
  h("path.pen", { d: CHARACTERS.皇 }),
);
const SYMBOLS = /** @type {Record<string, string>} */ ({ crown: "crown", reveal: "shield" });

/**
 * @param {TableState} state @param {Local} local
 * @param {"hand" | "watching" | "panel"} beside What else is on the screen. With a hand, the
 *   player's own seat is drawn there; a panel leaves no room for the middle.
 */
export function drawFelt(state, local, beside) {
  const seats = POSITIONS.map((position, offset) => {
    const index = ((state.you.seat ?? 0) + offset) % POSITIONS.length;
    if (offset === 0 && beside === "hand") return null;
    return h(
      `div.seat.${position}`,
      { "data-key": position },
      plate(state, local, index),
      spot(state, local, index),
    );
  });
  const [moment] = local.moments;
  const { deal, next } = state.table;
  const early = next !== null ? local.last?.stage !== "due" : deal?.phase !== "tricks";
  return h(
    `div.felt${when(early, "early")}${when(early && state.you.tip && beside === "hand", "teaching")}`,
    { "data-action": "felt" },
    SEAL,
    moment && h(`span.rays.${moment.kind}`, { "data-key": moment.n }),
    seats,
    beside !== "panel" && middle(state, local),
  );
}

/** The talk that has no room beside its seat. @param {TableState} state @param {Local} local */
export function longTalk(state, local) {
  return local.company.bubbles
    .filter((line) => !fitsAtSeat(state, local, line))
    .reverse()
    .map(talkLine);
}

/** @param {Line} line */
export function talkLine({ seat, key, name, text }) {
  return h(
    "p.talk",
    { "data-key": `${seat}/${key}` },
    h("bdi", {}, name),
    h("span", { dir: "auto" }, text),
  );
}

/** What the player should know just now, the most pressing first. @param {TableState} state */
export function notesOf({ table: { deal, paused, match }, you }) {
  const own = you.hand?.notes ?? [];
  return [
    paused && h("p.loud", { "data-key": "paused" }, word("paused")),
    you.ask && asksInTheMiddle(you.ask) && h("p.ask", { role: "status" }, you.ask.question),
    you.urging && h("p.loud", {}, word(you.urging === "nudge" ? "nudged" : "reminder")),
    you.playedFor && h("p.tip", { "data-key": "timeout" }, you.playedFor),
    you.seatNote && h("p", {}, you.seatNote),
    match?.votes && h("p", {}, match.votes),
    own.length > 0 && h("p", {}, own.join(" · ")),
    you.tip && (you.ask || deal?.phase === "throne") && h("p.tip", {}, you.tip),
    deal?.phase === "opening" && you.hand?.keptNote && h("p", {}, you.hand.keptNote),
    deal?.notes.length ? h("p.recap", {}, deal.notes.join(" · ")) : null,
  ];
}

/** It scrolls if it must, and a tap opens it as a sheet. @param {TableState} state @param {Local} local */
function middle(state, local) {
  const poll = state.table.deal?.poll;
  const dots = Array.from({ length: poll?.asked ?? 0 }, (_, n) =>
    h(`i${when(n < (poll?.answered ?? 0), "on")}`),
  );
  const answered =
    poll && h("p.answered", {}, h("span.dots", { "aria-hidden": "true" }, dots), poll.text);
  const notes = notesOf(state).filter(Boolean);
  const news = moment(local) || h("div.notes", {}, notes, answered);
  const talk = longTalk(state, local);
  const opens = { "data-action": notes.length + talk.length > 0 && "notes" };
  return h("div.middle", {}, h("div.news", opens, talk, news));
}

/** @param {Local} local */
function moment({ moments: [now] }) {
  if (!now) return null;
  const symbol = SYMBOLS[now.kind];
  const emblem = h(
    "span.emblem",
    { "aria-hidden": "true" },
    symbol ? icon(symbol) : EMBLEMS[now.kind],
  );
  const text = now.text.replace(/^\p{Extended_Pictographic}\ufe0f? /u, "");
  return h(
    `div.moment.${now.kind}`,
    { "data-key": now.n },
    now.cards.length ? fan(now.cards) : emblem,
    h("p", {}, text),
  );
}
