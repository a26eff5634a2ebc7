// The engine beside the study board: its best moves for the position shown, improving as it thinks.
const { using } = require('../../wuziqi/using.js')
const { lineMarks, mark } = require('../marks.js')

/** @typedef {import('../../wuziqi/generated/glue.js').Analysis} Analysis */
/** @typedef {Pick<import('../../wuziqi/computer/index.js').Computer, 'start'>} Computer */

const LINES = 3
const FIFTHS = 10
// After this long on one position it rests, to spare the battery.
const THINK_MILLIS = 20000
// No search starts for a position that the slider only passes.
const SETTLE_MILLIS = 120

/** Whether Black is to play the fifth stone. @param {Game} game */
const awaitsFifth = (game) =>
  game.info().turn === 'black' && game.blackPoints().length === 2 && game.whitePoints().length === 2

class Analyser {
  /**
   * @param {{ computer: Computer, clock: Clock, onChange: () => void }} host
   * @param {() => Game} position makes a copy of the position shown
   */
  constructor(host, position) {
    this.host = host
    this.position = position
    /** @type {'off' | 'thinking' | 'resting' | 'game-over' | 'failed'} */
    this.state = 'off'
    /** Whether it ranks the different fifth moves wherever Black is to play one. */
    this.wantsFifths = false
    /** Whether the lines are such a ranking. */
    this.isRanking = false
    /** @type {Analysis['lines']} the best first */
    this.lines = []
    /** @type {{ stop(): void } | null} */
    this.job = null
  }

  get isOn() {
    return this.state !== 'off'
  }

  /** @param {boolean} isOn */
  setOn(isOn) {
    this.stop()
    this.lines = []
    this.state = 'off'
    if (isOn) this.think()
  }

  /** Call when another position is shown. */
  follow() {
    this.setOn(this.isOn)
  }

  /** Keeps what it has found. */
  rest() {
    this.stop()
    if (this.state === 'thinking') this.state = 'resting'
  }

  think() {
    const { clock } = this.host
    this.stop()
    this.state = 'thinking'
    const timer = clock.setTimeout(() => this.search(), SETTLE_MILLIS)
    this.job = { stop: () => clock.clearTimeout(timer) }
  }

  /** Each move's chance in percent, over the best line unless they are ranked fifth moves. Only a proof gives 0 or 100. */
  marks() {
    const [best] = this.lines
    const chances = this.lines.map(({ moves: [move], chance, verdict }, rank) => {
      const tone = verdict === 'loss' ? 'bad' : rank === 0 ? 'good' : 'info'
      return Object.assign(mark(move, 'plate', tone), { text: `${Math.round(100 * chance)}%` })
    })
    return best && !this.isRanking ? lineMarks(best.moves, best.verdict !== null).concat(chances) : chances
  }

  /** @private */
  search() {
    this.job = using(this.position(), (game) => {
      this.isRanking = this.wantsFifths && awaitsFifth(game)
      const options = Object.assign(
        { millis: THINK_MILLIS },
        this.isRanking ? { count: FIFTHS } : { lines: LINES },
      )
      return this.host.computer.start(this.isRanking ? 'rankFifths' : 'analyse', game, options, {
        onProgress: ({ lines }) => this.report('thinking', lines),
        onDone: ({ lines }) => this.report('resting', lines),
        onError: ({ code }) => this.report(code === 'game-over' ? code : 'failed', []),
      })
    })
  }

  /**
   * @private
   * @param {Analyser['state']} state
   * @param {Analysis['lines']} lines
   */
  report(state, lines) {
    this.state = state
    this.lines = lines
    this.host.onChange()
  }

  /** @private */
  stop() {
    if (this.job) this.job.stop()
    this.job = null
  }
}

module.exports = { Analyser, awaitsFifth }
