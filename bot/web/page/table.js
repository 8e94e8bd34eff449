// Drawing the table: its heading, the felt with five seats, and what lies in front of the player.

/** @import {TableState} from "./messages.js" */
/** @import {Local} from "./types.js" */
import { drawLobby, drawResult } from "./between-deals.js";
import { fan } from "./cards.js";
import { drawControls } from "./controls.js";
import { button, h, icon, when } from "./dom.js";
import { drawHand } from "./hand.js";
import { plate, spot } from "./seats.js";
import { word } from "./words.js";

// Clockwise from the player, who sits at the foot.
const POSITIONS = ["foot", "left", "top-left", "top-right", "right"];
const MOMENT_PICTURES = /** @type {Record<string, string>} */ ({
  tribute: "🎁",
  claim: "💪",
  yield: "🙇",
  force: "👉",
  redouble: "⚡",
  caught: "🔒",
  crown: "👑",
  call: "📣",
  rebel: "✊",
  reveal: "🛡️",
  egg: "🥚",
  out: "🏁",
});

/** @param {TableState} state @param {Local} local */
export function drawTable(state, local) {
  const { table, you } = state;
  const foot = you.seat ?? 0;
  const seats = POSITIONS.map((position, offset) => {
    const index = (foot + offset) % POSITIONS.length;
    const who = offset > 0 && plate(state, local, index);
    return h(`div.seat.${position}`, { "data-key": position }, who, spot(state, index));
  });
  const result = table.deal?.result;
  const near = table.deal
    ? [table.next === null && drawControls(state, local), drawHand(state, local)]
    : drawLobby(state, local);
  return h(
    `div.table${when(you.ask, "asked")}${when(!table.deal, "lobby")}`,
    { "data-key": state.id },
    heading(state),
    table.deal?.notes.length && !result ? h("p.recap", {}, table.deal.notes.join(" · ")) : null,
    counter(state),
    h(
      "div.room",
      {},
      h("div.felt", { "data-action": "lower" }, middle(state), seats, moment(local)),
      h("div.near", {}, near),
      table.closed && !table.match?.complete
        ? closed(table.closed)
        : result && drawResult(state, local, result),
    ),
    h("footer", {}, plate(state, local, foot), tools(state, local)),
  );
}

/** @param {TableState} state */
function heading({ table: { title, deal, dealName, next } }) {
  const about = deal ? [deal.rules, dealName] : [next?.name];
  return h(
    "header",
    {},
    h("h1", {}, h("bdi", {}, title)),
    h("span.about", {}, about.join(" · ")),
    deal &&
      deal.stakes > 1 &&
      h("b.stakes", { "data-key": deal.stakes }, word("stakes", { factor: deal.stakes })),
    button("menu", icon("menu"), ".tool", { "aria-label": word("menu") }),
  );
}

/** @param {TableState} state */
function counter({ panels }) {
  const cells = panels.counter?.map(([rank, left]) => {
    const label = rank.endsWith("J") && rank !== "J" ? word(`short-${rank}`) : rank;
    return h(`li${when(!left, "gone")}`, {}, h("span", {}, label), h("b", {}, left));
  });
  return cells && h("ol.counter", { "aria-label": word("counter") }, cells);
}

/** @param {TableState} state */
function middle({ table: { deal, paused, next, match }, you }) {
  const poll = deal?.poll;
  const answered = poll && [
    h(
      "span.dots",
      { "aria-hidden": "true" },
      Array.from({ length: poll.asked }, (_, n) => h(`i${when(n < poll.answered, "on")}`)),
    ),
    h("span", {}, poll.text),
  ];
  const notes = you.hand?.notes ?? [];
  return h(
    "div.middle",
    {},
    h("span.seal", { "aria-hidden": "true" }, "皇"),
    h(
      "div.notes",
      {},
      paused && h("p.loud", {}, word("paused")),
      match?.votes && h("p", {}, match.votes),
      answered && h("p.answered", {}, answered),
      !(deal || match?.awaited) && h("p", {}, next?.wanting),
      notes.length > 0 && h("p", {}, notes.join(" · ")),
      deal?.phase === "opening" && you.hand?.keptNote && h("p", {}, you.hand.keptNote),
      you.seatNote && h("p", {}, you.seatNote),
      you.playedFor && h("p.tip", {}, you.playedFor),
      you.urging && h("p.loud", {}, word(you.urging === "nudge" ? "nudged" : "reminder")),
      you.tip && (you.ask || deal?.phase === "throne") && h("p.tip", {}, you.tip),
    ),
  );
}

/** @param {Local} local */
function moment({ moments: [now] }) {
  if (!now) return null;
  const picture = h("span.emblem", { "aria-hidden": "true" }, MOMENT_PICTURES[now.kind]);
  const text = now.text.replace(/^\p{Extended_Pictographic}\ufe0f? /u, "");
  const shown = now.cards.length > 0 ? fan(now.cards) : picture;
  return h(`div.moment.${now.kind}`, { "data-key": now.n }, shown, h("p", {}, text));
}

/** @param {TableState} state @param {Local} local */
function tools({ table, you }, local) {
  /** @param {string} name @param {string} [pressed] */
  const tool = (name, pressed) =>
    button(name, icon(name), ".tool", { "aria-label": word(name), "aria-pressed": pressed });
  return h(
    "div.tools",
    {},
    table.counter && you.hand && tool("counter", String(local.counter)),
    table.talk && you.hand && tool("say"),
    table.deal && tool("tricks"),
  );
}

/** @param {string} why */
function closed(why) {
  const home = button("home", word("other-tables"), ".gold");
  return h("section.closed", {}, h("p", {}, why), h("div.buttons", {}, home));
}
