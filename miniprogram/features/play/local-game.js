// A game on this phone, between two people or against the computer, with its series and its hints. It saves nothing.
const { ComputerOpponent } = require('../../wuziqi/computer/opponent.js')
const { Game } = require('../../wuziqi/game.js')
const { Series } = require('../../wuziqi/series.js')
const { using } = require('../../wuziqi/using.js')
const { Hints } = require('./hints.js')
const { Match } = require('./match.js')
const { remarkOn } = require('./talk.js')

/** @typedef {import('./match.js').Seat} Seat */
/** @typedef {import('../../wuziqi/generated/glue.js').Player} Player who holds the phone, and the person opposite or the computer */
/** @typedef {{ game: Game, series: Series }} Seated */
/** @typedef {import('../../wuziqi/computer/opponent.js').Host & { clock: Clock, settings: import('../settings.js').Settings }} Host */

/**
 * A position to play on from.
 * @typedef {object} Position
 * @property {string} save its game's
 * @property {number} [count] how many of the moves stay; all by default
 * @property {string} [opponent] two people play only if it is 'person'
 * @property {number | null} [grade] the computer's; the one last chosen by default
 * @property {Colour | null} [side] the player's; the side to move by default
 */

const SEARCH_MILLIS = 2000

/**
 * Seats the players at a position from elsewhere. Such a game is never scored.
 * @param {Host} host
 * @param {Position} position
 * @param {Seated} [last] its series goes on, and then belongs to the result
 * @returns {Seated}
 */
function playFrom({ settings, random }, { save, count = Infinity, opponent, grade, side }, last) {
  const game = using(Game.restore(save), (whole) => {
    const { size, rule, foulsLose, setup } = whole.info()
    const copy = new Game({ size, rule, foulsLose, setup, id: random() })
    // The stones and the passes make the position. A protocol's other steps only say who sat where.
    for (const { action, after } of whole.log()) {
      if (action.type === 'pass' && after <= count) copy.act(action)
      else if ('point' in action && after < count) copy.play(action.point)
    }
    return copy
  })
  if (!game.phase()) game.undo()
  const series = last ? last.series : new Series()
  series.begin(last ? last.game : game, {
    near: side || game.info().turn || 'black',
    grade: opponent === 'person' ? null : grade || settings.all().grade,
  })
  series.assist()
  series.leaveUnscored()
  return { game, series }
}

class LocalGame {
  /**
   * It owns the game and the series, and is paused at first.
   * @param {Host} host
   * @param {Seated} seated
   * @param {import('./match.js').Listener & { onHint?: () => void }} listener
   */
  constructor(host, { game, series }, listener) {
    this.settings = host.settings
    this.game = game
    this.series = series
    this.listener = listener
    this.hints = new Hints({ computer: host.computer, onChange: () => this.hinted() })
    this.hasMarks = false
    /** @type {import('./talk.js').Remark | null | undefined} until the game changes; `undefined` before it is asked for */
    this.said = undefined
    const { grade, undoNeedsConsent } = this.standing()
    /** @type {import('./match.js').Occupant} */
    const finger = { kind: 'finger', consider: ({ type }) => (type === 'undo' && !undoNeedsConsent) || null }
    const far = grade ? new ComputerOpponent(host, { grade, millis: SEARCH_MILLIS }) : finger
    /** @param {Seat} seat */
    const playerIn = (seat) => (seat === this.seat('near') ? 'near' : 'far')
    const undo = {
      canTakeBack: (/** @type {Seat} */ seat) => this.standing()[playerIn(seat)].canUndo,
      takeBack: (/** @type {Seat} */ seat) => series.undo(game, playerIn(seat)),
    }
    this.match = new Match(
      host.clock,
      { game, seat: this.seat('near'), occupants: [finger, far], undo },
      Object.assign({}, listener, {
        onPlay: (/** @type {Frame} */ frame) => {
          this.said = undefined
          this.hints.clear()
          this.showMarks()
          listener.onPlay(frame)
        },
      }),
    )
  }

  standing() {
    return this.series.standing(this.game)
  }

  /** @param {Player} player */
  seat(player) {
    return this.standing()[player].seat
  }

  /** What the computer has to say, unless it has been silenced. */
  remark() {
    const side = this.match.side()
    if (!side || !this.settings.all().talk) return null
    if (this.said === undefined) this.said = remarkOn(this.game, side)
    return this.said
  }

  /** How the history and a review describe it. */
  circumstances() {
    const { grade } = this.standing()
    const opponent = /** @type {'computer' | 'person'} */ (grade ? 'computer' : 'person')
    return { opponent, grade: grade || undefined, side: this.match.side() }
  }

  /** @param {boolean} isPaused */
  setPaused(isPaused) {
    if (isPaused && this.hints.isThinking) this.hints.clear()
    this.match.setPaused(isPaused)
  }

  hint() {
    if (this.match.awaitsTouch()) this.hints.ask(this.game)
  }

  /** Call when a hint, or a setting, has changed what is marked. */
  hinted() {
    this.showMarks()
    if (this.listener.onHint) this.listener.onHint()
    this.listener.onChange()
  }

  /** Shows the hint or the opponent's threats. Either is help. */
  showMarks() {
    const { turn, moveCount } = this.game.info()
    const aidFor = turn && this.settings.all().threats ? this.match.side() || turn : null
    if ((aidFor && moveCount > 0) || this.hints.hint) this.series.assist()
    const marks = this.hints.marks(this.game, { aidFor })
    if (this.hasMarks || marks.length > 0) this.listener.paint(this.game.showMarks(marks))
    this.hasMarks = marks.length > 0
  }

  close() {
    this.hints.clear()
    this.match.close()
    this.series.free()
  }
}

module.exports = { LocalGame, playFrom }
