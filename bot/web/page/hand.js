// Drawing one's own hand. Each card's button is the strip of it that can be seen.

/** @import {TableState} from "./messages.js" */
/** @import {Held, Local} from "./types.js" */
import { cardName, face } from "./cards.js";
import { h, when } from "./dom.js";
import { word } from "./words.js";

const CARD_REM = 3.4;
const COMFORTABLE_STRIP_REM = 1.45;
const NARROWEST_STRIP_REM = 0.75;
const WIDEST_ROW_REM = 56;

/** @param {TableState} state @param {Local} local */
export function drawHand({ table, you: { hand, ask } }, { held, chosen, swept }) {
  const choosing = ask && table.deal?.phase === "tricks";
  const playable = new Set(ask?.plays.join(""));
  const reachable = held.find(({ id }) => id === chosen[0]) ?? held[0];

  /** @param {Held} card @param {number} n @param {Held[]} row */
  function slot(card, n, row) {
    const { id, name, rank } = card;
    const badge =
      name === table.deal?.emperorCard ? "crown" : name === hand?.guardCard ? "shield" : null;
    const role = badge && word(badge === "crown" ? "emperor-card" : "guard-card");
    const kept = rank === hand?.kept;
    const dimmed = choosing && !playable.has(rank);
    const attributes = {
      type: "button",
      "data-card": name,
      "data-key": id,
      "aria-pressed": String(chosen.includes(id)),
      "aria-label": [cardName(name), role, kept && hand.keptNote].filter(Boolean).join(", "),
      tabindex: card === reachable ? 0 : -1,
    };
    const classes =
      when(dimmed, "dimmed") +
      when(swept.includes(id), "swept") +
      when(rank !== row[n - 1]?.rank, "first");
    return h(`button.slot${classes}`, attributes, face(name, badge ?? (kept ? "lock" : null)));
  }

  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const room = Math.min(innerWidth / rem, WIDEST_ROW_REM) - 1 - CARD_REM;
  const rows = inRows(held, room).map((row, n) => {
    const tight = room / (row.length - 1) < 1.25;
    return h(`div.row${when(tight, "tight")}`, { "data-key": n }, row.map(slot));
  });
  const attributes = { role: "group", "aria-label": word("hand"), "data-key": table.deals };
  return h("div.hand", attributes, rows);
}

/** One row, or two that part between ranks if they can. @param {Held[]} held @param {number} room */
function inRows(held, room) {
  if ((held.length - 1) * COMFORTABLE_STRIP_REM <= room) return [held];
  const middle = Math.ceil(held.length / 2);
  const fits = (/** @type {number} */ n) => (n - 1) * NARROWEST_STRIP_REM <= room;
  const [cut = middle] = held
    .map((_, n) => n)
    .filter((n) => n && held[n]?.rank !== held[n - 1]?.rank && fits(n) && fits(held.length - n))
    .sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  return [held.slice(0, cut), held.slice(cut)];
}
