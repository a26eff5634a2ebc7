// The side that a board's `computer` property names.
const { computer } = require('../computer/shared.js')

/** @typedef {import('../game.js').Game} Game */
/** @typedef {{ side: import('../game.js').Colour, strength: { level: number } | { grade: number } }} Seat */

// An instant reply is hard to notice.
const PAUSE_MILLIS = 400

class Opponent {
  /**
   * @param {(point: import('../game.js').Point) => void} play
   * @param {(error: unknown) => void} fail
   */
  constructor(play, fail) {
    this.play = play
    this.fail = fail
    /** @type {Seat | null} */
    this.seat = null
    /** @type {import('../computer/index.js').Job | null} */
    this.job = null
    this.pause = 0
  }

  /**
   * Forgets what it was thinking, and thinks afresh if it is its turn.
   * @param {Game | null} game `null` has it rest
   */
  follow(game) {
    if (this.job) this.job.stop()
    clearTimeout(this.pause)
    this.job = null
    if (!this.seat || !game) return
    computer.prepare()
    if (game.info().turn !== this.seat.side) return

    const asked = Date.now()
    const options = Object.assign({ seed: Math.random() }, this.seat.strength)
    this.job = computer.start('bestMove', game, options, {
      onError: this.fail,
      onDone: ({ col, row }) => {
        const left = PAUSE_MILLIS - Math.max(0, Date.now() - asked)
        this.pause = setTimeout(() => this.play({ col, row }), Math.max(0, left))
      },
    })
  }
}

module.exports = { Opponent }
