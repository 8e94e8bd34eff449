// Drawing a seat: who sits there, what is known of them, and what they last did or said.

/** @import {Line} from "./company.js" */
/** @import {Role, SeatInDeal, TableState} from "./messages.js" */
/** @import {Local} from "./types.js" */
import { fan } from "./cards.js";
import { THINGS } from "./company.js";
import { button, h, icon, when } from "./dom.js";
import { word } from "./words.js";

const HURRY_SECONDS = 10;
const WIDEST_BUBBLE = 14; // in letters, of which a Chinese character is two
const PRESENCE_SIGNS = /** @type {Record<string, string>} */ ({
  auto: "🤖",
  away: "💤",
  left: "🚪",
  kept: "⏳",
});

/** @param {Local} local */
export function secondsLeft({ deadline }) {
  return Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
}

/** @param {{name: string, person: number | null}} who @param {number} seat @param {Local} local */
export function avatar({ name, person }, seat, { photos }) {
  if (person === null) return h(`span.avatar.tint-${seat}`, {}, icon(`computer-${seat}`));
  const src = photos.get(person);
  const [initial = "?"] = name.match(/[\p{L}\p{N}\p{Extended_Pictographic}]/u) ?? [];
  const picture = src ? h("img", { src, alt: "", draggable: "false" }) : initial.toUpperCase();
  return h(`span.avatar.tint-${person % 5}`, {}, picture);
}

/** @param {Role | null | undefined} role @param {string | null | undefined} name */
export function roleChip(role, name) {
  return role && h(`span.chip.${role}`, {}, name);
}

/** @param {TableState} state @param {Local} local @param {number} index */
export function plate(state, local, index) {
  const { table, you } = state;
  const seat = table.seats[index];
  if (!seat) {
    const empty = h("span.about", {}, h("span.name", {}, word("empty-seat")));
    return h("div.plate.empty", {}, h("span.portrait", {}, h("span.avatar", {}, "+")), empty);
  }
  const dealt = dealOnShow(state, local)?.seats[index];
  const own = you.seated && index === you.seat;
  const known = own && you.hand ? you.hand : dealt;
  const awaited = dealt && (table.deal?.turn === index || (own && you.ask !== null));
  const [mark, moment] = [dealt && local.marks[index], local.moments[0]];
  const presence = seat.presence && word(`presence-${seat.presence}`);
  const thrown = local.company.thrown.filter(({ target }) => target === index);
  const portrait = h(
    "span.portrait",
    { "aria-hidden": "true" },
    moment?.seat === index && h(`span.burst.${moment.kind}`, { "data-key": moment.n }),
    avatar(seat, index, local),
    awaited && ring(state, local),
    /emperor|solo/.test(dealt?.role ?? "") && icon("crown", ".crown"),
    dealt?.holdsEmperorCard && icon("crown", ".crown.offered"),
    /guard|solo/.test(dealt?.role ?? "") && icon("shield", ".shield"),
    mark && h(`span.mark.${mark}`, {}, word(`mark-${mark}`)),
    seat.presence && h("span.presence", {}, PRESENCE_SIGNS[seat.presence]),
    dealt && cardsLeft(dealt),
    thrown.map(({ seat: from, key, thing }) => {
      const id = `${from}/${key}`;
      return h(
        "span.thrown",
        { "data-key": id, "data-thrown": id },
        h(`span.${thing}`, {}, THINGS[thing]),
      );
    }),
  );
  const role = dealt?.rebel
    ? h("span.chip.rebel", {}, word("rebel"))
    : roleChip(known?.role, known?.roleName);
  const kind = presence || (seat.person === null && word("computer"));
  const about = h(
    "span.about",
    {},
    h("span.name", {}, h("bdi", {}, seat.name), dealt?.eggs ? h("small", {}, "🥚") : null),
    role || (kind && h("span.chip.plain", {}, kind)),
  );
  const holding = dealt && (dealt.place || word("cards-left", { cards: dealt.cards }));
  const facts = [
    seat.name,
    holding,
    known?.roleName,
    dealt?.rebel && word("rebel"),
    kind,
    mark && word(mark),
  ];
  const attributes = { "data-seat": index, "aria-label": facts.filter(Boolean).join(", ") };
  const classes = when(awaited, "awaited") + when(seat.presence, "absent") + when(own, "own");
  return button("seat", [portrait, about], `.plate${classes}`, attributes);
}

/** The deal in play, or the one whose last play is still on show. @param {TableState} state @param {Local} local */
export function dealOnShow({ table }, { last }) {
  return table.next === null || (last?.stage === "due" && last.deal === table.deals)
    ? table.deal
    : null;
}

/**
 * Whether a line can stand in its seat's own spot. If not, it goes in the middle of the table.
 * @param {TableState} state @param {Local} local @param {Line} line
 */
export function fitsAtSeat(state, local, { seat, text }) {
  const deal = dealOnShow(state, local);
  const width = text.replace(/[^ -~]/gu, "__").length;
  const taken = deal && (deal.top === seat || (state.you.hand && seat === state.you.seat));
  return width <= WIDEST_BUBBLE && !taken;
}

/** In front of a seat: its talk, its clock, or what it last did. @param {TableState} state @param {Local} local @param {number} index */
export function spot(state, local, index) {
  const line = local.company.bubbles.find(
    (each) => each.seat === index && fitsAtSeat(state, local, each),
  );
  const bubble = line && h("p.bubble", { "data-key": line.key }, h("span", {}, line.text));
  return h("div.spot", {}, bubble || lastMove(state, local, index));
}

/** @param {TableState} state @param {Local} local @param {number} index */
export function lastMove(state, local, index) {
  const deal = dealOnShow(state, local);
  const dealt = deal?.seats[index];
  if (!deal || !dealt) return null;
  if (deal.turn === index)
    return clock(state, local) || h("span.thinking", {}, h("i"), h("i"), h("i"));
  const { last, place } = dealt;
  if (!last) return place && h("span.placed", {}, place);
  const key = { "data-key": `${state.table.deals}/${last.n}` };
  if (!last.cards.length) return h("span.passed", key, word("passed"));
  const top = deal.top === index;
  return h(
    `div.move${when(top, "top")}`,
    { ...key, "data-played": index },
    fan(last.cards, { marks: deal.marks }),
    last.cards.length > 2 && h("bdi.play-name", { "aria-hidden": "true" }, last.name),
  );
}

/** @param {TableState} state @param {Local} local */
export function clock(state, local) {
  const seconds = secondsLeft(local);
  const hurry = when(seconds <= HURRY_SECONDS, "hurry");
  return state.clock && seconds < 100 && h(`b.clock${hurry}`, { role: "timer" }, seconds);
}

/** @param {SeatInDeal} seat */
function cardsLeft({ cards, nearlyOut, rank, caught }) {
  if (rank)
    return h(`span.count.medal${when(rank === 1, "first")}${when(caught, "caught")}`, {}, rank);
  return h(`span.count${when(nearlyOut, "few")}`, {}, cards);
}

/** @param {TableState} state @param {Local} local */
function ring(state, local) {
  const seconds = secondsLeft(local);
  const left = state.clock ? Math.min(1, seconds / state.clock.of) : 1;
  const dashes = `${(116.3 * left).toFixed(1)} 117`;
  return h(
    `svg.ring${when(state.clock && seconds <= HURRY_SECONDS, "hurry")}`,
    { viewBox: "0 0 40 40" },
    h("circle", { cx: 20, cy: 20, r: 18.5, "stroke-dasharray": dashes }),
  );
}
