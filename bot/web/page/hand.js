// Drawing one's own hand, grouped by rank. Each card's button is the strip of it that can be seen.

/** @import {Described} from "./dom.js" */
/** @import {TableState} from "./messages.js" */
/** @import {Held, Local} from "./types.js" */
import { cardName, face, markOf } from "./cards.js";
import { h, when } from "./dom.js";
import { screen } from "./screen.js";
import { language, word } from "./words.js";

// In pixels.
const EDGE = 30; // a swipe from nearer the edge is Android's Back
const HEIGHT = { tall: 172, wide: 96 };
const LIFT = 14;
const PROVISIONAL_LIFT = 8;
const BAND = 15; // with the number of a rank's cards
const WIDEST_CARD = 64;
const NARROWEST_CARD = 44;
// In widths of a card.
const TALL = 1.4;
const CORNER = 1 / 3;
const WIDEST_STRIP = 0.52;
const BETWEEN_RANKS = 0.12;

const COUNTED_FROM = 3;

/** @type {{held: Held[], inputs: string, drawn: Described} | null} */
let latest = null;

/**
 * Most states leave the hand as it was, and then so is its description.
 * @param {TableState} state @param {Local} local
 */
export function drawHand(state, local) {
  const { held, choice, chosen, swept, fresh } = local;
  const { table, you } = state;
  const about = [table.deals, table.deal?.phase, you.hand?.guardCard, you.hand?.keptNote];
  const inputs = JSON.stringify([
    about,
    you.ask?.plays,
    choice,
    chosen,
    swept,
    fresh,
    screen,
    language(),
  ]);
  if (latest?.held !== held || latest.inputs !== inputs) {
    latest = { held, inputs, drawn: describe(state, local) };
  }
  return latest.drawn;
}

/** @param {TableState} state @param {Local} local */
function describe({ table, you: { hand, ask } }, { held, choice, chosen, swept, fresh }) {
  const choosing = ask && table.deal?.phase === "tricks";
  const playable = new Set(ask?.plays.join(""));
  const reachable = choice.firm[0] ?? held[0];
  const marks = { emperor: table.deal?.marks.emperor ?? "", guard: hand?.guardCard ?? null };
  const height = HEIGHT[screen.wide ? "wide" : "tall"] * screen.down;
  const { rows, width, strip } = layOut(byRank(held), screen.width - 2 * EDGE, height - LIFT);
  const gap = BETWEEN_RANKS * width;

  /** @param {Held} card @param {number} x @param {number} y @param {number} shown @param {number} tall */
  function slot(card, x, y, shown, tall) {
    const { id, name, rank } = card;
    const kept = rank === hand?.kept;
    const mark = markOf(name, marks) ?? (kept ? "kept" : null);
    const attributes = {
      type: "button",
      "data-card": name,
      "data-key": id,
      "aria-pressed": String(chosen.includes(card)),
      "aria-label": [cardName(name, mark), kept && hand.keptNote].filter(Boolean).join(", "),
      tabindex: card === reachable ? 0 : -1,
      ...box(x, y, shown),
      "style:height": pixels(tall),
      "--late": fresh && `${Math.round((450 * held.indexOf(card)) / held.length)}ms`,
    };
    const classes =
      when(choosing && !playable.has(rank), "dimmed") +
      when(swept.includes(card), "swept") +
      when(choice.firm.includes(card), "firm");
    return h(
      `button.slot${classes}`,
      attributes,
      face(name, mark, shown < width ? "covered" : "whole"),
    );
  }

  const drawn = rows.flatMap((row, n) => {
    const y = height - (TALL + rows.length - 1 - n) * width;
    const tall = n === rows.length - 1 ? TALL * width : width;
    let x = (screen.width - (row.flat().length - 1) * strip - (row.length - 1) * gap - width) / 2;
    return row.flatMap((cards, place) => {
      const [from, last] = [x, place === row.length - 1 ? width : strip + gap];
      const span = (cards.length - 1) * strip;
      x += span + last;
      const slots = cards.map((card, m) =>
        slot(card, from + m * strip, y, m === cards.length - 1 ? last : strip, tall),
      );
      const rank = cards[0]?.rank ?? "";
      const up = cards.every((card) => chosen.includes(card)) ? PROVISIONAL_LIFT : 0;
      const where = box(from + 2, y + tall - BAND - up, span + Math.min(last, 2 * strip) - 4);
      const band = `b.rank${when(choosing && !playable.has(rank), "dimmed")}`;
      const counted =
        cards.length >= COUNTED_FROM &&
        h(band, { "data-key": rank, "aria-hidden": "true", ...where }, cards.length);
      return [...slots, counted];
    });
  });
  const attributes = {
    role: "group",
    "aria-label": word("hand"),
    "data-key": table.deals,
    "--height": pixels(height),
    "--w": pixels(width),
    "--squeeze": Math.min(1, strip / (CORNER * width)).toFixed(2),
  };
  return h(`div.hand${when(fresh, "fresh")}`, attributes, drawn);
}

/** @param {Held[]} held */
function byRank(held) {
  const ranks = [...new Set(held.map((card) => card.rank))];
  return ranks.map((rank) => held.filter((card) => card.rank === rank));
}

/**
 * The fewest rows in which each card's corner shows whole, or else as many as there is room for.
 * @param {Held[][]} ranks @param {number} across @param {number} down
 */
function layOut(ranks, across, down) {
  const widthIn = (/** @type {number} */ rows) =>
    Math.min(WIDEST_CARD * screen.across, down / (TALL + rows - 1));
  /** @param {Held[][][]} rows @param {number} width */
  const stripIn = (rows, width) =>
    Math.min(
      WIDEST_STRIP * width,
      ...rows.map(
        (row) =>
          (across - width * (1 + BETWEEN_RANKS * (row.length - 1))) / (row.flat().length - 1),
      ),
    );
  for (let count = 1; ; count += 1) {
    const rows = inRows(ranks, count);
    const isMost = count === 3 || widthIn(count + 1) < NARROWEST_CARD * Math.min(1, screen.down);
    let width = widthIn(count);
    const shows = () => stripIn(rows, width) >= 0.92 * CORNER * width;
    while (!shows() && width > (isMost ? NARROWEST_CARD : widthIn(count + 1))) width -= 2;
    if (shows() || isMost) return { rows, width, strip: stripIn(rows, width) };
  }
}

/** Rows of about the same length, which part only between ranks. @param {Held[][]} ranks @param {number} count */
function inRows(ranks, count) {
  const total = ranks.flat().length;
  /** @type {Held[][][]} */
  const rows = Array.from({ length: count }, () => []);
  let before = 0;
  for (const cards of ranks) {
    rows[Math.floor((count * (before + cards.length / 2)) / total)]?.push(cards);
    before += cards.length;
  }
  return rows.filter((row) => row.length);
}

/** @param {number} x @param {number} y @param {number} width */
function box(x, y, width) {
  return { "style:left": pixels(x), "style:top": pixels(y), "style:width": pixels(width) };
}

/** @param {number} length */
function pixels(length) {
  return `${length.toFixed(1)}px`;
}
