// Drawing the lobby, a deal's result, and a match's end.

/** @import {Result, ResultRow, TableState} from "./messages.js" */
/** @import {Local} from "./types.js" */
/** @import {RuleSet} from "./words.js" */
import { drawBoard } from "./board.js";
import { fan } from "./cards.js";
import { seatButtons } from "./controls.js";
import { button, h, when } from "./dom.js";
import { avatar, roleChip } from "./seats.js";
import { games, word } from "./words.js";

const CONFETTI = 28;

/** @param {TableState} state @param {Local} local */
export function drawLobby(state, { link }) {
  const { table, you } = state;
  /** @param {RuleSet} ruleSet */
  const choice = ({ id, name }) =>
    button("rules-of", name, ".choice", {
      "data-key": id,
      "aria-pressed": String(id === table.next?.rules),
      disabled: !you.seated,
    });
  const choices = games().map(({ name, ruleSets }) =>
    h("div.family", { role: "group", "aria-label": name }, h("h3", {}, name), ruleSets.map(choice)),
  );
  const lengths = [0, ...(table.next?.lengths ?? [])].map((length) =>
    button("length", length || word("length-none"), ".choice", {
      "data-key": length,
      "aria-pressed": String(length === (table.match?.length ?? 0)),
      disabled: !you.seated,
    }),
  );
  const start = you.awaited ? playAgain(state) : button("deal", word("fill"), ".gold");
  const buttons = you.seated
    ? [button("leave", word("leave"), ".grey"), start]
    : seatButtons(state);
  return h(
    "fieldset.setup",
    { disabled: link !== "online" },
    choices,
    h(
      "div.family.lengths",
      { role: "group", "aria-label": word("length") },
      h("h3", {}, word("length")),
      lengths,
    ),
    h("p", {}, awaited(state) || table.next?.summary),
    h("p.options", {}, table.next?.options.join(" · ")),
    h("div.buttons", {}, buttons),
  );
}

/** @param {TableState} state @param {Local} local @param {Result} result */
export function drawResult(state, { link }, { verdict, reasons, sweep, rows }) {
  const { table, you } = state;
  const own = you.seated ? rows.find((row) => row.seat === you.seat) : undefined;
  const lost = own && !own.won && rows.some((row) => row.won);
  const confetti = Array.from({ length: sweep ? CONFETTI : 0 }, (_, n) =>
    h(`i.tint-${n % 5}`, { "--x": (n * 37) % 100, "--late": (n * 53) % 90 }),
  );
  return h(
    `section.result${when(sweep, "sweep")}${when(lost, "lost")}`,
    { "data-key": table.deals },
    h("h2", {}, verdict),
    h("p.reasons", {}, [reasons, you.seatNote].filter(Boolean).join("\n")),
    h(
      "ol",
      {},
      rows.map((row) => resultRow(row, row === own)),
    ),
    table.match && h("p.awaited", { role: "status" }, awaited(state), " ", table.match.votes),
    h("fieldset.buttons", { disabled: link !== "online" }, afterResult(state)),
    h(
      "fieldset.buttons.afterwards",
      { disabled: link !== "online", "data-key": "afterwards" },
      own && button("review", word("review"), ".faint"),
      button("replay", word("replay"), ".faint"),
    ),
    h("div.confetti", { "aria-hidden": "true" }, confetti),
  );
}

/** Null until the match has ended and its last result has been read.
 * @param {TableState} state @param {Local} local */
export function drawScorecard({ table, you, scorecard }, { link, showsScorecard }) {
  const complete = table.match?.complete;
  if (!scorecard || (complete && !showsScorecard)) return null;
  const buttons = [
    button("home", word("other-tables"), ".grey"),
    you.seated && button("rematch", word("rematch"), ".gold"),
  ];
  return drawBoard(scorecard, buttons, link === "online");
}

/** @param {TableState} state */
function afterResult(state) {
  const { table, you } = state;
  if (table.standings && table.closed) {
    const standings = button("standings", word("standings"), ".gold", {
      "data-group": table.standings,
    });
    return [button("home", word("other-tables"), ".grey"), standings];
  }
  if (table.closed) return [button("scorecard", word("scorecard"), ".gold")];
  if (!you.seated) return seatButtons(state);
  if (table.match) return [playAgain(state)];
  const changed = table.next?.name !== table.deal?.rules && ` · ${table.next?.name}`;
  return [
    button("pick-rules", word("change-rules"), ".grey"),
    button("deal", [word("again"), changed], ".gold"),
  ];
}

/** @param {TableState} state */
function playAgain({ table, you }) {
  const done = table.shared && !(you.awaited || table.seats[you.seat ?? -1]?.abandoned);
  return button("play-again", done ? word("is-ready") : table.againLabel, ".gold", {
    disabled: done,
  });
}

/** @param {TableState} state */
function awaited({ table: { match, shared, closed } }) {
  return match?.awaited && shared && !closed && word("awaiting", { names: match.awaited });
}

/** @param {ResultRow} row @param {boolean} own */
function resultRow(row, own) {
  return h(
    `li${when(own, "own")}`,
    {},
    h("span.place", {}, row.place),
    avatar(row, row.seat),
    h(
      "div.who",
      {},
      h("span.line", {}, h("bdi", {}, row.name), roleChip(row.role, row.roleName)),
      row.left.length > 0 && fan(row.left, ".tiny"),
    ),
    h(
      `div.points${when(row.points.startsWith("+"), "gain")}`,
      {},
      h("b", {}, row.points),
      h("small", {}, word("total", { points: row.total })),
    ),
  );
}
