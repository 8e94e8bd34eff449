// Drawing a finished deal with all hands open, at one of its positions, and the coach's review.

/** @import {HomeState, Mistake, TableState} from "./messages.js" */
/** @import {Local, LookingBack} from "./types.js" */
import { fan } from "./cards.js";
import { button, h, icon, when } from "./dom.js";
import { heading, titled, tool } from "./heading.js";
import { avatar, roleChip } from "./seats.js";
import { word } from "./words.js";

/** @param {TableState | HomeState} state @param {Local} local @param {LookingBack} back */
export function drawReplay(state, local, back) {
  const { replay, position } = back;
  const mistake = back.review?.mistakes.find((each) => each.position === position);
  const trick = replay.steps[Math.max(position - Number(!mistake), 0)]?.trick ?? 0;
  const ended = position === replay.steps.length;
  const news = [...(replay.news[position] ?? []), ended && `🏆 ${replay.verdict}`].filter(Boolean);
  const title = titled(replay.title, `${replay.name} · ${replay.rules}`);
  const hands = replay.seats.map((_, seat) => seatRow(local, back, seat, trick, mistake));
  const commentary = h(
    "div.commentary",
    { role: "status" },
    mistake ? advice(mistake, back) : news.join(" · "),
  );
  return h(
    "div.screen.over",
    { "data-key": "replay" },
    heading(local, title, [tool("close-replay", "close")], state),
    h(
      "div.replay",
      {},
      h("ol.hands", {}, hands),
      h("div.remote", {}, commentary, coach(back, local.link === "online"), controls(back)),
    ),
  );
}

/** The stop before or after a position; itself at either end.
 * @param {number[]} stops @param {number} position @param {boolean} forward */
export function nextStop(stops, position, forward) {
  const beyond = stops.filter((stop) => (forward ? stop > position : stop < position));
  return beyond[forward ? 0 : beyond.length - 1] ?? position;
}

/** @param {string[]} hand @param {string[]} played */
function without(hand, played) {
  const cards = [...hand];
  for (const name of played) cards.splice(cards.indexOf(name), 1);
  return cards;
}

/**
 * @param {Local} local @param {LookingBack} back
 * @param {number} seat @param {number} trick @param {Mistake} [mistake]
 */
function seatRow(local, { replay, position, asSeen }, seat, trick, mistake) {
  const who = replay.seats[seat];
  if (!who) return null;
  const unseen = mistake && asSeen && seat !== mistake.seat;
  const hidden = unseen || !who.cards;
  const inTrick = replay.steps.slice(0, position).filter((step) => step.trick === trick);
  const last = inTrick.filter((step) => step.seat === seat).pop();
  const isTop = last && last === inTrick.filter((step) => step.cards.length).pop();
  const played = replay.steps.slice(0, position).flatMap((s) => (s.seat === seat ? s.cards : []));
  const cards = without(who.cards ?? [], played);
  const small = { marks: replay.marks, tiny: true };
  const lifted = mistake?.seat === seat ? mistake.better : [];
  const unsure = unseen && !mistake.knownRoles.includes(seat);
  const role = unsure && !/emperor|solo/.test(who.role ?? "") ? null : who.role;
  return h(
    `li${when(replay.steps[position]?.seat === seat, "due")}`,
    { "data-key": seat },
    h(
      "div.line",
      {},
      avatar(who, seat, local),
      h("bdi", {}, who.name),
      unsure && role ? icon("crown") : roleChip(role, who.roleName),
      h("span.count", {}, who.count - played.length),
      last &&
        h(
          `span.did${when(isTop, "top")}`,
          {},
          last.cards.length ? fan(last.cards, small) : word("passed"),
        ),
    ),
    h("div.open", {}, !hidden && fan(cards, { ...small, lifted })),
  );
}

/** @param {Mistake} mistake @param {LookingBack} back */
function advice({ advice: text }, { asSeen, replay }) {
  const mayOpen = asSeen && replay.seats.every((seat) => seat.cards);
  return [text, mayOpen && button("open-hands", word("open-hands"), ".choice")];
}

/** @param {LookingBack} back @param {boolean} online */
function coach({ replay, review, reviewing, position }, online) {
  if (reviewing) return h("p.coach.working", { role: "status" }, word("reviewing"));
  const ask = button("review", `🧐 ${word("review")}`, ".choice", { disabled: !online });
  if (!review) return h("div.coach", {}, replay.mayReview && ask);
  const moments = review.mistakes.map((each) =>
    button("moment", each.heading, ".choice", {
      "data-key": each.position,
      "aria-pressed": String(each.position === position),
    }),
  );
  return h(
    "div.coach",
    {},
    moments.length ? moments : h("p", {}, review.summary),
    review.failed && ask,
  );
}

/** @param {LookingBack} back */
function controls({ replay, position }) {
  const end = replay.steps.length;
  /** @param {string} name @param {string} sign @param {boolean} forward */
  const step = (name, sign, forward) =>
    button(name, sign, name.endsWith("trick") ? ".pill.grey" : ".pill.gold", {
      "aria-label": word(name),
      disabled: position === (forward ? end : 0),
    });
  return h(
    "div.steps",
    {},
    h("input", { type: "range", min: 0, max: end, "aria-label": word("replay-position") }),
    h(
      "div.buttons.many",
      {},
      step("replay-last-trick", "«", false),
      step("replay-back", "‹", false),
      step("replay-on", "›", true),
      step("replay-next-trick", "»", true),
    ),
  );
}
