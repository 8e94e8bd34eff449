// Drawing the lobby, the table between two deals, and a match's end.

/** @import {Board, TableState} from "./messages.js" */
/** @import {Local} from "./types.js" */
import { drawBoard } from "./board.js";
import { seatButtons } from "./controls.js";
import { button, buttonRow, h } from "./dom.js";
import { longTalk } from "./felt.js";
import { lineNotes } from "./line.js";
import { word } from "./words.js";

/** The panel beside the seats while no deal is in play. @param {TableState} state @param {Local} local */
export function drawSetup(state, local) {
  const { table, you, invitation } = state;
  const mayChoose = you.maySetRules && !(table.match && table.deal);
  const lengths = [0, ...(table.next?.lengths ?? [])].map((length) =>
    button("length", length || word("length-none"), ".choice", {
      "data-key": length,
      "aria-pressed": String(length === (table.match?.length ?? 0)),
      disabled: !you.maySetRules,
    }),
  );
  const rules = h("span", {}, h("b", {}, table.next?.name), h("small", {}, table.next?.summary));
  const news = table.closed || awaiting(state) || (!table.deal && table.next?.wanting);
  const plan = [
    button("pick-rules", [rules, mayChoose && h("em", {}, word("change-rules"))], ".entry", {
      disabled: !mayChoose,
    }),
    !table.deal &&
      h(
        "div.lengths",
        { role: "group", "aria-label": word("length") },
        h("h3", {}, word("length")),
        lengths,
      ),
    h("p.options", {}, table.next?.options.join(" · ")),
  ];
  return h(
    "section.panel.setup",
    {},
    h(
      "div.body",
      {},
      longTalk(state, local),
      news && h("h2", { role: "status" }, news),
      you.seatNote && h("p", {}, you.seatNote),
      lineNotes(state),
      !table.closed && plan,
    ),
    buttonRow(
      local.link === "online",
      local.last && button("result", word("result"), ".pill.grey"),
      !table.deal && you.seated && !table.closed && button("leave", word("leave"), ".pill.grey"),
      !table.deal && you.seated && invitation && button("share", word("share"), ".pill.blue"),
      onward(state),
    ),
  );
}

/** @param {TableState} state @param {Local} local @param {Board} scorecard */
export function drawScorecard({ you }, { link, last }, scorecard) {
  const buttons = [
    last && button("result", word("last-result"), ".pill.faint"),
    button("past", word("replay"), ".pill.faint"),
    button("home", word("other-tables"), ".pill.grey"),
    (you.seated || you.waiting) && button("rematch", word("rematch"), ".pill.gold"),
  ];
  return drawBoard(scorecard, buttons, link === "online");
}

/** The buttons that lead on from a lobby or a finished deal. @param {TableState} state */
export function onward(state) {
  const { table, you, scorecard } = state;
  const home = (/** @type {string} */ look) => button("home", word("other-tables"), `.pill${look}`);
  if (table.standings && table.closed) {
    return [
      home(".grey"),
      button("standings", word("standings"), ".pill.gold", { "data-group": table.standings }),
    ];
  }
  if (table.closed)
    return [scorecard ? button("close-result", word("scorecard"), ".pill.gold") : home(".gold")];
  if (you.waiting)
    return [button("leave", word("leave-line"), ".pill.grey"), ...seatButtons(state)];
  if (!you.seated) return [home(".grey"), ...seatButtons(state)];
  if (table.deal ? table.match : you.awaited) {
    const done = table.shared && !(you.awaited || table.seats[you.seat ?? -1]?.abandoned);
    return [
      button("play-again", done ? word("is-ready") : table.againLabel, ".pill.gold", {
        disabled: done,
      }),
    ];
  }
  const changed = table.deal && table.next?.name !== table.deal.rules && ` · ${table.next?.name}`;
  return [
    button("deal", [word(table.deal ? "again" : "fill"), changed], ".pill.gold", {
      "data-meaning": table.next?.rules,
    }),
  ];
}

/** Whom a match waits for, and any votes to end it. @param {TableState} state */
export function awaiting({ table: { match, shared, closed } }) {
  if (!match || !shared || closed) return "";
  return [match.awaited && word("awaiting", { names: match.awaited }), match.votes]
    .filter(Boolean)
    .join(" ");
}
