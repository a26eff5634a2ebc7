// The game that a replay is of: where it comes from, and what is said of it.
const { random } = require('../../services/clock.js')
const history = require('../../services/history.js')
const { failure } = require('../../wuziqi/core.js')
const { passed } = require('../shared/passed.js')
const { endingText, gameWords, resultText } = require('../shared/words.js')
const { replayWords } = require('./words.js')

/** @typedef {import('../../wuziqi/game.js').Game} Game */
/** @typedef {import('../../wuziqi/index.js').Wuziqi['Game']} Games */

/**
 * @typedef {object} Subject
 * @property {Game} game
 * @property {boolean} isKept
 * @property {number | null} [level] the computer's, if the player played it
 * @property {number} [grade]
 * @property {import('../../wuziqi/game.js').Colour | null} side the player's own, if they played it
 * @property {import('../shared/passed.js').Reading | null} reading set for an import, to read it again
 */

// A record can hold more text than `setData` takes.
const LONGEST_TEXT = 4000
// These go with controls that are on the page. The others say that something was left out.
const GUESSES = ['size-assumed', 'rule-guessed', 'colours-guessed']

/**
 * @param {Games} Game
 * @param {import('../shared/passed.js').Reading} reading
 * @returns {Subject}
 */
function fromReading(Game, reading) {
  const game = Game.fromRecord(reading.input, Object.assign({ id: random() }, reading.options))
  return { game, isKept: false, side: null, reading }
}

/**
 * @param {Games} Game
 * @param {Record<string, string | undefined>} query `name` in the history, else `code`, else an import
 * @returns {Subject}
 */
function find(Game, { name, code }) {
  const entry = name && history.read(name)
  if (entry)
    return {
      game: history.open(Game, entry),
      isKept: true,
      side: entry.side,
      level: entry.level,
      grade: Object(entry).grade,
      reading: null,
    }
  if (code !== undefined) return { game: Game.fromShareCode(code), isKept: false, side: null, reading: null }
  if (name || !passed.reading) throw failure('unreadable-entry', 'there is no such game')
  return fromReading(Game, passed.reading)
}

/** @param {{ code: string, message: string }[]} notes */
const notesText = (notes) => notes.map(({ code, message }) => replayWords().notes[code] || message).join('\n')

/** @param {Game} game */
const leftOutText = (game) => notesText(game.info().notes.filter(({ code }) => !GUESSES.includes(code)))

/** @param {Subject} subject */
function heading({ game, side, reading, isKept }) {
  const [info, words] = [game.info(), gameWords()]
  const { black, white } = info.players
  const isSizeOpen =
    reading && (reading.options.size || info.notes.some(({ code }) => code === 'size-assumed'))
  return {
    result: resultText(info, side),
    ending: endingText(info),
    players: black || white ? `${black || '?'} – ${white || '?'}`.slice(0, LONGEST_TEXT) : '',
    rule: words.rules[info.rule],
    size: words.lines(info.size),
    total: game.moves().length,
    canChangeRule: Boolean(reading),
    canChangeSize: Boolean(isSizeOpen),
    canKeep: !isKept,
  }
}

/**
 * @param {Game} game
 * @returns {string[]} what to say below the board, by the number of moves shown
 */
function remarks(game) {
  const { comments, notes } = game.info()
  const texts = ['', ...game.moves().map(() => '')]
  for (const { after, text } of comments) texts[after] = text.slice(0, LONGEST_TEXT)
  // The replay opens on the last move, so that is where the reader's notes are seen.
  texts.push([notesText(notes), texts.pop()].filter(Boolean).join('\n'))
  return texts
}

module.exports = { find, fromReading, heading, leftOutText, remarks }
