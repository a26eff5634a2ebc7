// The component's canvas: finding it, measuring it and painting frames on it.
const { failure } = require('../core.js')
const { paint } = require('../paint.js')

/** @typedef {Pick<WechatMiniprogram.Component.TrivialInstance, 'createSelectorQuery'>} Scope */
/** @typedef {{ left: number, top: number, width: number }} Box */

/**
 * Where the board is in the window now.
 * @param {Scope} scope
 * @returns {Promise<Box | null>}
 */
function measure(scope) {
  return new Promise((resolve) => {
    scope
      .createSelectorQuery()
      .select('.square')
      .boundingClientRect()
      .exec((found) => resolve(found[0] || null))
  })
}

/**
 * The board's side is cut to whole device pixels, or the phone would resample the canvas and blur its lines.
 * @param {Scope} scope
 * @returns {Promise<{ size: { width: number, pixelRatio: number }, isCalm: boolean }>} calm if the system asks for less motion
 */
function fit(scope) {
  return new Promise((resolve) => {
    const query = scope.createSelectorQuery()
    query.select('.square').boundingClientRect()
    query.select('.calm').boundingClientRect()
    query.exec(resolve)
  }).then(([box, calm]) => {
    const { pixelRatio, windowWidth } = wx.getWindowInfo()
    // A hidden board has no width yet.
    const room = box && box.width >= 1 ? box.width : windowWidth
    const size = { width: Math.floor(room * pixelRatio + 1e-6) / pixelRatio, pixelRatio }
    return { size, isCalm: Boolean(calm && calm.width > 0) }
  })
}

class Surface {
  /** @param {WechatMiniprogram.Canvas} canvas */
  constructor(canvas) {
    this.canvas = canvas
    this.ctx = canvas.getContext('2d')
    if (!this.ctx) throw failure('no-canvas', 'the canvas has no 2D context')
  }

  /**
   * @param {Scope} scope
   * @returns {Promise<Surface>}
   */
  static find(scope) {
    return new Promise((resolve) => {
      scope.createSelectorQuery().select('#canvas').fields({ node: true, size: true }).exec(resolve)
    }).then(([found]) => {
      if (!found || !found.node) throw failure('no-canvas', 'the canvas was not found')
      return new Surface(found.node)
    })
  }

  /** @param {import('../game.js').Frame} frame */
  show({ commands, canvas: { pixels, scale } }) {
    if (commands.length === 0) return
    // Setting a canvas's size clears it, even to the size that it has.
    if (this.canvas.width !== pixels || this.canvas.height !== pixels) {
      this.canvas.width = pixels
      this.canvas.height = pixels
    }
    this.ctx.setTransform(scale, 0, 0, scale, 0, 0)
    paint(this.ctx, commands)
  }
}

module.exports = { Surface, fit, measure }
