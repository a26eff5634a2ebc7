// The forms in which each kind of thing can be exported.
const { words } = require('../../locale/index.js')
const { dayText, protocolText, resultTitle } = require('../../locale/phrases.js')
const { backupLines } = require('../../storage/backup.js')
const { headerLine, isFileLine } = require('../../storage/backup-file.js')
const { Game } = require('../../wuziqi/game.js')
const { using } = require('../../wuziqi/using.js')
const { sgfOfHistory } = require('../history/list.js')
const { KINDS } = require('./backup.js')

/**
 * One game's save, with the open study that it is in; all that the store holds; or a message that the clipboard refused.
 * @typedef {{ save: string, study: Study } | { everything: true } | { message: string }} Source
 */

/** @typedef {{ items: string[], unreadable: number }} Written any run of the items is a whole text too */

/**
 * @typedef {object} Form
 * @property {string} id
 * @property {string} extension of its file; empty if it has none
 * @property {() => Steps<Written>} write
 * @property {(count: number) => string} [header] goes before that many items
 * @property {(item: string) => boolean} [needsNext] whether an item is of no use without the one after it
 * @property {() => Iterable<{ data: Uint8Array, progress: number }>} [pieces] its file, where that is not the items
 * @property {string[]} [drops] what there is that it cannot hold, in words
 */

// A longer study goes out only as a file, so that it is never one string.
const LONGEST_TEXT_BYTES = 4 * 1024 * 1024
const RENLIB_SIZE = 15
// More would make a text box slow.
const ITEMS_IN_A_PART = 100

/** @type {Record<string, string[]>} */
const CANNOT_HOLD = {
  lib: ['result', 'names', 'rule', 'opening', 'games'],
  psq: ['result', 'opening', 'passes', 'comments', 'variations', 'games'],
  text: ['opening', 'passes', 'names', 'comments', 'variations', 'games'],
  code: ['names', 'comments', 'variations', 'games'],
}

/**
 * @param {Study} study
 * @param {'sgf' | 'lib'} id
 * @returns {Form}
 */
const studyForm = (study, id) => ({
  id,
  extension: id,
  *pieces() {
    // A library is one tree of moves.
    const index = id === 'lib' ? study.info().game : undefined
    for (const { bytes, progress } of study.pieces(id, index)) yield { data: bytes, progress }
  },
  *write() {
    const fileOnly = { items: [], unreadable: 0 }
    if (id === 'lib') return fileOnly
    let length = 0
    for (const { bytes } of study.pieces(id)) {
      length += bytes.length
      if (length > LONGEST_TEXT_BYTES) return fileOnly
      yield
    }
    return { items: [study.toRecord(id)], unreadable: 0 }
  },
})

/**
 * @param {Game} game
 * @param {Study} study
 * @returns {Record<string, unknown>} which of the things that some format cannot hold there are
 */
function contentsOf(game, study) {
  const { players, rule, protocol } = game.info()
  return {
    result: game.isDeclared(),
    names: players.black || players.white,
    rule: rule !== 'freestyle',
    opening: protocol,
    passes: game.log().some(({ action }) => action.type === 'pass'),
    comments: using(study.mainLine(), (line) => line.info().comments.length > 0),
    variations: study.about().hasVariations,
    games: study.info().gameCount > 1,
  }
}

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
 * @param {{ save: string, study: Study }} source
 * @param {boolean} hasFiles
 * @returns {Form[]}
 */
function formsOfGame({ save, study }, hasFiles) {
  return using(Game.restore(save), (game) => {
    const [{ turn, size }, contents] = [game.info(), contentsOf(game, study)]
    /** @type {(id: 'psq' | 'text', extension: string, options?: { header: boolean }) => Form} */
    const recordForm = (id, extension, options) =>
      shortForm(id, extension, () => using(Game.restore(save), (copy) => copy.toRecord(id, options)))
    const message = `${words().game.codeMessage(resultTitle(game))}\n${game.shareCode()}`
    const forms = [
      studyForm(study, 'sgf'),
      ...(hasFiles && size === RENLIB_SIZE ? [studyForm(study, 'lib')] : []),
      recordForm('psq', 'psq'),
      recordForm('text', 'txt', { header: true }),
      // The code of an unfinished game would start a match with whoever pasted it.
      ...(turn ? [] : [shortForm('code', '', () => message)]),
    ]
    const said = words().export
    /** @param {string} part */
    const nameOf = (part) =>
      part === 'opening' ? said.opening(protocolText(game.info())) : said.contents[part]
    for (const form of forms)
      form.drops = (CANNOT_HOLD[form.id] || []).filter((part) => contents[part]).map(nameOf)
    return forms
  })
}

/**
 * @param {import('../history/history.js').History} history
 * @param {Source} source
 * @param {boolean} hasFiles whether this device can send one
 * @returns {Form[]}
 */
function formsOf(history, source, hasFiles) {
  if ('save' in source) return formsOfGame(source, hasFiles)
  if ('message' in source) return [shortForm('code', '', () => source.message)]
  const { store, clock } = history
  const write = () => backupLines(store, KINDS)
  return [
    {
      id: 'backup',
      extension: 'txt',
      write,
      needsNext: isFileLine,
      header: (count) => headerLine(clock.now(), count),
    },
    { id: 'games', extension: 'sgf', write: () => sgfOfHistory(history, dayText) },
  ]
}

/**
 * @param {Form} form
 * @param {string[]} items
 * @returns {string[][]}
 */
function partsOf({ needsNext = () => false }, items) {
  const parts = []
  let start = 0
  for (const [index, item] of items.entries()) {
    if (index + 1 < items.length && (index + 1 - start < ITEMS_IN_A_PART || needsNext(item))) continue
    parts.push(items.slice(start, index + 1))
    start = index + 1
  }
  return parts
}

/**
 * @param {Form} form
 * @param {string[]} items
 */
function* piecesOf({ header, pieces }, items) {
  if (pieces) return yield* pieces()
  if (header) yield { data: header(items.length), progress: 0 }
  for (const [index, data] of items.entries()) yield { data, progress: (index + 1) / items.length }
}

module.exports = { formsOf, partsOf, piecesOf }
