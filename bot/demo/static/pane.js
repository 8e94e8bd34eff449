// One chat on the screen: heading, messages, toast, command menu and command box.

import { avatar, element } from "./dom.js";
import { label } from "./labels.js";
import { MessageView } from "./message.js";

const TOAST_MILLISECONDS = 3500;

export class Pane {
  chat = null;
  #views = new Map();
  #commands = [];
  #draft = null;
  #toastTimer;
  #send;
  #viewer;

  /** `send(action)` acts as the current person. */
  constructor(name, send) {
    this.root = document.getElementById(name);
    this.tab = document.getElementById(`${name}-tab`);
    this.root.append(document.getElementById("pane").content.cloneNode(true));
    this.#send = (action) => send({ ...action, chat: this.chat.id });

    const input = this.#part("input");
    this.#part(".composer").onsubmit = (event) => {
      event.preventDefault();
      if (input.value.trim()) this.#sayTyped(input.value);
    };
    input.oninput = () => this.#toggleMenu(/^\/\w*$/.test(input.value));
    this.#part(".open-menu").onclick = () => this.#toggleMenu(this.#part(".menu").hidden);
    this.#part(".start").onclick = () => this.say("/start");
    this.#part(".join").onclick = () => this.#send({ type: "join" });
    this.#part(".draft button").onclick = () => this.#endDraft();
    this.#part(".scroller").onclick = () => this.#toggleMenu(false);
    this.root.onkeydown = (event) => {
      if (event.key !== "Escape") return;
      this.#toggleMenu(false);
      this.#endDraft();
    };
  }

  get visible() {
    return this.root.offsetParent !== null;
  }

  /** Show `chat` as `viewer.person` sees it. Senders are named only in a group. */
  open(chat, viewer) {
    this.chat = chat;
    this.#viewer = viewer;
    this.#views.clear();
    this.#commands = [];
    this.#toggleMenu(false);
    this.#endDraft();
    this.#part(".messages").replaceChildren();
    for (const message of chat.messages.values()) this.put(message);
    this.#markEmpty();
    this.scrollToFoot();
  }

  describe({ owner, title, subtitle, whenEmpty }) {
    const names = element("div", {}, element("h2", {}, title), element("small", {}, subtitle));
    this.#part("header").replaceChildren(avatar(owner), names);
    this.#part(".empty").textContent = whenEmpty;
  }

  put(message) {
    if (this.#views.has(message.id)) return this.#views.get(message.id).update(message);
    const { person, botName } = this.#viewer;
    const mine = message.author?.id === person.id;
    const sender = this.chat.id !== person.id && !mine ? (message.author?.name ?? botName) : null;
    const view = new MessageView(message, { mine, sender, botName, actions: this });
    this.#views.set(message.id, view);
    this.#part(".messages").append(view.node);
    this.#markEmpty();
  }

  remove(id) {
    this.#views.get(id)?.node.remove();
    this.#views.delete(id);
    if (this.#draft?.message.id === id) {
      this.#endDraft();
      this.toast(label("messageGone"));
    }
    this.#markEmpty();
  }

  say(text, repliedTo) {
    this.#send({ type: "say", text, reply_to: repliedTo?.id });
    this.scrollToFoot();
  }

  /** Make what is typed next a "reply" to the message, or an "edit" of it. */
  beginDraft(kind, message) {
    this.#endDraft();
    this.#draft = { kind, message };
    const heading = Object.assign(this.#part(".draft b"), { textContent: label(kind) });
    heading.dataset.text = kind;
    this.#part(".draft span").textContent = message.text;
    this.#part(".draft").hidden = false;
    if (kind === "edit") this.#part("input").value = message.text;
    this.#part("input").focus();
  }

  press(message, data) {
    this.#send({ type: "press", message: message.id, data });
  }

  follow(url) {
    this.#send({ type: "open", url });
  }

  launch(url) {
    this.#send({ type: "launch", url });
  }

  toast(text) {
    const toast = Object.assign(this.#part(".toast"), { textContent: text, hidden: false });
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MILLISECONDS);
  }

  setCommands(commands) {
    this.#commands = commands;
    const typed = this.#part("input").value.match(/^\/(\w*)$/)?.[1].toLowerCase() ?? "";
    const rows = commands
      .filter(([name]) => name.startsWith(typed))
      .map(([name, description]) => {
        const onclick = () => this.#sayTyped(`/${name}`);
        return element("button", { onclick }, element("b", {}, `/${name}`), description);
      });
    this.#part(".menu").replaceChildren(...rows);
  }

  #sayTyped(text) {
    this.#part("input").value = "";
    this.#toggleMenu(false);
    const { kind, message } = this.#draft ?? {};
    this.#endDraft();
    if (kind !== "edit") this.say(text, message);
    else if (text.trim() !== message.text) this.#send({ type: "edit", message: message.id, text });
  }

  #endDraft() {
    if (this.#draft?.kind === "edit") this.#part("input").value = "";
    this.#draft = null;
    this.#part(".draft").hidden = true;
  }

  #toggleMenu(open) {
    const menu = this.#part(".menu");
    if (open && menu.hidden) this.#send({ type: "menu" });
    if (open) this.setCommands(this.#commands);
    menu.hidden = !open;
  }

  #markEmpty() {
    const empty = this.#views.size === 0;
    const unstarted = empty && this.chat.id === this.#viewer.person.id;
    this.#part(".empty").hidden = !empty;
    this.#part(".start").hidden = !unstarted;
    // An outsider sees the group as one sees a public group: its buttons work, but not its box.
    const outside = this.#viewer.person.outsider && this.chat.id !== this.#viewer.person.id;
    this.root.classList.toggle("outside", outside);
    this.#part(".join").hidden = !outside;
    this.#part(".composer").hidden = unstarted || outside;
  }

  // The scroller runs bottom-up, so 0 is the foot, and it stays there as messages change.
  scrollToFoot() {
    this.#part(".scroller").scrollTop = 0;
  }

  #part(selector) {
    return this.root.querySelector(selector);
  }
}
