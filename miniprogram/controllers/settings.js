// The player's choices.

// From this many lines a cell is so narrow that a slip is likely.
const CONFIRM_FROM_LINES = 19

/**
 * @typedef {object} Settings
 * @property {import('../wuziqi/generated/glue.js').Look} theme
 * @property {boolean | null} confirm `null` until chosen: then it follows the board's size
 * @property {boolean} numbers
 * @property {boolean} animate
 * @property {boolean} vibrate
 * @property {boolean} sound
 * @property {number} level the computer's, kept while two people play
 * @property {import('../wuziqi/game.js').Colour} colour the player's against the computer
 */

/** @type {Record<keyof Settings, unknown[]>} the default comes first */
const ALLOWED = {
  theme: ['wood', 'paper'],
  confirm: [null, true, false],
  numbers: [false, true],
  animate: [true, false],
  vibrate: [true, false],
  sound: [true, false],
  level: [2, 1, 3, 4, 5],
  colour: ['black', 'white'],
}

/**
 * @param {unknown} [stored]
 * @returns {Settings} with the default for any that is missing or unknown
 */
function readSettings(stored) {
  const settings = Object({})
  for (const [name, allowed] of Object.entries(ALLOWED)) {
    const value = Object(stored)[name]
    settings[name] = allowed.includes(value) ? value : allowed[0]
  }
  return settings
}

/**
 * Whether a stone takes two taps.
 * @param {Settings} settings
 * @param {number} size
 */
function confirms({ confirm }, size) {
  return confirm === null ? size >= CONFIRM_FROM_LINES : confirm
}

module.exports = { confirms, readSettings }
