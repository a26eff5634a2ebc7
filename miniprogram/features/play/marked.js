// The fifth moves that are marked for an offer. No game holds them until they are offered, and finding ten takes long.

/** @typedef {{ code: string, points: Point[] }} Marked a position's share code, and its marks */

// A player may be at this step in several games with friends.
const MOST_POSITIONS = 20

/** @type {Kind<{ latest: Marked[] }>} */
const MARKED = {
  key: 'marked-fifths',
  version: 1,
  isCache: true,
  read: ({ latest }) => ({ latest: Array.isArray(latest) ? latest.filter(Boolean) : [] }),
  merge: (ours) => ours,
}

/** @param {Store} store */
const latestIn = (store) => (store.open(MARKED).read().value || { latest: [] }).latest

/** @param {Store} store @param {Game} game which waits for an offer */
function keepMarked(store, game) {
  const code = game.shareCode()
  const others = latestIn(store).filter((marked) => marked.code !== code)
  store.open(MARKED).write({ latest: [{ code, points: game.offers() }, ...others].slice(0, MOST_POSITIONS) })
}

/** @param {Store} store @param {Game} game which waits for an offer @returns {Frame | null} */
function restoreMarked(store, game) {
  const code = game.shareCode()
  const marked = latestIn(store).find((each) => each.code === code)
  try {
    return marked ? game.markOffers(marked.points) : null
  } catch (_damaged) {
    return null
  }
}

module.exports = { keepMarked, restoreMarked }
