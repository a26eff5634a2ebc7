// Lists finished games, a screenful or two at a time.
const { ask, choose, toast } = require('../../services/dialogs.js')
const history = require('../../services/history.js')
const { openPage } = require('../../services/navigation.js')
const { guardedPage } = require('../../services/taps.js')
const { openExport } = require('../shared/passed.js')
const { gameWords, joined, resultText, timeText } = require('../shared/words.js')
const { historyWords } = require('./words.js')

/** @typedef {WechatMiniprogram.CustomEvent} PageEvent */

const ROWS_AT_ONCE = 30
const OLDEST = 100
const LONGEST_NAMES = 60

/** @param {import('../../services/history.js').Entry} entry */
function opponentText({ opponent, level, players }) {
  const [{ opponents }, { levels }] = [historyWords(), gameWords()]
  const { black, white } = Object(players)
  if (black || white) return `${black || '?'} – ${white || '?'}`.slice(0, LONGEST_NAMES)
  return joined([opponents[opponent], level ? levels[level - 1] : null])
}

/** @param {string} name */
function rowOf(name) {
  const [words, entry] = [historyWords(), history.read(name)]
  if (!entry) return { name, stone: 'none', result: words.unreadable, opponent: '', detail: '' }
  const marks = [entry.assisted && words.assisted, history.isUnsaved(name) && words.unsaved]
  return {
    name,
    stone: entry.winner || 'none',
    result: resultText(entry, entry.side),
    opponent: opponentText(entry),
    detail: joined([timeText(entry.time), gameWords().moves(entry.moves), ...marks]),
  }
}

guardedPage({
  data: { rows: /** @type {ReturnType<typeof rowOf>[]} */ ([]), total: 0, count: '', warning: '' },
  names: /** @type {string[]} */ ([]),

  onLoad() {
    const { title, labels } = historyWords()
    wx.setNavigationBarTitle({ title })
    this.setData({ labels })
  },

  onShow() {
    this.refresh()
  },

  /** Keeps as many rows as were showing, so that the list stays where it was scrolled to. */
  refresh() {
    history.retryUnsaved()
    const [words, { names, isNearlyFull, isFailing }] = [historyWords(), history.survey()]
    this.names = history.newestFirst(names)
    this.setData({
      rows: this.names.slice(0, Math.max(ROWS_AT_ONCE, this.data.rows.length)).map(rowOf),
      total: names.length,
      count: words.count(names.length),
      warning: isFailing ? words.failing : isNearlyFull ? words.nearlyFull : '',
    })
  },

  onMore() {
    const shown = this.data.rows.length
    const more = this.names.slice(shown, shown + ROWS_AT_ONCE)
    this.setData(
      Object.assign({}, ...more.map((name, index) => ({ [`rows[${shown + index}]`]: rowOf(name) }))),
    )
  },

  /** @param {PageEvent} event */
  onOpen({ currentTarget: { dataset } }) {
    openPage(`/pages/replay/replay?name=${dataset.name}`)
  },

  /** @param {PageEvent} event */
  onRemove({ currentTarget: { dataset } }) {
    this.remove([dataset.name])
  },

  onTidy() {
    const { removeOldest, removeAll } = historyWords()
    const oldest = this.names.slice(-OLDEST)
    if (oldest.length === this.names.length) this.remove(oldest)
    else choose([removeOldest(OLDEST), removeAll], (index) => this.remove(index === 0 ? oldest : this.names))
  },

  /** @param {string[]} names */
  remove(names) {
    const words = historyWords()
    ask(words.remove(names.length)).then((agreed) => {
      if (agreed && !names.every(history.forget)) toast(words.notRemoved)
      this.refresh()
    })
  },

  onImport() {
    openPage('/pages/import/import')
  },

  onExport() {
    openExport({ names: this.names })
  },
})
