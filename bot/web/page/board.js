// Drawing a match's scorecard, or the standings of the daily deals.

/** @import {Child} from "./dom.js" */
/** @import {Board, Row} from "./messages.js" */
import { h, when } from "./dom.js";

/** @param {Board} board @param {Child[]} buttons @param {boolean} online */
export function drawBoard({ title, subtitle, sections }, buttons, online) {
  const drawn = sections.map(({ heading, rows, notes }) =>
    h(
      "section",
      {},
      heading && h("h3", {}, heading),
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
    h("fieldset.buttons", { disabled: !online }, buttons),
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
