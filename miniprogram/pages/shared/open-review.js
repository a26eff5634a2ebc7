// The way to the review page, from wherever a game is shown.
const { openPage } = require('../../services/navigation.js')
const { passed } = require('./passed.js')

/**
 * @typedef {Partial<Pick<import('../../controllers/history.js').Circumstances, 'opponent' | 'level' | 'grade' | 'side'>>
 *   & { name?: string | null }} About `name` is the game's name in the history, where its review is kept
 */

/** @typedef {About & { save: string }} Subject */

/**
 * @param {import('../../wuziqi/game.js').Game} game it is copied, and may be freed at once
 * @param {About} [about] a history entry with its `name` will do
 */
function openReview(game, { name, side, opponent, level, grade } = {}) {
  passed.review = { save: game.save(), name, side, opponent, level, grade }
  openPage('/pages/review/review')
}

module.exports = { openReview }
