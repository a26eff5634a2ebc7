// The player's choices: how boards look and feel, and how a new game is set up.
const { fieldsOf, isSame } = require('../storage/stored.js')

// From this many lines a cell is so narrow that a slip is likely.
const CONFIRM_FROM_LINES = 19

const TIME_LIMITS = {
  none: { perMove: null, perGame: null },
  'move-15s': { perMove: 15000, perGame: null },
  'move-60s': { perMove: 60000, perGame: null },
  'game-5m': { perMove: null, perGame: 300000 },
  'game-10m': { perMove: null, perGame: 600000 },
}

/**
 * @typedef {object} Preferences
 * @property {import('../wuziqi/generated/glue.js').Theme} theme
 * @property {boolean | null} confirm `null` until chosen: then it follows the board's size
 * @property {boolean} numbers
 * @property {boolean} threats whether the opponent's threes and fours are marked
 * @property {boolean} animate
 * @property {boolean} vibrate
 * @property {boolean} sound
 * @property {boolean} talk whether the computer speaks
 * @property {boolean} faceToFace whether the far player's seat is turned towards them
 */

/**
 * @typedef {object} NewGame
 * @property {'person' | 'computer'} opponent
 * @property {number} grade the computer's, kept while two people play
 * @property {Colour} colour the player's against the computer
 * @property {Rule} rule
 * @property {number} size
 * @property {keyof typeof TIME_LIMITS} limit
 * @property {number} handicap the stones given to the near seat
 * @property {number | null} opening its place in `Openings.all`
 * @property {import('../wuziqi/generated/glue.js').Protocol | null} protocol
 * @property {boolean} foulsLose
 * @property {boolean} hasOwnTime whether the next two stand in place of `limit`
 * @property {number} minutes for each player's whole game
 * @property {number} increment the seconds that are added after each turn
 */

/** @typedef {Preferences & NewGame} Choices */

// The rules and sizes that pages offer, in their order.
const RULES = /** @type {const} */ (['freestyle', 'standard', 'renju'])
const SIZES = [9, 13, 15, 19]
const RECORD_SIZES = [...SIZES, 20]

/** @param {number} count */
const upTo = (count) => Array.from(Array(count).keys())

/** @type {{ [Name in keyof Choices]: Choices[Name][] }} the default comes first */
const ALLOWED = {
  theme: ['wood', 'paper'],
  confirm: [null, true, false],
  numbers: [false, true],
  threats: [false, true],
  animate: [true, false],
  vibrate: [true, false],
  sound: [true, false],
  talk: [true, false],
  faceToFace: [false, true],
  opponent: ['person', 'computer'],
  grade: upTo(11).slice(1),
  colour: ['black', 'white'],
  rule: [...RULES],
  size: [15, 9, 13, 19],
  limit: /** @type {Choices['limit'][]} */ (Object.keys(TIME_LIMITS)),
  handicap: upTo(4),
  opening: [null, ...upTo(26)],
  protocol: [null, 'swap2', 'yamaguchi', 'soosyrv-8', 'taraguchi-10'],
  foulsLose: [false, true],
  hasOwnTime: [false, true],
  minutes: [10, ...upTo(301).slice(1)],
  increment: [5, ...upTo(301)],
}

/** @type {Choices & Record<string, unknown>} */
const DEFAULTS = Object.assign({}, ...Object.entries(ALLOWED).map(([name, [value]]) => ({ [name]: value })))

/**
 * @param {unknown} given
 * @param {(name: string, value: unknown) => boolean} [isWanted]
 * @returns {Partial<Choices>} without whatever is unknown
 */
function known(given, isWanted = () => true) {
  /** @type {Record<string, unknown>} */
  const chosen = {}
  for (const [name, allowed] of Object.entries(ALLOWED)) {
    const value = fieldsOf(given)[name]
    if (/** @type {unknown[]} */ (allowed).includes(value) && isWanted(name, value)) chosen[name] = value
  }
  return chosen
}

/** Some stored games and settings give the computer's strength as one of five levels. @param {unknown} level */
const gradeOfLevel = (level) => (typeof level === 'number' ? [3, 5, 7, 9, 10][level - 1] : undefined)

/** @type {Kind<Partial<Choices>>} only what has been chosen, so that a backup adds the rest */
const SETTINGS = {
  key: 'settings',
  version: 1,
  read: (stored) => known(stored),
  merge: (ours, theirs) => known(Object.assign({}, theirs, ours)),
  overrules: (ours, theirs) =>
    Object.entries(theirs).some(
      ([name, value]) => name in ours && ours[/** @type {keyof Choices} */ (name)] !== value,
    ),
}

/** @type {Kind<Partial<Choices>>} a save of the play page may hold them, as its `wishes` */
const WISHES = Object.assign({}, SETTINGS, {
  key: 'play',
  isCache: true,
  read: (/** @type {Record<string, unknown>} */ { wishes }) => known(wishes),
})

class Settings {
  /** @param {Store} store */
  constructor(store) {
    this.saved = store.open(SETTINGS)
    const { state, value } = this.saved.read()
    /** @type {Partial<Choices>} */
    this.chosen = value || {}
    if (state === 'absent') this.inherit(store.open(WISHES).read().value)
    this.saved.watch(() => (this.chosen = this.saved.read().value || this.chosen))
  }

  /** @returns {Choices} */
  all() {
    return Object.assign({}, DEFAULTS, this.chosen)
  }

  /** @param {Partial<Choices>} changes */
  change(changes) {
    const chosen = known(Object.assign({}, this.chosen, changes))
    if (isSame(chosen, this.chosen)) return
    this.chosen = chosen
    this.saved.write(chosen)
  }

  /** Takes over what an earlier release stored, where the player has chosen nothing since. @param {unknown} stored */
  inherit(stored) {
    this.change(known(stored, (name, value) => !(name in this.chosen) && value !== DEFAULTS[name]))
  }
}

/**
 * Whether a stone takes two taps.
 * @param {Preferences} preferences
 * @param {number} size
 */
const confirms = ({ confirm }, size) => (confirm === null ? size >= CONFIRM_FROM_LINES : confirm)

module.exports = {
  ALLOWED,
  DEFAULTS,
  RECORD_SIZES,
  RULES,
  SETTINGS,
  SIZES,
  Settings,
  TIME_LIMITS,
  confirms,
  gradeOfLevel,
}
