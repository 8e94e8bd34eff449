// What has just happened, for sound and motion. It is given only what the whole table is sent, so
// no sound can tell anyone in the room about a hand or a role.

/** @import {PublicTable} from "./messages.js" */
import { word } from "./words.js";

/** @typedef {{kind: string, seat?: number, spoken?: string}} Cue */

/**
 * @param {PublicTable} before @param {PublicTable} now
 * @param {number | null} own The reader's seat.
 * @returns {Cue[]}
 */
export function cuesBetween(before, now, own) {
  const { deal } = now;
  if (!deal) return [];
  const old = before.deals === now.deals ? before.deal : null;
  const seen = old?.events ?? 0;
  /** @type {Cue[]} */
  const cues = old ? [] : [{ kind: "deal" }];
  const moves = deal.seats.flatMap(({ last }, seat) =>
    last && last.n >= seen ? [{ ...last, seat }] : [],
  );
  for (const { n, cards, spoken, seat } of moves.sort((a, b) => a.n - b.n)) {
    // A pass is called either way by its number alone, whether or not it was forced.
    const passing = word(n % 3 ? "call-pass" : "call-cannot");
    cues.push(
      cards.length ? { kind: "play", seat, spoken } : { kind: "pass", seat, spoken: passing },
    );
  }
  deal.seats.forEach(({ nearlyOut, cards }, seat) => {
    if (nearlyOut && cards > 0 && old && old.seats[seat]?.cards !== cards) {
      cues.push({ kind: "nearly-out", seat, spoken: word("call-nearly-out", { cards }) });
    }
  });
  const kinds = new Set(deal.moments.filter(({ n }) => n >= seen).map(({ kind }) => kind));
  for (const kind of kinds) cues.push({ kind });
  if (deal.result && !old?.result) {
    const { rows, sweep } = deal.result;
    const lost = rows.some((row) => row.won) && rows.some((row) => row.seat === own && !row.won);
    const won = rows.some((row) => row.won && (row.seat === own || own === null));
    cues.push({ kind: lost ? "loss" : !won ? "draw" : sweep ? "sweep" : "win" });
  }
  const called = deal.poll ? deal.phase !== old?.phase : deal.turn === own && old?.turn !== own;
  if (own !== null && called && !now.seats[own]?.presence) cues.push({ kind: "turn" });
  return cues;
}
