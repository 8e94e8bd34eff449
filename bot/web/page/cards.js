// Drawing cards, from their names in deal records: "S10", "H3", "LJ", "BJ*".

import { h, icon, when } from "./dom.js";
import { word } from "./words.js";

/** @param {string} name */
function parts(name) {
  const plain = name.replace("*", "");
  const joker = plain === "LJ" || plain === "BJ";
  return {
    suit: joker ? "" : plain.charAt(0),
    rank: joker ? plain : plain.slice(1),
    red: /^(H|D|BJ)/.test(plain),
    starred: name !== plain,
  };
}

/** For a screen reader. @param {string} name */
export function cardName(name) {
  const { suit, rank, starred } = parts(name);
  return (suit ? word(`suit-${suit}`, { rank }) : word(rank)) + (starred ? " ★" : "");
}

/** @param {string} name @param {"crown" | "shield" | "lock" | null} [badge] */
export function face(name, badge = null) {
  const { suit, rank, red, starred } = parts(name);
  const index = suit
    ? [h(`b${when(rank === "10", "ten")}`, {}, rank), icon(suit)]
    : h("i", {}, [..."JOKER"].join("\n"));
  const picture = !suit ? "joker" : "JQK".includes(rank) ? rank : null;
  return h(
    `span.card${when(red, "red")}${when((badge && badge !== "lock") || starred, "special")}`,
    { "aria-hidden": "true" },
    h("span.index", {}, index),
    icon(picture ?? suit, picture ? ".picture" : ".pip"),
    badge ? icon(badge, `.badge.${badge}`) : starred && h("span.badge.star", {}, "★"),
  );
}

/** Cards side by side, as closely as their room demands. @param {string[]} names */
export function fan(names, classes = "") {
  const label = names.map(cardName).join(", ");
  const slots = names.map((name) => h("span.slot", {}, face(name)));
  return h(`span.fan${classes}`, { role: "img", "aria-label": label }, slots);
}
