// Which study in the store is that of a game, however the game was opened.
const { digest } = require('../../storage/stored.js')
const { Study } = require('../../wuziqi/study.js')
const { using } = require('../../wuziqi/using.js')
const { familyOf } = require('./kept.js')

/** @typedef {import('../history/history.js').History} History */

// Format 1 named a past game's study after its entry in the history.
const AFTER_ENTRY = 'game-'
// No single game is longer, and a longer record would be slow to read twice.
const LONGEST_GAME = 64 * 1024

/**
 * It comes from the moves and the result. Names and comments add to it, so that nobody's notes hide another's.
 * @param {Game} game
 */
function nameOfGame(game) {
  const { size, rule, protocol, setup, winner, ending, players, comments } = game.info()
  /** @param {Point[]} points */
  const numbers = (points) => points.map(({ col, row }) => row * size + col)
  const stones = [numbers(setup.black).sort(), numbers(setup.white).sort(), setup.turn]
  const facts = [size, rule, stones, numbers(game.moves()), winner, ending]
  // The same stones may come of other swaps, offers or passes.
  const steps = game.log().filter(({ action }) => action.type !== 'place')
  const story =
    protocol || steps.length > 0 ? [protocol, steps.map(({ after, action }) => [after, action])] : []
  const moves = `moves-${digest(JSON.stringify([...facts, ...story]))}`
  const words = [players.black, players.white, ...comments.map((comment) => Object.values(comment))]
  return words.some(Boolean) ? `${moves}-${digest(JSON.stringify(words))}` : moves
}

/**
 * A record that holds one game and no more has that game's study, unless it has one of its own already.
 * @param {{ input: import('./contents.js').Input, options: import('./kept.js').Options }} record
 * @param {string} origin its digest
 * @param {string[]} stored the names of the studies
 */
function nameOfRecord({ input, options }, origin, stored) {
  // The size changes which points the moves of some formats mean.
  const own = `record-${origin}${options.size ? `-${options.size}` : ''}`
  if (stored.some((name) => familyOf(name) === own)) return own
  if ((typeof input === 'string' ? input.length : input.byteLength) > LONGEST_GAME) return own
  /** @param {Study} study */
  const sgfOf = (study) => study.toRecord('sgf').replace(/DT\[.*?\]/, '')
  return using(Study.fromRecord(input, options), (study) =>
    using(study.mainLine(0), (game) => {
      const isPlain = sgfOf(study) === using(Study.fromGame(game), sgfOf) && study.about(0).problemCount === 0
      return isPlain ? nameOfGame(game) : own
    }),
  )
}

/**
 * @param {string} name of a study
 * @returns {string} the entry in the history that it is named after, or empty
 */
const entryOf = (name) => (name.startsWith(AFTER_ENTRY) ? familyOf(name).slice(AFTER_ENTRY.length) : '')

/**
 * @param {History} history
 * @param {string[]} stored the names of the studies
 * @param {string} name from `nameOfGame` or `nameOfRecord`
 * @returns {string} the name under which that study is, or will be
 */
function locate(history, stored, name) {
  const names = stored.slice().sort()
  return (
    names.find((other) => familyOf(other) === name) ||
    names.find((other) => entryOf(other) && history.inspect(entryOf(other), nameOfGame) === name) ||
    // A link has a game's moves without its names and comments.
    names.find((other) => name.startsWith('moves-') && other.startsWith(`${name}-`)) ||
    name
  )
}

module.exports = { entryOf, locate, nameOfGame, nameOfRecord }
