// One list of puzzles: a chapter as numbered tiles, or the player's own or failed ones with their pictures.
const { gameOf } = require('../../features/puzzles/attempt.js')
const { FLAGS, chapterOf, codesOf, isList, nextIn, tally } = require('../../features/puzzles/lists.js')
const { starsOf } = require('../../features/puzzles/progress.js')
const { chapterTerm, taskText } = require('../../features/puzzles/text.js')
const { words } = require('../../locale/index.js')
const { dayText, joined, refusalText } = require('../../locale/phrases.js')
const { setTitle } = require('../../platform/navigation.js')
const { Puzzle } = require('../../wuziqi/puzzle.js')
const { using } = require('../../wuziqi/using.js')
const { thumbnailOf } = require('../kit/pictures.js')
const { go } = require('../kit/routes.js')
const { definePage } = require('../kit/screen.js')

const ROWS_AT_ONCE = 15

/**
 * @param {Parts} app
 * @param {string} code
 * @param {import('../../features/puzzles/progress.js').Entry} entry
 */
function rowOf(app, code, { stars, time }) {
  try {
    const puzzle = Puzzle.fromCode(code)
    const picture = using(gameOf(puzzle), (game) => thumbnailOf(app, game))
    const detail = joined([words().game.rules[puzzle.rule], dayText(time)])
    return { code, picture, name: taskText(puzzle), detail, stars, starsLabel: words().puzzles.stars(stars) }
  } catch (error) {
    return { code, picture: '', name: words().puzzles.labels.refused, detail: refusalText(error), stars: 0 }
  }
}

class PuzzleListPage {
  /** @param {Screen} screen */
  constructor(screen) {
    const { list = '' } = screen.query
    this.screen = screen
    this.progress = screen.app.puzzles()
    this.list = isList(list) ? list : 'failed'
    this.chapter = chapterOf(list)
    this.listed = {}
    /** @type {object[]} */
    this.rows = []
    this.rowsWanted = ROWS_AT_ONCE
    setTitle(this.chapter ? words().puzzles.stops[list] : words().puzzles.lists[this.list])
  }

  show() {
    const [{ screen, list, chapter }, said, done] = [this, words().puzzles, this.progress.read()]
    const codes = codesOf(list, done)
    const tiles = (chapter ? codes : []).map((code, index) => {
      const stars = starsOf(done, code)
      const label = joined([said.number(index + 1), stars > 0 && said.stars(stars)])
      return { code, label, stars }
    })
    const hasMore = !chapter && codes.length > this.rowsWanted
    const next = nextIn(list, done)
    this.listed = {
      list,
      chapter:
        chapter && Object.assign({ name: said.stops[list], term: chapterTerm(chapter) }, tally(list, done)),
      tiles,
      hasMore,
      next,
      goOn: joined([said.labels.goOn, chapter && next && said.number(codes.indexOf(next) + 1)]),
      empty: codes.length > 0 ? '' : said.empty[list],
    }
    if (chapter) return
    screen.whenLoaded(() => {
      this.rows = codes.slice(0, this.rowsWanted).map((code) => rowOf(screen.app, code, done.puzzles[code]))
    })
  }

  view() {
    return Object.assign({ rows: this.rows }, this.listed)
  }

  onMore() {
    if (this.rows.length < this.rowsWanted) return
    this.rowsWanted += ROWS_AT_ONCE
    this.show()
  }

  /** @param {{ code: string }} given */
  onOpen({ code }) {
    go('puzzle', { code, list: this.list })
  }

  /** @param {{ code: string, name: string }} given */
  onRemove({ code, name }) {
    const flag = FLAGS[this.list]
    if (!flag) return
    this.screen.ifAgreed({ title: words().puzzles.removal, content: name }, () => {
      this.progress.remove(code, flag)
      this.show()
    })
  }
}

definePage(PuzzleListPage, { words: 'puzzles' })
