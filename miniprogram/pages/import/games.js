// Lists the games of a record that has several, for the player to keep one, some or all.
const { words } = require('../../locale/index.js')
const { using } = require('../../wuziqi/using.js')
const { thumbnailOf } = require('../kit/pictures.js')
const { openProblem } = require('../kit/problem.js')
const { go } = require('../kit/routes.js')
const { definePage } = require('../kit/screen.js')
const { Work } = require('../kit/work.js')
const { keptText, rowOf } = require('./display.js')
const { spellingOf } = require('./encodings.js')
const { Reader } = require('./reader.js')

const ROWS_AT_ONCE = 20

class GamesPage {
  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen
    this.reader = new Reader(screen)
    this.imported = this.reader.imported
    /** Making rows shows no bar, and goes on while games are being kept. */
    this.listing = new Work(screen.app.clock, () => screen.refresh())
    /** @type {object[]} */
    this.rows = []
    /** What the rows were read under. */
    this.known = this.imported.known
    this.outcome = ''
  }

  /** The page above may have kept a game, or read them all again under another rule. */
  show() {
    const { known } = this.imported
    if (known !== this.known) Object.assign(this, { known, rows: [], outcome: '' })
    if (this.rows.length === 0) this.onMore()
  }

  /** The page above may release the record. */
  hide() {
    this.listing.stop()
  }

  close() {
    this.imported.release()
  }

  view() {
    const [{ rows, outcome, imported }, said, { all, none }] = [this, words().record, words().games.labels]
    const { chosen, kept, count, spelling, known } = imported
    return {
      rows,
      outcome,
      spelling: spellingOf(spelling),
      guess: spelling && !known.encoding ? words().notes['encoding-guessed'] : '',
      chosen: rows.map((_, index) => chosen.has(index)),
      kept: rows.map((_, index) => kept.has(index)),
      summary: said.chosen(chosen.size, count),
      allLabel: imported.hasChosenAll ? none : all,
      keepLabel: said.keepChosen(chosen.size),
      hasChosen: chosen.size > 0,
      hasMore: rows.length < count,
    }
  }

  /** @param {() => void} act not while other work runs, such as keeping games */
  whenFree(act) {
    if (!this.screen.work.progress) this.reader.whenRead(act)
  }

  *makeRows() {
    const { imported, rows, screen } = this
    for (const end = Math.min(rows.length + ROWS_AT_ONCE, imported.count); rows.length < end; yield) {
      const preview = imported.preview(rows.length)
      rows.push(
        using(preview.game, (game) =>
          Object.assign({ picture: thumbnailOf(screen.app, game) }, rowOf(preview)),
        ),
      )
    }
  }

  onMore() {
    if (this.rows.length === this.imported.count) return
    if (this.imported.study) this.listing.run(this.makeRows())
    else this.whenFree(() => this.onMore())
  }

  onChangeEncoding() {
    if (this.screen.work.progress) return
    this.reader.chooseEncoding((changes) => {
      this.listing.stop()
      this.reader.readAgain(changes, () => this.show())
    })
  }

  /** @param {{ index: number }} given */
  onToggle({ index }) {
    this.imported.toggle(index)
  }

  onToggleAll() {
    this.imported.toggleAll()
  }

  /** @param {{ index: number }} given */
  onOpen({ index }) {
    this.whenFree(() => go('reading', { index }, this.imported))
  }

  /** @param {{ index: number }} given */
  onSolve({ index }) {
    this.whenFree(() => using(this.imported.open(index), (game) => openProblem(this.screen, game)))
  }

  /** What was kept before the work stopped stays kept. */
  onKeep() {
    const { imported, screen } = this
    const report = () => (this.outcome = keptText(imported.counts))
    if (imported.chosen.size > 0)
      this.whenFree(() => screen.work.run(imported.keep(), { onDone: report, onStop: report }))
  }
}

definePage(GamesPage, { words: 'games', source: 'import' })
