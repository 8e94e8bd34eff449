// The line at the top of every screen. News goes in it, so that news covers nothing.

/** @import {Child} from "./dom.js" */
/** @import {HomeState, TableState} from "./messages.js" */
/** @import {Local} from "./types.js" */
import { button, h, icon } from "./dom.js";
import { secondsLeft } from "./seats.js";
import { word } from "./words.js";

/** @param {string} title @param {Child | Child[]} about */
export function titled(title, about) {
  return h("div.titles", {}, h("h1", {}, h("bdi", {}, title)), h("p.about", {}, about));
}

/** An icon's button. @param {string} action @param {string} [picture] @param {boolean} [pressed] */
export function tool(action, picture = action, pressed = undefined) {
  const label = word(action.startsWith("close") ? "close" : action);
  const attributes = { "aria-label": label, "aria-pressed": pressed?.toString() };
  return button(action, icon(picture), ".tool", attributes);
}

/**
 * @param {Local} local @param {Child} usual What it shows while there is no news.
 * @param {Child[]} tools
 * @param {TableState | HomeState} [covered] The state, if this screen hides the player's controls.
 */
export function heading(local, usual, tools, covered) {
  const due = covered?.type === "table" && covered.you.ask && !covered.you.skips;
  const seconds = due && covered.clock && h("b", {}, secondsLeft(local));
  const turn = due && button("to-turn", [word("your-turn"), seconds], ".pill.gold.turn");
  const news = newsOf(local);
  return h("header.heading", {}, turn, news || (turn ? h("span.titles") : usual), tools);
}

/** @param {Local} local */
function newsOf({ link, slow, toast, elsewhere }) {
  const text = toast || (link === "offline" ? word("offline") : slow && word("slow"));
  if (text) return h("p.notice", { role: "alert" }, text);
  const [only] = elsewhere;
  if (!only) return null;
  const offer =
    elsewhere.length === 1
      ? button("go", h("bdi", {}, word("go-to", { title: only.title })), ".pill.blue", {
          "data-key": only.id,
        })
      : button("home", h("bdi", {}, word("your-tables")), ".pill.blue");
  return h("div.titles.offer", {}, offer);
}
