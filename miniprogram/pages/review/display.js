// Turns a review into what its page shows.
const { logText } = require('../../features/history/log.js')
const { canBePuzzle } = require('../../features/review/own-puzzles.js')
const { noteTitle } = require('../../features/review/review.js')
const { words } = require('../../locale/index.js')
const { endingText, joined, verdict } = require('../../locale/phrases.js')

/** @typedef {import('../../features/review/board.js').ReviewBoard} ReviewBoard */
/** @typedef {import('../../features/review/review.js').Note} Note */
/** @typedef {{ title: string, proved?: string, text?: string }} Remark `text` is all that is no proof */

/** @type {(chance: number, colour: Colour) => number} */
const percent = (chance, colour) => Math.round(100 * (colour === 'black' ? chance : 1 - chance))

/** @param {Note['steps'][number]} step */
const attackName = ({ attack }) => (attack ? words().hints.attacks[attack] : '')

/**
 * @param {ReviewBoard} board
 * @param {Note} note
 * @returns {Remark}
 */
function noteRemark({ game, played, view, review }, note) {
  const [said, { pieces }, { kind, colour, move, steps, method }] = [words().review, words().game, note]
  if (view === 'line') {
    const step = steps[played - 1]
    const deed = step ? said.deeds[step.deed](pieces[step.colour], attackName(step)) : ''
    return { title: said.step(played, steps.length), [kind === 'mistake' ? 'text' : 'proved']: deed }
  }
  const before = percent(review.chances[move - 1], colour)
  const facts = {
    us: pieces[colour],
    them: colour === 'black' ? pieces.white : pieces.black,
    better: note.better ? game.nameOf(note.better).toUpperCase() : '',
    how: method ? said.methods[method](attackName(steps[0])) : '',
    isBlock: note.isBlock,
    before,
    after: percent(review.chances[move], colour),
  }
  // Only a move that wins is proved to be better: that no win was found against a move does not prove that it holds.
  const [hadWin, { proofs, opinions }] = [before === 100, said]
  if (view === 'better') {
    const title = said.better(facts.better)
    return hadWin ? { title, proved: proofs.instead(facts) } : { title, text: opinions.instead(facts) }
  }
  const title = noteTitle(note)
  if (kind === 'mistake') return { title, text: opinions.mistake(facts) }
  if (kind === 'missed-win')
    return { title, proved: proofs.missedWin(facts), text: opinions.afterwards(facts) }
  const loss = method ? proofs.loss(facts) : proofs.foul(facts)
  if (hadWin) return { title, proved: loss + proofs.hadWin(facts) }
  return { title, proved: loss, text: note.better ? opinions.defence(facts) : opinions.noDefence(facts) }
}

/**
 * @param {ReviewBoard} board
 * @param {Colour} side
 * @returns {Remark}
 */
function moveRemark({ game, review, shown }, side) {
  const [said, { pieces }, info, chance] = [words().review, words().game, game.info(), review.chances[shown]]
  const title = said.move(shown)
  if (shown === info.moveCount && info.ending) {
    return { title, text: joined([verdict(info, null).title, endingText(info)]) }
  }
  if (chance === undefined) return { title }
  if (chance % 1 === 0) return { title, proved: said.sureWin(chance ? pieces.black : pieces.white) }
  return { title, text: said.chance(pieces[side], percent(chance, side)) }
}

/**
 * @param {ReviewBoard} board
 * @param {import('../../features/history/log.js').About} about
 */
function display(board, about) {
  const [said, { review, note, shown, moves }, { side }] = [words().review, board, about]
  const remark = note ? noteRemark(board, note) : moveRemark(board, side || 'black')
  /** @param {number} move */
  const place = (move) => (100 * (move + 0.5)) / (moves.length + 1)
  const ends = {
    idle: said.working,
    running: said.working,
    done: said.noNotes,
    improving: said.noNotes,
    failed: said.failed,
  }
  return {
    bars: review.chances.map((chance) => percent(chance, 'black')),
    cursor: { place: place(shown), move: shown, last: moves.length },
    notes: review.notes.map(({ move, kind, colour, better }) => ({
      move,
      colour,
      place: place(move),
      label: `${move} ${said.kinds[better ? kind : 'lost']}`,
      isProved: kind !== 'mistake',
    })),
    work: { state: review.state, text: ends[review.state], percent: Math.round(100 * review.progress) },
    remark: Object.assign({ proved: '', text: '' }, remark),
    log: logText(board.entries(), board.game, about),
    actions: {
      view: board.view,
      line: note && note.kind === 'mistake' ? said.lines.guessed : said.lines.proved,
      hasLine: board.steps.length > 0,
      hasBetter: note !== null && note.better !== null,
      hasPuzzle: note !== null && canBePuzzle(note),
      canRetry: board.retryFrom(side) !== null,
    },
  }
}

module.exports = { display }
