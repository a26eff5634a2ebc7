// Shows how one game of a record was read, before it is kept. With `?index=`, the list of games is beneath it.
const { choose, tell, toast } = require('../../services/dialogs.js')
const { openPage, replacePage } = require('../../services/navigation.js')
const { guardedPage } = require('../../services/taps.js')
const { openReview } = require('../shared/open-review.js')
const { RECORD_SIZES, RULES } = require('../shared/options.js')
const { passImport, passed } = require('../shared/passed.js')
const { Work } = require('../shared/progress.js')
const { refusalText } = require('../shared/refusals.js')
const { settings } = require('../shared/settings.js')
const { gameWords } = require('../shared/words.js')
const { keptText, readingOf } = require('./display.js')
const { readingWords } = require('./reading-words.js')

/** @typedef {import('../../controllers/import.js').Import} Import */

guardedPage({
  data: { reading: /** @type {ReturnType<typeof readingOf> | null} */ (null) },
  open: /** @type {{ imported: Import, index: number, game: import('../../wuziqi/game.js').Game, work: Work } | null} */ (
    null
  ),

  /** @param {Record<string, string | undefined>} query */
  onLoad(query) {
    const [{ imported }, index, labels] = [passed, Number(query.index) || 0, readingWords().reading]
    if (!imported || index >= imported.count) return replacePage('/pages/import/import')
    this.open = { imported, index, game: imported.open(index), work: new Work(this) }
    wx.setNavigationBarTitle({ title: labels.title })
    this.setData({ labels, theme: settings().theme })
    this.show()
  },

  onUnload() {
    if (!this.open) return
    const { imported, game } = this.open
    this.onStop()
    game.free()
    if (imported.count === 1) passImport(null)
    passed.reading = null
    this.open = null
  },

  onBoardReady() {
    if (this.open) this.selectComponent('#board').attach(this.open.game)
  },

  show() {
    if (this.open)
      this.setData({ reading: readingOf(this.open.imported.describe(this.open.index, this.open.game)) })
  },

  onChangeRule() {
    const names = RULES.map((rule) => gameWords().rules[rule])
    choose(names, (index) => this.readAgain({ rule: RULES[index] }))
  },

  onChangeSize() {
    choose(RECORD_SIZES.map(gameWords().lines), (index) => this.readAgain({ size: RECORD_SIZES[index] }))
  },

  /** @param {import('../../controllers/import.js').Known} changes if the moves do not fit, the game stays */
  readAgain(changes) {
    const { open } = this
    if (!open) return
    const { imported, work } = open
    work.run(imported.read(Object.assign({}, imported.known, changes)), {
      canStop: true,
      onDone: () => {
        const last = open.game
        open.index = Math.min(open.index, imported.count - 1)
        open.game = imported.open(open.index)
        this.onBoardReady()
        last.free()
        this.show()
      },
      onError: (error) => tell({ title: readingWords().unchanged, content: refusalText(error) }),
    })
  },

  onStop() {
    if (!this.open) return
    this.open.work.stop()
    this.open.imported.dropTask()
  },

  onKeep() {
    if (!this.open) return
    const { imported, index, work } = this.open
    work.run(imported.keep([index]), {
      onDone: () => {
        toast(keptText(imported.counts))
        this.show()
      },
    })
  },

  onReview() {
    if (!this.open) return
    const { imported, index, game } = this.open
    openReview(game, { name: imported.kept.get(index), opponent: 'record' })
  },

  onStudy() {
    if (!this.open) return
    const { imported, index } = this.open
    passed.reading = { input: imported.input, options: imported.known, index }
    openPage('/pages/replay/replay')
  },
})
