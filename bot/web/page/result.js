// Drawing a deal's result: who won and why, and where each seat's points came from.

/** @import {Result, ResultRow, TableState} from "./messages.js" */
/** @import {LastResult, Local} from "./types.js" */
import { awaiting, onward } from "./between-deals.js";
import { fan } from "./cards.js";
import { button, buttonRow, h, icon, when } from "./dom.js";
import { talkLine } from "./felt.js";
import { tool } from "./heading.js";
import { lineNotes } from "./line.js";
import { avatar, roleChip } from "./seats.js";
import { word } from "./words.js";

const CONFETTI = 24;
const PARTS = /** @type {const} */ ([
  ["forPlaces", "for-places"],
  ["forDoubles", "for-doubles"],
  ["forEggs", "for-eggs"],
]);

/** @param {Local} local */
export function resultOnShow({ last }) {
  return last?.stage === "open" || last?.stage === "read" ? last : null;
}

/** @param {TableState} state @param {Local} local @param {LastResult} last */
export function drawResult(state, local, { result, seat, deal }) {
  const { verdict, reasons, sweep, rows } = result;
  const own = rows.find((row) => row.seat === seat);
  const fate = own && rows.some((row) => row.won) && (own.won ? "won" : "lost");
  const isLatest = deal === state.table.deals;
  const confetti = Array.from({ length: sweep && fate !== "lost" ? CONFETTI : 0 }, (_, n) =>
    h(`i.tint-${n % 5}`, { "--x": `${(n * 37) % 100}%`, "--late": `${(n * 53) % 900}ms` }),
  );
  const winner = rows.find((row) => row.won);
  const side = winner?.role === "commoner" ? "✊" : winner ? icon("crown") : "🤝";
  const emblem = h("span.laurel", { "aria-hidden": "true" }, side);
  const lookBack = (/** @type {string} */ action) =>
    button(action, word(action), ".pill.faint", { "data-key": deal });
  const buttons = [
    own && lookBack("review"),
    lookBack("replay"),
    ...(isLatest ? onward(state) : []),
  ];
  const notes = [reasons, isLatest && state.you.seatNote, isLatest && awaiting(state)];
  return h(
    `section.result${when(sweep, "sweep")}${fate ? `.${fate}` : ""}`,
    { "data-key": deal },
    h(
      "div.verdict",
      {},
      h(
        "div",
        {},
        emblem,
        h("h2", {}, verdict),
        h("p", {}, [result.name, fate && word(`you-${fate}`)].filter(Boolean).join(" · ")),
      ),
      !isLatest && !local.wholeResult && tool("result", "fullscreen"),
      tool("close-result", "close"),
    ),
    rows.length > 0 && scores(result, own, local),
    h(
      "div.reasons",
      { tabindex: 0 },
      local.company.bubbles.map(talkLine),
      isLatest ? lineNotes(state) : [],
      notes.map((note) => note && h("p", {}, note)),
    ),
    buttonRow(local.link === "online", buttons),
    h("div.confetti", { "aria-hidden": "true" }, confetti),
  );
}

/** A part of the score has a column if it gave anyone points. @param {Result} result @param {ResultRow | undefined} own @param {Local} local */
function scores({ rows, marks }, own, local) {
  const parts = PARTS.filter(([part], n) => n === 0 || rows.some((row) => row[part] !== "0"));
  const gain = (/** @type {string} */ points) => when(points.startsWith("+"), "gain");
  const drawn = rows.map((row) =>
    h(
      `li${when(row === own, "own")}`,
      {},
      h(
        "span.portrait",
        {},
        avatar(row, row.seat, local),
        row.rank && h(`span.count.medal${when(row.rank === 1, "first")}`, {}, row.rank),
      ),
      h("bdi.who", {}, row.name),
      h(
        "span.standing",
        {},
        roleChip(row.role, row.roleName),
        h("bdi", {}, row.place.replace(/^\d /, "")),
      ),
      parts.map(([part, label]) => h("span.part", { title: word(label) }, row[part])),
      h(`b.points${gain(row.points)}`, {}, row.points),
      h("small.total", {}, word("total", { points: row.total })),
      row.left.length > 0 && fan(row.left, { marks, tiny: true }),
    ),
  );
  const columns = h(
    "div.columns",
    {},
    parts.map(([, label]) => h("span", {}, word(label))),
    h("span", {}, word("points")),
  );
  return h("div.scores", { "--parts": parts.length }, columns, h("ol", {}, drawn));
}
