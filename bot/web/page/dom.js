// Describing elements, and bringing the page in line with them. Strings only ever become text.

import { arm, isArming } from "./tap-guard.js";

const SVG_TAGS = new Set(["svg", "use", "circle", "path", "g"]);

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {{tag: string, id: string, attributes: Attributes, children: Drawn[]}} Described */
/** @typedef {Described | string} Drawn */
/** @typedef {Drawn | number | false | null | undefined} Child */

/** @type {WeakMap<Node, Described>} */
const drawnAs = new WeakMap();

/**
 * @param {string} spec A tag and its classes, as "button.gold.wide".
 * @param {Attributes} [attributes] "--name" sets a CSS variable, and "style:name" a property.
 * @param {(Child | Child[])[]} children
 * @returns {Described}
 */
export function h(spec, attributes = {}, ...children) {
  const [tag = "div", ...classes] = spec.split(".");
  const key = `${attributes["data-action"] ?? classes[0]} ${attributes["data-key"]}`;
  return {
    tag,
    id: `${tag} ${key}`,
    attributes: classes.length ? { class: classes.join(" "), ...attributes } : attributes,
    children: drawn(children.flat()),
  };
}

/** A class for `h`, if a condition holds. @param {unknown} condition @param {string} name */
export const when = (condition, name) => (condition ? `.${name}` : "");

/** @param {string} name A symbol of index.html. @param {string} [classes] */
export function icon(name, classes = "") {
  return h(`svg.icon${classes}`, { "aria-hidden": "true" }, h("use", { href: `#${name}` }));
}

/**
 * A button whose clicks `actions.js` takes by name. It ignores taps for a moment when it appears,
 * and when its `data-meaning` changes.
 * @param {string} action @param {Child | Child[]} label
 * @param {string} [classes] @param {Attributes} [attributes]
 */
export function button(action, label, classes = "", attributes = {}) {
  const spec = `button${classes}${when(attributes.disabled, "off")}`;
  return h(spec, { type: "button", "data-action": action, ...attributes }, label);
}

/** Buttons that need the server. @param {boolean} online @param {(Child | Child[])[]} buttons */
export function buttonRow(online, ...buttons) {
  // Before Chromium 86, a fieldset cannot itself be a flex box.
  return h("fieldset.actions", { disabled: !online }, h("div.buttons.many", {}, ...buttons));
}

/**
 * Gives `parent` these children, keeping each node that can stay. So a redraw takes away no focus
 * and swallows no tap, and a CSS animation runs only when a node with a new `data-key` arrives.
 * @param {Element} parent @param {Child[]} children
 */
export function patch(parent, children) {
  reconcile(parent, drawn(children));
}

/** @param {Child[]} children @returns {Drawn[]} */
function drawn(children) {
  const shown = children.filter((child) => child || child === 0);
  return /** @type {Drawn[]} */ (
    shown.map((each) => (typeof each === "object" ? each : `${each}`))
  );
}

/** @param {Element} parent @param {Drawn[]} children */
function reconcile(parent, children) {
  const spare = [...parent.childNodes];
  const nodes = children.map((child) => {
    const id = typeof child === "string" ? undefined : child.id;
    const index = spare.findIndex((old) => drawnAs.get(old)?.id === id);
    const node = (index >= 0 && spare.splice(index, 1)[0]) || create(child);
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    return node;
  });
  for (const node of spare) node.remove();
  let there = parent.firstChild;
  for (const node of nodes) {
    if (node === there) there = node.nextSibling;
    else parent.insertBefore(node, there);
  }
}

/** @param {Drawn} child */
function create(child) {
  if (typeof child === "string") return document.createTextNode(child);
  return SVG_TAGS.has(child.tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", child.tag)
    : document.createElement(child.tag);
}

/** @param {HTMLElement} node @param {Described} now */
function update(node, now) {
  const before = drawnAs.get(node);
  if (before === now) return;
  drawnAs.set(node, now);
  const [old, { attributes }] = [before?.attributes ?? {}, now];
  for (const name in old) if (!(name in attributes)) set(node, name, null);
  for (const name in attributes)
    if (attributes[name] !== old[name]) set(node, name, attributes[name]);
  const changed = !before || old["data-meaning"] !== attributes["data-meaning"];
  if (changed && now.tag === "button" && attributes["data-action"]) {
    arm(/** @type {HTMLButtonElement} */ (node), () => !drawnAs.get(node)?.attributes.disabled);
  }
  reconcile(node, now.children);
}

/** @param {HTMLElement} node @param {string} name @param {Attributes[string]} value */
function set(node, name, value) {
  const absent = value === false || value === null || value === undefined;
  if (name === "disabled" && isArming(node)) return;
  const [, property] = /^(?:style:|(?=--))(.*)/.exec(name) ?? [];
  if (property) node.style.setProperty(property, absent ? "" : String(value));
  else if (absent) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : String(value));
}
