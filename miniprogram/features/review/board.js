// What a review's board shows: a move of the game, a note on it, its line played out, or the better move.
const { using } = require('../../wuziqi/using.js')
const { entriesAt, offersIn } = require('../history/log.js')
const { choiceMarks, mark, offerMarks, otherSide, threatMarks } = require('../marks.js')

/** @typedef {import('./review.js').Note} Note */

// A long line is played out faster.
const STEP_MILLIS = { most: 900, least: 500 }
const LINE_MILLIS = 10000

class ReviewBoard {
  /**
   * @param {Game} game it is freed by `close`
   * @param {import('./review.js').Review} review
   * @param {{ clock: Clock, onChange: () => void }} host
   */
  constructor(game, review, { clock, onChange }) {
    this.game = game
    this.moves = game.moves()
    this.log = game.log()
    this.review = review
    this.clock = clock
    this.onChange = onChange
    /** How many moves of the game are shown. */
    this.shown = this.moves.length
    /** @type {Note | null} the note on the last of them */
    this.note = null
    /** @type {'move' | 'line' | 'better'} */
    this.view = 'move'
    /** How many steps of the line have been played out. */
    this.played = 0
    this.timer = 0
    this.isTouched = false
  }

  /** The note's line. */
  get steps() {
    return this.note ? this.note.steps : []
  }

  /** Call when the review has changed. A line that is being played out is left alone. */
  follow() {
    if (this.view !== 'line') this.catchUp()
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
    const gap = Math.max(STEP_MILLIS.least, Math.min(STEP_MILLIS.most, LINE_MILLIS / this.steps.length))
    const next = () => {
      this.played += 1
      this.show('line')
      if (this.played < this.steps.length) this.timer = this.clock.setTimeout(next, gap)
    }
    this.played = 0
    next()
  }

  showBetter() {
    this.catchUp()
    if (this.note && this.note.better) this.show('better')
  }

  /** Holds a line where it is. */
  pause() {
    this.clock.clearTimeout(this.timer)
  }

  close() {
    this.pause()
    this.review.leave()
    this.game.free()
  }

  /**
   * Where trying again begins: before the player's own noted move, or else in the position shown.
   * @param {Colour | null} [side] without one, the player takes that of the noted move
   * @returns {number | null} a number of moves, or `null` where nothing is left to play
   */
  retryFrom(side) {
    const { note, shown, game } = this
    if (note && (side || note.colour) === note.colour) return note.move - 1
    return shown === this.moves.length && game.info().ending && !game.isDeclared() ? null : shown
  }

  /** @returns {import('../../wuziqi/diagram.js').Position} */
  position() {
    const { size, rule, setup } = this.game.info()
    const { count, more, marks } = this.contents()
    const moves = this.moves.slice(0, count).concat(more)
    const pass = this.log
      .filter(({ action, after }) => action.type === 'pass' && after < moves.length && after <= count)
      .pop()
    if (!pass) return { size, rule, setup, moves, marks }
    // A diagram's moves alternate, so the stones before the last pass become its setup.
    const before = using(this.game.copy(pass.after), (copy) => ({
      black: copy.blackPoints(),
      white: copy.whitePoints(),
      turn: otherSide(pass.colour),
    }))
    return { size, rule, setup: before, moves: moves.slice(pass.after), marks }
  }

  /** What the seats did at the move shown, besides placing stones. */
  entries() {
    return entriesAt(this.log, this.shown)
  }

  /** @returns {{ count: number, more: Point[], marks: Mark[] }} the moves of the game, and those after them */
  contents() {
    const { note, view } = this
    if (!note) {
      const marks = threatMarks(this.threatsShown(), 'bad').concat(offerMarks(offersIn(this.entries())))
      return { count: this.shown, more: [], marks }
    }
    const [{ move, better }, warning] = [note, mark(this.moves[note.move - 1], 'warning', 'bad')]
    if (view === 'better' && better) {
      const marks = [mark(better, 'ring', 'good'), warning, ...threatMarks(note.stopped, 'bad')]
      return { count: move - 1, more: [better], marks }
    }
    if (view !== 'line')
      return { count: move, more: [], marks: [warning, ...(better ? choiceMarks(better) : [])] }
    const steps = this.steps.slice(0, this.played)
    const numbers = steps.map(({ point }, index) =>
      Object.assign(mark(point, 'label'), { text: String(index + 1) }),
    )
    const threats = steps.length > 0 ? steps[steps.length - 1].threats : []
    const marks = threatMarks(threats, 'bad').concat(numbers)
    return { count: note.start, more: steps.map(({ point }) => point), marks }
  }

  /** Goes to the decisive move if the player has done nothing yet, or a deeper search has withdrawn their note. */
  catchUp() {
    const { notes } = this.review
    const isWithdrawn = this.note && !notes.some(({ move }) => move === this.shown)
    this.select(notes.length > 0 && (isWithdrawn || !this.isTouched) ? notes[0].move : this.shown)
    if (isWithdrawn || (this.view === 'better' && !(this.note && this.note.better))) this.view = 'move'
  }

  /** @param {number} move */
  select(move) {
    this.shown = move
    this.note = this.review.notes.find((other) => other.move === move) || null
  }

  /** @param {ReviewBoard['view']} view */
  show(view) {
    this.pause()
    this.isTouched = true
    this.view = view
    this.onChange()
  }

  /** The threats that the side to move is facing in the game. */
  threatsShown() {
    return using(this.game.copy(this.shown), (copy) => {
      const { turn } = copy.info()
      return turn ? copy.threats(otherSide(turn)) : []
    })
  }
}

module.exports = { ReviewBoard }
