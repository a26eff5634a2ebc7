const { views } = require('./core.js')

/** @typedef {import('./game.js').Frame} Frame */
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
 * @param {View} view
 * @param {keyof View} name
 * @param {unknown} [value]
 * @returns {Frame}
 */
const frameOf = (view, name, value) => views.of(view).view(name, value)

/** What a Game, a Diagram and a Study have in common: a touch goes in, and a frame comes out. */
class View {
  /** @param {Touch} touch */
  touchStart(touch) {
    return frameOf(this, 'touchStart', touch)
  }

  /** @param {Touch} touch */
  touchMove(touch) {
    return frameOf(this, 'touchMove', touch)
  }

  /** @param {Touch} touch */
  touchEnd(touch) {
    return frameOf(this, 'touchEnd', touch)
  }

  /** @param {Partial<Touch>} [touch] only its identifier matters */
  touchCancel(touch) {
    return frameOf(this, 'touchCancel', touch)
  }

  /** @param {{ x?: number, y?: number } | null} place where a mouse is; nowhere once it has left */
  hover(place) {
    return frameOf(this, 'hover', place)
  }

  /** @param {boolean} isShown the keyboard's cursor appears on the last move, or else in the centre */
  showCursor(isShown) {
    return frameOf(this, 'showCursor', isShown)
  }

  /** @param {import('./generated/glue.js').Arrow} arrow */
  moveCursor(arrow) {
    return frameOf(this, 'moveCursor', arrow)
  }

  /** Does what a tap on the cursor's point does, but needs no confirming. */
  pressCursor() {
    return frameOf(this, 'pressCursor')
  }

  /** @param {number} elapsedMillis since the last frame of the animation. Call it while frames are `animating` */
  animate(elapsedMillis) {
    return frameOf(this, 'animate', elapsedMillis)
  }

  /** Draws the winning line again, stone by stone, if there is one and `animate` is on. */
  showFive() {
    return frameOf(this, 'showFive')
  }

  redraw() {
    return frameOf(this, 'redraw')
  }

  /** @param {ViewOptions} options those left out stay as they are */
  configure(options) {
    return frameOf(this, 'configure', options)
  }

  /** @param {Mark[] | null} marks replace the last ones, and stay until the position changes */
  showMarks(marks) {
    return frameOf(this, 'showMarks', marks)
  }

  /**
   * @param {Point} point
   * @returns {import('./generated/glue.js').Centre}
   */
  centerOf(point) {
    return views.of(this).view('centerOf', point)
  }

  free() {
    views.free(this)
  }
}

module.exports = { View }
