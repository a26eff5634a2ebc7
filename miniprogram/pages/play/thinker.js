// The computer as the page sees it: a reply at a pace that the eye can follow, or a hint.
const { computer } = require('../../wuziqi/index.js')

/** @typedef {import('../../wuziqi/engine.js').Choice} Move */
/** @typedef {import('../../wuziqi/game.js').Game} Game */

const SEARCH_ENDS_MILLIS = 2000
const PAUSE_MILLIS = 450
const HINT = { level: 5, millis: 1000 }
// On the clock, a move takes no more than this share of the time left.
const SHARE_OF_CLOCK = 1 / 15

const randomWhole = () => Math.floor(Math.random() * 2 ** 32)

class Thinker {
  constructor() {
    /** @type {{ stop(): void } | null} */
    this.job = null
    /** @type {'reply' | 'hint' | null} */
    this.task = null
    this.pause = 0
  }

  /**
   * @param {Game} game
   * @param {number} level
   * @param {number | null} left on the computer's clock
   * @param {(move: Move) => void} play
   */
  reply(game, level, left, play) {
    const millis = Math.ceil(Math.min(SEARCH_ENDS_MILLIS, left === null ? Infinity : left * SHARE_OF_CLOCK))
    this.think('reply', game, { level, millis }, Math.min(PAUSE_MILLIS, millis), play)
  }

  /**
   * @param {Game} game
   * @param {(move: Move) => void} show
   */
  hint(game, show) {
    this.think('hint', game, HINT, 0, show)
  }

  stop() {
    this.task = null
    clearTimeout(this.pause)
    if (this.job) this.job.stop()
  }

  close() {
    this.stop()
  }

  /**
   * @param {'reply' | 'hint'} task
   * @param {Game} game
   * @param {{ level: number, millis: number }} question
   * @param {number} pause the least time before `use` is called
   * @param {(move: Move) => void} use
   */
  think(task, game, question, pause, use) {
    this.stop()
    this.task = task
    /** @type {Move | null} */
    let found = null
    let hasPaused = false
    const finishIfBoth = () => {
      if (!found || !hasPaused) return
      this.task = null
      use(found)
    }
    this.pause = setTimeout(() => {
      hasPaused = true
      finishIfBoth()
    }, pause)
    this.job = computer.start('bestMove', game, Object.assign({ seed: randomWhole() }, question), {
      onDone(move) {
        found = move
        finishIfBoth()
      },
    })
  }
}

module.exports = { Thinker, randomWhole }
