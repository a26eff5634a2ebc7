// Shows how one game of a record was read, before it is kept. With `?index=`, the list of games is beneath it.
const { RECORD_SIZES, RULES } = require('../../features/settings.js')
const { words } = require('../../locale/index.js')
const { ruleText } = require('../../locale/phrases.js')
const { toast } = require('../../platform/dialogs.js')
const { openPaths, replacePage } = require('../../platform/navigation.js')
const { openProblem } = require('../kit/problem.js')
const { ROUTES, go, openReview } = require('../kit/routes.js')
const { definePage } = require('../kit/screen.js')
const { keptText, readingOf } = require('./display.js')
const { spellingOf } = require('./encodings.js')
const { Reader } = require('./reader.js')

class ReadingPage {
  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen
    this.reader = new Reader(screen)
    this.imported = this.reader.imported
    this.index = Number(screen.query.index) || 0
    /** No list lies beneath, so the record goes with this page. */
    this.ownsRecord = !openPaths().includes(ROUTES.games)
    /** @type {import('./display.js').Preview | null} the list beneath may have gone, and released the record */
    this.preview = null
  }

  start() {
    this.reader.whenRead(() => this.showGame())
  }

  close() {
    if (this.ownsRecord) this.imported.release()
    else this.imported.dropTask()
  }

  view() {
    const { imported, preview, index } = this
    return {
      board: this.screen.board.properties(),
      reading: preview && readingOf(preview),
      spelling: spellingOf(imported.spelling),
      isKept: imported.kept.has(index),
    }
  }

  showGame() {
    const { imported, screen, preview: last } = this
    this.index = Math.min(this.index, imported.count - 1)
    this.preview = imported.preview(this.index)
    screen.own(this.preview.game)
    if (!last) return
    this.onBoardReady()
    screen.drop(last.game)
  }

  /** @param {import('../../features/records/import.js').Known} changes */
  readAgain(changes) {
    this.reader.readAgain(changes, () => {
      // The wrong encoding may have hidden where a game ends.
      if (!this.ownsRecord || this.imported.count === 1) return this.showGame()
      this.ownsRecord = false
      replacePage(ROUTES.games, this.imported)
    })
  }

  onBoardReady() {
    if (this.preview) this.screen.board.attach(this.preview.game)
  }

  onChangeRule() {
    this.screen.choose(RULES, ruleText, (rule) => this.readAgain({ rule }))
  }

  onChangeSize() {
    this.screen.choose(RECORD_SIZES, words().game.lines, (size) => this.readAgain({ size }))
  }

  onChangeEncoding() {
    this.reader.chooseEncoding((changes) => this.readAgain(changes))
  }

  onKeep() {
    const { imported, index, screen } = this
    const onDone = () => toast(keptText(imported.counts))
    this.reader.whenRead(() => screen.work.run(imported.keep([index]), { onDone }))
  }

  onReview() {
    if (this.preview)
      openReview(this.preview.game, { name: this.imported.kept.get(this.index), opponent: 'record' })
  }

  onSolve() {
    if (this.preview) openProblem(this.screen, this.preview.game)
  }

  onStudy() {
    const { imported, index } = this
    // The study board reads the record for itself.
    imported.release()
    go('replay', {}, { input: imported.input, options: imported.options(), index })
  }
}

definePage(ReadingPage, { words: 'reading', source: 'import' })
