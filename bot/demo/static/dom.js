// Strings only ever become text nodes: nothing on this page is parsed as HTML.

const COLOURS = 7;

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function colourOf(id) {
  return `colour-${Math.abs(id) % COLOURS}`;
}

/** A round picture for a person or a group; for nobody, the bot's. */
export function avatar(owner) {
  if (!owner) return element("img", { className: "avatar", src: "icon.svg", alt: "" });
  const [initial] = owner.name;
  const properties = { className: `avatar ${colourOf(owner.id)}`, ariaHidden: "true" };
  return element("span", properties, initial);
}
