// A room as the server tells it. docs/contributors/protocol.md describes each field.
const { Game } = require('../../wuziqi/game.js')

/** @typedef {import('../../wuziqi/game.js').Action} Action */
/** @typedef {import('../../wuziqi/game.js').Seat} Seat */
/** @typedef {'undo' | 'draw' | 'rematch'} Wish */

/**
 * @typedef {object} Options
 * @property {number} size
 * @property {Rule} rule
 * @property {{ perMove: number | null, perGame: number | null, increment?: number | null }} timeLimit
 * @property {import('../../wuziqi/game.js').GameOptions['protocol']} [protocol]
 * @property {boolean} [foulsLose]
 */

/**
 * @typedef {object} State
 * @property {Seat | null} you
 * @property {Options} options
 * @property {Action[]} actions
 * @property {Colour | null} winner
 * @property {string | null} ending
 * @property {Record<Colour, { used: number, left: number | null }>} clocks
 * @property {Colour | null} running
 * @property {Record<Seat, { picture: number | null } | null>} seats
 * @property {{ seat: Seat, what: Wish } | null} request
 * @property {{ seat: Seat, what: Wish } | null} declined
 * @property {number} round
 * @property {Record<Seat | 'draws', number>} score
 * @property {number} epoch
 * @property {number} version
 */

/** @typedef {{ seq: number, epoch: number, action: Action }} Unsent an action that the server has not confirmed */

// Longer than any time limit.
const ALL_TIME_MILLIS = 2 ** 32 - 1
// The ids of a card's rematches follow one another, so a room's keep apart.
const ID_STEP = 7919

/** @param {State} state */
const isFull = ({ seats }) => Boolean(seats.first && seats.second)

/** @param {Action | undefined} action tells it from the others, however its JSON is ordered */
function keyOf(action) {
  return JSON.stringify(action, ['type', 'count', 'point', 'points', 'col', 'row'])
}

/**
 * What a state leaves of a seat's unsent actions. Each counts on those before it, so they are lost together.
 * @param {Unsent[]} unsent
 * @param {State} state
 * @returns {{ waiting: Unsent[], isLost: boolean }}
 */
function settled(unsent, { actions, epoch, ending, you }) {
  const at = unsent.findIndex(({ seq, action }) => keyOf(actions[seq]) !== keyOf(action))
  const next = unsent[at]
  const fits = Boolean(next && you && !ending) && next.epoch === epoch && next.seq === actions.length
  return { waiting: fits ? unsent.slice(at) : [], isLost: Boolean(next) && !fits }
}

/**
 * @param {string} room
 * @param {State} state
 * @param {Action[]} [actions] instead of the state's, and then with no loss on time
 * @returns {Game} for the caller to free
 */
function gameOf(room, state, actions) {
  const { size, rule, timeLimit, protocol, foulsLose } = state.options
  const id = (Number(room) + ID_STEP * state.round) % 2 ** 32
  const game = new Game({ size, rule, timeLimit, protocol, foulsLose, id })
  try {
    for (const action of actions || state.actions) game.act(action)
  } catch (error) {
    game.free()
    throw error
  }
  if (!actions && state.ending === 'time') game.tick(ALL_TIME_MILLIS)
  return game
}

/** The room that a text names: alone, in a link, or in three groups of digits. @param {string} text */
function roomIn(text) {
  const digits = text.replace(/[０-９]/g, (digit) => String(digit.charCodeAt(0) - 0xff10))
  const found = /[?&]room=(\d{12})(?!\d)/.exec(digits) || /^\s*(\d{4}[\s-]*\d{4}[\s-]*\d{4})\s*$/.exec(digits)
  return found ? found[1].replace(/\D/g, '') : null
}

/** For reading aloud. @param {string} room */
const spelled = (room) => room.replace(/\d{4}(?=\d)/g, '$& ')

module.exports = { ALL_TIME_MILLIS, gameOf, isFull, keyOf, roomIn, settled, spelled }
