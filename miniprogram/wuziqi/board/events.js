// The events that a board's frames give rise to.

/** @typedef {import('../game.js').Frame} Frame */

/** @param {Frame} frame */
const standingOf = ({ turn, winner, over, ending, moveNumber }) => ({
  turn,
  winner,
  over,
  ending,
  moveNumber,
})

/**
 * All but `change`, which depends on the frame before.
 * @param {Frame} frame
 * @returns {[name: string, detail: object][]}
 */
function eventsOf(frame) {
  const { action, placed, placedColour, chosen, justEnded, notice } = frame
  /** @type {[string, object][]} */
  const events = []
  if (placed) events.push(['move', Object.assign({ point: placed, colour: placedColour }, standingOf(frame))])
  else if (chosen) events.push(['choose', { point: chosen }])
  if (action) events.push(['action', { action }])
  if (justEnded) events.push(['end', standingOf(frame)])
  if (notice) events.push(['notice', { notice }])
  return events
}

module.exports = { eventsOf, standingOf }
