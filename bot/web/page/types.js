// What the page keeps beside what the server sends (messages.js).

/** @import {Board, HomeTable, Moment, Replay, Result, Review} from "./messages.js" */
/** @import {Company} from "./company.js" */
/** @import {Choice} from "./selection.js" */

/** @typedef {[deal: number, step: number]} Turn */

/**
 * @typedef {object} LookingBack
 * @property {Replay} replay
 * @property {number} position
 * @property {Review | null} review
 * @property {boolean} reviewing
 * @property {boolean} asSeen At a mistake, only what its player could see is shown.
 */

/**
 * The latest result at this table, which outlasts its deal.
 * @typedef {object} LastResult
 * @property {number} table
 * @property {number} deal
 * @property {Result} result
 * @property {number | null} seat The reader's.
 * @property {"due" | "open" | "read" | "closed"} stage It is due while the last play is still on
 *   show, and read once its reader has asked for the next deal, which will close it.
 */

/** @typedef {{type: string} & Record<string, unknown>} Request */
/** @typedef {{id: string, name: string, rank: string}} Held A card of one's own hand. */

/**
 * @typedef {object} Confirming
 * @property {"confirm"} kind
 * @property {string} text
 * @property {Request} request
 * @property {string[]} cards
 * @property {boolean} yesOnLeft Away from the tap that asked.
 */
/**
 * @typedef {"menu" | "tricks" | "totals" | "rules" | "pick-rules" | "call" | "say" | "past"
 *   | "watchers" | "notes" | "answers" | "line" | "invitation"} PlainSheet
 */
/** @typedef {{kind: PlainSheet} | {kind: "seat", seat: number} | Confirming} Sheet */

/**
 * What only this page knows.
 * @typedef {object} Local
 * @property {"connecting" | "online" | "offline" | "shut"} link
 * @property {string} shutFor The word that says why.
 * @property {boolean} slow A tap is still unanswered.
 * @property {Held[]} held The hand, in the order in which it is shown.
 * @property {boolean} fresh The hand is being dealt.
 * @property {Choice} choice
 * @property {Held[]} chosen The lifted cards, firm or provisional.
 * @property {Held[] | null} other Another play that the choice may mean.
 * @property {Held[]} swept The cards under a slide.
 * @property {string | null} hinted
 * @property {boolean} moveSent
 * @property {Sheet | null} sheet
 * @property {LookingBack | null} back A replay, which covers the table.
 * @property {Board | null} standings Of the daily deals, which cover the table too.
 * @property {LastResult | null} last
 * @property {boolean} wholeResult It was asked for, and so covers even a deal in play.
 * @property {number | null} awaitsDaily The group whose daily deals have been asked for.
 * @property {boolean} wantsReview As soon as the replay has come.
 * @property {boolean} counter
 * @property {boolean} sound
 * @property {Record<number, string>} marks Friend or foe, by seat.
 * @property {Map<number, string>} photos By person.
 * @property {Company} company
 * @property {Moment[]} moments Those still to be shown, the current one first.
 * @property {string} toast
 * @property {HomeTable[]} elsewhere Other tables, on offer for a moment.
 * @property {number} deadline On the `performance.now()` clock.
 */

export {};
