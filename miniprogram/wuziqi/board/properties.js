// The component's properties, and what they ask of the game, its view and the computer.
const { failure } = require('../core.js')

const PROPERTIES = {
  size: { type: Number, value: 15 },
  rule: { type: String, value: 'freestyle' },
  protocol: { type: String, value: '' },
  foulsLose: { type: Boolean, value: false },
  record: { type: String, value: '' },
  computer: { type: String, value: '' },
  level: { type: Number, value: 3 },
  grade: { type: Number, value: 0 },
  marks: { type: Array, value: /** @type {import('../view.js').Mark[]} */ ([]) },
  theme: { type: String, value: 'wood' },
  confirm: { type: Boolean, value: false },
  numbers: { type: Boolean, value: false },
  coordinates: { type: Boolean, value: true },
  animate: { type: Boolean, value: false },
  movable: { type: String, value: 'both' },
  readOnly: { type: Boolean, value: false },
  wasmPath: { type: String, value: '' },
}

/** @typedef {{ [Name in keyof typeof PROPERTIES]: (typeof PROPERTIES)[Name]['value'] }} Properties */

const SEARCH_MILLIS = 1000

/** @type {Record<string, import('../game.js').Seat>} the computer keeps its seat if the colours are swapped */
const SEAT_AGAINST = { black: 'second', white: 'first' }

/** @param {Properties} properties */
function viewOf({ theme, confirm, numbers, coordinates, animate, movable, readOnly, computer }) {
  const person = SEAT_AGAINST[computer]
  const mayMove =
    movable === 'both' || movable === person || (movable in SEAT_AGAINST && movable !== computer)
  const allowed = !person ? movable : mayMove ? person : 'none'
  return { theme, confirm, numbers, coordinates, animate, movable: readOnly ? 'none' : allowed }
}

const DEFAULTS = /** @type {Properties} */ (
  Object.assign({}, ...Object.entries(PROPERTIES).map(([name, { value }]) => ({ [name]: value })))
)

/**
 * What must be done afresh. A view option that has always had its default is left to a lent game.
 * @param {Properties | null} last `null` at first
 * @param {Properties} next
 */
function changesBetween(last, next) {
  const before = last || DEFAULTS
  /** @param {(keyof Properties)[]} names */
  const differ = (...names) =>
    names.some((name) => JSON.stringify(before[name]) !== JSON.stringify(next[name]))
  /** @type {Record<string, unknown>} */
  const shown = viewOf(before)
  const view = Object.entries(viewOf(next)).filter(([name, value]) => value !== shown[name])
  return {
    start: !last || differ('size', 'rule', 'protocol', 'foulsLose', 'record'),
    // One by one, so that a bad option does not keep the others back.
    view: view.map(([name, value]) => ({ [name]: value })),
    marks: differ('marks'),
    opponent: differ('computer', 'level', 'grade'),
  }
}

/**
 * @param {Properties} properties
 * @returns {{ person: import('../game.js').Seat, strength: import('../computer/opponent.js').ComputerOpponent['strength'] } | null}
 */
function opponentOf({ computer, level, grade }) {
  if (!computer) return null
  if (computer !== 'black' && computer !== 'white') {
    throw failure('bad-option', `computer must be "black", "white" or empty, not "${computer}"`)
  }
  return {
    person: SEAT_AGAINST[computer],
    strength: Object.assign({ millis: SEARCH_MILLIS }, grade ? { grade } : { level }),
  }
}

/** A save is JSON, which no record is. @param {string} record */
const isSave = (record) => record.startsWith('{"')

/**
 * The game that a board starts from.
 * @param {typeof import('../game.js').Game} Game
 * @param {Properties} properties
 */
function startingGame(Game, { size, rule, protocol, foulsLose, record }) {
  // A property that was left alone must not overrule what the record or the protocol says.
  const options = /** @type {import('../game.js').GameOptions} */ ({
    size: size === DEFAULTS.size ? undefined : size,
    rule: rule === DEFAULTS.rule ? undefined : rule,
    foulsLose,
  })
  if (!record) return new Game(Object.assign(options, protocol && { protocol }))
  return isSave(record) ? Game.restore(record) : Game.fromRecord(record, options)
}

module.exports = { PROPERTIES, changesBetween, isSave, opponentOf, startingGame }
