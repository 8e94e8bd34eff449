// What the page keeps beside what the server sends (messages.js).

/** @import {Board, Moment, Replay, Review} from "./messages.js" */

/** @typedef {[deal: number, step: number]} Turn */

/**
 * @typedef {object} LookingBack
 * @property {Replay} replay
 * @property {number} position
 * @property {Review | null} review
 * @property {boolean} reviewing
 * @property {boolean} asSeen At a mistake, only what its player could see is shown.
 */

/** @typedef {{type: string} & Record<string, unknown>} Request */
/** @typedef {{id: string, name: string, rank: string}} Held A card of one's own hand. */

/**
 * @typedef {{kind: "menu" | "tricks" | "totals" | "rules" | "pick-rules" | "call" | "say" | "past"}
 *   | {kind: "seat", seat: number} | {kind: "confirm", text: string, request: Request}} Sheet
 */

/**
 * What only this page knows.
 * @typedef {object} Local
 * @property {"connecting" | "online" | "offline" | "shut"} link
 * @property {string} shutFor The word that says why.
 * @property {Held[]} held The hand, in the order in which it is shown.
 * @property {string[]} chosen The ids of the lifted cards.
 * @property {string[]} swept The ids of the cards under a slide.
 * @property {string | null} hinted
 * @property {boolean} moveSent
 * @property {Sheet | null} sheet
 * @property {LookingBack | null} back A replay, which covers the table.
 * @property {Board | null} standings Of the daily deals, which cover the table too.
 * @property {number | null} awaitsDaily The group whose daily deals have been asked for.
 * @property {boolean} showsScorecard In place of the last deal's result.
 * @property {boolean} wantsReview As soon as the replay has come.
 * @property {boolean} counter
 * @property {Record<number, string>} marks Friend or foe, by seat.
 * @property {Moment[]} moments Those still to be shown, the current one first.
 * @property {string} toast
 * @property {number} deadline On the `performance.now()` clock.
 */

export {};
