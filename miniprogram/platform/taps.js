// People tap twice. The second tap must not land on what the first one opened or uncovered.
const { clock } = require('./clock.js')

const SECOND_TAP_MILLIS = 350
const SAME_PLACE_PIXELS = 24

/** @typedef {{ stamp: number, x?: number, y?: number }} Tap a component passes it on in its events */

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

/** For a slider or a graph, which a finger drags. A slider does not tell where it was touched, so any place counts. */
const ignoresDrag = () => isJustNow(lastTap.time) || ignoresTouch()

/**
 * @param {WechatMiniprogram.BaseEvent & Partial<Pick<WechatMiniprogram.TouchEvent, 'changedTouches'>>} event
 * @returns {Tap}
 */
function tapOf({ timeStamp: stamp, changedTouches: [touch] = [] }) {
  return touch ? { stamp, x: touch.clientX, y: touch.clientY } : { stamp }
}

/**
 * A tap is ignored if it follows another at once, in the same place, and finds another button there.
 * @param {Tap} tap
 * @param {string} button tells it from every other
 * @param {() => void} handle
 * @param {boolean} [isOnce] a second tap on this very button is ignored too
 */
function unlessSecondTap({ stamp, x = NaN, y = NaN }, button, handle, isOnce = false) {
  const isSamePlace = Math.hypot(x - lastTap.x, y - lastTap.y) < SAME_PLACE_PIXELS
  // One tap may reach several handlers, and one button may well be tapped twice.
  const isOtherButton = stamp !== lastTap.stamp && (isOnce || button !== lastTap.button)
  if (isJustNow(dialogChangedAt) || (isJustNow(lastTap.time) && isSamePlace && isOtherButton)) return
  lastTap = { time: clock.now(), stamp, x, y, button }
  handle()
  // On a slow phone the second tap has been waiting for this handler to end.
  lastTap.time = clock.now()
}

module.exports = {
  boardUncovered,
  dialogChanged,
  ignoresDrag,
  ignoresTouch,
  isJustNow,
  tapOf,
  unlessSecondTap,
}
