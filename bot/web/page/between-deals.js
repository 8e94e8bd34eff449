// Drawing the lobby and the result.

/** @import {Local, Result, ResultRow, TableState} from "./types.js" */
/** @import {RuleSet} from "./words.js" */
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
  const buttons = you.seated
    ? [button("leave", word("leave"), ".grey"), button("deal", word("fill"), ".gold")]
    : seatButtons(state);
  return h(
    "fieldset.setup",
    { disabled: link !== "online" },
    choices,
    h("p", {}, table.next?.summary),
    h("p.options", {}, table.next?.options.join(" · ")),
    h("div.buttons", {}, buttons),
  );
}

/** @param {TableState} state @param {Local} local @param {Result} result */
export function drawResult(state, { link }, { verdict, reasons, sweep, rows }) {
  const { table, you } = state;
  const own = you.seated ? rows.find((row) => row.seat === you.seat) : undefined;
  const lost = own && !own.won && rows.some((row) => row.won);
  const changed = table.next?.name !== table.deal?.rules && ` · ${table.next?.name}`;
  const buttons = you.seated
    ? [
        button("pick-rules", word("change-rules"), ".grey"),
        button("deal", [word("again"), changed], ".gold"),
      ]
    : seatButtons(state);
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
    h("fieldset.buttons", { disabled: link !== "online" }, buttons),
    h(
      "fieldset.buttons.afterwards",
      { disabled: link !== "online", "data-key": "afterwards" },
      own && button("review", word("review"), ".faint"),
      button("replay", word("replay"), ".faint"),
    ),
    h("div.confetti", { "aria-hidden": "true" }, confetti),
  );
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
