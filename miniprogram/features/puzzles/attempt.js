// One go at one puzzle: the player moves, the solver judges, and the phone defends or shows why the move fails.
const { Game } = require('../../wuziqi/game.js')
const { isSamePoint } = require('../marks.js')
const { Solutions } = require('./solutions.js')

/** @typedef {PuzzleData} Puzzle */
/** @typedef {import('../../wuziqi/generated/glue.js').Judgement} Judgement */

/**
 * @typedef {object} Host
 * @property {Pick<import('../../wuziqi/computer/index.js').Computer, 'start'>} computer
 * @property {Clock} clock
 * @property {(frame: Frame) => void} onFrame each one that the board must paint
 * @property {() => void} onChange
 * @property {(outcome: Outcome) => void} [onOutcome] called as it happens
 * @property {Spent} [spent] on earlier visits that left the puzzle unsolved
 * @property {() => Mark[]} [marks] shown with any hint, whenever it is the player's turn
 */

/** @typedef {'solved' | 'wrong' | 'hinted'} Outcome */
/** @typedef {{ mistakes: number, hint: number }} Spent `hint` is the furthest step of one, from 0 to 3 */
/** @typedef {'solving' | 'judging' | 'answering' | 'undecided' | 'solved' | 'unsolvable'} State */

const LONGER_MILLIS = 10000
// The phone's stones come at a pace that the eye can follow, and a long line comes faster.
const STONE_MILLIS = 450
const LINE_MILLIS = 4000
const TAKE_BACK_MILLIS = 1400

/** @param {Puzzle} puzzle */
const gameOf = ({ size, rule, black, white, turn }) =>
  new Game({ size, rule, setup: { black, white, turn }, movable: turn })

class Attempt {
  /**
   * @param {Puzzle} puzzle
   * @param {Host} host
   */
  constructor(puzzle, host) {
    this.puzzle = puzzle
    this.host = host
    this.game = gameOf(puzzle)
    /** @type {State} */
    this.state = 'solving'
    /** @type {Judgement['verdict'] | null} on the player's latest move */
    this.verdict = null
    /** How many stones were played before that move. */
    this.accepted = 0
    /** @type {Judgement['cause']} what is proved of that move, if it is wrong */
    this.cause = undefined
    /** @type {Spent} */
    this.spent = Object.assign({ mistakes: 0, hint: 0 }, host.spent)
    /** Whether a mistake was made on this visit. */
    this.hasErred = false
    /** Once it is solved, the player may try anything, and nothing more counts. */
    this.wasSolved = false
    this.solutions = new Solutions(this.game, puzzle, host.computer, () => this.onSolution())
    /** @type {(() => void) | null} stops the job or the timer in hand */
    this.cancel = null
    this.solutions.seek()
  }

  /** Whether a finger must be kept off the board. */
  get isBusy() {
    return this.state !== 'solving'
  }

  /** The player's own moves that are left, up to the five. */
  get movesLeft() {
    return this.puzzle.moves - this.accepted / 2
  }

  /** Three for no mistake and no hint; two for one mistake or the area alone; otherwise one. */
  get stars() {
    return Math.max(1, 3 - this.spent.mistakes - this.spent.hint)
  }

  /** What a board needs: `board.attach(attempt.game, attempt.hooks())`. */
  hooks() {
    return {
      ignoresTouch: () => this.isBusy,
      afterTouch: (/** @type {Frame} */ frame) => this.afterTouch(frame),
    }
  }

  /** @param {Frame} frame one that a finger made, and that the board has painted */
  afterTouch({ placed }) {
    if (!placed || this.isBusy) return
    this.solutions.rest()
    this.judge()
  }

  /** Shows the area, then the point, then the line. */
  hint() {
    if (this.isBusy) return
    this.solutions.askForHint()
    this.onSolution()
  }

  /** Gives an undecided move more time. */
  thinkLonger() {
    if (this.state === 'undecided') this.judge(LONGER_MILLIS)
  }

  /** Takes back the move in question, with its answer. */
  takeBack() {
    if (this.state === 'solved' || this.state === 'unsolvable') return
    this.stop()
    while (this.game.moves().length > this.accepted) this.host.onFrame(this.game.undo())
    this.solutions.seek()
    this.enter('solving')
    this.onSolution()
  }

  /** Goes back to the first position. The mistakes and hints still count. */
  restart() {
    if (this.state === 'unsolvable') return
    this.state = 'solving'
    this.verdict = null
    this.accepted = 0
    this.takeBack()
  }

  close() {
    this.stop()
    this.game.free()
  }

  /** @param {number} [millis] by default so little that a slow phone answers within half a second */
  judge(millis) {
    const { goal, moves } = this.puzzle
    this.verdict = null
    this.cancel = this.host.computer.start(
      'judge',
      this.game,
      { goal, moves, millis },
      {
        onDone: (judgement) => this.rule(judgement.verdict === 'unknown' ? this.fromSolution() : judgement),
        onError: () => this.rule(this.fromSolution()),
      },
    ).stop
    this.enter('judging')
  }

  /** A move that a hint would give is right, however slow the phone. @returns {Judgement} */
  fromSolution() {
    const played = this.game.moves()
    const answer = this.solutions.after(played.slice(0, -1))
    const [first, ...line] = answer ? answer.line : []
    const isKnown = first && isSamePoint(first, played[played.length - 1])
    return isKnown ? { verdict: 'right', line } : { verdict: 'unknown', line: [] }
  }

  /** @param {Judgement} judgement */
  rule({ verdict, line, cause }) {
    this.verdict = verdict
    this.cause = cause
    if (verdict === 'unknown') return this.enter('undecided')
    if (verdict === 'right' && line.length === 0) return this.finish()
    if (verdict === 'right') this.playOut(line.slice(0, 1), () => this.goOn())
    else
      this.playOut(verdict === 'wrong' ? line : [], () => this.after(TAKE_BACK_MILLIS, () => this.takeBack()))
    if (verdict === 'wrong') this.spend('wrong', { mistakes: this.spent.mistakes + 1 })
    this.enter('answering')
  }

  /**
   * @param {Outcome} outcome
   * @param {Partial<Spent>} spent
   */
  spend(outcome, spent) {
    if (this.wasSolved) return
    Object.assign(this.spent, spent)
    this.hasErred = this.hasErred || outcome === 'wrong'
    if (this.host.onOutcome) this.host.onOutcome(outcome)
  }

  /**
   * @param {Point[]} line
   * @param {() => void} then
   */
  playOut(line, then, gap = Math.min(STONE_MILLIS, LINE_MILLIS / line.length)) {
    if (line.length === 0) return then()
    this.after(gap, () => {
      this.host.onFrame(this.game.play(line[0]))
      this.playOut(line.slice(1), then, gap)
    })
  }

  goOn() {
    this.accepted = this.game.moves().length
    this.solutions.seek()
    this.enter('solving')
  }

  finish() {
    this.state = 'solved'
    if (this.host.onOutcome) this.host.onOutcome('solved')
    this.wasSolved = true
    this.host.onChange()
  }

  onSolution() {
    if (this.isBusy) return
    if (this.accepted === 0 && this.solutions.hasNone) this.state = 'unsolvable'
    const hinted = this.solutions.marks()
    const [{ marks }, { hintStep }] = [this.host, this.solutions]
    if (hinted.length > 0 && hintStep > this.spent.hint) this.spend('hinted', { hint: hintStep })
    this.host.onFrame(this.game.showMarks(marks ? marks().concat(hinted) : hinted))
    this.host.onChange()
  }

  /** @param {State} state */
  enter(state) {
    this.state = state
    this.host.onChange()
  }

  /**
   * @param {number} millis
   * @param {() => void} call
   */
  after(millis, call) {
    const timer = this.host.clock.setTimeout(call, millis)
    this.cancel = () => this.host.clock.clearTimeout(timer)
  }

  stop() {
    if (this.cancel) this.cancel()
    this.cancel = null
    this.solutions.rest()
  }
}

module.exports = { Attempt, gameOf }
