// The computer in a seat: it thinks about a game, and answers no faster than the eye can follow.

/** @typedef {import('../game.js').Game} Game */
/** @typedef {import('../game.js').Action} Action */

/**
 * @typedef {object} Host
 * @property {Pick<import('./runner.js').Clock, 'setTimeout' | 'clearTimeout'>} clock
 * @property {() => number} random
 * @property {Pick<import('./index.js').Computer, 'start'>} computer
 * @property {(error: unknown) => void} [onError] without it, a search that fails is tried again
 */

const PAUSE_MILLIS = 450
const RETRY_MILLIS = 1000
// On the clock, a move takes no more than this share of the time left.
const SHARE_OF_CLOCK = 1 / 15

class ComputerOpponent {
  /**
   * @param {Host} host
   * @param {{ grade?: number, level?: number, millis: number }} strength as for `bestAction`
   */
  constructor(host, strength) {
    this.kind = /** @type {const} */ ('computer')
    this.host = host
    this.strength = strength
    /** @type {{ stop: () => void } | null} */
    this.job = null
    this.timer = 0
  }

  /**
   * It does nothing more while it is thinking.
   * @param {Game} game
   * @param {number | null} left on its clock
   * @param {(action: Action) => void} act
   */
  takeTurn(game, left, act) {
    if (this.job) return
    const { clock, computer, random, onError } = this.host
    const millis = Math.ceil(Math.min(this.strength.millis, left === null ? Infinity : left * SHARE_OF_CLOCK))
    /** @type {Action | null} */
    let found = null
    let hasPaused = false
    const actIfReady = () => found && hasPaused && act(found)
    const endPause = () => {
      hasPaused = true
      actIfReady()
    }
    /** @param {unknown} error */
    const tryAgain = (error) => {
      console.warn('the computer found no move', error)
      clock.clearTimeout(this.timer)
      this.timer = clock.setTimeout(() => {
        this.stop()
        this.takeTurn(game, left, act)
      }, RETRY_MILLIS)
    }
    this.timer = clock.setTimeout(endPause, Math.min(PAUSE_MILLIS, millis))
    this.job = computer.start(
      'bestAction',
      game,
      Object.assign({}, this.strength, { millis, seed: random() }),
      {
        onDone(action) {
          found = action
          actIfReady()
        },
        onError: onError || tryAgain,
      },
    )
  }

  /** It allows any undo, and plays every game out. @param {{ type: string }} request */
  consider({ type }) {
    return type === 'undo'
  }

  /** No move comes after this. */
  stop() {
    if (this.job) this.job.stop()
    this.job = null
    this.host.clock.clearTimeout(this.timer)
  }
}

module.exports = { ComputerOpponent }
