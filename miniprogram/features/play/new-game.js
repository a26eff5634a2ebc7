// How the settings become a game.
const { Game } = require('../../wuziqi/game.js')
const { Openings } = require('../../wuziqi/openings.js')
const { gameOptions, withEffects } = require('./conditions.js')

/** @typedef {import('../../wuziqi/series.js').Series} Series */

/**
 * @param {number} id
 * @param {import('../settings.js').NewGame} choices
 * @param {Series} series its players are seated for the new game
 * @param {Game} last
 * @returns {Game}
 */
function newGame(id, choices, series, last) {
  const { opponent, grade, colour, size, handicap, protocol, opening } = choices
  const wasPerson = series.standing(last).grade === null
  if (opponent === 'computer') series.begin(last, { grade, near: colour })
  // With a handicap two people do not swap colours, or it would change hands.
  else if (wasPerson && !handicap) series.rematch(last)
  else series.begin(last, { near: 'black' })

  /** @type {Colour} */
  const own = series.standing(last).near.seat === 'first' ? 'black' : 'white'
  // Settings that were merged from a backup may name more than one way to start.
  const start = handicap ? { handicap: { colour: own, stones: handicap }, protocol: null } : {}
  const game = new Game(Object.assign(gameOptions(choices), { id }, start))
  if (handicap) series.assist()
  else if (opening !== null && !protocol)
    Openings.all(size)[opening].moves.forEach((point) => game.play(point))
  return game
}

/**
 * A handicap belongs to one opponent, so against another the game is even unless the changes say otherwise.
 * @param {import('../settings.js').NewGame} current
 * @param {Partial<import('../settings.js').NewGame>} changes
 */
function withChanges(current, changes) {
  const { opponent, grade } = Object.assign({}, current, changes)
  const isOther = opponent !== current.opponent || (opponent === 'computer' && grade !== current.grade)
  return Object.assign(isOther && current.handicap ? { handicap: 0 } : {}, withEffects(changes))
}

module.exports = { newGame, withChanges }
