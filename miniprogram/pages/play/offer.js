// The one suggestion that may stand beside the status line.
const { settings } = require('../shared/settings.js')
const { gameWords } = require('../shared/words.js')
const { offersLessons, openLessons } = require('./links.js')
const { backToSafety, makeEasier } = require('./questions.js')
const { playWords } = require('./words.js')

/** @typedef {import('../../controllers/play.js').Play} Play */
/** @typedef {{ label: string, take: () => void }} Offer */

/**
 * @param {Play} play
 * @returns {Offer | null}
 */
function afterGame(play) {
  const [{ match }, { offers }, { handicap }] = [play, playWords(), settings()]
  const { advice, grade } = match.standing()
  if (!grade) return null
  if (advice === 'easier') return { label: offers.easier, take: () => makeEasier(play) }
  if (advice === 'harder') {
    return { label: offers.harder(gameWords().grades[grade]), take: () => play.restart({ grade: grade + 1 }) }
  }
  if (!handicap || !match.game.handicap() || match.game.info().winner !== match.side()) return null
  return { label: offers.fewerStones, take: () => play.restart({ handicap: handicap - 1 }) }
}

/**
 * @param {Play} play
 * @returns {Offer | null}
 */
function offerOf(play) {
  const { turn, moveCount } = play.match.game.info()
  if (!turn) return afterGame(play)
  if (play.hints.hint) {
    const label = require('../shared/hint-words.js').hintText(play.hints).back
    return label ? { label, take: () => backToSafety(play) } : null
  }
  return moveCount === 0 && offersLessons(play)
    ? { label: playWords().offers.lessons, take: openLessons }
    : null
}

module.exports = { offerOf }
