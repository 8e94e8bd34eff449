// Drawing a match's scorecard, or the standings of the daily deals.

/** @import {Child} from "./dom.js" */
/** @import {Board, HomeState, Row, TableState} from "./messages.js" */
/** @import {Local} from "./types.js" */
import { button, buttonRow, h, when } from "./dom.js";
import { heading, titled } from "./heading.js";
import { word } from "./words.js";

/** @param {TableState | HomeState} state @param {Local} local @param {Board} standings */
export function drawStandings(state, local, standings) {
  return h(
    "div.screen.over",
    { "data-key": "standings" },
    heading(local, titled(word("daily"), null), [], state),
    drawBoard(standings, [button("close-standings", word("close"), ".pill.grey")], true),
  );
}

/** @param {Board} board @param {Child[]} buttons @param {boolean} online */
export function drawBoard({ title, subtitle, sections }, buttons, online) {
  const drawn = sections.map(({ heading: label, rows, notes }) =>
    h(
      "section",
      {},
      label && h("h3", {}, label),
      rows.length > 0 && h("ol", {}, rows.map(row)),
      notes.map((note) => h("p", {}, note)),
    ),
  );
  return h(
    "div.board",
    {},
    h("h2", {}, title),
    h("p.subtitle", {}, subtitle),
    h("div.sections", { tabindex: 0 }, drawn),
    buttonRow(online, buttons),
  );
}

/** @param {Row} row */
function row({ rank, name, points, note, details, own }) {
  const cells = details.map((each) => h(`span${when(each.startsWith("+"), "gain")}`, {}, each));
  return h(
    `li${when(own, "own")}`,
    {},
    h("span.rank", {}, rank),
    h("bdi", {}, name),
    h("small", {}, note),
    h(`b${when(points.startsWith("+"), "gain")}`, {}, points),
    cells.length > 0 && h("div.details", {}, cells),
  );
}
