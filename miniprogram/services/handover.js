// Passes a position from another page to the play page, which keeps the game in progress until its player agrees.
const { returnTo } = require('./navigation.js')

/**
 * @typedef {object} Offer
 * @property {import('../wuziqi/game.js').GameOptions} options
 * @property {import('../wuziqi/game.js').Point[]} moves
 * @property {'person' | 'computer'} opponent
 */

/** @type {Offer | null} */
let offer = null

/**
 * Opens the play page on a position. The caller still owns its game.
 * @param {import('../wuziqi/game.js').Game} game
 * @param {'person' | 'computer'} opponent
 * @param {number} [count] how many of its moves to keep; all by default
 */
function playOn(game, opponent, count) {
  const { size, rule, setup } = game.info()
  offer = { options: { size, rule, setup }, moves: game.moves().slice(0, count), opponent }
  returnTo('/pages/play/play')
}

/** @returns {Offer | null} each offer once */
function takeOffer() {
  const taken = offer
  offer = null
  return taken
}

module.exports = { playOn, takeOffer }
