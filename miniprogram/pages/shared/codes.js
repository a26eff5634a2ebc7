// Copies and pastes the codes that stand in for a card.
const { tell } = require('../../services/dialogs.js')
const { copy, paste } = require('../../services/exchange.js')
const { pick } = require('../../services/language.js')
const { cardPath } = require('../../services/sharing.js')
const { load } = require('../../wuziqi/index.js')
const { Puzzle } = require('../../wuziqi/puzzle.js')
const { puzzlePath } = require('./challenge.js')
const { openExport } = require('./passed.js')
const { refusalText } = require('./refusals.js')
const { gameWords } = require('./words.js')

const CANNOT_OPEN = { zh: '口令打不开', en: 'Cannot open the code' }

/**
 * Copies a chat message that holds a code, or shows it in a box where the clipboard is not permitted.
 * @param {string} title
 * @param {string} code
 */
function copyCode(title, code) {
  const message = `${gameWords().codeMessage(title)}\n${code}`
  copy(message).then((isCopied) => isCopied || openExport({ message }))
}

/**
 * @param {import('../../wuziqi/index.js').Wuziqi['Game']} Game
 * @param {string} text
 * @returns {string} the path of the game or puzzle whose code is in the text; throws if there is none
 */
function pathOfCodeIn(Game, text) {
  try {
    return puzzlePath(Puzzle.toCode(Puzzle.fromCode(text)))
  } catch (error) {
    if (Object(error).code !== 'no-puzzle-code') throw error
  }
  const game = Game.fromShareCode(text)
  const code = game.shareCode({ sender: game.info().sender || undefined })
  game.free()
  return cardPath(code)
}

/**
 * Opens the card whose code is on the clipboard, or says why it cannot. Where the clipboard is not
 * permitted, it opens a box to paste into.
 * @param {(url: string) => void} open
 */
function pasteCode(open) {
  Promise.all([load(), paste()])
    .then(([{ Game }, text]) =>
      open(text === null ? '/pages/import/import?want=code' : pathOfCodeIn(Game, text)),
    )
    .catch((error) => tell({ title: pick(CANNOT_OPEN), content: refusalText(error) }))
}

module.exports = { copyCode, pasteCode, pathOfCodeIn }
