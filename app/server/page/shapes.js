// What the server sends. app/server/screen_json.cpp and form_json.cpp write it, in the phone's language.

/**
 * @typedef {Record<string, string>} Texts
 * @typedef {{procedure?: string, inputs?: Texts, calls?: Texts, answers?: string, mends?: string}} Opening
 *
 * @typedef {object} Result
 * @property {string} headline
 * @property {string} rest
 * @property {string} secret
 * @property {{label: string, faces: number[], total: number | null}[]} dice
 * @property {string[]} steps
 * @property {{text: string, warns: boolean, secret: boolean}[]} remarks
 * @property {{label: string, value: string, part: boolean}[]} working
 *
 * @typedef {{name: string, label: string, command: boolean, state: string, particulars: string}} RosterRow
 * @typedef {{name: string, colour: string, rows: RosterRow[]}} Army
 * @typedef {{label: string, opens: Opening | null}} Errand
 * @typedef {{id: string, text: string, status: string, withdrawable: boolean, warns: boolean}} Declared
 * @typedef {{id: string, name: string, isSide: boolean, throwsCount: boolean, phones: string}} Seat
 *
 * @typedef {object} Review
 * @property {string} id
 * @property {string} heading
 * @property {boolean} overtaken
 * @property {string} colour
 * @property {boolean} accepted
 * @property {string} text
 * @property {string} dice
 * @property {string} odds
 * @property {string} caution
 * @property {string} obstacle
 * @property {Opening | null} opens
 *
 * @typedef {object} UmpiresPart
 * @property {number} records
 * @property {Review[]} queue
 * @property {string} notice
 * @property {string[]} reminders
 * @property {string} onward
 * @property {string} undoes
 * @property {boolean} redoable
 * @property {Seat[]} seats
 *
 * @typedef {object} Scene
 * @property {string} title
 * @property {string} seat
 * @property {string} colour
 * @property {string} time
 * @property {string} phase
 * @property {string[]} standing
 * @property {Result[]} results
 * @property {{request: string, what: string, bands: string, colour: string} | null} [awaited]
 * @property {Army[]} [armies]
 * @property {{heading: string, text: string}[]} [briefing]
 * @property {{id: string, label: string, common: boolean}[]} [procedures]
 * @property {Errand[]} [due]
 * @property {{declared: Declared[], throws: Errand[]}} [side]
 * @property {UmpiresPart} [umpire]
 *
 * @typedef {{label: string, text: string, appends: boolean}} Key
 *
 * @typedef {object} Row
 * @property {string} name
 * @property {string} label
 * @property {"one" | "several" | "tick" | "number" | "text"} kind
 * @property {string} value
 * @property {string} words
 * @property {string} hint
 * @property {boolean} essential
 * @property {boolean} optional
 * @property {boolean} gap
 * @property {boolean} question
 * @property {boolean} fault
 * @property {boolean} more
 * @property {{id: string, label: string, group: string}[]} choices
 * @property {Key[]} keys
 *
 * @typedef {object} ThrowBox
 * @property {string} key
 * @property {string} dice
 * @property {string} heading
 * @property {string} readBack
 * @property {boolean} fault
 * @property {boolean} open
 * @property {boolean} fixed
 * @property {Key[]} keys
 *
 * @typedef {object} Form
 * @property {string} title
 * @property {string[]} parties
 * @property {string[]} stages
 * @property {number} stage
 * @property {Row[]} rows
 * @property {boolean} rolls
 * @property {ThrowBox[]} throws
 * @property {string} working
 * @property {string} odds
 * @property {string} caution
 * @property {string} refusal
 * @property {boolean} overrulable
 * @property {boolean} unfinished
 * @property {boolean} due
 * @property {boolean} skippable
 *
 * @typedef {{cells: string[], band: boolean, note: string}} SheetRow
 * @typedef {{text: string, heading: boolean, columns?: number, headings?: string[], rows?: SheetRow[]}} SheetBlock
 *
 * What a request came to. `lost` means that no answer arrived, so it may or may not have been carried out.
 * @typedef {{error?: string, way_out?: string, next?: Opening, lost?: boolean}} Outcome
 */

export {};
