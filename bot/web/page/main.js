// Joins the parts: messages and taps change the store, and the page is drawn from it again.

/** @import {HomeState, Message, TableState} from "./messages.js" */
/** @import {Request} from "./types.js" */
import { buttonActions, handGestures } from "./actions.js";
import { Attention } from "./attention.js";
import { drawStandings } from "./board.js";
import { cuesBetween } from "./cues.js";
import { patch } from "./dom.js";
import { listenToHand } from "./hand-input.js";
import { drawHome, drawWaiting } from "./home.js";
import { sitting } from "./memory.js";
import { move } from "./motion.js";
import { drawReplay } from "./replay.js";
import { followScreen } from "./screen.js";
import { secondsLeft } from "./seats.js";
import { named } from "./selection.js";
import { Socket } from "./socket.js";
import { sound, wakeSound } from "./sound.js";
import { Store } from "./store.js";
import { drawTable } from "./table.js";
import { isStray, noteTap } from "./tap-guard.js";
import * as telegram from "./telegram.js";
import { setLanguage, word } from "./words.js";

const OFFER_MILLISECONDS = 8000;
const TICKING_SECONDS = 5;

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [app, fallback, spoken] = [part("app"), part("fallback"), part("spoken")];
const store = new Store(redraw);
const { local } = store;
// Tells a reload, which goes back to where it was, from a new launch.
const launch = `${new URLSearchParams(telegram.launchData).get("hash")} ${telegram.selector}`;
/** @type {Socket} */
const socket = new Socket({
  hello,
  receive,
  wanted: () => attention.visible && (local.link !== "shut" || local.shutFor === "shut-full"),
  echo: () => attention.report(),
  slow() {
    local.slow = true;
    redraw();
  },
  lost(shutFor) {
    Object.assign(local, {
      link: shutFor ? "shut" : "offline",
      shutFor: `shut-${shutFor}`,
      slow: false,
    });
    if (local.back) local.back.reviewing = false; // its answer would go to the old socket
    local.awaitsDaily = null;
    redraw();
  },
});
/** @type {Attention} */
const attention = new Attention(
  (request) => local.link === "online" && socket.send(request),
  () => socket.connect(),
);
const actions = buttonActions(store, send);
actions.reconnect = () => {
  local.link = "connecting";
  socket.connect();
};
/** @type {boolean | null} Unknown at first: a reload leaves the client's button as it was. */
let backShown = null;
let linkedReplay = telegram.replay;
let panelsAsked = "";
let offerTimer = 0;

/** Sends what the player has asked for, or says at once that it cannot. @param {Request} request */
function send(request) {
  const sent = local.link === "online" && socket.send(request);
  if (!sent) complain(word("not-sent"));
  return sent;
}

/** @param {string} text */
function complain(text) {
  telegram.haptic("refused");
  store.toast(text);
  redraw();
}

/** After a drop or a reload the page goes back to where it was. */
function hello() {
  const was = sitting.recall("place");
  const table = store.state
    ? (store.table?.id ?? null)
    : was?.launch === launch
      ? was.table
      : undefined;
  const { launchData, selector } = telegram;
  return { type: "hello", launch: launchData, selector, table, home: table === null };
}

/** @param {Message} message */
function receive(message) {
  local.slow = false;
  switch (message.type) {
    case "table":
    case "home":
      return adopt(message);
    case "welcome":
      panelsAsked = "";
      local.photos.clear();
      return reloadFor(message.version);
    case "photo":
      if (message.image) local.photos.set(message.person, message.image);
      else local.photos.delete(message.person);
      break;
    case "refused":
      Object.assign(local, { moveSent: false, awaitsDaily: null, wantsReview: false });
      if (local.back) local.back.reviewing = false;
      // An automatic pass may overtake one's own, and that is no mistake.
      if (message.why !== "turn-is-past") complain(message.text);
      break;
    case "hint":
      if (String(message.turn) !== String(store.turn)) break;
      local.hinted = message.move;
      store.choose({
        firm: named(local.held, message.move.startsWith("play") ? message.cards : []),
        exact: true,
      });
      break;
    case "replay":
      local.back = { replay: message, position: 0, review: null, reviewing: false, asSeen: false };
      if (local.wantsReview) actions.review?.({});
      local.wantsReview = false;
      break;
    case "review":
      store.adoptReview(message);
      break;
    case "dealt":
      if (local.awaitsDaily === message.group) send({ type: "daily", group: message.group });
      break;
    case "standings":
      Object.assign(local, { standings: message.board, awaitsDaily: null });
      break;
    case "led":
      actions["to-turn"]?.({});
      break;
    case "elsewhere":
      local.elsewhere = message.tables;
      clearTimeout(offerTimer);
      offerTimer = store.later(OFFER_MILLISECONDS, () => Object.assign(local, { elsewhere: [] }));
      break;
    case "writeAccess":
      telegram.requestWriteAccess().then((allowed) => {
        const { taking_over } = message;
        if (allowed)
          send({ type: "sit", table: store.table?.id, taking_over, write_allowed: true });
        else complain(word("need-write-access"));
      });
  }
  redraw();
}

/** After an upgrade. A page that is still old after one reload carries on. @param {string} version */
function reloadFor(version) {
  if ([document.documentElement.dataset.version, sitting.recall("reloaded")].includes(version))
    return;
  sitting.keep("reloaded", version);
  if (sitting.recall("reloaded")) location.reload();
}

/** @param {TableState | HomeState} state */
function adopt(state) {
  const [before, turnBefore, arriving] = [store.table, String(store.turn), local.link !== "online"];
  if (arriving) local.moveSent = false; // it was made, or it can be made again
  local.link = "online";
  setLanguage(state.language);
  const thrown = store.adopt(state);
  const now = store.table;
  attention.follow(store.turn);
  if (arriving || now?.id !== before?.id) {
    sitting.keep("place", { launch, table: now?.id ?? null });
    attention.report(arriving);
  }
  if (linkedReplay) send({ type: "replay", table: linkedReplay[0], deal: linkedReplay[1] });
  linkedReplay = undefined;
  redraw();

  const [urged, deal] = [now?.you.urging, now?.table.deal];
  const newTurn = store.turn && String(store.turn) !== turnBefore;
  if (newTurn || (urged && urged !== before?.you.urging)) telegram.haptic("turn");
  const news = [deal?.result?.verdict ?? deal?.latest, store.turn && word("your-turn")];
  patch(spoken, [news.filter(Boolean).join(". ")]);
  if (!now || before?.id !== now.id || !attention.visible) return;
  const own = now.you.seated ? now.you.seat : null;
  const cues = cuesBetween(before.table, now.table, own);
  if (cues.some(({ kind }) => kind === "crown" || kind === "reveal")) telegram.haptic("moment");
  move(cues, thrown, own);
  sound([
    ...cues,
    ...thrown.map(({ thing }) => ({ kind: /egg|tomato/.test(thing) ? "splat" : "gift" })),
  ]);
}

function drawScreen() {
  const { state } = store;
  if (!state || local.link === "shut") return drawWaiting(local);
  if (local.back) return drawReplay(state, local, local.back);
  if (local.standings) return drawStandings(state, local, local.standings);
  return state.type === "home" ? drawHome(state, local) : drawTable(state, local);
}

function redraw() {
  const hadSheet = app.querySelector(".sheet");
  try {
    patch(app, [drawScreen()]);
    fallback.hidden = true;
  } catch (error) {
    patch(app, []);
    fallback.hidden = false;
    attention.broken = true; // so the chat takes over
    throw error;
  }
  attention.broken = false;
  const sheet = app.querySelector(".sheet");
  if (sheet !== hadSheet && sheet instanceof HTMLElement) sheet.focus();
  if (backShown !== Boolean(local.sheet || local.back || local.standings)) {
    backShown = Boolean(local.sheet || local.back || local.standings);
    telegram.showBackButton(backShown);
  }
  const slider = local.back && app.querySelector("input");
  if (slider) slider.value = String(local.back?.position);
  askForPanels();
}

function askForPanels() {
  const kind = local.sheet?.kind;
  const panels = [
    local.counter && "counter",
    (kind === "tricks" || kind === "seat") && "tricks",
    kind === "rules" && "rules",
  ].filter(Boolean);
  if (
    local.link === "online" &&
    String(panels) !== panelsAsked &&
    socket.send({ type: "show", panels })
  ) {
    panelsAsked = String(panels);
  }
}

function goBack() {
  if (local.back || local.standings) Object.assign(local, { back: null, standings: null });
  else local.sheet = null;
  redraw();
}

function tick() {
  if (!store.table?.clock || !attention.visible) return;
  const seconds = secondsLeft(local);
  if (store.turn && seconds > 0 && seconds <= TICKING_SECONDS) sound([{ kind: "tick" }]);
  redraw();
}

app.addEventListener("click", (event) => {
  const control = event.target instanceof Element ? event.target.closest("[data-action]") : null;
  if (!(control instanceof HTMLElement) || control.matches(":disabled") || isStray(event, control))
    return;
  noteTap(event, control);
  const { left, right } = control.getBoundingClientRect();
  actions[control.dataset.action ?? ""]?.(control.dataset, (left + right) / 2);
  redraw();
});
app.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  if (local.back) Object.assign(local.back, { position: target.valueAsNumber, asSeen: false });
  else local.company.draft = target.value;
  redraw();
});
addEventListener("keydown", ({ key, target, isComposing }) => {
  if (key === "Escape") goBack();
  if (key !== "Enter" || isComposing || !(target instanceof Element && target.matches(".typed")))
    return;
  actions.send?.({});
  redraw();
});
for (const event of ["touchend", "pointerup", "keydown"]) {
  addEventListener(event, () => local.sound && wakeSound());
}
telegram.on("back_button_pressed", goBack);
listenToHand(app, handGestures(store, redraw));
setInterval(tick, 1000);

telegram.start(redraw);
setLanguage(telegram.appLanguage);
followScreen(app, redraw);
if (telegram.launchData) socket.connect();
else Object.assign(local, { link: "shut", shutFor: "outside" });
redraw();
