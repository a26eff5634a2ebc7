// Whoever has the far seat. A match tells its opponent when it is their turn, and when to stop.

/** @typedef {import('../wuziqi/game.js').Game} Game */
/** @typedef {import('../wuziqi/game.js').Point} Point */

/**
 * @typedef {object} Opponent
 * @property {'person' | 'computer'} kind
 * @property {boolean} sharesBoard whether their moves come as touches, and they can be asked to agree
 * @property {(game: Game, left: number | null, play: (point: Point) => void) => void} takeTurn `left` is on
 *   their clock. It is called again and again until they have moved
 * @property {() => void} stop no move may come after this
 */

/**
 * @typedef {object} Host
 * @property {import('../services/clock.js').Clock} clock
 * @property {() => number} random
 * @property {Pick<import('../wuziqi/computer/index.js').Computer, 'start'>} computer
 */

// A reply that came sooner would be hard to follow.
const PAUSE_MILLIS = 450
const SEARCH_MILLIS = 2000
const RETRY_MILLIS = 1000
// On the clock, a move takes no more than this share of the time left.
const SHARE_OF_CLOCK = 1 / 15

/** @type {Opponent} */
const person = { kind: 'person', sharesBoard: true, takeTurn() {}, stop() {} }

/** @implements {Opponent} */
class ComputerOpponent {
  /**
   * @param {Host} host
   * @param {number} grade
   */
  constructor(host, grade) {
    this.kind = /** @type {const} */ ('computer')
    this.sharesBoard = false
    this.host = host
    this.grade = grade
    /** @type {{ stop: () => void } | null} */
    this.job = null
    this.timer = 0
  }

  /** @type {Opponent['takeTurn']} */
  takeTurn(game, left, play) {
    if (this.job) return
    const { clock, computer, random } = this.host
    const millis = Math.ceil(Math.min(SEARCH_MILLIS, left === null ? Infinity : left * SHARE_OF_CLOCK))
    /** @type {Point | null} */
    let found = null
    let hasPaused = false
    const playIfReady = () => found && hasPaused && play(found)
    this.timer = clock.setTimeout(
      () => {
        hasPaused = true
        playIfReady()
      },
      Math.min(PAUSE_MILLIS, millis),
    )
    const options = { grade: this.grade, millis, seed: random() }
    this.job = computer.start('bestMove', game, options, {
      onDone({ col, row }) {
        found = { col, row }
        playIfReady()
      },
      onError: (error) => {
        console.warn('the computer found no move', error)
        clock.clearTimeout(this.timer)
        this.timer = clock.setTimeout(() => {
          this.stop()
          this.takeTurn(game, left, play)
        }, RETRY_MILLIS)
      },
    })
  }

  stop() {
    if (this.job) this.job.stop()
    this.job = null
    this.host.clock.clearTimeout(this.timer)
  }
}

/**
 * @param {Host} host
 * @param {number | null} grade `null` for a person
 * @returns {Opponent}
 */
const opponentOf = (host, grade) => (grade ? new ComputerOpponent(host, grade) : person)

module.exports = { opponentOf }
