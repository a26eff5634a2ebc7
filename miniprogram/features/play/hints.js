// The hint for the position in hand, and the aid that marks the opponent's threats.
const { choiceMarks, lineMarks, mark, otherSide, threatMarks } = require('../marks.js')

/** @typedef {import('../../wuziqi/generated/glue.js').Hint} Hint */

const HINT_MILLIS = 1200
/** @type {Hint['reason'][]} */
const PROVED = ['five', 'win', 'lost']

class Hints {
  /** @param {{ computer: Pick<import('../../wuziqi/computer/index.js').Computer, 'start'>, onChange: () => void }} host */
  constructor({ computer, onChange }) {
    this.computer = computer
    this.onChange = onChange
    /** @type {{ stop: () => void } | null} */
    this.job = null
    /** @type {Hint & { colour: Colour } | null} `colour` is the side that it is for */
    this.hint = null
    this.showsLine = false
    this.hasFailed = false
  }

  get isThinking() {
    return this.job !== null
  }

  /** Whether the solver has proved what the hint says. */
  get isProved() {
    return this.hint !== null && PROVED.includes(this.hint.reason)
  }

  /** Whether there is more to show than the hinted move. */
  get hasLine() {
    return this.hint !== null && this.hint.line.length > 1
  }

  /** The first call finds a hint. Later ones show its line and hide it, in turn. @param {Game} game */
  ask(game) {
    const phase = game.phase()
    if (this.job || !phase) return
    if (this.hint) this.showsLine = this.hasLine && !this.showsLine
    else this.think(game, game.info().seats[phase.seat])
    this.onChange()
  }

  /** Call when the position changes, or nobody is looking any more. */
  clear() {
    if (this.job) this.job.stop()
    this.job = this.hint = null
    this.showsLine = this.hasFailed = false
  }

  /**
   * @param {Game} game
   * @param {{ aidFor?: Colour | null }} [options] the side whose opponent's threats are always marked
   * @returns {Mark[]}
   */
  marks(game, { aidFor } = {}) {
    const { hint } = this
    if (!hint) {
      const isAided = aidFor && game.info().turn
      return isAided ? threatMarks(game.threats(otherSide(aidFor)), 'bad') : []
    }
    const { action } = hint
    if (action.type === 'offer') return action.points.map((point) => mark(point, 'ring', 'good'))
    if (!('point' in action)) return []
    if (this.showsLine) return lineMarks(hint.line, this.isProved)
    const isOwn = hint.threats.some(({ colour }) => colour === hint.colour)
    return threatMarks(hint.threats, isOwn ? 'info' : 'bad').concat(
      hint.danger ? [mark(hint.danger, 'warning', 'bad')] : [],
      hint.reason === 'lost' ? [] : choiceMarks(hint.point),
    )
  }

  /**
   * @param {Game} game
   * @param {Colour} colour
   */
  think(game, colour) {
    /** @param {Hint | null} hint */
    const end = (hint) => {
      this.job = null
      this.hint = hint && Object.assign({ colour }, hint)
      this.hasFailed = !hint
      this.onChange()
    }
    this.hasFailed = false
    this.job = this.computer.start(
      'hint',
      game,
      { millis: HINT_MILLIS },
      { onDone: end, onError: () => end(null) },
    )
  }
}

module.exports = { Hints }
