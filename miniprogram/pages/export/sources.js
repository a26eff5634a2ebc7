// The forms in which each kind of thing can be exported.
const { backupLines } = require('../../controllers/backup.js')
const { headerLine } = require('../../controllers/backup-file.js')
const { sgfOfHistory } = require('../../controllers/history-list.js')
const { allKinds } = require('../../controllers/kinds.js')
const { clock } = require('../../services/clock.js')
const { history, store } = require('../../services/store.js')
const { resultTitle } = require('../shared/pictures.js')
const { dayText, gameWords } = require('../shared/words.js')

/** @typedef {import('../../wuziqi/index.js').Wuziqi} Wuziqi */
/** @typedef {import('../../wuziqi/game.js').Game} Game */

/**
 * One game's save, with its study's SGF if it has one; all that the store holds; or a message that the clipboard refused.
 * @typedef {{ save: string, sgf?: string } | { everything: true } | { message: string }} Source
 */

/** @typedef {{ items: string[], unreadable: number }} Written any run of the items is a whole text too */

/**
 * @typedef {object} Form
 * @property {string} id
 * @property {string} extension of its file; empty if it has none
 * @property {() => import('../../controllers/slices.js').Steps<Written>} write
 * @property {(count: number) => string} [header] goes before that many items
 */

/**
 * @param {string} id
 * @param {string} extension
 * @param {() => string} write
 * @returns {Form}
 */
const shortForm = (id, extension, write) => ({
  id,
  extension,
  *write() {
    yield
    return { items: [write()], unreadable: 0 }
  },
})

/**
 * @param {Wuziqi} wuziqi
 * @param {{ save: string, sgf?: string }} source
 * @returns {Form[]}
 */
function formsOfGame({ Game }, { save, sgf }) {
  /** @param {(game: Game) => string} write */
  const written = (write) => {
    const game = Game.restore(save)
    try {
      return write(game)
    } finally {
      game.free()
    }
  }
  // The code of an unfinished game would start a match with whoever pasted it.
  const message = written((game) =>
    game.info().turn ? '' : `${gameWords().codeMessage(resultTitle(game))}\n${game.shareCode()}`,
  )
  return [
    shortForm('sgf', 'sgf', () => sgf || written((game) => game.toRecord('sgf'))),
    shortForm('psq', 'psq', () => written((game) => game.toRecord('psq'))),
    shortForm('text', 'txt', () => written((game) => game.toRecord('text', { header: true }))),
    ...(message ? [shortForm('code', '', () => message)] : []),
  ]
}

/**
 * @param {Wuziqi} wuziqi
 * @param {Source | null} source
 * @returns {Form[]}
 */
function formsOf(wuziqi, source) {
  if (!source) return []
  if ('save' in source) return formsOfGame(wuziqi, source)
  if ('message' in source) return [shortForm('code', '', () => source.message)]
  const write = () => backupLines(store, allKinds(wuziqi))
  return [
    { id: 'backup', extension: 'txt', write, header: (count) => headerLine(clock.now(), count) },
    { id: 'games', extension: 'sgf', write: () => sgfOfHistory(history, dayText) },
  ]
}

module.exports = { formsOf }
