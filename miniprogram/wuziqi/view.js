const { views } = require('./core.js')

/** @typedef {import('./game.js').Point} Point */
/** @typedef {import('./game.js').Touch} Touch */
/** @typedef {import('./game.js').ViewOptions} ViewOptions */

/**
 * @typedef {object} Mark
 * @property {number} col
 * @property {number} row
 * @property {import('./generated/glue.js').MarkShape} [shape] a ring by default
 * @property {import('./generated/glue.js').Tone} [tone] `'info'` by default
 * @property {string} [text] at most four characters. Ghost stones without it are numbered from 1
 * @property {import('./game.js').Colour} [colour] ghost stones without it alternate from the side to move
 */

/**
 * Whatever is not a number becomes NaN, which the core ignores: `null` must not turn into the corner.
 * @param {Touch} touch
 * @returns {[number, number, number]}
 */
function numbersOf(touch) {
  /** @param {unknown} value */
  const strictly = (value) => (typeof value === 'number' ? value : NaN)
  try {
    const { identifier, x, y } = Object(touch)
    return [
      identifier === undefined || identifier === null ? 0 : strictly(identifier),
      strictly(x),
      strictly(y),
    ]
  } catch (_unreadable) {
    return [0, NaN, NaN]
  }
}

/** What a Game and a Diagram have in common: a touch goes in, and a frame comes out. */
class View {
  /** @param {Touch} touch */
  touchStart(touch) {
    return views.of(this).touchStart(...numbersOf(touch))
  }

  /** @param {Touch} touch */
  touchMove(touch) {
    return views.of(this).touchMove(...numbersOf(touch))
  }

  /** @param {Touch} touch */
  touchEnd(touch) {
    return views.of(this).touchEnd(...numbersOf(touch))
  }

  /** @param {Partial<Touch>} [touch] only its identifier matters */
  touchCancel(touch) {
    return views.of(this).touchCancel(...numbersOf(Object(touch)))
  }

  /** @param {number} elapsedMillis since the last frame of the animation. Call it while frames are `animating` */
  animate(elapsedMillis) {
    return views.of(this).animate(elapsedMillis)
  }

  redraw() {
    return views.of(this).redraw()
  }

  /** @param {ViewOptions} options those left out stay as they are */
  configure(options) {
    return views.of(this).configure(options)
  }

  /** @param {Mark[] | null} marks replace the last ones, and stay until the position changes */
  showMarks(marks) {
    return views.of(this).showMarks(marks)
  }

  /** @param {Point} point */
  centerOf(point) {
    return views.of(this).centerOf(point)
  }

  free() {
    views.free(this)
  }
}

module.exports = { View }
