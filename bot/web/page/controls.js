// Drawing the buttons over the hand, and the line that says what is wanted.

/** @import {Ask, TableState} from "./messages.js" */
/** @import {Local} from "./types.js" */
import { button, h, when } from "./dom.js";
import { lettersOf } from "./selection.js";
import { word } from "./words.js";

/** The size of the play to beat; 0 if there is none. @param {TableState} state */
export function toBeat({ table: { deal }, you }) {
  const top = deal?.top ?? null;
  return top === null || top === you.seat ? 0 : (deal?.seats[top]?.last?.cards.length ?? 0);
}

/** @param {Local} local */
export const chosenCards = ({ held, chosen }) => held.filter(({ id }) => chosen.includes(id));

/** @param {TableState} state @param {Local} local */
export function drawControls(state, local) {
  const { table, you } = state;
  const [status, ...buttons] =
    you.ask && !you.skips ? asked(state, local, you.ask) : waiting(state);
  if (table.paused && you.seated) buttons.unshift(button("resume", word("resume"), ".blue"));
  const usable = local.link === "online" && !local.moveSent;
  return h(
    "fieldset.controls",
    { disabled: !usable },
    h("p.status", { role: "status" }, status),
    h(
      `div.buttons${when(buttons.filter(Boolean).length > (you.ask?.answers.length ? 2 : 3), "many")}`,
      {},
      buttons,
    ),
  );
}

/** For someone with no seat. @param {TableState} state */
export function seatButtons({ table, you }) {
  const playing = table.next === null;
  const label = you.ownsSeat ? "come-back" : playing ? "reserve" : "join";
  const takeOvers = table.seats.map(
    (seat, index) =>
      playing &&
      you.mayTakeOver &&
      seat?.abandoned &&
      button("take-over", word("take-over", { name: seat.name }), ".blue", { "data-seat": index }),
  );
  return [you.maySit && button("sit", word(label), ".gold"), ...takeOvers];
}

/** @param {TableState} state */
function waiting(state) {
  const { table, you } = state;
  const turn = table.deal?.turn ?? null;
  if (!you.seated) return [word(you.waiting ? "reserved" : "watching"), ...seatButtons(state)];
  if (table.seats[you.seat ?? 0]?.presence) {
    return [word("on-autoplay"), button("back", word("back"), ".gold")];
  }
  const awaited = table.seats.filter((_, n) => n !== you.seat && (turn === null || n === turn));
  const slow = awaited.some((seat) => seat && !seat.face && !seat.presence);
  const name = turn === null ? null : table.seats[turn]?.name;
  const skip = you.skips ? "unskip" : "skip";
  return [
    you.skips ? word("skipping") : name ? word("waiting-for", { name }) : "",
    you.maySkip && toBeat(state) > 0 && button(skip, word(skip), ".faint"),
    slow && !table.nudged && !table.paused && button("nudge", word("nudge"), ".faint"),
  ];
}

/** @param {TableState} state @param {Local} local @param {Ask} ask */
function asked(state, local, ask) {
  const hint = state.table.hints && button("hint", word("hint"), ".blue");
  const advised = (/** @type {string} */ move) => when(local.hinted === move, "advised");
  if (state.table.deal?.phase !== "tricks") {
    const answers = ask.answers.map(({ move, label, warning }, index) => {
      const look = index ? (warning ? ".red" : ".grey") : ".gold";
      const attributes = { "data-move": move, "data-key": move };
      return button(index ? "answer" : "ready", label, look + advised(move), attributes);
    });
    const calling = when(local.hinted?.startsWith("call"), "advised");
    const call = ask.calls.length > 0 && button("call", word("call"), `.grey${calling}`);
    return [ask.question, ...answers.slice(1), call, h("span.buttons", {}, hint, answers[0])];
  }
  const fault = whyNot(state, local, ask);
  const chosen = local.chosen.length > 0;
  const pass = `${ask.plays.length ? ".grey" : ".gold"}${advised("pass")}`;
  return [
    chosen && fault ? h("span.fault", {}, fault) : wanted(state, local, ask),
    ask.mayPass && button("pass", word("pass"), pass),
    hint,
    button("play", word("play"), ".gold", { disabled: !chosen || fault !== null }),
  ];
}

/** @param {TableState} state @param {Local} local @param {Ask} ask */
function wanted({ table }, { hinted }, ask) {
  if (!ask.plays.length) return word("cannot-beat");
  if (hinted === "pass") return word("hint-pass");
  const name = table.seats[table.deal?.top ?? -1]?.name;
  return name ? word("to-beat", { name }) : ask.question;
}

/** @param {TableState} state @param {Local} local @param {Ask} ask */
function whyNot(state, local, ask) {
  if (ask.plays.includes(lettersOf(chosenCards(local)))) return null;
  const hand = state.you.hand;
  if (chosenCards(local).some((card) => card.rank === hand?.kept)) return hand?.keptNote ?? "";
  const [wanted, chosen] = [toBeat(state), local.chosen.length];
  if (!wanted) return word("no-play");
  return chosen === wanted ? word("too-low") : word("wrong-count", { wanted, chosen });
}
