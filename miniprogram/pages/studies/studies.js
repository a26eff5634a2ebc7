// Lists the studies that are kept.
const { runInSlices } = require('../../controllers/slices.js')
const { STUDIES } = require('../../controllers/study/kept.js')
const { clock } = require('../../services/clock.js')
const { ask } = require('../../services/dialogs.js')
const { openPage } = require('../../services/navigation.js')
const { store } = require('../../services/store.js')
const { guardedPage } = require('../../services/taps.js')
const { load } = require('../../wuziqi/index.js')
const { thumbnailOf } = require('../shared/settings.js')
const { gameWords, joined, timeText } = require('../shared/words.js')
const { studiesWords } = require('./words.js')

/** @typedef {WechatMiniprogram.CustomEvent} PageEvent */
/** @typedef {import('../../wuziqi/index.js').Wuziqi['Game']} Games */

const studies = store.open(STUDIES)

/**
 * @param {Games} Game
 * @param {string} name
 */
function rowOf(Game, name) {
  const [words, { state, value }] = [studiesWords(), studies.read(name)]
  const row = {
    name,
    time: 0,
    title: words.unreadable,
    detail: '',
    picture: '',
    canRemove: state !== 'failed',
  }
  if (!value) return row
  const { time, title, code, games } = value
  Object.assign(row, { time, title: title || words.untitled })
  try {
    const game = Game.fromShareCode(code)
    row.detail = joined([
      timeText(time),
      games > 1 ? words.games(games) : gameWords().moves(game.moves().length),
    ])
    row.picture = thumbnailOf(game)
    game.free()
  } catch (_damaged) {
    // The study itself may still open.
  }
  return row
}

/** A step for each study, since one can fill a megabyte. @param {Games} Game */
function* list(Game) {
  const { names, isComplete } = studies.names()
  const rows = []
  for (const name of names) yield rows.push(rowOf(Game, name)) / names.length
  return { rows: rows.sort((a, b) => b.time - a.time), isFailing: !isComplete }
}

guardedPage({
  data: { rows: /** @type {ReturnType<typeof rowOf>[] | null} */ (null), isFailing: false },
  stopListing: () => {},

  onLoad() {
    const { title, labels } = studiesWords()
    wx.setNavigationBarTitle({ title })
    this.setData({ labels })
  },

  onShow() {
    load().then(({ Game }) => {
      this.stopListing()
      this.stopListing = runInSlices(clock, list(Game), { onDone: (data) => this.setData(data) })
    }, console.error)
  },

  onUnload() {
    this.stopListing()
  },

  /** @param {PageEvent} event */
  onOpen({ currentTarget: { dataset } }) {
    openPage(`/pages/replay/replay?study=${dataset.name}`)
  },

  /** @param {PageEvent} event */
  onRemove({ currentTarget: { dataset } }) {
    ask(studiesWords().remove).then((agreed) => {
      if (agreed) studies.remove(dataset.name)
      this.onShow()
    })
  },

  onSetUp() {
    openPage('/pages/replay/replay?edit=1')
  },

  onImport() {
    openPage('/pages/import/import')
  },
})
