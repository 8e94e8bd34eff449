// Text and entities into DOM nodes. Offsets are UTF-16 units, as JavaScript's are.

import { element } from "./dom.js";

const TAGS = {
  bold: "b",
  code: "code",
  blockquote: "blockquote",
  expandable_blockquote: "blockquote",
};

/** `actions` has `say(text)` for a tapped command and `follow(url)` for a tapped link. */
export function richText(text, entities, actions) {
  const waiting = [...entities].sort((a, b) => a.offset - b.offset || b.length - a.length);

  function fill(parent, start, end) {
    let position = start;
    while (waiting.length && waiting[0].offset < end) {
      const entity = waiting.shift();
      const stop = Math.min(entity.offset + entity.length, end);
      const node = nodeFor(entity, text.slice(entity.offset, stop), actions);
      const filled = entity.type === "date_time" ? localTime(node, entity) : fill(node, entity.offset, stop);
      parent.append(text.slice(position, entity.offset), filled);
      // A quote ends its own line.
      position = TAGS[entity.type] === "blockquote" && text[stop] === "\n" ? stop + 1 : stop;
    }
    parent.append(text.slice(position, end));
    return parent;
  }

  return fill(element("span", { className: "text" }), 0, text.length);
}

function nodeFor(entity, text, actions) {
  const node = element(TAGS[entity.type] ?? "span", { className: entity.type });
  switch (entity.type) {
    case "bot_command":
      return tappable(node, () => actions.say(text));
    case "text_link":
      return tappable(node, () => actions.follow(entity.url));
    case "expandable_blockquote":
      return Object.assign(node, { onclick: () => node.classList.toggle("open") });
    default:
      return node;
  }
}

function localTime(node, entity) {
  const shape = { weekday: "short", month: "numeric", day: "numeric", hour: "numeric", minute: "2-digit" };
  node.append(new Date(entity.unix_time * 1000).toLocaleString(document.documentElement.lang, shape));
  return node;
}

function tappable(node, onclick) {
  const onkeydown = (event) => event.key === "Enter" && event.target === node && onclick();
  return Object.assign(node, { role: "link", tabIndex: 0, onclick, onkeydown });
}
