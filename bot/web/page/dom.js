// Building elements, and bringing the page in line with them. Strings only ever become text.

const SVG_TAGS = new Set(["svg", "use", "circle"]);

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @param {string} spec A tag and its classes, as "button.gold.wide".
 * @param {Attributes} [attributes] A name that starts with "--" sets a CSS variable.
 * @param {(Child | Child[])[]} children
 */
export function h(spec, attributes = {}, ...children) {
  const [tag = "div", ...classes] = spec.split(".");
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const name of classes) if (name) node.classList.add(name);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (name.startsWith("--")) node.style.setProperty(name, String(value));
    else node.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children.flat()) {
    if (child || child === 0) node.append(typeof child === "number" ? String(child) : child);
  }
  return node;
}

/** A class for `h`, if a condition holds. @param {unknown} condition @param {string} name */
export const when = (condition, name) => (condition ? `.${name}` : "");

/** @param {string} name A symbol of index.html. @param {string} [classes] */
export function icon(name, classes = "") {
  return h(`svg.icon${classes}`, { "aria-hidden": "true" }, h("use", { href: `#${name}` }));
}

/**
 * A button whose clicks `actions.js` takes by name.
 * @param {string} action @param {Child | Child[]} label
 * @param {string} [classes] @param {Attributes} [attributes]
 */
export function button(action, label, classes = "", attributes = {}) {
  return h(`button${classes}`, { type: "button", "data-action": action, ...attributes }, label);
}

/**
 * Give `parent` these children, keeping each node that can stay. So a redraw takes away no focus
 * and swallows no tap, and a CSS animation runs only when a node with a new `data-key` arrives.
 * @param {Element} parent @param {Child[]} children
 */
export function patch(parent, children) {
  const fresh = [...h("div", {}, children).childNodes];
  reconcile(parent, fresh);
}

/** @param {Element} parent @param {Node[]} fresh */
function reconcile(parent, fresh) {
  const spare = [...parent.childNodes];
  const nodes = fresh.map((node) => {
    const index = spare.findIndex((old) => identity(old) === identity(node));
    const [old] = index < 0 ? [] : spare.splice(index, 1);
    if (old) update(old, node);
    return old ?? node;
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, index) => {
    const there = parent.childNodes[index];
    if (there !== node) parent.insertBefore(node, there ?? null);
  });
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return "";
  const key = node.getAttribute("data-key") ?? node.getAttribute("data-action");
  return `${node.nodeName} ${key ?? node.classList[0]}`;
}

/** @param {Node} old @param {Node} node */
function update(old, node) {
  const styled = (/** @type {Node} */ n) => n instanceof HTMLElement || n instanceof SVGElement;
  if (!(styled(old) && styled(node))) {
    if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!node.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The page's policy forbids the attribute, but not the property.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  reconcile(old, [...node.childNodes]);
}
