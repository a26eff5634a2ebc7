// Copies and pastes the codes that stand in for a card.
const { copy, paste } = require('../../services/exchange.js')
const { cardPath } = require('../../services/sharing.js')
const { load } = require('../../wuziqi/index.js')
const { openExport } = require('./passed.js')
const { gameWords } = require('./words.js')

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
 * @returns {string} the path of the card whose code is in the text; throws if there is none
 */
function pathOfCodeIn(Game, text) {
  const game = Game.fromShareCode(text)
  const code = game.shareCode({ sender: game.info().sender || undefined })
  game.free()
  return cardPath(code)
}

/** @returns {Promise<string>} the path of the card on the clipboard, or else of the box to paste one into */
function pathOfPastedCode() {
  return Promise.all([load(), paste()])
    .then(([{ Game }, text]) => pathOfCodeIn(Game, text || ''))
    .catch(() => '/pages/import/import?want=code')
}

module.exports = { copyCode, pathOfCodeIn, pathOfPastedCode }
