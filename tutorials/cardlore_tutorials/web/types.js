// The shapes of what the engine and the build hand to the scripts.

/**
 * @template T
 * @typedef {{subscribe: (listen: (value: T) => void) => void}} Stream
 */
/**
 * @typedef {{document$?: Stream<Document>, location$?: Stream<URL>}} Theme What Material adds to the window.
 * @typedef {{connection?: {saveData: boolean}}} Thrifty What some browsers add to the navigator.
 */

/**
 * @typedef {object} Zone
 * @property {string} id
 * @property {string} label
 * @property {"fan" | "stack" | "pile" | "row" | "pairs" | "column" | "single"} layout
 * @property {number | null} owner
 * @property {number} count
 * @property {(string | null)[]} cards The cards in sight. In a row or column, null lies face down.
 * @property {(string | null)[]} [covers]
 * @property {number[]} [by] Who played each card of a row.
 * @property {string[]} [gaps] The cards of a hand that begin a new group, such as a meld.
 * @property {number} [under] How many cards lie hidden under a stack's turn-up.
 * @property {boolean} [echo] Its cards have moved on, as the last trick's have.
 * @property {[number, number]} [spot] Its fixed place, in cards across and down.
 * @property {string} [tap] The move that touching it stands for.
 *
 * @typedef {{rule: string, text: string, child?: string, main?: boolean, cards?: string[]}} Sentence
 * @typedef {{move: string, label: string, byZone?: boolean, onto?: string, number?: string}} Offer
 * @typedef {Offer & {cards: string[], reason: string}} Hint
 * @typedef {{choices: Offer[], more: boolean, refusal?: Sentence}} Tap
 * @typedef {{rank: string, points: number | null, unranked?: boolean}} Rung
 *
 * @typedef {object} Frame One moment, as one viewer sees it.
 * @property {number} seat
 * @property {number | null} turn
 * @property {string} trumps
 * @property {string[]} names
 * @property {string[]} notes
 * @property {number[]} circle
 * @property {{controller: number, badges: string[]}[]} seats
 * @property {number[]} [partners] The viewer's.
 * @property {{holes: number, places: number[]}} [pegs] The score of each side, on a board.
 * @property {Zone[]} zones
 * @property {Sentence[]} said
 * @property {{winners: number[], scores: number[]} | null} result
 * @property {Sentence} [verdict]
 * @property {Sentence} [prompt]
 * @property {Offer[]} [moves]
 * @property {Record<string, Tap>} [taps]
 * @property {Record<string, Sentence>} [refusals] For zones whose move is not allowed now, and numbers.
 *
 * @typedef {{rule: string, text: string, points: number | null}} Line
 * @typedef {{rows: {deal: number, cells: Line[][]}[], totals: number[]}} Sheet
 *
 * @typedef {object} GameFacts
 * @property {Sheet | null} sheet
 * @property {Sentence | null} standing Between deals, who would win if the match stopped.
 * @property {string} game
 * @property {string[]} twists
 * @property {string} record
 * @property {Record<string, string>} options
 * @property {string} deal The record up to the start of the deal on the table.
 * @property {number} turns
 * @property {number | null} actor
 * @property {boolean} curtain
 * @property {boolean} pause
 * @property {string | null} idle The move of a person who has nothing to decide.
 * @property {boolean} canUndo
 * @property {boolean} isPureLuck
 * @property {Rung[]} ladder
 * @property {Sentence[]} [log]
 * @typedef {Frame & GameFacts} GameFrame
 *
 * @typedef {{adult: string, child: string[]}} Passage HTML made by the build.
 *
 * @typedef {object} Example A rule's example, as its file has it.
 * @property {Record<string, string>} fields
 * @property {boolean} mustShow Whether it is of no use unless its rule acts in it.
 * @property {object} sketch What the page draws of it.
 * @property {Frame} table
 * @property {Rung[]} ladder
 * @property {Offer[]} offers The allowed and the refused moves that it is about.
 * @property {Record<string, Frame>} results
 *
 * @typedef {object} StepFrame
 * @property {"going" | "done" | "missed"} status
 * @property {Frame[]} passing
 * @property {Frame} table
 * @property {Pick<Sentence, "text" | "child">} [task] What a puzzle asks, in its first frame.
 * @property {Frame[]} [sequel] How a miss plays out.
 * @property {string} record
 * @property {Offer & {cards: string[], rule: string}} [answer]
 *
 * @typedef {object} Mistake
 * @property {number} index
 * @property {Offer & {cards: string[]}} played
 * @property {Offer & {cards: string[]}} better
 * @property {string} reason
 * @property {boolean} certain
 * @property {string} record The game before it.
 * @property {Frame} table
 *
 * @typedef {object} Step
 * @property {string} chapter
 * @property {string} title
 * @property {Passage} text
 * @property {Passage} [hint]
 * @property {Passage} [done]
 * @property {Passage} [missed]
 * @property {string[]} points
 * @property {Record<string, string>} fields
 * @property {Record<string, StepFrame>} frames
 *
 * @typedef {object} Answer
 * @property {boolean} right
 * @property {string} [card]
 * @property {string} [label]
 * @property {string} [child] The label, or what it says, for children.
 * @property {string} [rule]
 * @property {string} [says] HTML.
 * @property {string} [feedback] HTML.
 * @property {string} [childFeedback] HTML.
 * @property {Sentence} [why]
 *
 * @typedef {object} Question
 * @property {string} kind
 * @property {Passage} [text]
 * @property {Pick<Sentence, "text" | "child">} [asks] The text of a question drawn from play.
 * @property {string} [key] Its right answers, by which repeats are known.
 * @property {Passage} [more]
 * @property {Frame} [table]
 * @property {Frame} [after]
 * @property {boolean} [many]
 * @property {Answer[]} options
 * @property {Pick<Sentence, "text" | "child">[]} story
 * @property {Sentence[]} why
 * @property {string[]} rules
 *
 * @typedef {object} Setup
 * @property {string} game
 * @property {string[]} twists
 * @property {Record<string, string>} fixed
 * @property {number[]} players
 * @property {string[]} levels Those of the computer's players that differ in this game.
 * @property {{name: string, label: string, choices: [string, string][], takesNumbers?: [number, number]}[]} options
 *
 * @typedef {object} PageData
 * @property {string} game
 * @property {boolean} playable
 * @property {Rung[]} ladder
 * @property {Record<string, Setup>} setups
 * @property {Step[]} steps
 * @property {Question[]} questions
 *
 * @typedef {object} Exhibit A position to open with, and what a rule says of a move in it.
 * @property {GameFrame} frame
 * @property {string[]} people
 * @property {number} seed
 * @property {Sentence[]} said
 * @property {boolean} [allowed]
 *
 * @typedef {object} Guest A game shown on a page that is not its own.
 * @property {Setup} setup
 * @property {Rung[]} ladder
 * @property {import("./page.js").Rules} [rules] Where to find its rules, if not on the page.
 * @property {Exhibit} [exhibit]
 * @property {string} [keptAs] What its progress is kept under, in place of a game's id.
 *
 * @typedef {object} Seating Who plays a game, and how.
 * @property {string[]} people A name for each seat that a person plays, and "" for the others.
 * @property {number} seed
 * @property {string} level
 * @property {boolean} open
 *
 * @typedef {object} Standing
 * @property {string} record
 * @property {boolean} [isOver] It has its result, or was stopped between deals.
 * @property {boolean} [isVisiting] It came from a link or a lesson.
 * @property {number} [at] When it was last played, in milliseconds since 1970.
 * @typedef {Seating & Standing} SavedGame
 *
 * @typedef {object} Practice
 * @property {number} seed
 * @property {Record<string, number>} misses
 * @property {string[][]} [asked] The rule and the key of each question that came just before.
 * @property {number} [own] One of the page's questions, which is asked in place of a fresh one.
 * @property {number[]} [given]
 *
 * @typedef {object} QuizPlace
 * @property {number} at The question; past the last, the result.
 * @property {number} score
 * @property {number[]} [missed] The questions that will come round again after the last.
 * @property {number[]} [given] The options chosen, once it is answered.
 * @property {Practice} [practice] The question from play that is shown instead.
 */

export {};
