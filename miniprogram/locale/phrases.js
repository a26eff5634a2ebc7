// Results, dates and refusals, put into words.
const { describe } = require('../wuziqi/core.js')
const { words } = require('./index.js')

/** @typedef {{ winner: Colour | null, ending: string | null }} Result */
/** @typedef {{ title: string, tone: 'win' | 'loss' | 'draw' }} Verdict */

/** @type {Record<string, string>} to a player, a puzzle's code is a code like any other */
const SAME_WORDS = {
  'no-puzzle-code': 'no-share-code',
  'bad-puzzle-code': 'damaged-share-code',
  'newer-puzzle-code': 'newer-share-code',
}

/** @param {(string | false | null | undefined)[]} parts */
const joined = (parts) => parts.filter(Boolean).join(' · ')

/** @param {string} text */
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1)

/**
 * @param {Result} result
 * @param {Colour | null} [side] the reader's own, to say "you"
 */
function resultText({ winner, ending }, side) {
  const { game } = words()
  if (!winner) return ending ? game.draw : game.unfinished
  if (side) return side === winner ? game.youWon : game.youLost
  return game.wins(game.pieces[winner])
}

/**
 * @param {Result} result
 * @param {Colour | null} side the player's. Where two share the board, somebody here has won
 * @returns {Verdict}
 */
function verdict(result, side) {
  const [{ winner }, { game }] = [result, words()]
  if (winner && !side) return { title: game.victory(game.pieces[winner]), tone: 'win' }
  return { title: resultText(result, side), tone: !winner ? 'draw' : winner === side ? 'win' : 'loss' }
}

/** @param {Result} result */
function endingText({ winner, ending }) {
  const { endings, pieces } = words().game
  const phrase = ending && endings[ending]
  return phrase ? phrase(winner === 'black' ? pieces.white : pieces.black) : ''
}

/**
 * The title of a card or a message that holds a finished game.
 * @param {Game} game
 * @param {{ boast?: string, assisted?: boolean }} [about] a boast stands in place of the result
 */
function resultTitle(game, { boast, assisted = false } = {}) {
  const [said, info, handicap] = [words().game, game.info(), game.handicap()]
  const result = boast || joined([said.app, resultText(info), said.moves(info.moveCount)])
  return joined([result, handicap ? said.handicap(handicap.stones) : assisted && said.assisted])
}

/** @param {Rule} rule */
const ruleText = (rule) => words().game.rules[rule]

/** @param {Pick<ReturnType<Game['info']>, 'protocol'>} info */
const protocolText = ({ protocol }) => (protocol ? words().game.protocols[protocol] : '')

/** @param {number} value */
const twoDigits = (value) => String(value).padStart(2, '0')

/** @param {number} time */
function dayText(time) {
  const date = new Date(time)
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`
}

/** @param {number} time */
function timeText(time) {
  const date = new Date(time)
  return `${dayText(time)} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`
}

/** @param {number} seconds */
const clockText = (seconds) => `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`

/** A short number by which both friends can tell one game from another. @param {number} id */
const gameNumber = (id) => `#${String(id % 10000).padStart(4, '0')}`

/** What a record's reader left out or guessed. @param {{ code: string, message: string }} note */
const noteText = ({ code, message }) => words().notes[code] || message

/** An error that nobody foresaw is told in its own words. @param {unknown} error */
function refusalText(error) {
  const { code, message } = describe(error)
  const own = words().refusals[SAME_WORDS[code] || code] || `${capitalised(message)}.`
  return typeof own === 'string' ? own : own(/** @type {import('./zh.js').Place} */ (error))
}

module.exports = {
  capitalised,
  clockText,
  dayText,
  endingText,
  gameNumber,
  joined,
  noteText,
  protocolText,
  refusalText,
  resultText,
  resultTitle,
  ruleText,
  timeText,
  verdict,
}
