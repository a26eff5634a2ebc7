// What the import pages say of the games that were read.
const { words } = require('../../locale/index.js')
const {
  endingText,
  joined,
  noteText,
  protocolText,
  refusalText,
  resultText,
} = require('../../locale/phrases.js')

/** @typedef {ReturnType<import('../../features/records/import.js').Import['describe']>} Described */
/** @typedef {ReturnType<import('../../features/records/import.js').Import['preview']>} Preview */

// A record can hold more text than `setData` takes.
const LONGEST_TEXT = 80
const FAULTS_TOLD = 3

/** @param {Described} game */
function playersText({ players: { black, white } }) {
  return black || white ? [black, white].map((name) => name.slice(0, LONGEST_TEXT) || '?').join(' – ') : ''
}

/** @param {Described} game */
function titleText(game) {
  const said = words().record
  if (!game.canKeep && game.problemCount > 0) return said.unreadable
  if (game.isProblem) return game.title || said.problem(game.index + 1)
  if (!game.hasVariations) return joined([resultText(game), words().game.moves(game.moveCount)])
  return joined([!game.turn && resultText(game), said.allMoves(game.moves), said.mainMoves(game.moveCount)])
}

/** @param {Preview} preview */
function firstText({ facts }) {
  return facts.isProblem && words().game.first(words().game.pieces[facts.setup.turn])
}

/** @param {Preview} preview all that the player should check before it is kept */
function readingOf(preview) {
  const game = preview.facts
  const [said, { rules, lines }] = [words().record, words().game]
  const faults = game.problems.slice(0, FAULTS_TOLD).map(refusalText)
  const notes = game.notes.filter(({ code }) => code !== 'skipped-text' && code !== 'encoding-guessed')
  // This one comes first, just below the button that it speaks of.
  const guess = game.notes.filter(({ code }) => code === 'encoding-guessed')
  return {
    title: titleText(game),
    detail: joined([
      playersText(game),
      protocolText(game),
      firstText(preview) || endingText(game),
      game.date.slice(0, LONGEST_TEXT),
    ]),
    rule: rules[game.rule],
    size: lines(game.size),
    isSizeOpen: game.isSizeOpen,
    warnings: [
      faults.length > 0 && [said.faults(game.problemCount), ...faults].join('\n'),
      game.unplayed.length > 0 && said.unplayed(game.unplayed.join(' ')),
    ].filter(Boolean),
    notes: [
      ...guess.map(noteText),
      ...(game.hasVariations ? [said.onlyMainLine] : []),
      ...notes.map(noteText),
    ],
    primary: game.isProblem ? 'solve' : game.hasVariations ? 'study' : 'keep',
    canKeep: game.canKeep,
    canReview: game.moveCount > 0 && !game.isProblem,
    canSolve: game.isSetUp,
  }
}

/** @param {Preview} preview */
function rowOf(preview) {
  const game = preview.facts
  const [said, { rules, lines }] = [words().record, words().game]
  return {
    index: game.index,
    title: titleText(game),
    players: playersText(game),
    detail: joined([
      firstText(preview),
      lines(game.size),
      rules[game.rule],
      protocolText(game),
      game.date.slice(0, LONGEST_TEXT),
    ]),
    warning: joined([
      game.problemCount > 0 && said.faulty,
      game.unplayed.length > 0 && said.hasUnplayed,
      game.hasVariations && said.hasVariations,
    ]),
    canKeep: game.canKeep,
    canSolve: game.isProblem,
  }
}

/** @param {Record<'kept' | 'already' | 'refused', number>} counts */
function keptText(counts) {
  const ends = /** @type {const} */ (['kept', 'already', 'refused'])
  return joined(ends.map((end) => counts[end] > 0 && words().record[end](counts[end])))
}

module.exports = { keptText, readingOf, rowOf }
