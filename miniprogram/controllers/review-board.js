// What a review's board shows: a move of the game, a note on it, its line played out, or the better move.
const {
  LONGEST_GUESS,
  attackOf,
  choiceMarks,
  isSamePoint,
  mark,
  otherSide,
  threatMarks,
} = require('./marks.js')
const { lineStart } = require('./review.js')

/** @typedef {import('../wuziqi/game.js').Game} Game */
/** @typedef {import('../wuziqi/game.js').Point} Point */
/** @typedef {import('../wuziqi/view.js').Mark} Mark */
/** @typedef {import('./marks.js').Threat} Threat */
/** @typedef {import('./review.js').Note} Note */

/**
 * One move of a line.
 * @typedef {object} Step
 * @property {Point} point
 * @property {import('../wuziqi/game.js').Colour} colour
 * @property {Threat[]} threats those that it makes
 * @property {import('./marks.js').Attack | 'five' | 'foul' | 'block' | null} deed
 */

const STEP_MILLIS = 900

class ReviewBoard {
  /**
   * @param {Game} game it is freed by `close`
   * @param {import('./review.js').Review} review
   * @param {{ clock: import('../services/clock.js').Clock, onChange: () => void }} host
   */
  constructor(game, review, { clock, onChange }) {
    this.game = game
    this.moves = game.moves()
    this.review = review
    this.clock = clock
    this.onChange = onChange
    /** How many moves of the game are shown. */
    this.shown = this.moves.length
    /** @type {Note | null} the note on the last of them. It stays while it is read, whatever a deeper pass finds */
    this.note = null
    /** @type {Step[]} the note's line */
    this.steps = []
    /** @type {'move' | 'line' | 'better'} */
    this.view = 'move'
    /** How many steps of the line have been played out. */
    this.played = 0
    this.timer = 0
    this.isTouched = false
  }

  /** Call when the review has changed. Until the player does something, the decisive move is shown. */
  follow() {
    const [first] = this.review.notes
    if (!this.isTouched && first) this.select(first.move)
    else if (this.view === 'move') this.select(this.shown)
    this.onChange()
  }

  /** @param {number} move */
  goTo(move) {
    this.select(Math.max(0, Math.min(move, this.moves.length)))
    this.show('move')
  }

  /** Steps through the line while that is shown, and otherwise through the game. @param {number} by */
  step(by) {
    if (this.view !== 'line') return this.goTo(this.shown + by)
    this.played = Math.max(0, Math.min(this.played + by, this.steps.length))
    this.show('line')
  }

  /** Plays the note's line out, from its beginning. */
  playLine() {
    if (this.steps.length === 0) return
    const next = () => {
      this.played += 1
      this.show('line')
      if (this.played < this.steps.length) this.timer = this.clock.setTimeout(next, STEP_MILLIS)
    }
    this.played = 0
    next()
  }

  showBetter() {
    if (this.note) this.show('better')
  }

  /** Holds a line where it is. */
  pause() {
    this.clock.clearTimeout(this.timer)
  }

  close() {
    this.pause()
    this.review.stop()
    this.game.free()
  }

  /**
   * Where trying again begins: before the player's own noted move, or else in the position shown.
   * @param {import('../wuziqi/game.js').Colour | null} [side] without one, the player takes that of the noted move
   * @returns {number | null} a number of moves, or `null` where nothing is left to play
   */
  retryFrom(side) {
    const { note, shown, game } = this
    if (note && (side || note.colour) === note.colour) return note.move - 1
    return shown === this.moves.length && game.info().ending && !game.isDeclared() ? null : shown
  }

  /** Whether the better move stands in the way of the opponent's win. */
  isBlock() {
    const { note } = this
    if (!note || note.kind !== 'losing-move') return false
    return this.threatsFaced(note).length > 0 || note.line.some((point) => isSamePoint(point, note.better))
  }

  /** @returns {import('../wuziqi/diagram.js').Position} */
  position() {
    const { size, rule, setup } = this.game.info()
    const { count, more, marks } = this.contents()
    return { size, rule, setup, moves: this.moves.slice(0, count).concat(more), marks }
  }

  /** @returns {{ count: number, more: Point[], marks: Mark[] }} the moves of the game, and those after them */
  contents() {
    const { note, view } = this
    if (!note) return { count: this.shown, more: [], marks: [] }
    const played = this.moves[note.move - 1]
    if (view === 'move') {
      return {
        count: note.move,
        more: [],
        marks: [mark(played, 'cross', 'bad'), ...choiceMarks(note.better)],
      }
    }
    if (view === 'better') {
      const marks = [mark(note.better, 'ring', 'good'), mark(played, 'cross', 'bad')]
      return {
        count: note.move - 1,
        more: [note.better],
        marks: marks.concat(threatMarks(this.threatsFaced(note), 'bad')),
      }
    }
    const steps = this.steps.slice(0, this.played)
    const numbers = steps.map(({ point }, index) =>
      Object.assign(mark(point, 'label'), { text: String(index + 1) }),
    )
    const threats = steps.length > 0 ? steps[steps.length - 1].threats : []
    const marks = threatMarks(threats, 'bad').concat(numbers)
    return { count: lineStart(note), more: steps.map(({ point }) => point), marks }
  }

  /** @param {number} move */
  select(move) {
    const note = this.review.notes.find((other) => other.move === move) || null
    if (JSON.stringify(note) !== JSON.stringify(this.note)) this.steps = note ? stepsOf(this.game, note) : []
    this.shown = move
    this.note = note
  }

  /** @param {ReviewBoard['view']} view */
  show(view) {
    this.pause()
    this.isTouched = true
    this.view = view
    this.onChange()
  }

  /** The opponent's threats that the better move stops. @param {Note} note */
  threatsFaced({ move, colour, better }) {
    const [copy, opponent] = [this.game.copy(move - 1), otherSide(colour)]
    const before = copy.threats(opponent)
    copy.play(better)
    const after = JSON.stringify(copy.threats(opponent))
    copy.free()
    return before.filter((threat) => !after.includes(JSON.stringify(threat.stones)))
  }
}

/**
 * @param {Game} game
 * @param {Note} note
 * @returns {Step[]}
 */
function stepsOf(game, note) {
  const copy = game.copy(lineStart(note))
  /** @type {Step[]} */
  const steps = []
  for (const point of note.kind === 'mistake' ? note.line.slice(0, LONGEST_GUESS) : note.line) {
    const { placedColour, ending } = copy.play(point)
    const colour = placedColour || note.colour
    const isMade = (/** @type {Threat} */ threat) => threat.stones.some((stone) => isSamePoint(stone, point))
    const threats = ending ? [] : copy.threats(colour).filter(isMade)
    const isAnswer = steps.length > 0 && steps[steps.length - 1].threats.length > 0
    const isWinners = note.kind !== 'mistake' && steps.length % 2 === 0
    const attack = attackOf(threats)
    // The loser's block may happen to make a three, which is beside the point.
    const isBlock = isAnswer && !isWinners && (attack === null || attack.endsWith('three'))
    const deed = ending === 'five' || ending === 'foul' ? ending : isBlock ? 'block' : attack
    steps.push({ point, colour, threats: isBlock ? [] : threats, deed })
  }
  copy.free()
  return steps
}

module.exports = { ReviewBoard }
