// What the computer says. Each remark is read off the board after its move, so none is untrue, and none gives a move away.
const { using } = require('../../wuziqi/using.js')

/** @typedef {'hello' | 'three' | 'four' | 'openFour' | 'win' | 'loss' | 'draw'} Remark */

/** The computer's grades, as <ui-face> names them. */
const FACES = ['chick', 'mouse', 'duck', 'sheep', 'cat', 'dog', 'monkey', 'bear', 'owl', 'dragon']

/** @type {(game: Game, colour: Colour) => string[]} */
const kindsOf = (game, colour) => game.threats(colour).map(({ kind }) => kind)

/**
 * @param {Game} game
 * @param {Colour} side the player's
 * @returns {Remark | null}
 */
function remarkOn(game, side) {
  const [{ winner, turn, moveCount }, log, phase] = [game.info(), game.log(), game.phase()]
  if (!phase) return !winner ? 'draw' : winner === side ? 'loss' : 'win'
  if (log.length < 2) return 'hello'
  if (phase.opening || turn !== side || log[log.length - 1].action.type !== 'place') return null
  const [before, after] = [
    using(game.copy(moveCount - 1), (earlier) => kindsOf(earlier, side)),
    kindsOf(game, side),
  ]
  if (before.includes('open-four')) return 'openFour'
  if (before.includes('four')) return after.includes('four') ? null : 'four'
  // A low grade may miss a three, and then it has not seen it.
  return before.includes('three') && after.length === 0 ? 'three' : null
}

module.exports = { FACES, remarkOn }
