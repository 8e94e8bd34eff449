// Generated from bot/web/models.py by `make page-types`. Do not edit.

/**
 * The answer to a page that asked whether its socket works.
 * @typedef {object} Alive
 * @property {"alive"} type
 */

/**
 * A move before the tricks, with a warning if it must be confirmed.
 * @typedef {object} Answer
 * @property {string} move
 * @property {string} label
 * @property {string | null} warning
 */

/**
 * The reader's turn, with every legal move; a play is the letters of its ranks in order.
 * @typedef {object} Ask
 * @property {[number, number]} turn
 * @property {string | null} question
 * @property {string[]} plays
 * @property {ExposingPlay | null} exposing
 * @property {boolean} mayPass
 * @property {Answer[]} answers
 * @property {string[]} calls
 */

/**
 * A whole ranking, in plain words with no emphasis.
 * @typedef {object} Board
 * @property {string} title
 * @property {string} subtitle
 * @property {Section[]} sections
 */

/**
 * What a seat has said or typed, with a key that rises each time.
 * @typedef {object} Bubble
 * @property {number} seat
 * @property {string} text
 * @property {number} key
 */

/**
 * The seconds left in the turn, out of those allowed.
 * @typedef {object} Clock
 * @property {number} left
 * @property {number} of
 */

/**
 * A group's daily deals have been chosen, so the page may ask for them again.
 * @typedef {object} Dealt
 * @property {"dealt"} type
 * @property {number} group
 */

/**
 * The reader's other tables, for a page that has been raised and may be wanted at one.
 * @typedef {object} Elsewhere
 * @property {"elsewhere"} type
 * @property {HomeTable[]} tables
 */

/**
 * A play after which the reader could be caught.
 * @typedef {object} ExposingPlay
 * @property {string} play
 * @property {string} warning
 */

/**
 * The move that a computer would make in the reader's turn.
 * @typedef {object} Hint
 * @property {"hint"} type
 * @property {[number, number]} turn
 * @property {string} move
 * @property {string[]} cards
 */

/**
 * How many of a group's daily deals the reader has played.
 * @typedef {object} HomeDaily
 * @property {number} group
 * @property {string} title
 * @property {number} played
 * @property {number} of
 */

/**
 * The whole of what a page shows away from any table.
 * @typedef {object} HomeState
 * @property {"home"} type
 * @property {string} language
 * @property {HomeTable[]} tables
 * @property {HomeDaily[]} daily
 */

/**
 * A table at which the reader has a place.
 * @typedef {object} HomeTable
 * @property {number} id
 * @property {string} title
 * @property {string} rules
 * @property {string | null} deal
 * @property {boolean} yourTurn
 */

/**
 * A friends' table's link, with the address that shares it, and what its host may do.
 * @typedef {object} Invitation
 * @property {string} link
 * @property {string} sharing
 * @property {string | null} host
 * @property {boolean} isHost
 * @property {Who[]} removable
 */

/**
 * What a seat last did in this trick, as event `n`; a pass has no cards.
 * @typedef {object} LastMove
 * @property {number} n
 * @property {string[]} cards
 * @property {string} name
 * @property {string} spoken
 */

/**
 * The page has been taken to a table that was asked for in the chat, and should uncover it.
 * @typedef {object} Led
 * @property {"led"} type
 */

/**
 * The emperor card, and the guard card if it is known and has no ordinary twin.
 * @typedef {object} Marks
 * @property {string} emperor
 * @property {string | null} guard
 */

/**
 * How far a match has got, and whom it waits for.
 * @typedef {object} MatchProgress
 * @property {number} length
 * @property {boolean} complete
 * @property {string} awaited
 * @property {string | null} votes
 */

/**
 * A move that the coach would have made differently, at a position of the replay.
 * @typedef {object} Mistake
 * @property {number} position
 * @property {string} heading
 * @property {string} advice
 * @property {number} seat
 * @property {number[]} knownRoles
 * @property {string[]} better
 */

/**
 * A recent event, number `n` of the deal, that the page announces.
 * @typedef {object} Moment
 * @property {number} n
 * @property {string} kind
 * @property {number | null} seat
 * @property {string} text
 * @property {string[]} cards
 */

/**
 * What the next deal will be, while none is in play.
 * @typedef {object} NextDeal
 * @property {string} rules
 * @property {string} name
 * @property {string} summary
 * @property {string[]} options
 * @property {number[]} lengths
 * @property {string} wanting
 */

/**
 * The reader's cards, with a letter in `ranks` for each, from "a" for the lowest rank.
 * @typedef {object} OwnHand
 * @property {string[]} cards
 * @property {string} ranks
 * @property {string[]} faces
 * @property {boolean} attachesJokers
 * @property {string} leads
 * @property {Role | null} role
 * @property {string | null} roleName
 * @property {string | null} guardCard
 * @property {string | null} warning
 * @property {string | null} kept
 * @property {string | null} keptNote
 * @property {string[]} notes
 */

/**
 * What a page is sent only while it has that panel open.
 * @typedef {object} Panels
 * @property {[string, number][]} [counter]
 * @property {Trick[]} [tricks]
 * @property {string[]} [rules]
 */

/** @typedef {"claim" | "throne" | "opening" | "redouble" | "tricks" | "over"} Phase */

/**
 * A player's photo as a `data:` address, or null once the reader is no longer to have it.
 * @typedef {object} Photo
 * @property {"photo"} type
 * @property {number} person
 * @property {string | null} image
 */

/**
 * How many have answered, while several seats are asked at once.
 * @typedef {object} Poll
 * @property {number} answered
 * @property {number} asked
 * @property {string} text
 */

/**
 * What everyone knows about the deal in play, or the last one.
 * @typedef {object} PublicDeal
 * @property {string} rules
 * @property {Phase} phase
 * @property {number | null} turn
 * @property {number} trick
 * @property {Poll | null} poll
 * @property {number | null} top
 * @property {number} stakes
 * @property {string[]} notes
 * @property {Marks} marks
 * @property {SeatInDeal[]} seats
 * @property {number} events
 * @property {string} latest
 * @property {Moment[]} moments
 * @property {Result | null} result
 */

/**
 * What everyone at a table is sent alike.
 * @typedef {object} PublicTable
 * @property {string} title
 * @property {boolean} shared
 * @property {boolean} autoplay
 * @property {number | null} standings
 * @property {string} leaveLabel
 * @property {string} leaveWarning
 * @property {string} againLabel
 * @property {MatchProgress | null} match
 * @property {string} dealName
 * @property {string | null} closed
 * @property {boolean} paused
 * @property {number} deals
 * @property {boolean} hints
 * @property {boolean} counter
 * @property {boolean} talk
 * @property {boolean} nudged
 * @property {Bubble[]} said
 * @property {Throw[]} thrown
 * @property {string[]} watchers
 * @property {number} watching
 * @property {number} inLine
 * @property {string[]} line
 * @property {(Seat | null)[]} seats
 * @property {Total[]} totals
 * @property {PublicDeal | null} deal
 * @property {NextDeal | null} next
 */

/**
 * A request was turned down, for the reason whose message `why` names.
 * @typedef {object} Refused
 * @property {"refused"} type
 * @property {string} why
 * @property {string} text
 */

/**
 * A finished deal to step through, in which position n is the one before step n.
 * @typedef {object} Replay
 * @property {"replay"} type
 * @property {number} table
 * @property {number} deal
 * @property {string} title
 * @property {string} name
 * @property {string} rules
 * @property {string} verdict
 * @property {boolean} mayReview
 * @property {Marks} marks
 * @property {ReplaySeat[]} seats
 * @property {ReplayStep[]} steps
 * @property {string[][]} news
 * @property {number[]} plays
 * @property {number[]} tricks
 */

/**
 * A seat as a replay begins; a hand that is still secret has no cards.
 * @typedef {object} ReplaySeat
 * @property {string} name
 * @property {number | null} person
 * @property {Role | null} role
 * @property {string | null} roleName
 * @property {string[] | null} cards
 * @property {number} count
 */

/**
 * A play in a replay, or a pass, which has no cards.
 * @typedef {object} ReplayStep
 * @property {number} seat
 * @property {string[]} cards
 * @property {number} trick
 */

/**
 * Who won a finished deal, and why.
 * @typedef {object} Result
 * @property {string} name
 * @property {string} verdict
 * @property {string} reasons
 * @property {boolean} sweep
 * @property {Marks} marks
 * @property {ResultRow[]} rows
 */

/**
 * How one seat came out of a deal.
 * @typedef {object} ResultRow
 * @property {string} name
 * @property {number | null} person
 * @property {number} seat
 * @property {number | null} rank
 * @property {string} place
 * @property {Role} role
 * @property {string} roleName
 * @property {boolean} won
 * @property {string} forPlaces
 * @property {string} forDoubles
 * @property {string} forEggs
 * @property {string} points
 * @property {string} total
 * @property {string[]} left
 */

/**
 * The coach's review of the reader's moves in a finished deal.
 * @typedef {object} Review
 * @property {"review"} type
 * @property {number} table
 * @property {number} deal
 * @property {boolean} failed
 * @property {string} summary
 * @property {Mistake[]} mistakes
 */

/** @typedef {"emperor" | "guard" | "commoner" | "solo"} Role */

/**
 * One line of a ranking; `own` marks the reader's.
 * @typedef {object} Row
 * @property {string} rank
 * @property {string} name
 * @property {string} points
 * @property {string} note
 * @property {string[]} details
 * @property {boolean} own
 */

/**
 * A taken seat, whose presence is null while its player is here.
 * @typedef {object} Seat
 * @property {string} name
 * @property {number | null} person
 * @property {string | null} presence
 * @property {boolean} abandoned
 */

/**
 * What everyone knows about one seat during a deal.
 * @typedef {object} SeatInDeal
 * @property {number} cards
 * @property {boolean} nearlyOut
 * @property {Role | null} role
 * @property {string | null} roleName
 * @property {boolean} rebel
 * @property {number} eggs
 * @property {string | false} place
 * @property {number | null} rank
 * @property {boolean} caught
 * @property {boolean} holdsEmperorCard
 * @property {LastMove | null} last
 */

/**
 * A part of a board, with any of a heading, rows and notes.
 * @typedef {object} Section
 * @property {string} heading
 * @property {Row[]} rows
 * @property {string[]} notes
 */

/**
 * The standings of a group's daily deals.
 * @typedef {object} Standings
 * @property {"standings"} type
 * @property {Board} board
 */

/**
 * The whole of what a page shows at a table.
 * @typedef {object} TableState
 * @property {"table"} type
 * @property {string} language
 * @property {number} id
 * @property {PublicTable} table
 * @property {You} you
 * @property {Panels} panels
 * @property {Board | null} scorecard
 * @property {Invitation | null} invitation
 * @property {Clock | null} clock
 */

/** @typedef {"flower" | "applause" | "tea" | "egg" | "tomato"} Thing */

/**
 * A thing that one seat has thrown at another, with a key that rises each time.
 * @typedef {object} Throw
 * @property {number} seat
 * @property {number} target
 * @property {Thing} thing
 * @property {number} key
 */

/**
 * A player's points over all the deals at this table.
 * @typedef {object} Total
 * @property {string} name
 * @property {string} points
 */

/**
 * One trick of the deal so far, without its passes.
 * @typedef {object} Trick
 * @property {string} title
 * @property {TrickEntry[]} entries
 */

/**
 * A seat and the cards that it played, or else the text of another event.
 * @typedef {object} TrickEntry
 * @property {number} [seat]
 * @property {string[]} [cards]
 * @property {string} [text]
 */

/** @typedef {"nudge" | "reminder"} Urging */

/**
 * The first message, which names the version of the page that the server has.
 * @typedef {object} Welcome
 * @property {"welcome"} type
 * @property {string} version
 */

/**
 * A player as the page names them; a computer is no `person`.
 * @typedef {object} Who
 * @property {string} name
 * @property {number | null} person
 */

/**
 * The reader must let the bot write to them, and then ask to sit again.
 * @typedef {object} WriteAccess
 * @property {"writeAccess"} type
 * @property {number | null} taking_over
 */

/**
 * What one reader alone is sent about a table.
 * @typedef {object} You
 * @property {number | null} seat
 * @property {boolean} seated
 * @property {boolean} waiting
 * @property {boolean} offered
 * @property {string | null} placeInLine
 * @property {boolean} maySit
 * @property {boolean} maySetRules
 * @property {boolean} awaited
 * @property {boolean} votedToEnd
 * @property {boolean} ownsSeat
 * @property {string | null} seatNote
 * @property {boolean} mayTakeOver
 * @property {OwnHand | null} hand
 * @property {Ask | null} ask
 * @property {string | false | null} tip
 * @property {string | null} playedFor
 * @property {Urging | null} urging
 * @property {boolean} maySkip
 * @property {boolean} skips
 */

/** @typedef {Welcome | TableState | HomeState | Photo | Replay | Review | Alive | Refused | Hint | WriteAccess | Dealt | Standings | Elsewhere | Led} Message */

export {};
