// Goes through the lessons: each is a few small puzzles, the first with its answer marked.
const { Game } = require('../../wuziqi/game.js')
const { using } = require('../../wuziqi/using.js')
const { choiceMarks, isSamePoint, mark, otherSide, threatMarks } = require('../marks.js')
const { Attempt, gameOf } = require('../puzzles/attempt.js')
const { finishLesson, finishedLessons } = require('./progress.js')
const { LESSONS, LESSON_LINES } = require('./set.js')

/** @typedef {import('./set.js').Contents} Contents */

/**
 * @typedef {Omit<import('../puzzles/attempt.js').Host, 'marks'> & {
 *   store: Store,
 *   onAttempt: (attempt: Attempt) => void,
 * }} Host `onAttempt` is given each new attempt before the last one is closed
 */

const KEYS = Object.keys(LESSONS)

class Lesson {
  /** @param {Host} host */
  constructor(host) {
    this.host = host
    this.finished = finishedLessons(host.store)
    this.key = this.nextKey('') || KEYS[0]
    /** Which of its exercises is on the board. */
    this.index = 0
    this.attempt = this.newAttempt()
  }

  get count() {
    return LESSONS[this.key].exercises.length
  }

  get isLast() {
    return this.index === this.count - 1
  }

  /** How far the exercise has got, which decides what there is to say of it. */
  get stage() {
    const { state, verdict, accepted, movesLeft, puzzle } = this.attempt
    if (state === 'solved') return 'solved'
    if (state === 'answering' && verdict === 'right') return 'right'
    if (accepted === 0) return 'set'
    if (puzzle.goal === 'defend') return 'defend'
    return movesLeft === 1 ? 'five' : movesLeft === 2 ? 'four' : 'attack'
  }

  /** The first unfinished lesson, going round from this one. @param {string} key */
  nextKey(key = this.key) {
    const after = KEYS.indexOf(key) + 1
    const others = KEYS.slice(after).concat(KEYS.slice(0, after))
    return others.find((other) => !this.finished.includes(other)) || null
  }

  /** Puts the exercise on the board. */
  start() {
    this.host.onAttempt(this.attempt)
    this.attempt.restart()
  }

  /** @param {string} key @param {number} [index] */
  open(key, index = 0) {
    const last = this.attempt
    Object.assign(this, { key, index })
    this.attempt = this.newAttempt()
    this.start()
    last.close()
  }

  /** Goes on from a solved exercise. @returns {boolean} false if every lesson is finished */
  next() {
    const key = this.isLast ? this.nextKey() : this.key
    if (key) this.open(key, this.isLast ? 0 : this.index + 1)
    return key !== null
  }

  close() {
    this.attempt.close()
  }

  /** @private */
  newAttempt() {
    const [{ host }, { puzzle, guide }] = [this, setOut(LESSONS[this.key], this.index)]
    /** @param {import('../puzzles/attempt.js').Outcome} outcome */
    const onOutcome = (outcome) => {
      if (outcome === 'solved' && this.isLast) this.finish()
      if (host.onOutcome) host.onOutcome(outcome)
    }
    const marks = () => dangerMarks(attempt).concat(attempt.accepted === 0 ? guide : [])
    /** @type {Attempt} */
    const attempt = new Attempt(puzzle, Object.assign({}, host, { marks, onOutcome }))
    return attempt
  }

  /** @private */
  finish() {
    finishLesson(this.host.store, this.key)
    this.finished = KEYS.filter((key) => key === this.key || this.finished.includes(key))
  }
}

/** The opponent's threats, and Black's forbidden points, which the board itself shows only to Black. @param {Attempt} attempt */
function dangerMarks({ game, puzzle }) {
  const threats = threatMarks(game.threats(otherSide(puzzle.turn)), 'bad')
  if (puzzle.turn === 'black') return threats
  const now = { black: game.blackPoints(), white: game.whitePoints(), turn: otherSide(puzzle.turn) }
  const forbidden = using(gameOf(Object.assign({}, puzzle, now)), (other) => other.forbiddenPoints())
  return threats.concat(forbidden.map((point) => mark(point, 'warning', 'bad')))
}

/**
 * An exercise as a puzzle. The first one has a guide, which marks the answer and what it makes.
 * @param {Contents} contents
 * @param {number} index
 */
function setOut({ rule = 'freestyle', example, exercises }, index) {
  const { moves, goal, length } = exercises[index]
  const size = LESSON_LINES
  return using(Game.fromRecord(moves, { size, rule }), (game) => {
    const turn = game.info().turn || 'black'
    const [black, white] = [game.blackPoints(), game.whitePoints()]
    /** @type {Mark[]} */
    const guide = []
    if (index === 0) {
      const [answer] = using(Game.fromRecord(example, { size }), (alone) => alone.moves())
      const before = game.threats(turn)
      const own = game.play(answer).over ? before : game.threats(turn)
      guide.push(
        ...threatMarks(own, 'info').filter((stone) => !isSamePoint(stone, answer)),
        ...choiceMarks(answer),
      )
    }
    return { puzzle: { size, rule, black, white, turn, goal, moves: length, tries: null }, guide }
  })
}

module.exports = { Lesson }
