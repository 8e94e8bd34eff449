// Drawing what lies between the felt and the hand: the buttons, and the line that says what is wanted.

/** @import {Child} from "./dom.js" */
/** @import {Ask, TableState} from "./messages.js" */
/** @import {Held, Local} from "./types.js" */
import { button, h, when } from "./dom.js";
import { lineButton } from "./line.js";
import { playName } from "./play-names.js";
import { screen } from "./screen.js";
import { clock, lastMove } from "./seats.js";
import { lettersOf } from "./selection.js";
import { toBeat } from "./store.js";
import { word } from "./words.js";

const MOST_OTHER_ANSWERS = 2; // any more go in a sheet

/** @param {TableState} state @param {Local} local */
export function drawControls(state, local) {
  const { table, you } = state;
  const ask = you.skips ? null : you.ask;
  const parts = ask
    ? [
        statusLine(state, local, ask),
        table.deal?.phase === "tricks" ? plays(state, local, ask) : answers(state, local, ask),
      ]
    : waiting(state, local);
  return h("fieldset.controls", { disabled: local.link !== "online" || local.moveSent }, parts);
}

/** Sideways, a question with several answers has no room above them. @param {Ask} ask */
export function asksInTheMiddle({ answers, calls }) {
  return screen.wide && answers.length + calls.length > 1;
}

/** For someone with no seat. @param {TableState} state */
export function seatButtons({ table, you }) {
  const playing = table.next === null;
  const hasRoom = !playing && !table.inLine && table.seats.some((seat) => !seat?.person);
  const label = you.offered || hasRoom ? "join" : "queue";
  const sit = word(you.ownsSeat ? "come-back" : label);
  const takeOvers = table.seats.map(
    (seat, index) =>
      playing &&
      you.mayTakeOver &&
      seat?.abandoned &&
      button("take-over", word("take-over", { name: seat.name }), ".pill.blue", {
        "data-key": index,
      }),
  );
  return [you.maySit && button("sit", sit, ".pill.gold", { "data-meaning": sit }), ...takeOvers];
}

/** The moves before the tricks, the plain one first. @param {Local} local @param {Ask} ask */
export function answerButtons({ hinted }, ask) {
  return ask.answers.map(({ move, label, warning }, index) => {
    const look =
      (index ? (warning ? ".red" : ".grey") : ".gold") + when(hinted === move, "advised");
    const attributes = { "data-move": move, "data-key": move, "data-meaning": String(ask.turn) };
    return button(index ? "answer" : "ready", label, `.pill${look}`, attributes);
  });
}

/** @param {Child[]} text */
const status = (...text) => h("p.status", { role: "status" }, text);

/** @param {TableState} state @param {Local} local */
function waiting(state, local) {
  const { table, you } = state;
  const turn = table.deal?.turn ?? null;
  if (!you.seated || you.seat === null) {
    return [h("div.buttons", {}, lineButton(state, ".pill.faint"), seatButtons(state))];
  }
  const awaited = table.seats.filter((_, n) => n !== you.seat && (turn === null || n === turn));
  const slow = awaited.some((seat) => seat && seat.person !== null && !seat.presence);
  const automatic = table.seats[you.seat]?.presence;
  const name = turn === null ? null : table.seats[turn]?.name;
  const skip = you.skips ? "unskip" : "skip";
  const trick = { "data-meaning": table.deal?.trick };
  // Pass is on the left, so nothing that costs a turn ever takes its place.
  const left = table.paused
    ? button("resume", word("resume"), ".pill.blue")
    : slow && !table.next && !table.nudged && button("nudge", word("nudge"), ".pill.faint");
  const right = automatic
    ? button("back", word("back"), ".pill.gold")
    : you.maySkip && toBeat(state) > 0 && button(skip, word(skip), ".pill.faint", trick);
  const doing = automatic ? "on-autoplay" : you.skips ? "skipping" : name && "waiting-for";
  const own = turn === you.seat ? null : lastMove(state, local, you.seat);
  const middle =
    own ||
    (doing &&
      status(h(doing === "waiting-for" ? "bdi" : "span", {}, word(doing, { name: name ?? "" }))));
  return [h("div.idle", {}, h("div", {}, left), h("div.spot", {}, middle), h("div", {}, right))];
}

/** @param {TableState} state @param {Local} local @param {Ask} ask */
function statusLine(state, local, ask) {
  const { deal } = state.table;
  if (asksInTheMiddle(ask)) return null;
  const fault = deal?.phase === "tricks" && local.chosen.length > 0 && whyNot(state, local, ask);
  const text = fault
    ? h("span.fault", {}, fault)
    : h(`span${when(deal?.phase !== "tricks", "lengthy")}`, {}, wanted(state, local, ask));
  return status(clock(state, local), text);
}

/** @param {TableState} state @param {Local} local @param {Ask} ask */
function answers(state, local, ask) {
  const { table } = state;
  const [{ hinted }, turn] = [local, { "data-meaning": String(ask.turn) }];
  const [plain, ...others] = answerButtons(local, ask);
  const folded = others.length + Math.min(ask.calls.length, 1) > MOST_OTHER_ANSWERS;
  const advised = when(
    ask.answers.slice(1).some(({ move }) => move === hinted),
    "advised",
  );
  const calls = ask.answers.filter(({ move }) => move.startsWith("call")).length > 1;
  const calling = when(hinted?.startsWith("call"), "advised");
  return h(
    `div.buttons${when(others.length + ask.calls.length > 0, "many")}`,
    {},
    asksInTheMiddle(ask) && clock(state, local),
    table.paused && button("resume", word("resume"), ".pill.blue"),
    folded
      ? button("answers", word(calls ? "call-guard" : "answers"), `.pill.grey${advised}`)
      : others,
    ask.calls.length > 0 && button("call", word("call"), `.pill.grey${calling}`),
    table.hints && button("hint", word("hint"), ".pill.blue", turn),
    plain,
  );
}

/** Each button keeps its place, whichever others there are. @param {TableState} state @param {Local} local @param {Ask} ask */
function plays(state, local, ask) {
  const { table, you } = state;
  const turn = { "data-meaning": String(ask.turn) };
  const label = (/** @type {Held[]} */ cards) => {
    const play = you.hand ? playName(lettersOf(cards), you.hand) : "";
    return h(`span${when(play.length > 4, "lengthy")}`, {}, word("play-named", { play }));
  };
  const ready = ask.plays.includes(lettersOf(local.chosen));
  const pass = `.pill${ask.plays.length ? ".grey" : ".gold"}${when(local.hinted === "pass", "advised")}`;
  const other = local.other && button("play-other", label(local.other), ".pill.grey", turn);
  const hint = table.hints && button("hint", word("hint"), ".pill.blue", turn);
  return h(
    "div.moves",
    {},
    h("div", {}, ask.mayPass ? button("pass", word("pass"), pass, turn) : other),
    h("div", {}, table.paused ? button("resume", word("resume"), ".pill.blue") : hint),
    h(
      "div",
      {},
      button("play", ready ? label(local.chosen) : word("play"), ".pill.gold", {
        disabled: !ready,
        ...turn,
      }),
    ),
  );
}

/** @param {TableState} state @param {Local} local @param {Ask} ask */
function wanted({ table }, { hinted }, ask) {
  const top = table.deal?.top ?? null;
  if (top === null) return ask.question;
  if (!ask.plays.length) return word("cannot-beat");
  if (hinted === "pass") return word("hint-pass");
  return word("to-beat", {
    name: table.seats[top]?.name ?? "",
    play: table.deal?.seats[top]?.last?.name ?? "",
  });
}

/** @param {TableState} state @param {Local} local @param {Ask} ask */
function whyNot(state, { chosen }, ask) {
  const [letters, { hand }, size] = [lettersOf(chosen), state.you, toBeat(state)];
  if (ask.plays.includes(letters) || !hand) return null;
  if (chosen.some((card) => card.rank === hand.kept)) return hand.keptNote;
  if (!hand.leads.split(" ").includes(letters)) return word("no-play");
  if (chosen.length === size) return word("too-low", { play: playName(letters, hand) });
  const hopeless = !ask.plays.some((play) => chosen.every(({ rank }) => play.includes(rank)));
  return hopeless && chosen.length < size
    ? word("no-use")
    : word("wrong-count", { wanted: size, chosen: chosen.length });
}
