// Keeps an animation going, with a timer only for as long as frames are `animating`.

// A timer rather than requestAnimationFrame, which stops on a canvas that is out of view: the end must still be told.
const FRAME_MILLIS = 16
const LONGER_THAN_ANY = 1e6

class Animator {
  /**
   * @param {(elapsedMillis: number) => void} step applies the game's next frame, which comes back to `follow`
   * @param {() => void} onEndShown the game has ended, and the board has finished showing how
   */
  constructor(step, onEndShown) {
    this.step = step
    this.onEndShown = onEndShown
    /** @type {number | null} */
    this.timer = null
    /** @type {number | null} when the last step began, while an animation runs */
    this.since = null
    this.owesEnd = false
  }

  /** @param {import('../game.js').Frame} frame each one that is painted, in order */
  follow({ animating, over, justEnded }) {
    this.owesEnd = over && (this.owesEnd || justEnded)
    if (!animating) this.rest()
    else if (this.timer === null) {
      if (this.since === null) this.since = Date.now()
      this.timer = setTimeout(() => this.beat(), FRAME_MILLIS)
    }
  }

  /** Call it once the frame's other events are out. */
  tellEnd() {
    if (!this.owesEnd || this.since !== null) return
    this.owesEnd = false
    this.onEndShown()
  }

  /** Jumps to the still picture. */
  finish() {
    if (this.since !== null) this.step(LONGER_THAN_ANY)
  }

  /** For when the game is no longer on the board. */
  stop() {
    this.owesEnd = false
    this.rest()
  }

  rest() {
    if (this.timer !== null) clearTimeout(this.timer)
    this.timer = this.since = null
  }

  beat() {
    const now = Date.now()
    // The phone's clock may have been set back.
    const elapsed = Math.max(now - Number(this.since), FRAME_MILLIS)
    this.timer = null
    this.since = now
    this.step(elapsed)
  }
}

module.exports = { Animator }
