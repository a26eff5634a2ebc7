// People tap twice. The second tap must not land on what the first one opened or uncovered.
const { clock } = require('./clock.js')

const SECOND_TAP_MILLIS = 350
const SAME_PLACE_PIXELS = 24

/** @typedef {WechatMiniprogram.TouchEvent<{ x: number, y: number }>} Tap */

let lastTap = { time: -Infinity, stamp: NaN, x: NaN, y: NaN, button: '' }
let boardUncoveredAt = -Infinity
let dialogChangedAt = -Infinity

/** @param {number} time in the future if the phone's clock has been set back */
function isJustNow(time) {
  const elapsed = clock.now() - time
  return elapsed >= 0 && elapsed < SECOND_TAP_MILLIS
}

/** Call when a tap brings a board into view. Pages and dialogs that open or close call it themselves. */
function boardUncovered() {
  boardUncoveredAt = clock.now()
}

/** Nobody tells us where a dialog was tapped, so for a moment no tap counts. */
function dialogChanged() {
  dialogChangedAt = boardUncoveredAt = clock.now()
}

/** For a board, which takes touches and not taps: `board.attach(game, { ignoresTouch })`. */
const ignoresTouch = () => isJustNow(boardUncoveredAt)

/**
 * @param {string} name
 * @param {(...values: unknown[]) => unknown} handle
 * @returns {(this: { route: string }, ...values: unknown[]) => unknown}
 */
const guard = (name, handle) =>
  function (...values) {
    const event = /** @type {Tap | undefined} */ (values[0])
    if (!event || event.type !== 'tap') return handle.apply(this, values)
    const { id, dataset } = event.currentTarget
    const { clientX: x = NaN, clientY: y = NaN } = (event.changedTouches || [])[0] || {}
    const button = JSON.stringify([this.route, name, id, dataset])
    const isSamePlace = Math.hypot(x - lastTap.x, y - lastTap.y) < SAME_PLACE_PIXELS
    // One tap may reach several handlers, and one button may well be tapped twice.
    const isOtherButton = event.timeStamp !== lastTap.stamp && button !== lastTap.button
    if (isJustNow(dialogChangedAt) || (isJustNow(lastTap.time) && isSamePlace && isOtherButton))
      return undefined
    lastTap = { time: clock.now(), stamp: event.timeStamp, x, y, button }
    const result = handle.apply(this, values)
    // On a slow phone the second tap has been waiting for this handler to end.
    lastTap.time = clock.now()
    return result
  }

/**
 * `Page`, but a tap is ignored if it follows another at once, in the same place, and finds another button there.
 * @type {WechatMiniprogram.Page.Constructor}
 */
const guardedPage = (options) => {
  const guarded = Object.assign(Object({}), options)
  for (const [name, handle] of Object.entries(guarded)) {
    if (/^on[A-Z]/.test(name)) guarded[name] = guard(name, handle)
  }
  Page(guarded)
}

module.exports = { boardUncovered, dialogChanged, guardedPage, ignoresTouch, isJustNow }
