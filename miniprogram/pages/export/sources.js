// The forms in which each kind of thing can be exported.
const history = require('../../services/history.js')
const { resultTitle } = require('../shared/pictures.js')
const { dayText, gameWords } = require('../shared/words.js')
const { exportWords } = require('./words.js')

/** @typedef {import('../../wuziqi/index.js').Wuziqi['Game']} Games */

/**
 * One game's save, games in the history, or a message that the clipboard refused.
 * @typedef {{ save: string } | { names: string[] } | { message: string }} Source
 */

/** @typedef {{ text: string, warning?: string }} Written */

/**
 * @typedef {object} Form
 * @property {string} id
 * @property {string} name
 * @property {string} how
 * @property {() => Written} write for the box and the clipboard
 * @property {{ extension: string, write: () => Written } | null} file
 */

// More would make the text box slow.
const GAMES_IN_A_PART = 100
const EXTENSIONS = /** @type {const} */ ([
  ['sgf', 'sgf'],
  ['psq', 'psq'],
  ['text', 'txt'],
])

/**
 * @param {() => import('../../wuziqi/game.js').Game} open
 * @param {(game: import('../../wuziqi/game.js').Game) => string} write
 */
function written(open, write) {
  const game = open()
  try {
    return write(game)
  } finally {
    game.free()
  }
}

/**
 * @param {Games} Game
 * @param {string} save
 * @returns {Form[]}
 */
function formsOfGame(Game, save) {
  const { formats } = exportWords()
  const open = () => Game.restore(save)
  const records = EXTENSIONS.map(([id, extension]) => {
    const write = () => ({
      text: written(open, (game) => game.toRecord(id, { header: true })),
    })
    return Object.assign({ id, write, file: { extension, write } }, formats[id])
  })
  const message = written(open, (game) => {
    // The code of an unfinished game would start a match with whoever pasted it.
    return game.info().turn ? '' : `${gameWords().codeMessage(resultTitle(game))}\n${game.shareCode()}`
  })
  const code = Object.assign({ id: 'code', write: () => ({ text: message }), file: null }, formats.code)
  return message ? [...records, code] : records
}

/**
 * @param {Games} Game
 * @param {string} name
 * @returns {string} with the day on which it was played; empty if it cannot be read
 */
function sgfOfKept(Game, name) {
  const entry = history.read(name)
  try {
    if (!entry) return ''
    const date = entry.opponent === 'record' ? '' : dayText(entry.time)
    return written(
      () => history.open(Game, entry),
      (game) => game.toRecord('sgf', { date }),
    )
  } catch (_error) {
    return ''
  }
}

/**
 * @param {Games} Game
 * @param {string[]} names
 * @returns {Form[]}
 */
function formsOfHistory(Game, names) {
  const { all, few, skipped } = exportWords()
  /** @param {string[]} some */
  const writerOf = (some) => () => {
    const games = some.map((name) => sgfOfKept(Game, name)).filter(Boolean)
    return {
      text: games.join(''),
      warning: games.length < some.length ? skipped(some.length - games.length) : '',
    }
  }
  const how = (names.length > GAMES_IN_A_PART ? all : few)(names.length)
  const file = { extension: 'sgf', write: writerOf(names) }
  return Array.from({ length: Math.ceil(names.length / GAMES_IN_A_PART) }, (_, part) => {
    const start = part * GAMES_IN_A_PART
    const some = names.slice(start, start + GAMES_IN_A_PART)
    return {
      id: `part-${part}`,
      name: `${start + 1}–${start + some.length}`,
      how,
      write: writerOf(some),
      file,
    }
  })
}

/**
 * @param {Games} Game
 * @param {Source | null} source
 * @returns {Form[]}
 */
function formsOf(Game, source) {
  if (!source) return []
  if ('save' in source) return formsOfGame(Game, source.save)
  if ('names' in source) return formsOfHistory(Game, source.names)
  const { formats, byHand } = exportWords()
  return [
    Object.assign(
      { id: 'code', write: () => ({ text: source.message, warning: byHand }), file: null },
      formats.code,
    ),
  ]
}

module.exports = { formsOf }
