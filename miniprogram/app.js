// The one place where the store, the clock and the features are made and joined. Pages get them as `screen.app`.
const { computer, load, useWorker } = require('./wuziqi/index.js')

// The module compiles while the other scripts load. If this fails, the page tries again and says why.
load().catch(() => {})
useWorker('workers/search.js')

const { History } = require('./features/history/history.js')
const { Settings } = require('./features/settings.js')
const { followLook, setLanguage, words } = require('./locale/index.js')
const { browser } = require('./platform/browser.js')
const { clock, random } = require('./platform/clock.js')
const { language } = require('./platform/device.js')
const { tell } = require('./platform/dialogs.js')
const { disk, storage } = require('./platform/storage.js')
const { Store } = require('./storage/store.js')

/**
 * A feature is loaded and made when it is first needed, so that the first board does not wait for it.
 * @template Feature
 * @param {() => Feature} make
 * @returns {() => Feature}
 */
function once(make) {
  /** @type {Feature | undefined} */
  let made
  return () => made || (made = make())
}

setLanguage(language())

const store = new Store({ storage, disk, clock, warn: (trouble) => tell(words().storage[trouble]) })
const history = new History({ store, clock })
const settings = new Settings(store)
followLook(() => settings.chosen.theme === 'paper')
const host = { clock, random, computer, store, history, settings }

const puzzles = once(() => new (require('./features/puzzles/progress.js').PuzzleProgress)(host))
const ownPuzzles = once(
  () => new (require('./features/review/own-puzzles.js').OwnPuzzles)(computer, puzzles()),
)

const parts = Object.assign({}, host, {
  /** The game on the play page. It outlives that page, which a friend's card closes. */
  play: once(() => new (require('./features/play/play.js').Play)(host)),
  friends: once(() => new (require('./features/friends/friends.js').Friends)(host)),
  rooms: once(() => {
    const { network } = require('./platform/network.js')
    return new (require('./features/live/rooms.js').Rooms)(Object.assign({ network }, host))
  }),
  shelf: once(() => new (require('./features/study/shelf.js').Shelf)(store)),
  puzzles,
  ownPuzzles,
  /** @param {() => void} onChange */
  newReview(onChange) {
    const { Review } = require('./features/review/review.js')
    return new Review({ computer, history, clock, puzzles: ownPuzzles(), onChange })
  },
})

/** @typedef {typeof parts} Parts */

const web = browser()
if (web) {
  web.onStorageFailed(() => store.writer.warnOnce('failing'))
  web.onFileDropped((file) => require('./pages/kit/routes.js').openFile(file))
}

App({
  parts: () => parts,
  // A mini-program in the background may be ended without warning.
  onHide: () => void store.retry(),
})
