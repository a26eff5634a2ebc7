// Lists finished games, a screenful or two at a time.
const { listHistory, removeGames, totalsOf } = require('../../features/history/list.js')
const { opponentText } = require('../../features/history/text.js')
const { FACES } = require('../../features/play/talk.js')
const { words } = require('../../locale/index.js')
const { dayText, joined, protocolText, resultText, timeText } = require('../../locale/phrases.js')
const { returnTo } = require('../../platform/navigation.js')
const { thumbnailOf } = require('../kit/pictures.js')
const { ROUTES, go, openReview } = require('../kit/routes.js')
const { definePage } = require('../kit/screen.js')

const ROWS_AT_ONCE = 30
const OLDEST = 100

/**
 * @param {Parts} app
 * @param {string} name
 * @param {boolean} isUndone its ending was taken back, and it is still on the board
 */
function rowOf(app, name, isUndone) {
  const [said, { value: entry, state }] = [words().history, app.history.read(name)]
  const seen = app.history.inspect(name, (game) => ({
    picture: thumbnailOf(app, game),
    protocol: protocolText(game.info()),
  }))
  if (!entry || !seen) return { name, result: said.unreadable, canRemove: state !== 'failed' }
  const isUnsaved = app.history.entries.isPending(name)
  const marks = [entry.assisted && said.assisted, entry.unscored && said.unscored, isUnsaved && said.unsaved]
  const winner = isUndone ? null : entry.winner
  const outcome = winner && entry.side ? (winner === entry.side ? 'won' : 'lost') : ''
  // On paper the winner's name is already its piece.
  const piece = winner && !entry.side && app.settings.all().theme !== 'paper' ? `stone ${winner}` : ''
  return {
    name,
    picture: seen.picture,
    result: isUndone ? said.undone : resultText(entry, entry.side),
    outcome,
    sign: outcome === 'won' ? 'medal' : piece,
    face: (entry.grade && FACES[entry.grade - 1]) || '',
    opponent: joined([opponentText(entry), seen.protocol, ...marks]),
    moves: words().game.moves(entry.moves),
    detail: (entry.dated ? dayText : timeText)(entry.time),
    canRemove: true,
  }
}

class HistoryPage {
  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen
    /** @type {import('../../features/history/rows.js').Row[]} the games that can be read, the latest first */
    this.readable = []
    /** @type {string[]} theirs, and then the others' */
    this.names = []
    /** @type {string | null} */
    this.undone = null
    /** @type {object[]} only `shown` of them are shown. A list that shrank would lose its place */
    this.rows = []
    this.shown = 0
    this.summary = {}
    this.isNearlyFull = false
    this.isRemoving = false
  }

  show() {
    const { screen } = this
    screen.untilHidden(screen.app.history.entries.watch(() => this.isRemoving || this.reload()))
    screen.untilHidden(() => screen.work.stop())
    this.reload()
  }

  view() {
    const { rows, shown, names, isNearlyFull } = this
    return Object.assign(
      { rows, shown, isNearlyFull, hasMore: shown > 0 && shown < names.length },
      this.summary,
    )
  }

  reload() {
    const { screen } = this
    this.isRemoving = false
    screen.app.store.checkRoom(screen.later((isNearlyFull) => (this.isNearlyFull = isNearlyFull)))
    screen.whenLoaded(() => screen.work.run(this.list()))
  }

  *list() {
    const [{ app }, said] = [this.screen, words().history]
    this.undone = app.play().undone()
    yield* app.friends().catchUp()
    const { rows, unreadable, isComplete } = yield* listHistory(app.history)
    const totals = totalsOf(rows.filter(([name]) => name !== this.undone))
    this.readable = rows
    this.names = rows.map(([name]) => name).concat(unreadable)
    this.summary = {
      count: this.names.length > 0 ? said.count(this.names.length) : '',
      totals: totals.won + totals.lost + totals.drawn > 0 ? said.totals(totals) : '',
      shares: totals,
      isEmpty: isComplete && this.names.length === 0,
      // Nobody can say which games are the oldest while some cannot be read.
      canTidy: isComplete && rows.length > 0,
      failure: isComplete ? '' : said.failing,
    }
    // As many rows as were showing, so that the list stays where it was scrolled to.
    yield* this.makeRows(0, Math.max(ROWS_AT_ONCE, this.rows.length))
  }

  /** @param {number} first @param {number} end */
  *makeRows(first, end) {
    const names = this.names.slice(first, end)
    for (const [at, name] of names.entries()) {
      const place = first + at
      this.rows[place] = Object.assign({ place }, rowOf(this.screen.app, name, name === this.undone))
      this.shown = Math.max(this.shown, place + 1)
      yield (at + 1) / names.length
    }
    this.shown = first + names.length
  }

  /** @param {string[]} names */
  remove(names) {
    const [{ app, work }, going] = [this.screen, new Set(names)]
    const hasFriends = this.readable.some(([name, , , opponent]) => opponent === 'friend' && going.has(name))
    this.screen.ifAgreed(words().history.remove(names.length, hasFriends), () => {
      this.isRemoving = true
      const steps = removeGames(app.history, names, (name) => app.friends().noteDeleted(name))
      work.run(steps, { onDone: () => this.reload(), onStop: () => this.reload() })
    })
  }

  onMore() {
    const { work } = this.screen
    if (!work.progress) work.run(this.makeRows(this.shown, this.shown + ROWS_AT_ONCE))
  }

  /** @param {{ name: string }} given */
  onOpen({ name }) {
    go('replay', { name })
  }

  /** @param {{ name: string }} given */
  onReview({ name }) {
    this.screen.app.history.inspect(name, (game, entry) =>
      openReview(game, Object.assign({}, entry, { name })),
    )
  }

  /** @param {{ name: string }} given */
  onRemove({ name }) {
    this.remove([name])
  }

  // What cannot be read may be a later release's, so it is only ever deleted by its own button.
  onTidy() {
    const [{ removeOldest, removeAll }, all] = [words().history, this.readable.map(([name]) => name)]
    if (all.length <= OLDEST) return this.remove(all)
    const nameOf = (/** @type {string[]} */ names) => (names === all ? removeAll : removeOldest(OLDEST))
    this.screen.choose([all.slice(-OLDEST), all], nameOf, (names) => this.remove(names))
  }

  onPlay() {
    returnTo(ROUTES.play)
  }

  onExport() {
    go('export', { all: 1 })
  }
}

definePage(HistoryPage, { words: 'history' })
