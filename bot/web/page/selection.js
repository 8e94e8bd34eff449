// Which cards a tap or a slide lifts. It knows no rules, only the legal plays that it was sent.

/** @import {OwnHand} from "./messages.js" */
/** @import {Held} from "./types.js" */

/**
 * @typedef {object} Choosing
 * @property {Held[]} held
 * @property {string[] | null} plays Null before one's turn.
 * @property {number} toBeat How many cards; 0 for a lead.
 * @property {string | null} secret The card that only a tap of its own may lift.
 */

/**
 * The hand by rank. Suits follow an order drawn for the deal: with a fixed one, the suits that a
 * tap lifts would tell the others whether more of the rank were kept back.
 * @param {OwnHand} hand @param {Map<string, number>} suitOrder Filled in as cards are met.
 * @returns {Held[]}
 */
export function arrange({ cards, ranks, guardCard }, suitOrder) {
  const place = (/** @type {Held} */ { name }) => {
    if (!suitOrder.has(name)) suitOrder.set(name, Math.random());
    return name === guardCard ? 1 : (suitOrder.get(name) ?? 0);
  };
  const copy = (/** @type {number} */ n) => cards.slice(0, n).filter((c) => c === cards[n]).length;
  return cards
    .map((name, n) => ({ id: `${name}/${copy(n)}`, name, rank: ranks.charAt(n) }))
    .sort((a, b) => a.rank.charCodeAt(0) - b.rank.charCodeAt(0) || place(a) - place(b));
}

/** As the server writes a play. @param {Held[]} cards */
export function lettersOf(cards) {
  return cards
    .map((card) => card.rank)
    .sort()
    .join("");
}

/** @param {Choosing} choosing @param {Held[]} chosen @param {Held} card @returns {Held[]} */
export function afterTap({ held, plays, toBeat, secret }, chosen, card) {
  if (chosen.includes(card)) return chosen.filter((other) => other !== card);
  if (card.name === secret || chosen.some((other) => other.rank === card.rank)) {
    return [...chosen, card];
  }
  const pool = [card, ...held.filter((other) => other !== card && other.name !== secret)];
  const ofRank = pool.filter((other) => other.rank === card.rank);
  if (!plays) {
    // With no list to go by, a joker is taken to be meant as an attachment.
    const attached = chosen.length && /^[LB]J/.test(card.name);
    return attached ? [...chosen, card] : ofRank.slice(0, toBeat || undefined);
  }
  const grown = plays.filter((play) => holds(play, lettersOf([...chosen, card])));
  if (chosen.length && grown.length) {
    return [
      ...chosen,
      ...ofRank.slice(
        0,
        count(
          best(grown, (p) => -p.length),
          card.rank,
        ),
      ),
    ];
  }
  const withRank = plays.filter((play) => play.includes(card.rank));
  if (!toBeat || !withRank.length) return ofRank.slice(0, toBeat || undefined);
  const usable = withRank.filter((play) => holds(lettersOf(pool), play));
  return take(
    pool,
    best(usable.length ? usable : withRank, (play) => count(play, card.rank)),
  );
}

/**
 * A slide lowers cards that are all lifted, and otherwise lifts them. If they make no play, but
 * some of each of their ranks do, it lifts those: so a run is one slide.
 * @param {Choosing} choosing @param {Held[]} chosen @param {Held[]} swept @returns {Held[]}
 */
export function afterSlide({ plays, secret }, chosen, swept) {
  const open = swept.filter((card) => card.name !== secret);
  if (open.every((card) => chosen.includes(card))) return chosen.filter((c) => !swept.includes(c));
  const both = [...new Set([...chosen, ...open])];
  if (!plays || plays.includes(lettersOf(both))) return both;
  const within = plays.filter(
    (play) => holds(lettersOf(open), play) && open.every((card) => play.includes(card.rank)),
  );
  return within.length
    ? take(
        open,
        best(within, (play) => play.length),
      )
    : both;
}

/** The cards with these names, one for each. @param {Held[]} held @param {string[]} names */
export function named(held, names) {
  const left = [...held];
  return names.flatMap((name) => {
    const index = left.findIndex((card) => card.name === name);
    return index < 0 ? [] : left.splice(index, 1);
  });
}

/** As much of a play as the pool has. @param {Held[]} pool @param {string} play */
function take(pool, play) {
  return [...new Set(play)].flatMap((rank) =>
    pool.filter((card) => card.rank === rank).slice(0, count(play, rank)),
  );
}

/**
 * The play with the highest score; of equals, the one whose highest cards are lowest.
 * @param {string[]} plays @param {(play: string) => number} score
 */
function best(plays, score) {
  const cost = (/** @type {string} */ play) => [...play].reverse().join("");
  return plays.reduce((a, b) =>
    (score(a) - score(b) || (cost(a) <= cost(b) ? 1 : -1)) > 0 ? a : b,
  );
}

/** @param {string} letters @param {string} rank */
function count(letters, rank) {
  return letters.split(rank).length - 1;
}

/** @param {string} whole @param {string} part */
function holds(whole, part) {
  return [...new Set(part)].every((rank) => count(whole, rank) >= count(part, rank));
}
