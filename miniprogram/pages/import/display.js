// What the import pages say of the games that were read.
const { noteText, refusalText } = require('../shared/refusals.js')
const { endingText, gameWords, joined, resultText } = require('../shared/words.js')
const { readingWords } = require('./reading-words.js')

/** @typedef {ReturnType<import('../../controllers/import.js').Import['describe']>} Described */

// A record can hold more text than `setData` takes.
const LONGEST_TEXT = 80
const FAULTS_TOLD = 3

/**
 * @param {string} date as a record spells it, such as `2026-03-01`, `2012.5.6` or `2024年04月25日`
 * @returns {number | null} when that day began on this phone
 */
function dayOf(date) {
  const [, year, month, day] = (/^\D{0,9}(\d{4})\D(\d\d?)\D(\d\d?)(?!\d)/.exec(date) || []).map(Number)
  const start = new Date(year, month - 1, day)
  return year >= 1900 && start.getMonth() === month - 1 ? start.getTime() : null
}

/** @param {Described} game */
function playersText({ players: { black, white } }) {
  return black || white ? [black, white].map((name) => name.slice(0, LONGEST_TEXT) || '?').join(' – ') : ''
}

/** @param {Described} game */
const titleText = (game) =>
  game.canKeep || game.problemCount === 0
    ? joined([resultText(game), gameWords().moves(game.moveCount)])
    : readingWords().unreadable

/** @param {Described} game all that the player should check before it is kept */
function readingOf(game) {
  const [words, { rules, lines }] = [readingWords(), gameWords()]
  const faults = game.problems.slice(0, FAULTS_TOLD).map(refusalText)
  const notes = game.notes.filter(({ code }) => code !== 'skipped-text').map(noteText)
  return {
    title: titleText(game),
    detail: joined([playersText(game), endingText(game), game.date.slice(0, LONGEST_TEXT)]),
    rule: rules[game.rule],
    size: lines(game.size),
    isSizeOpen: game.isSizeOpen,
    warnings: [
      faults.length > 0 && [words.faults(game.problemCount), ...faults].join('\n'),
      game.unplayed.length > 0 && words.unplayed(game.unplayed.join(' ')),
    ].filter(Boolean),
    notes: game.hasVariations ? [words.onlyMainLine, ...notes] : notes,
    hasVariations: game.hasVariations,
    canKeep: game.canKeep,
    canReview: game.moveCount > 0,
    isKept: game.isKept,
  }
}

/** @param {Described} game */
function rowOf(game) {
  const [words, { rules, lines }] = [readingWords(), gameWords()]
  return {
    title: titleText(game),
    players: playersText(game),
    detail: joined([lines(game.size), rules[game.rule], game.date.slice(0, LONGEST_TEXT)]),
    warning: joined([
      game.problemCount > 0 && words.faulty,
      game.unplayed.length > 0 && words.hasUnplayed,
      game.hasVariations && words.hasVariations,
    ]),
    canKeep: game.canKeep,
  }
}

/** @param {Record<'kept' | 'already' | 'refused', number>} counts */
function keptText(counts) {
  const ends = /** @type {const} */ (['kept', 'already', 'refused'])
  return joined(ends.map((end) => counts[end] > 0 && readingWords()[end](counts[end])))
}

module.exports = { dayOf, keptText, readingOf, rowOf }
