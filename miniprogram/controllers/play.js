// The game on the play page: a match, with its save, its score, its place in the history and its hints.
const { Hints } = require('./hint.js')
const { Match } = require('./match.js')
const { firstSettings, newGame } = require('./new-game.js')
const { PlaySave, restore } = require('./play-save.js')
const { Scores, countGames } = require('./scores.js')

/** @typedef {import('../wuziqi/game.js').Frame} Frame */
/** @typedef {import('../wuziqi/game.js').Game} Game */
/** @typedef {import('../wuziqi/series.js').Series} Series */
/** @typedef {import('./play-save.js').Saved} Saved */

/**
 * @typedef {import('./opponent.js').Host & {
 *   wuziqi: import('../wuziqi/index.js').Wuziqi,
 *   store: import('./store.js').Store,
 *   history: import('./history.js').History,
 *   settings: import('./settings.js').Settings,
 * }} Host
 */

/**
 * @typedef {import('./match.js').Listener & {
 *   onMatch: (match: Match) => void,
 *   onSaveFound: () => void,
 * }} Listener `onMatch` is given each new match before the last one is freed. `onSaveFound` says that
 *   there may be a lost save to offer
 */

const nothing = () => {}
/** @type {Listener} */
const NOBODY = { paint: nothing, onPlay: nothing, onChange: nothing, onMatch: nothing, onSaveFound: nothing }

class Play {
  /** It is paused at first. @param {Host} host */
  constructor(host) {
    this.host = host
    this.listener = NOBODY
    this.scores = new Scores(host.store)
    this.hints = new Hints({ computer: host.computer, onChange: () => this.hinted() })
    this.hasMarks = false
    this.file = new PlaySave(host)
    this.notes = this.freshNotes(host.random())
    this.match = this.matchOf({ game: new host.wuziqi.Game(), series: new host.wuziqi.Series() })
    const saved = this.file.read()
    if (saved) this.open(saved)
    else this.replace(this.nextGame())
    this.file.saved.watch(() => this.file.isUnread && this.readAgain())
  }

  /** @param {Listener | null} listener */
  listen(listener) {
    this.listener = listener || NOBODY
    this.listener.onMatch(this.match)
    this.showMarks()
  }

  /** @param {boolean} isPaused */
  setPaused(isPaused) {
    if (isPaused === this.match.isPaused) return
    if (isPaused && this.hints.isThinking) this.hints.clear()
    this.match.setPaused(isPaused)
    if (isPaused) this.save()
  }

  /** Whether starting another game would throw away one that somebody has moved in. */
  isUnderWay() {
    const { turn, moveCount } = this.match.game.info()
    const { near, far } = this.match.standing()
    return turn !== null && moveCount > this.notes.given && (near.canUndo || far.canUndo)
  }

  /** The player's record against a person, then against each grade. */
  record() {
    return this.scores.total(this.notes.seriesId, this.match.series.scores(this.match.game))
  }

  /** Starts a game as the settings say. @param {Partial<import('./settings.js').NewGame>} [changes] to them */
  restart(changes = {}) {
    this.host.settings.change(changes)
    this.replace(this.nextGame())
    this.save()
  }

  /**
   * Takes up a game from elsewhere. It is not scored, and later games are set up as before.
   * @param {Game} game unfinished; it now belongs to this
   * @param {Parameters<Series['begin']>[1]} seating
   */
  playOn(game, seating) {
    const series = this.copySeries()
    series.begin(this.match.game, seating)
    series.assist()
    series.leaveUnscored()
    this.replace({ game, series })
    this.save()
  }

  /** @param {Partial<import('./settings.js').Choices>} changes */
  change(changes) {
    this.host.settings.change(changes)
    this.hinted()
  }

  hint() {
    if (this.match.awaitsTouch()) this.hints.ask(this.match.game)
  }

  /** Forgets the score against this opponent. The board stays as it is. */
  clearScore() {
    const { game, series } = this.match
    series.clearScore()
    if (!game.info().turn) series.leaveUnscored()
    this.scores.clear(this.match.standing().grade || 0)
    this.save()
    this.listener.onChange()
  }

  /** @param {Saved} saved */
  open(saved) {
    const { wuziqi, settings } = this.host
    const seated = restore(wuziqi, saved)
    if (saved.wishes) settings.inherit(firstSettings(seated, saved.wishes, wuziqi))
    const { seriesId, given, entry, isKept } = saved
    this.replace(seated, { seriesId, given, entry, isKept })
    if (!isKept && !seated.game.info().turn) this.keep()
  }

  /** Storage has come right. The stored game goes on, and one that was played meanwhile is offered back. */
  readAgain() {
    const saved = this.file.read()
    if (this.file.isUnread) return
    if (saved) this.open(saved)
    else {
      this.save()
      this.file.removeSpare(this.notes)
    }
    this.listener.onSaveFound()
  }

  save() {
    const { game, series } = this.match
    const { notes, file } = this
    const row = series.scores(game)
    const isScored = countGames(row) > 0
    if (file.isUnread && !isScored && !this.isUnderWay()) return
    if (notes.entry) notes.isKept = notes.isKept || !this.host.history.entries.isPending(notes.entry)
    const isStored = file.write(Object.assign({ game: game.save(), series: series.save() }, notes))
    // A row with no save behind it would be counted twice: as itself, and in the save that is still stored.
    if (isStored && (isScored || this.scores.has(notes.seriesId))) this.scores.put(notes.seriesId, row)
  }

  /** Puts the finished game in the history. An earlier ending of it stays there until now. */
  keep() {
    const { game, opponent } = this.match
    const { level, grade, assisted, near } = this.match.standing()
    const against = grade ? { level, grade, assisted, side: near.colour } : {}
    const circumstances = Object.assign({ opponent: opponent.kind }, against)
    const { name, isStored } = this.host.history.keep(game, circumstances, this.notes.entry)
    Object.assign(this.notes, { entry: name, isKept: isStored })
  }

  /** @param {Frame} frame */
  played(frame) {
    this.hints.clear()
    this.notes.given = Math.min(this.notes.given, frame.moveNumber)
    this.showMarks()
    if (frame.justEnded) this.keep()
    this.save()
    this.listener.onPlay(frame)
  }

  hinted() {
    this.showMarks()
    this.save()
    this.listener.onChange()
  }

  /** Shows the hint or the opponent's threats. Either is help. */
  showMarks() {
    const { game, series } = this.match
    const { turn, moveCount } = game.info()
    const isAided = this.host.settings.all().threats && turn !== null && moveCount > 0
    if (isAided || this.hints.hint) series.assist()
    const aidFor = isAided ? this.match.side() || turn : null
    const marks = this.hints.marks(game, { aidFor })
    if (this.hasMarks || marks.length > 0) this.listener.paint(game.showMarks(marks))
    this.hasMarks = marks.length > 0
  }

  nextGame() {
    const series = this.copySeries()
    return { game: newGame(this.host, this.host.settings.all(), series, this.match.game), series }
  }

  copySeries() {
    return this.host.wuziqi.Series.restore(this.match.series.save())
  }

  /**
   * @param {number} seriesId
   * @returns {import('./play-save.js').Notes}
   */
  freshNotes(seriesId, given = 0) {
    return { seriesId, given, entry: null, isKept: true }
  }

  /** @param {{ game: Game, series: Series }} seated */
  matchOf(seated) {
    return new Match(this.host, seated, {
      paint: (frame) => this.listener.paint(frame),
      onPlay: (frame) => this.played(frame),
      onChange: () => this.listener.onChange(),
    })
  }

  /**
   * @param {{ game: Game, series: Series }} seated
   * @param {Partial<import('./play-save.js').Notes>} [notes]
   */
  replace(seated, notes) {
    const last = this.match
    this.hints.clear()
    this.notes = Object.assign(this.freshNotes(this.notes.seriesId, seated.game.info().moveCount), notes)
    this.match = this.matchOf(seated)
    this.listener.onMatch(this.match)
    last.free()
    this.showMarks()
    this.match.setPaused(last.isPaused)
    this.listener.onChange()
  }
}

module.exports = { Play }
