// Joins the parts: messages and taps change the store, and the page is drawn from it again.

/** @import {HomeState, Message, TableState} from "./messages.js" */
/** @import {Request} from "./types.js" */
import { buttonActions, handGestures } from "./actions.js";
import { Attention } from "./attention.js";
import { drawScorecard } from "./between-deals.js";
import { drawBoard } from "./board.js";
import { button, h, patch } from "./dom.js";
import { listenToHand } from "./hand-input.js";
import { drawHome, drawWaiting } from "./home.js";
import { recall, remember } from "./memory.js";
import { drawReplay } from "./replay.js";
import { named } from "./selection.js";
import { drawSheet } from "./sheets.js";
import { Socket } from "./socket.js";
import { Store } from "./store.js";
import { drawTable } from "./table.js";
import * as telegram from "./telegram.js";
import { setLanguage, word } from "./words.js";

const MOMENT_MILLISECONDS = 1700;
const TOAST_MILLISECONDS = 4000;

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("sheet"));
const spoken = /** @type {HTMLElement} */ (document.getElementById("spoken"));
const store = new Store();
const { local } = store;
// Tells a reload, which goes back to where it was, from a new launch.
const launch = new URLSearchParams(telegram.launchData).get("hash") + location.search;
/** @type {Socket} */
const socket = new Socket({
  hello,
  receive,
  wanted: () => attention.visible && (local.link !== "shut" || local.shutFor === "shut-full"),
  lost(shutFor) {
    Object.assign(local, { link: shutFor ? "shut" : "offline", shutFor: `shut-${shutFor}` });
    if (local.back) local.back.reviewing = false; // its answer would go to the old socket
    local.awaitsDaily = null;
    redraw();
  },
});
const send = (/** @type {Request} */ request) => socket.send(request);
/** @type {Attention} */
const attention = new Attention(
  (request) => local.link === "online" && send(request),
  () => socket.connect(),
);
const actions = buttonActions(store, send);
actions.reconnect = () => {
  local.link = "connecting";
  socket.connect();
};
let backShown = false;
let linkedReplay = telegram.replay;
let panelsAsked = "";
let momentTimer = 0;
let toastTimer = 0;

/** After a drop or a reload the page goes back to where it was. */
function hello() {
  const was = recall("place");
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
  switch (message.type) {
    case "alive":
      return;
    case "welcome":
      // The bot was upgraded. A page that is still old after one reload carries on as it is.
      if (
        ![document.documentElement.dataset.version, recall("reloaded")].includes(message.version)
      ) {
        remember("reloaded", message.version);
        if (recall("reloaded")) location.reload();
      }
      panelsAsked = "";
      return;
    case "refused":
      Object.assign(local, { moveSent: false, awaitsDaily: null });
      if (local.back) local.back.reviewing = false;
      // An automatic pass may overtake one's own, and that is no mistake.
      if (message.why !== "turn-is-past") toast(message.text);
      break;
    case "hint":
      if (String(message.turn) !== String(store.turn)) return;
      local.hinted = message.move;
      local.chosen = named(local.held, message.move.startsWith("play") ? message.cards : []).map(
        ({ id }) => id,
      );
      break;
    case "replay":
      local.back = { replay: message, position: 0, review: null, reviewing: false, asSeen: false };
      if (local.wantsReview) actions.review?.({});
      local.wantsReview = false;
      break;
    case "dealt":
      if (local.awaitsDaily === message.group) send({ type: "daily", group: message.group });
      return;
    case "standings":
      Object.assign(local, { standings: message.board, awaitsDaily: null });
      break;
    case "review":
      store.adoptReview(message);
      break;
    case "writeAccess":
      telegram.requestWriteAccess().then((allowed) => {
        const { taking_over } = message;
        if (allowed)
          send({ type: "sit", table: store.table?.id, taking_over, write_allowed: true });
        else toast(word("need-write-access"));
      });
      return;
    default:
      adopt(message);
  }
  redraw();
}

/** @param {TableState | HomeState} state */
function adopt(state) {
  const urgedBefore = store.table?.you.urging;
  const [turnBefore, idBefore, arriving] = [store.turn, store.table?.id, local.link !== "online"];
  if (arriving) local.moveSent = false; // it was made, or it can be made again
  local.link = "online";
  store.adopt(state);
  setLanguage(state.language);
  remember("place", { launch, table: store.table?.id ?? null });
  const newTurn = String(store.turn) !== String(turnBefore);
  attention.follow(store.turn);
  if (arriving || store.table?.id !== idBefore) attention.report();
  if (linkedReplay) send({ type: "replay", table: linkedReplay[0], deal: linkedReplay[1] });
  linkedReplay = undefined;
  const urged = store.table?.you.urging;
  if ((newTurn && store.turn) || (urged && urged !== urgedBefore)) telegram.haptic("turn");
  const deal = store.table?.table.deal;
  const news = [deal?.result?.verdict ?? deal?.latest, store.turn && word("your-turn")];
  patch(spoken, [news.filter(Boolean).join(". ")]);
}

/** @param {string} text */
function toast(text) {
  telegram.haptic("refused");
  local.toast = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    local.toast = "";
    redraw();
  }, TOAST_MILLISECONDS);
  redraw();
}

/** @param {TableState | HomeState} state */
function drawPlace(state) {
  if (local.back) return drawReplay(local.back, local);
  if (local.standings) {
    return drawBoard(local.standings, [button("close-standings", word("close"), ".grey")], true);
  }
  if (state.type === "home") return drawHome(state, local);
  return drawScorecard(state, local) ?? drawTable(state, local);
}

function redraw() {
  const { state, table } = store;
  const ready = state && local.link !== "shut";
  patch(app, [
    ready ? drawPlace(state) : drawWaiting(local),
    local.link === "offline" && h("p.notice.offline", { role: "alert" }, word("offline")),
    local.toast && h("p.notice", { role: "alert", "data-key": "toast" }, local.toast),
  ]);
  const sheet = ready && table && local.sheet ? drawSheet(table, local, local.sheet) : [];
  patch(dialog, sheet);
  if (sheet.length > 0 !== dialog.open) {
    if (dialog.open) dialog.close();
    else dialog.showModal();
  }
  if (backShown !== (dialog.open || local.back !== null || local.standings !== null)) {
    backShown = !backShown;
    telegram.showBackButton(backShown);
  }
  const slider = app.querySelector("input");
  if (slider) slider.value = String(local.back?.position);
  askForPanels();
  if (local.moments.length && !momentTimer) {
    telegram.haptic("moment");
    momentTimer = setTimeout(() => {
      momentTimer = 0;
      local.moments.shift();
      redraw();
    }, MOMENT_MILLISECONDS);
  }
}

function askForPanels() {
  const kind = local.sheet?.kind;
  const panels = [
    local.counter && "counter",
    (kind === "tricks" || kind === "seat") && "tricks",
    kind === "rules" && "rules",
  ].filter(Boolean);
  if (local.link === "online" && String(panels) !== panelsAsked && send({ type: "show", panels })) {
    panelsAsked = String(panels);
  }
}

function closeSheet() {
  if (!local.sheet) Object.assign(local, { back: null, standings: null });
  local.sheet = null;
  redraw();
}

document.addEventListener("click", ({ target }) => {
  if (target === dialog) return closeSheet(); // its backdrop
  const control = target instanceof Element ? target.closest("[data-action]") : null;
  if (!(control instanceof HTMLElement)) return;
  actions[control.dataset.action ?? ""]?.(control.dataset);
  redraw();
});
app.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement && local.back)) return;
  Object.assign(local.back, { position: target.valueAsNumber, asSeen: false });
  redraw();
});
dialog.addEventListener("cancel", closeSheet);
telegram.on("back_button_pressed", closeSheet);
listenToHand(app, handGestures(store, redraw));
addEventListener("resize", redraw);
addEventListener("online", () => socket.connect());
setInterval(() => store.table?.clock && attention.visible && redraw(), 1000);

telegram.start();
setLanguage(telegram.appLanguage);
if (telegram.launchData) socket.connect();
else Object.assign(local, { link: "shut", shutFor: "outside" });
redraw();
