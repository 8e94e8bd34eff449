// Laying out a table: the felt, and beside it the player's hand or a panel.

/** @import {Child} from "./dom.js" */
/** @import {TableState} from "./messages.js" */
/** @import {Local} from "./types.js" */
import { drawScorecard, drawSetup } from "./between-deals.js";
import { drawControls } from "./controls.js";
import { button, h, icon, when } from "./dom.js";
import { drawFelt } from "./felt.js";
import { drawHand } from "./hand.js";
import { heading, titled, tool } from "./heading.js";
import { drawResult, resultOnShow } from "./result.js";
import { screen } from "./screen.js";
import { dealOnShow, plate } from "./seats.js";
import { drawSheet } from "./sheets.js";
import { fullscreen } from "./telegram.js";
import { word } from "./words.js";

/** @param {TableState} state @param {Local} local */
export function drawTable(state, local) {
  const last = resultOnShow(local);
  /** @param {string} layout @param {Child[]} body */
  const laidOut = (layout, ...body) =>
    h(`div.screen.${layout}`, { "data-key": state.id }, top(state, local, layout), body);
  /** @param {Child} panel */
  const beside = (panel) =>
    laidOut("split", h("div.sides", {}, drawFelt(state, local, "panel"), panel));

  if (local.sheet) return beside(drawSheet(state, local, local.sheet));
  if (!dealOnShow(state, local) || (last && local.wholeResult)) {
    if (last) return laidOut("over", drawResult(state, local, last));
    return state.scorecard
      ? laidOut("over", drawScorecard(state, local, state.scorecard))
      : beside(drawSetup(state, local));
  }
  const { seat, seated } = state.you;
  const own = seated && seat !== null && plate(state, local, seat);
  const watching = h("p.watching", {}, icon("watchers"), word("watching"));
  return laidOut(
    `playing${when(state.you.ask, "asked")}`,
    !screen.wide && counter(state),
    // A result that is still being read leaves the next deal's hand and controls in reach.
    last ? drawResult(state, local, last) : drawFelt(state, local, own ? "hand" : "watching"),
    h("div.front", {}, screen.wide && (own || watching), drawControls(state, local)),
    own && drawHand(state, local),
    !screen.wide && h("footer", {}, own || watching, playTools(state, local)),
  );
}

/** @param {TableState} state @param {Local} local @param {string} layout */
function top(state, local, layout) {
  const { title, deal, dealName, next, talk } = state.table;
  const playing = layout.startsWith("playing");
  const stakes =
    deal && !next && deal.stakes > 1 && h("b.stakes", {}, word("stakes", { factor: deal.stakes }));
  const about = [stakes, deal ? `${dealName} · ${deal.rules}` : next?.name];
  const sideways = playing && screen.wide;
  const counted = sideways && counter(state);
  const tools = [
    sideways && playTools(state, local),
    !playing && !local.sheet && talk && state.you.seated && !state.table.closed && tool("say"),
    screen.wide && fullscreen.offered && !fullscreen.on && !counted && tool("fullscreen"),
    tool("sound", local.sound ? "sound" : "silent", local.sound),
    tool("menu"),
  ];
  return heading(local, counted || titled(title, about), tools, playing ? undefined : state);
}

/** @param {TableState} state */
function counter({ panels, you }) {
  if (!panels.counter || !you.hand) return null;
  const cells = panels.counter.map(([rank, left]) => {
    const label = /^[LBT]J$/.test(rank) ? word(`short-${rank}`) : rank;
    return h(`li${when(!left, "gone")}`, {}, h("span", {}, label), h("b", {}, left));
  });
  return h("ol.counter", { "aria-label": word("counter") }, cells);
}

/** @param {TableState} state @param {Local} local */
function playTools({ table, you }, local) {
  const label = word("watchers", { people: table.watching });
  const eye = [icon("watchers"), h("small", {}, table.watching)];
  return h(
    "div.tools",
    {},
    table.watching > 0 && button("watchers", eye, ".tool", { "aria-label": label }),
    table.counter && you.hand && tool("counter", "counter", local.counter),
    table.talk && you.seated && tool("say"),
    tool("tricks"),
  );
}
