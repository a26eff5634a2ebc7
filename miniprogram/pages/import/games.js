// Lists the games of a record that has several, for the player to keep one, some or all.
const { openPage, replacePage } = require('../../services/navigation.js')
const { guardedPage } = require('../../services/taps.js')
const { passImport, passed } = require('../shared/passed.js')
const { Work } = require('../shared/progress.js')
const { thumbnailOf } = require('../shared/settings.js')
const { keptText, rowOf } = require('./display.js')
const { readingWords } = require('./reading-words.js')

/** @typedef {import('../../controllers/import.js').Import} Import */
/** @typedef {WechatMiniprogram.CustomEvent} PageEvent */

// Rows go to the view in groups, as one `setData` could not hold all their pictures.
const GROUP = 20

guardedPage({
  data: { groups: /** @type {unknown[][]} */ ([]), outcome: '' },
  open: /** @type {{ imported: Import, work: Work, listing: Work, listed: unknown, shown: number } | null} */ (
    null
  ),

  onLoad() {
    const [{ imported }, { games: labels, reading }] = [passed, readingWords()]
    if (!imported) return replacePage('/pages/import/import')
    // Making rows shows no bar, and goes on while games are being kept.
    this.open = {
      imported,
      work: new Work(this),
      listing: new Work({ setData() {} }),
      listed: null,
      shown: 0,
    }
    wx.setNavigationBarTitle({ title: labels.title })
    this.setData({ labels, keptLabel: reading.kept })
  },

  /** The page above may have kept a game, or read them all again under another rule. */
  onShow() {
    const { open } = this
    if (open && open.listed !== open.imported.study) {
      Object.assign(open, { listed: open.imported.study, shown: 0 })
      this.setData({ groups: [], outcome: '' })
      this.onMore()
    }
    this.showChoice()
  },

  onUnload() {
    if (!this.open) return
    this.open.work.stop()
    this.open.listing.stop()
    passImport(null)
    this.open = null
  },

  onMore() {
    const { open } = this
    if (!open || open.shown === open.imported.count) return
    const { imported, shown } = open
    function* rows() {
      const made = []
      for (let index = shown; index < Math.min(shown + GROUP, imported.count); index++) {
        const game = imported.open(index)
        made.push(Object.assign({ index, picture: thumbnailOf(game) }, rowOf(imported.describe(index, game))))
        game.free()
        yield
      }
      return made
    }
    open.listing.run(rows(), {
      onDone: (made) => {
        open.shown += made.length
        this.setData({ [`groups[${shown / GROUP}]`]: made })
        this.showChoice()
      },
    })
  },

  showChoice() {
    if (!this.open) return
    const [{ imported, shown }, words] = [this.open, readingWords()]
    const indexes = Array.from({ length: shown }, (_, index) => index)
    this.setData({
      chosen: indexes.map((index) => imported.chosen.has(index)),
      kept: indexes.map((index) => imported.kept.has(index)),
      summary: words.chosen(imported.chosen.size, imported.count),
      allLabel: imported.hasChosenAll ? words.games.none : words.games.all,
      keepLabel: words.keepChosen(imported.chosen.size),
      hasChosen: imported.chosen.size > 0,
      hasMore: shown < imported.count,
    })
  },

  /** @param {PageEvent} event */
  onToggle({ currentTarget: { dataset } }) {
    if (this.open) this.open.imported.toggle(Number(dataset.index))
    this.showChoice()
  },

  onToggleAll() {
    if (this.open) this.open.imported.toggleAll()
    this.showChoice()
  },

  /** @param {PageEvent} event */
  onOpen({ currentTarget: { dataset } }) {
    // The page above could read the games again while they are being kept.
    if (this.open && this.open.work.percent === null) openPage(`/pages/import/reading?index=${dataset.index}`)
  },

  onKeep() {
    if (!this.open || this.open.imported.chosen.size === 0) return
    this.open.work.run(this.open.imported.keep(), { canStop: true, onDone: () => this.onStop() })
  },

  /** What was kept before the work stopped stays kept. */
  onStop() {
    if (!this.open) return
    this.open.work.stop()
    this.setData({ outcome: keptText(this.open.imported.counts) })
    this.showChoice()
  },
})
