// What the server sends (bot/web/states.py), and what the page keeps beside it.

/** @typedef {"emperor" | "guard" | "solo" | "commoner"} Role */
/** @typedef {[deal: number, step: number]} Turn */
/** @typedef {{name: string, face: string | null}} Who A computer has a face. */
/** @typedef {Who & {presence: string | null, abandoned: boolean}} Seat */
/** @typedef {{seat: number, text: string, key: number}} Said */
/** @typedef {{n: number, kind: string, text: string, cards: string[]}} Moment */

/**
 * @typedef {object} SeatInDeal
 * @property {number} cards
 * @property {boolean} nearlyOut
 * @property {Role | null} role
 * @property {string | null} roleName
 * @property {boolean} rebel
 * @property {number} eggs
 * @property {string | false} place
 * @property {boolean} caught
 * @property {boolean} holdsEmperorCard Until the throne is taken.
 * @property {{n: number, cards: string[]} | null} last A pass has no cards.
 */

/**
 * @typedef {Who & {seat: number, place: string, role: Role, roleName: string, won: boolean,
 *   points: string, total: string, left: string[]}} ResultRow
 */
/** @typedef {{verdict: string, reasons: string, sweep: boolean, rows: ResultRow[]}} Result */

/**
 * @typedef {object} Deal
 * @property {string} rules
 * @property {"claim" | "throne" | "opening" | "redouble" | "tricks" | "over"} phase
 * @property {number | null} turn
 * @property {number} trick
 * @property {{answered: number, asked: number, text: string} | null} poll While several answer.
 * @property {number | null} top The seat whose play is to be beaten.
 * @property {number} stakes
 * @property {string[]} notes
 * @property {string} emperorCard
 * @property {SeatInDeal[]} seats
 * @property {number} events
 * @property {string} latest
 * @property {Moment[]} moments
 * @property {Result | null} result
 */

/**
 * @typedef {object} Table
 * @property {string} title
 * @property {boolean} practice
 * @property {number | null} daily The group whose daily deals these are.
 * @property {{length: number, complete: boolean, awaited: string, votes: string | null} | null} match
 * @property {string} dealName
 * @property {string | null} closed
 * @property {boolean} paused
 * @property {number} deals
 * @property {boolean} hints
 * @property {boolean} talk
 * @property {boolean} nudged
 * @property {Said[]} said
 * @property {boolean} counter
 * @property {(Seat | null)[]} seats
 * @property {{name: string, points: string}[]} totals
 * @property {Deal | null} deal
 * @property {{rules: string, name: string, summary: string, options: string[],
 *   lengths: number[], wanting: string} | null} next Null during a deal.
 */

/**
 * @typedef {object} Hand
 * @property {string[]} cards
 * @property {string} ranks A letter for each card, from "a" for the lowest rank.
 * @property {Role | null} role
 * @property {string | null} roleName
 * @property {string | null} guardCard
 * @property {string | null} warning Set while playing the guard card would reveal its holder.
 * @property {string | null} kept The letter of the rank that must go last.
 * @property {string | null} keptNote
 * @property {string[]} notes
 */

/**
 * @typedef {object} Ask
 * @property {Turn} turn
 * @property {string | null} question
 * @property {string[]} plays Every legal play, as the letters of its ranks in order.
 * @property {{play: string, warning: string} | null} exposing After it, one could be caught.
 * @property {boolean} mayPass
 * @property {{move: string, label: string, warning: string | null}[]} answers
 * @property {string[]} calls
 */

/**
 * @typedef {object} You
 * @property {number | null} seat
 * @property {boolean} seated
 * @property {boolean} waiting
 * @property {boolean} awaited A match waits for them to be ready.
 * @property {boolean} votedToEnd
 * @property {boolean} maySit
 * @property {boolean} mayTakeOver
 * @property {boolean} ownsSeat Even if they have left it, or another plays it.
 * @property {string | null} seatNote
 * @property {Hand | null} hand
 * @property {Ask | null} ask
 * @property {string | false | null} tip
 * @property {string | null} playedFor
 * @property {"nudge" | "reminder" | null} urging
 * @property {boolean} maySkip
 * @property {boolean} skips
 */

/** @typedef {{title: string, entries: {seat?: number, cards?: string[], text?: string}[]}} Trick */

/**
 * @typedef {object} TableState
 * @property {"table"} type
 * @property {string} language
 * @property {number} id
 * @property {Table} table
 * @property {You} you
 * @property {{counter?: [string, number][], tricks?: Trick[], rules?: string[]}} panels
 * @property {{left: number, of: number} | null} clock
 * @property {Board | null} scorecard
 */

/**
 * @typedef {{rank: string, name: string, points: string, note: string, details: string[],
 *   own: boolean}} BoardRow
 */
/**
 * @typedef {{title: string, subtitle: string,
 *   sections: {heading: string, rows: BoardRow[], notes: string[]}[]}} Board
 */

/**
 * @typedef {object} HomeState
 * @property {"home"} type
 * @property {string} language
 * @property {{id: number, title: string, rules: string, deal: string | null,
 *   yourTurn: boolean}[]} tables
 * @property {{group: number, title: string, played: number, of: number}[]} daily
 */

/**
 * @typedef {object} Replay Position n is the one before step n.
 * @property {"replay"} type
 * @property {number} table
 * @property {number} deal
 * @property {string} title
 * @property {string} name
 * @property {string} rules
 * @property {string} verdict
 * @property {boolean} mayReview
 * @property {(Who & {role: Role | null, roleName: string | null, cards: string[] | null,
 *   count: number})[]} seats A hand that is still secret has no cards.
 * @property {{seat: number, cards: string[], trick: number}[]} steps A pass has no cards.
 * @property {string[][]} news What else had just happened, at each position.
 * @property {number[]} plays The positions after each play.
 * @property {number[]} tricks
 */

/**
 * @typedef {{position: number, heading: string, advice: string, seat: number,
 *   knownRoles: number[], better: string[]}} Mistake
 */
/**
 * @typedef {{type: "review", table: number, deal: number, failed: boolean, summary: string,
 *   mistakes: Mistake[]}} Review
 */

/**
 * @typedef {object} LookingBack
 * @property {Replay} replay
 * @property {number} position
 * @property {Review | null} review
 * @property {boolean} reviewing
 * @property {boolean} asSeen At a mistake, only what its player could see is shown.
 */

/**
 * @typedef {TableState | HomeState | Replay | Review | {type: "alive"} | {type: "welcome", version: string}
 *   | {type: "standings", board: Board} | {type: "dealt", group: number}
 *   | {type: "refused", why: string, text: string}
 *   | {type: "hint", turn: Turn, move: string, cards: string[]}
 *   | {type: "writeAccess", taking_over: number | null}} Message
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
