// The page's words, which the server writes into it from the Fluent files.

/** @typedef {{id: string, name: string, summary: string}} RuleSet */
/** @typedef {{name: string, ruleSets: RuleSet[]}} Game */
/** @type {Record<string, {templates: Record<string, string>, games: Game[],
 *   phrases: Record<string, string>}>} */
const languages = JSON.parse(document.getElementById("words")?.textContent ?? "{}");
const current = () => languages[document.documentElement.lang];

/** @param {string} code Ignored if we have no such language. */
export function setLanguage(code) {
  if (Object.keys(languages).includes(code)) document.documentElement.lang = code;
}

/** @param {string} key @param {Record<string, string | number>} [values] */
export function word(key, values = {}) {
  const template = current()?.templates[key];
  if (template === undefined) throw new Error(`no word for ${key}`);
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

export const phrases = () => Object.entries(current()?.phrases ?? {});
export const games = () => current()?.games ?? [];
