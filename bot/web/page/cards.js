// Drawing cards, from their names in deal records: "S10", "H3", "LJ", "BJ*".

/** @import {Described} from "./dom.js" */
/** @import {Marks} from "./messages.js" */
import { h, when } from "./dom.js";
import { CHARACTERS, LETTERS, SUITS } from "./glyphs.js";
import { language, word } from "./words.js";

/** @typedef {"emperor" | "guard" | "kept" | null} Mark */

/** @typedef {"whole" | "covered" | "corner"} Part A covered card has no picture to peep out. */

const MOST_SPREAD = { played: 5, tiny: 20 }; // beyond so many cards, each rank is one counted stack

/** @type {Map<string, Described>} The same description each time, which a redraw skips. */
const faces = new Map();

/** @param {string} name */
function parts(name) {
  const plain = name.replace("*", "");
  const joker = plain === "LJ" || plain === "BJ";
  return {
    suit: joker ? "" : plain.charAt(0),
    rank: joker ? plain : plain.slice(1),
    red: /^(H|D|BJ)/.test(plain),
  };
}

/** @param {string} name @param {Marks} [marks] @returns {Mark} */
export function markOf(name, marks) {
  if (name === marks?.emperor) return "emperor";
  return name === marks?.guard || name.endsWith("*") ? "guard" : null;
}

/** For a screen reader. @param {string} name @param {Mark} [mark] */
export function cardName(name, mark = null) {
  const { suit, rank } = parts(name);
  const printed = suit ? word(`suit-${suit}`, { rank }) : word(rank);
  return mark === "emperor" || mark === "guard" ? `${printed} (${word(`${mark}-card`)})` : printed;
}

/** @param {string} name @param {Mark} [mark] @param {Part} [part] */
export function face(name, mark = null, part = "whole") {
  const key = `${name} ${mark} ${part} ${language()}`;
  const known = faces.get(key) ?? drawFace(name, mark, part);
  faces.set(key, known);
  return known;
}

/**
 * Cards side by side, as closely as their room demands.
 * @param {string[]} names In order of rank.
 * @param {{marks?: Marks, tiny?: boolean, lifted?: string[]}} [how]
 */
export function fan(names, { marks, tiny = false, lifted = [] } = {}) {
  const stacked = names.length > MOST_SPREAD[tiny ? "tiny" : "played"];
  const toLift = [...lifted];
  /** @type {{name: string, kind: string, size: number, up: boolean}[]} */
  const piles = [];
  for (const name of names) {
    const kind = markOf(name, marks) ?? parts(name).rank;
    const up = toLift.includes(name) && toLift.splice(toLift.indexOf(name), 1).length > 0;
    const pile = stacked && piles.find((each) => each.kind === kind && each.up === up);
    if (pile) pile.size += 1;
    else piles.push({ name, kind, size: 1, up });
  }
  const slots = piles.map(({ name, size, up }, n) =>
    h(
      `span.slot${when(size > 1, "stack")}${when(up, "lifted")}`,
      { "data-cards": size },
      face(name, markOf(name, marks), tiny ? "corner" : n < piles.length - 1 ? "covered" : "whole"),
      size > 1 && h("b.tally", {}, size),
    ),
  );
  const label = names.map((name) => cardName(name, markOf(name, marks))).join(", ");
  const classes = when(tiny, "tiny") + when(stacked, "stacked") + when(piles.length > 6, "long");
  return h(`span.fan${classes}`, { role: "img", "aria-label": label }, slots);
}

/** A card is 60 by 84, and its corner 20 wide. @param {string} name @param {Mark} mark @param {Part} part */
function drawFace(name, mark, part) {
  const { suit, rank, red } = parts(name);
  const court = mark === "emperor" || mark === "guard" ? mark : null;
  const corner = court
    ? courtCorner(court, suit, rank)
    : suit
      ? plainCorner(suit, rank)
      : jokerCorner(rank);
  if (mark === "kept") corner.push(symbol("lock", 4, 66, 12));
  const classes = when(red, "red") + (court ? `.${court}` : when(!suit, "joker"));
  return h(
    `svg.card${classes}`,
    { viewBox: part === "corner" ? "-3 0 26 46" : "0 0 60 84", "aria-hidden": "true" },
    h("g.corner", {}, corner),
    part === "whole" && picture(court, suit, rank),
  );
}

/** @param {string} suit @param {string} rank */
function plainCorner(suit, rank) {
  return [stroke(LETTERS[rank], 4.3, 5.5, 1, 2.9), pip(suit, 3.3, 27.5, 14)];
}

/** @param {string} rank */
function jokerCorner(rank) {
  if (language() !== "zh") {
    return [..."JOKER"].map((letter, n) => stroke(LETTERS[letter], 6.5, 4 + 11.5 * n, 0.5, 4));
  }
  return [rank === "BJ" ? "大" : "小", "王"].map((each, n) =>
    stroke(CHARACTERS[each], 3.3, 5.5 + 19 * n, 1, 2.3),
  );
}

/** Its role comes first, and what is printed on it below. @param {string} court @param {string} suit @param {string} rank */
function courtCorner(court, suit, rank) {
  const emblem = court === "emperor" ? "crown" : "shield";
  const role =
    language() === "zh"
      ? stroke(CHARACTERS[court === "emperor" ? "皇" : "保"], 2.8, 5.5, 1.08, 1.7)
      : symbol(emblem, 2, 5, 17);
  const printed = suit
    ? [stroke(LETTERS[rank], 6.5, 27.5, 0.66, 3.2), pip(suit, 5, 42, 11)]
    : [symbol("joker", 3, 26, 15, 21)];
  return [h("g.role", {}, role), ...printed];
}

/** @param {string | null} court @param {string} suit @param {string} rank */
function picture(court, suit, rank) {
  if (court === "emperor") {
    return h("g.role", {}, symbol("crown", 24, 14, 30), stroke(CHARACTERS.皇, 25, 47, 2, 1.7));
  }
  if (court) {
    const character = h("g.inlay", {}, stroke(CHARACTERS.保, 28.5, 42, 1.4, 1.7));
    return h("g.role", {}, symbol("shield", 16.5, 32, 44), character);
  }
  if (suit && !"JQK".includes(rank)) return pip(suit, 23, 46, 32);
  return symbol(suit ? rank : "joker", 19, 28, 40, 56);
}

/** @param {string | undefined} d @param {number} x @param {number} y @param {number} scale @param {number} pen */
function stroke(d, x, y, scale, pen) {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return h("path.pen", { d, transform, "stroke-width": pen });
}

/** @param {string} name @param {number} x @param {number} y @param {number} width */
function symbol(name, x, y, width, height = width) {
  return h("use", { href: `#${name}`, x, y, width, height });
}

/** @param {string} suit @param {number} x @param {number} y @param {number} width */
function pip(suit, x, y, width) {
  return h("path", { d: SUITS[suit], transform: `translate(${x} ${y}) scale(${width / 24})` });
}
