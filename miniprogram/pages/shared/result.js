// How the end of a game is told, on every page where one is played. The panel's buttons are in result.wxml.
const { clock } = require('../../services/clock.js')
const { toast } = require('../../services/dialogs.js')
const { playSound } = require('../../services/feedback.js')
const { settings } = require('./settings.js')
const { gameWords, resultText } = require('./words.js')

/** @typedef {import('../../wuziqi/game.js').Colour} Colour */
/** @typedef {{ title: string, tone: 'win' | 'loss' | 'draw' }} Verdict */

// From the last move until the toast has come and gone.
const ANNOUNCEMENT_MILLIS = 3000

let endedAt = -Infinity

/** @param {import('../../services/sounds.js').Sound} name */
const sound = (name) => settings().sound && playSound(name)

/** What the sides are called on the chosen board. */
const pieces = () => (settings().theme === 'paper' ? gameWords().paperPieces : gameWords().pieces)

/**
 * @param {{ winner: Colour | null, ending: string | null }} result
 * @param {Colour | null} side the player's. Where two share the board, somebody here has won
 * @returns {Verdict}
 */
function verdict(result, side) {
  const { winner } = result
  if (winner && !side) return { title: gameWords().victory(pieces()[winner]), tone: 'win' }
  return { title: resultText(result, side), tone: !winner ? 'draw' : winner === side ? 'win' : 'loss' }
}

/** Call with each move, undo or ending. @param {import('../../wuziqi/game.js').Frame} frame */
function noteEnding({ justEnded, ending, animating }) {
  endedAt = justEnded ? clock.now() : -Infinity
  if (justEnded && ending === 'five' && animating) sound('five')
}

/** Call on the board's `endshown`: until then the toast would cover the five. @param {Verdict} told */
function announce({ title, tone }) {
  toast(title, tone === 'win' ? 'success' : 'none')
  if (tone !== 'draw') sound(tone)
}

/** Whether a game has only just ended, so that no other toast may take the place of its result. */
const isAnnouncing = () => Math.abs(clock.now() - endedAt) < ANNOUNCEMENT_MILLIS

module.exports = { announce, isAnnouncing, noteEnding, pieces, verdict }
