// Turns a review into what its page shows.
const { canBePuzzle } = require('../../controllers/own-puzzles.js')
const { hintWords } = require('../shared/hint-words.js')
const { pieces: piecesInUse, verdict } = require('../shared/result.js')
const { endingText, joined } = require('../shared/words.js')
const { noteTitle, reviewWords } = require('./words.js')

/** @typedef {import('../../controllers/review-board.js').ReviewBoard} ReviewBoard */
/** @typedef {import('../../controllers/review-line.js').Step} Step */
/** @typedef {import('../../controllers/review.js').Note} Note */
/** @typedef {import('../../wuziqi/game.js').Colour} Colour */
/** @typedef {Record<Colour, string>} Pieces */
/** @typedef {{ title: string, text: string, isProved: boolean | null }} Remark */

/** The longest line that its first move explains: a double threat, a block, an open four, a block, and five. */
const ONE_BLOW = 5

/** @type {(chance: number, colour: Colour) => number} */
const percent = (chance, colour) => Math.round(100 * (colour === 'black' ? chance : 1 - chance))

/** @param {Step[]} steps a proved win, which is empty after a foul */
function howItWins(steps) {
  if (steps.length === 0) return ''
  const [{ hows }, { deed }] = [reviewWords(), steps[0]]
  if (deed === 'five') return hows.five
  if (steps[steps.length - 1].deed === 'foul') return hows.foul
  const isBlow =
    deed === 'open-four' || deed === 'double-four' || deed === 'four-three' || deed === 'double-three'
  if (isBlow && steps.length <= ONE_BLOW) return hows.attack(hintWords().attacks[deed])
  const own = steps.filter(({ colour }) => colour === steps[0].colour)
  return own.every((step) => /four|five/.test(step.deed)) ? hows.fours : hows.threats
}

/**
 * @param {Step} step
 * @param {Pieces} pieces
 */
function deedText({ colour, deed }, pieces) {
  const [{ deeds }, mover] = [reviewWords(), pieces[colour]]
  const isPlain =
    deed === 'five' || deed === 'foul' || deed === 'block' || deed === 'prepare' || deed === 'quiet'
  return isPlain ? deeds[deed](mover) : deeds.attack(mover, hintWords().attacks[deed])
}

/**
 * @param {ReviewBoard} board
 * @param {Note} note
 * @param {Pieces} pieces
 * @returns {Remark}
 */
function noteRemark(board, note, pieces) {
  const [words, { steps, played, view, review }, { kind, colour, move }] = [reviewWords(), board, note]
  const isProved = kind !== 'mistake'
  if (view === 'line') {
    const text = played > 0 ? deedText(steps[played - 1], pieces) : ''
    return { title: words.step(played, steps.length), text, isProved }
  }
  const before = percent(review.chances[move - 1], colour)
  const better = board.game.nameOf(note.better).toUpperCase()
  const hadWin = before === 100
  const sentence = view === 'better' ? words.betters[hadWin ? 'missed-win' : kind] : words.notes[kind]
  const text = sentence({
    us: pieces[colour],
    them: colour === 'black' ? pieces.white : pieces.black,
    better,
    how: howItWins(steps),
    isBlock: board.isBlock(),
    hadWin,
    before,
    after: percent(review.chances[move], colour),
  })
  // That no win was found against a move does not prove that it holds.
  if (view === 'better') return { title: words.better(better), text, isProved: hadWin }
  return { title: noteTitle(note), text, isProved }
}

/**
 * @param {ReviewBoard} board
 * @param {Pieces} pieces
 * @param {Colour} side
 * @returns {Remark}
 */
function moveRemark({ game, review, shown }, pieces, side) {
  const [words, info, chance] = [reviewWords(), game.info(), review.chances[shown]]
  const title = words.move(shown)
  if (shown === info.moveCount && info.ending) {
    return { title, text: joined([verdict(info, null).title, endingText(info, pieces)]), isProved: null }
  }
  if (chance === undefined) return { title, text: '', isProved: null }
  if (chance % 1 === 0)
    return { title, text: words.sureWin(chance ? pieces.black : pieces.white), isProved: true }
  return { title, text: words.chance(pieces[side], percent(chance, side)), isProved: false }
}

/**
 * @param {ReviewBoard} board
 * @param {{ side?: Colour | null }} about
 */
function display(board, { side }) {
  const [words, pieces, { review, note, shown, moves }] = [reviewWords(), piecesInUse(), board]
  const remark = note ? noteRemark(board, note, pieces) : moveRemark(board, pieces, side || 'black')
  /** @param {number} move */
  const place = (move) => (100 * (move + 0.5)) / (moves.length + 1)
  const ends = { idle: words.working, running: words.working, done: words.noNotes, failed: words.failed }
  return {
    bars: review.chances.map((chance) => percent(chance, 'black')),
    cursor: { place: place(shown), move: shown, last: moves.length },
    notes: review.notes.map(({ move, kind, colour }) => ({
      move,
      colour,
      place: place(move),
      label: `${move} ${words.kinds[kind]}`,
      isProved: kind !== 'mistake',
    })),
    work: { state: review.state, text: ends[review.state], percent: Math.round(100 * review.progress) },
    remark: Object.assign({ badge: remark.isProved ? words.proved : words.guessed }, remark),
    actions: {
      view: board.view,
      line: note && note.kind === 'mistake' ? words.lines.guessed : words.lines.proved,
      hasLine: board.steps.length > 0,
      hasNote: note !== null,
      hasPuzzle: note !== null && canBePuzzle(note),
      canRetry: board.retryFrom(side) !== null,
    },
  }
}

module.exports = { display }
