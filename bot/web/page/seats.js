// Drawing a seat: who sits there, what is known of them, and what they last did.

/** @import {Role, Seat, SeatInDeal, TableState} from "./messages.js" */
/** @import {Local} from "./types.js" */
import { fan } from "./cards.js";
import { button, h, icon, when } from "./dom.js";
import { word } from "./words.js";

const HURRY_SECONDS = 10;

/** @param {Pick<Seat, "name" | "face">} who @param {number} seat */
export function avatar({ name, face }, seat) {
  const [initial = "?"] = name.match(/[\p{L}\p{N}\p{Extended_Pictographic}]/u) ?? [];
  return h(`span.avatar.tint-${seat}${when(face, "computer")}`, {}, face ?? initial.toUpperCase());
}

/** @param {Role | null | undefined} role @param {string | null | undefined} name */
export function roleChip(role, name) {
  const crown = (role === "emperor" || role === "solo") && icon("crown");
  const shield = (role === "guard" || role === "solo") && icon("shield");
  return role && h(`span.chip.${role}`, {}, crown, shield, name);
}

/** @param {TableState} state @param {Local} local @param {number} index */
export function plate(state, local, index) {
  const { table, you } = state;
  const seat = table.seats[index];
  if (!seat) {
    const empty = h("span.about", {}, h("span.name", {}, word("empty-seat")));
    return h("div.plate.empty", {}, h("span.portrait", {}, h("span.avatar", {}, "+")), empty);
  }
  const dealt = table.deal?.seats[index];
  const own = you.seated && index === you.seat;
  const known = own && you.hand ? you.hand : dealt;
  const awaited = table.deal?.turn === index || (own && you.ask !== null);
  const mark = local.marks[index];
  const portrait = h(
    "span.portrait",
    { "aria-hidden": "true" },
    avatar(seat, index),
    awaited && ring(state, local),
    /emperor|solo/.test(dealt?.role ?? "") && icon("crown", ".worn"),
    dealt?.holdsEmperorCard && icon("crown", ".worn.offered"),
    mark && h(`span.mark.${mark}`, {}, word(`mark-${mark}`)),
  );
  const facts = [
    dealt &&
      (dealt.place
        ? h(`span.chip.place${when(dealt.caught, "caught")}`, {}, dealt.place)
        : cardsLeft(dealt)),
    dealt?.rebel ? h("span.chip.rebel", {}, word("rebel")) : roleChip(known?.role, known?.roleName),
    seat.presence && h("span.chip", {}, word(`presence-${seat.presence}`)),
  ];
  const name = h(
    "span.name",
    {},
    h("bdi", {}, seat.name),
    seat.face && h("small", { role: "img", "aria-label": word("computer") }, "🤖"),
    dealt?.eggs ? h("small", {}, "🥚".repeat(dealt.eggs)) : null,
  );
  const about = h("span.about", {}, name, h("span.facts", {}, facts));
  const attributes = { "data-seat": index, disabled: !dealt };
  const said = table.said.find((each) => each.seat === index);
  const bubble = said && h("span.bubble", { "data-key": said.key }, said.text);
  return button("seat", [portrait, about, bubble], `.plate${when(awaited, "awaited")}`, attributes);
}

/** What a seat last did in this trick. @param {TableState} state @param {number} index */
export function spot({ table: { deal, deals } }, index) {
  const last = deal?.turn === index ? null : deal?.seats[index]?.last;
  if (!deal || !last) return h("div.spot");
  const classes = when(deal.top === index, "top") + when(deal.top === null, "taken");
  const shown = last.cards.length ? fan(last.cards) : h("span.passed", {}, word("passed"));
  return h("div.spot", {}, h(`div.move${classes}`, { "data-key": `${deals}/${last.n}` }, shown));
}

/** @param {SeatInDeal} seat */
function cardsLeft({ cards, nearlyOut }) {
  const label = word("cards-left", { cards });
  return h(`span.count${when(nearlyOut, "few")}`, { role: "img", "aria-label": label }, cards);
}

/** @param {TableState} state @param {Local} local */
function ring({ clock }, { deadline }) {
  const seconds = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  const circle = h("circle", { cx: 20, cy: 20, r: 18.5, pathLength: 1 });
  const hurry = when(clock && seconds <= HURRY_SECONDS, "hurry");
  return h(
    `span.ring${hurry}`,
    { "--left": clock ? Math.min(1, seconds / clock.of).toFixed(3) : 1 },
    h("svg", { viewBox: "0 0 40 40" }, circle),
    clock && seconds < 100 && h("b", {}, seconds),
  );
}
