// The page's words, which the server writes into it from the Fluent files.

/** @typedef {{id: string, name: string, summary: string}} RuleSet */
/** @typedef {{name: string, ruleSets: RuleSet[]}} Game */
/**
 * @typedef {object} Notation The pieces of a play's name.
 * @property {Record<string, string[]>} sets By a rank's face, and then by the count less one.
 * @property {string[]} runs By the cards of each rank, less one.
 * @property {string} attaching
 * @property {string} carrying
 * @property {string} joiner
 */
/**
 * @typedef {object} Words
 * @property {Record<string, string>} templates
 * @property {Game[]} games
 * @property {Record<string, string>} phrases
 * @property {Notation} notation
 * @property {number} longestTyped
 */

/** @type {Record<string, Words>} */
const languages = JSON.parse(document.getElementById("words")?.textContent ?? "{}");
export const language = () => document.documentElement.lang;
export const words = () => /** @type {Words} */ (languages[language()]);

/** @param {string} code Ignored if we have no such language. */
export function setLanguage(code) {
  if (code !== language() && Object.keys(languages).includes(code))
    document.documentElement.lang = code;
}

/** @param {string} key @param {Record<string, string | number>} [values] */
export function word(key, values = {}) {
  const template = words().templates[key];
  if (template === undefined) throw new Error(`no word for ${key}`);
  return filled(template, values);
}

/** @param {string} template @param {Record<string, string | number>} values */
export function filled(template, values) {
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
