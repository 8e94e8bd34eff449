// Names a play that is being chosen, as the server would. The server sends the pieces.

/** @import {OwnHand} from "./messages.js" */
import { filled, words } from "./words.js";

/** @param {string} letters A play, as the server writes it. @param {OwnHand} hand */
export function playName(letters, { faces, attachesJokers }) {
  const { sets, runs, attaching, carrying, joiner } = words().notation;
  const groups = (letters.match(/(.)\1*/g) ?? []).map((group) => {
    const face = faces[group.charCodeAt(0) - "a".charCodeAt(0)] ?? "";
    return { face, size: group.length, name: sets[face]?.[group.length - 1] };
  });
  const plain = groups.filter(({ face }) => !/^[LBT]J$/.test(face));
  const width = Math.max(...plain.map(({ size }) => size));
  const main = plain.length ? plain.filter(({ size }) => size === width) : groups;
  const [low, high] = [main[0], main[main.length - 1]];
  const names = (/** @type {typeof groups} */ some) => some.map(({ name }) => name).join(joiner);
  const text =
    plain.length && low && high && low !== high
      ? filled(runs[width - 1] ?? "", {
          low: low.face,
          high: high.face,
          spelt: `${low.name}→${high.name}`,
        })
      : names(main);
  const order = Object.keys(sets); // from 2 upwards
  const attached = groups
    .filter((group) => !main.includes(group))
    .sort((a, b) => order.indexOf(a.face) - order.indexOf(b.face));
  if (!attached.length) return text;
  return filled(attachesJokers ? attaching : carrying, { main: text, attached: names(attached) });
}
