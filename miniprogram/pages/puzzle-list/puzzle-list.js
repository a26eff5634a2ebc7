// One list of puzzles: a chapter as numbered tiles, or the player's own or failed ones with their pictures.
const { gameOf } = require('../../controllers/attempt.js')
const { FLAGS, chapterOf, codesOf, isList, nextIn } = require('../../controllers/puzzle-lists.js')
const { PuzzleProgress, starsOf } = require('../../controllers/puzzle-progress.js')
const { clock } = require('../../services/clock.js')
const { ask } = require('../../services/dialogs.js')
const { openPage } = require('../../services/navigation.js')
const { store } = require('../../services/store.js')
const { guardedPage } = require('../../services/taps.js')
const { load } = require('../../wuziqi/index.js')
const { chapterName, pageWords, starsText } = require('../puzzles/words.js')
const { puzzlePath } = require('../shared/challenge.js')
const { taskText } = require('../shared/puzzle-words.js')
const { refusalText } = require('../shared/refusals.js')
const { thumbnailOf } = require('../shared/settings.js')
const { dayText, gameWords, joined } = require('../shared/words.js')

/** @typedef {WechatMiniprogram.CustomEvent} PageEvent */

const PAGE_ROWS = 15

const progress = new PuzzleProgress({ store, clock })

/**
 * @param {import('../../wuziqi/index.js').Wuziqi} wuziqi
 * @param {string} code
 * @param {import('../../controllers/puzzle-progress.js').Entry} entry
 */
function rowOf({ Game, Puzzle }, code, { stars, time }) {
  try {
    const puzzle = Puzzle.fromCode(code)
    const game = gameOf(Game, puzzle)
    const picture = thumbnailOf(game)
    game.free()
    const detail = joined([gameWords().rules[puzzle.rule], dayText(time)])
    return { code, picture, name: taskText(puzzle), detail, stars: stars ? starsText(stars) : '' }
  } catch (error) {
    return { code, picture: '', name: pageWords().labels.refused, detail: refusalText(error), stars: '' }
  }
}

guardedPage({
  data: { next: '', hasMore: false },
  list: '',
  rowCount: PAGE_ROWS,

  /** @param {Record<string, string | undefined>} query */
  onLoad({ list = '' }) {
    const [words, chapter] = [pageWords(), chapterOf(list)]
    this.list = isList(list) ? list : 'failed'
    wx.setNavigationBarTitle({ title: chapter ? chapterName(chapter) : words.lists[this.list] })
    this.setData({ labels: words.labels })
  },

  onShow() {
    this.refresh()
  },

  refresh() {
    const [words, done] = [pageWords(), progress.read()]
    const codes = codesOf(this.list, done)
    this.setData({
      next: nextIn(this.list, done) || '',
      empty: codes.length > 0 ? '' : words.empty[this.list],
    })
    if (chapterOf(this.list)) {
      const tiles = codes.map((code, index) => {
        const stars = starsOf(done, code)
        const label = joined([words.number(index + 1), stars > 0 && words.stars(stars)])
        return { code, label, stars: stars ? starsText(stars) : '' }
      })
      return this.setData({ tiles })
    }
    load().then(
      (wuziqi) => {
        const rows = codes.slice(0, this.rowCount).map((code) => rowOf(wuziqi, code, done.puzzles[code]))
        this.setData({ rows, hasMore: codes.length > rows.length })
      },
      (error) => this.setData({ empty: refusalText(error) }),
    )
  },

  onMore() {
    if (!this.data.hasMore) return
    this.rowCount += PAGE_ROWS
    this.refresh()
  },

  /** @param {PageEvent} event */
  onOpen({ currentTarget: { dataset } }) {
    openPage(puzzlePath(dataset.code, this.list))
  },

  /** @param {PageEvent} event */
  async onRemove({ currentTarget: { dataset } }) {
    const [{ removal }, flag] = [pageWords(), FLAGS[this.list]]
    if (!flag || !(await ask({ title: removal, content: dataset.name }))) return
    progress.remove(dataset.code, flag)
    this.refresh()
  },
})
