// Which cards are lifted. It knows no rules, only the plays that it was sent.
//
// Cards that the player touched are firm. Cards added to complete a play are provisional: they are
// worked out afresh from the firm ones, and so give way to each later touch.

/** @import {OwnHand} from "./messages.js" */
/** @import {Held} from "./types.js" */

/**
 * @typedef {object} Choosing
 * @property {Held[]} held
 * @property {string[]} plays The legal plays, or before one's turn all that could be led.
 * @property {number} toBeat How many cards; 0 for a lead.
 * @property {string | null} secret The card that only a tap of its own may lift.
 */
/**
 * @typedef {object} Choice
 * @property {Held[]} firm In the order of touching.
 * @property {boolean} exact Nothing is to be added, as the player has just lowered a card.
 */

/** @type {Choice} */
export const NOTHING = { firm: [], exact: false };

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

/** The firm cards, with any that complete them. @param {Choosing} choosing @param {Choice} choice */
export function lifted(choosing, { firm, exact }) {
  const [first] = firm;
  if (!first || exact) return firm;
  const { plays, toBeat } = choosing;
  const [letters, pool] = [lettersOf(firm), poolOf(choosing, firm)];
  const all = lettersOf(pool);
  const possible = plays.filter((play) => holds(play, letters) && holds(all, play));
  const sized = possible.filter((play) => play.length === toBeat);
  const options = sized.length ? sized : possible;
  if (!sized.length && firm.length === 1) return withWholeRank(choosing, first) ?? firm;
  if (!options.length || options.includes(letters)) return firm;
  const added = (/** @type {string} */ play) =>
    [...new Set(play)].filter((r) => !letters.includes(r));
  const play = best(options, (each) => [
    -added(each).length,
    -each.length,
    count(each, first.rank),
    -added(each).filter((rank) => count(each, rank) < count(all, rank)).length,
  ]);
  return take(pool, play);
}

/**
 * A second play that the same touches of a lead may mean: the one card without the rest of its
 * rank, or the whole rank where one card of it was touched along with jokers.
 * @param {Choosing} choosing @param {Choice} choice @returns {Held[] | null}
 */
export function otherMeaning(choosing, choice) {
  const { firm, exact } = choice;
  const [plain, ...more] = firm.filter((card) => !isJoker(card));
  if (choosing.toBeat || exact || !plain || more.length) return null;
  const whole = [...new Set([...firm, ...(withWholeRank(choosing, plain) ?? [])])];
  const other = firm.length === 1 ? firm : whole;
  const differs = other.length !== lifted(choosing, choice).length;
  return differs && choosing.plays.includes(lettersOf(other)) ? other : null;
}

/**
 * A tap lowers a firm card, and makes any other firm. Earlier cards stay, the latest first, as far
 * as some play holds them with it.
 * @param {Choosing} choosing @param {Choice} choice @param {Held} card @returns {Choice}
 */
export function afterTap({ plays }, { firm }, card) {
  if (firm.includes(card)) return { firm: firm.filter((other) => other !== card), exact: true };
  let kept = [card];
  for (const earlier of [...firm].reverse()) {
    const letters = lettersOf([earlier, ...kept]);
    if (plays.some((play) => holds(play, letters))) kept = [earlier, ...kept];
  }
  return { firm: kept, exact: false };
}

/**
 * A slide lowers cards that are all firm, and otherwise touches them. Where they are too many for
 * a play, it takes some of each rank: so a run is one slide, or one in each row.
 * @param {Choosing} choosing @param {Choice} choice @param {Held[]} swept @returns {Choice}
 */
export function afterSlide({ plays, secret }, { firm }, swept) {
  const open = swept.filter((card) => card.name !== secret);
  if (open.every((card) => firm.includes(card))) {
    return { firm: firm.filter((card) => !swept.includes(card)), exact: true };
  }
  const both = [...new Set([...firm, ...open])];
  return { firm: fitted(plays, both) ?? fitted(plays, open) ?? both, exact: false };
}

/** The cards with these names, one for each. @param {Held[]} held @param {string[]} names */
export function named(held, names) {
  const left = [...held];
  return names.flatMap((name) => {
    const index = left.findIndex((card) => card.name === name);
    return index < 0 ? [] : left.splice(index, 1);
  });
}

/**
 * The longest play among the cards that has each of their ranks, or else as many of them as some
 * longer play with all those ranks holds.
 * @param {string[]} plays @param {Held[]} cards @returns {Held[] | null}
 */
function fitted(plays, cards) {
  const letters = lettersOf(cards);
  const spanning = plays.filter((play) => cards.every((card) => play.includes(card.rank)));
  if (!spanning.length) return null;
  const play = best(spanning, (each) => [Number(holds(letters, each)), take(cards, each).length]);
  return take(cards, play);
}

/** @param {Choosing} choosing @param {Held} card @returns {Held[] | null} If that is a play. */
function withWholeRank(choosing, card) {
  const whole = poolOf(choosing, [card]).filter((other) => other.rank === card.rank);
  return !isJoker(card) && choosing.plays.includes(lettersOf(whole)) ? whole : null;
}

/** What a play may be made of, firm cards first. @param {Choosing} choosing @param {Held[]} firm */
function poolOf({ held, secret }, firm) {
  return [...firm, ...held.filter((card) => !firm.includes(card) && card.name !== secret)];
}

/** @param {Held} card */
function isJoker({ name }) {
  return /^[LB]J|\*$/.test(name);
}

/** As much of a play as the pool has, in the pool's order. @param {Held[]} pool @param {string} play */
function take(pool, play) {
  let wanted = play;
  return pool.filter(({ rank }) => {
    const before = wanted;
    wanted = wanted.replace(rank, "");
    return wanted !== before;
  });
}

/**
 * The play with the highest scores, first to last; of equals, the one whose top cards are lowest.
 * @param {string[]} plays @param {(play: string) => number[]} scoresOf
 */
function best(plays, scoresOf) {
  const rated = plays.map((play) => ({
    play,
    scores: scoresOf(play),
    cost: [...play].reverse().join(""),
  }));
  return rated.reduce((a, b) => {
    const lead = a.scores.map((score, n) => score - (b.scores[n] ?? 0)).find(Boolean);
    return (lead ? lead > 0 : a.cost <= b.cost) ? a : b;
  }).play;
}

/** @param {string} letters @param {string} rank */
function count(letters, rank) {
  return letters.split(rank).length - 1;
}

/** Both are in order. @param {string} whole @param {string} part */
function holds(whole, part) {
  let found = 0;
  for (const letter of whole) if (letter === part[found]) found += 1;
  return found === part.length;
}
