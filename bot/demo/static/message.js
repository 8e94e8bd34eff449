// One message on the screen: its bubble and its inline keyboard.

import { avatar, colourOf, element } from "./dom.js";
import { richText } from "./entities.js";
import { label } from "./labels.js";

export class MessageView {
  #bubble = element("div", { className: "bubble" });
  #content = element("div", { className: "content" });
  #keyboard = element("div", { className: "keyboard" });
  #shownKeys = "";
  #actions;
  #sender;
  #botName;
  #message;

  /** `sender` is the name to show above the text, if any. */
  constructor(message, { mine, sender, botName, actions }) {
    this.#actions = actions;
    this.#sender = sender;
    this.#botName = botName;
    // These outlive an edit, which would otherwise swallow a click on them.
    this.#bubble.append(this.#content, this.#tool("reply", "↩\uFE0E"));
    if (mine) this.#bubble.append(this.#tool("edit", "✎"));
    const body = element("div", { className: "body" }, this.#bubble, this.#keyboard);
    const picture = sender ? [avatar(message.author)] : [];
    this.node = element("div", { className: mine ? "message mine" : "message" }, ...picture, body);
    this.update(message);
  }

  update(message) {
    this.#message = message;
    const parts = [richText(message.text, message.entities, this.#actions), time(message)];
    if (message.photo) parts.unshift(photo(message));
    if (message.quote) parts.unshift(quote(message.quote, this.#botName));
    if (this.#sender) {
      const className = `sender ${colourOf(message.author?.id ?? 0)}`;
      parts.unshift(element("bdi", { className }, this.#sender));
    }
    this.#content.replaceChildren(...parts);

    // Unchanged buttons stay, so that an edit does not swallow a click or take the focus.
    const keys = JSON.stringify(message.keyboard);
    if (keys === this.#shownKeys) return;
    this.#shownKeys = keys;
    const rows = message.keyboard.map((row) => row.map((key) => this.#button(message, key)));
    this.#keyboard.replaceChildren(...rows.map((row) => element("div", {}, ...row)));
  }

  #tool(kind, symbol) {
    const onclick = () => this.#actions.beginDraft(kind, this.#message);
    const tool = element("button", { className: "tool", ariaLabel: label(kind), onclick }, symbol);
    tool.dataset.name = kind;
    return tool;
  }

  #button(message, { text, data, url, style, web_app: app }) {
    const onclick = () => {
      if (app) this.#actions.launch(app);
      else if (url) this.#actions.follow(url);
      else this.#actions.press(message, data);
    };
    const className = `${style ?? ""} ${url || app ? "link" : ""}`;
    return element("button", { className, onclick }, text);
  }
}

function quote({ name, text }, botName) {
  const parts = [element("b", {}, name ?? botName), element("span", { dir: "auto" }, text)];
  return element("div", { className: "quote" }, ...parts);
}

function photo(message) {
  const src = `photos/${message.chat}/${message.id}`;
  const image = element("img", { src, alt: label("photo"), ...message.photo });
  return element("a", { className: "photo", href: src, target: "_blank" }, image);
}

function time(message) {
  const format = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
  const node = element("time", {}, new Date(message.date * 1000).toLocaleTimeString([], format));
  if (message.edited) {
    const mark = element("span", {}, label("edited"));
    mark.dataset.text = "edited";
    node.prepend(mark, " ");
  }
  return node;
}
