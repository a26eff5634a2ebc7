// The game on the play page, with its save, its score and its place in the history.
const { Game } = require('../../wuziqi/game.js')
const { Series } = require('../../wuziqi/series.js')
const { takeLessonOffer } = require('../lessons/progress.js')
const { LocalGame, playFrom } = require('./local-game.js')
const { newGame, withChanges } = require('./new-game.js')
const { PlaySave, isUnderWay, restore } = require('./save.js')
const { REPLACED, Scores, countGames } = require('./scores.js')

/** @typedef {import('./local-game.js').Seated} Seated */

/**
 * @typedef {import('./local-game.js').Host & {
 *   store: Store,
 *   history: import('../history/history.js').History,
 * }} Host
 */

/**
 * @typedef {import('./match.js').Listener & {
 *   onMatch: (match: Match) => void,
 *   onSaveFound: () => void,
 * }} Listener `onMatch` is given each new match before the last one is closed. `onSaveFound` says that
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
    this.file = new PlaySave(host.store)
    /** @type {import('./save.js').Notes} */
    this.notes = { seriesId: host.random(), given: 0, entry: null, isKept: true, isListed: true }
    /** @type {string | null} the list for an ending that an earlier release counted in its row */
    this.unlisted = null
    /** @type {LocalGame | null | undefined} the one game in which they are offered; `undefined` until that is known */
    this.lessonsOfferedIn = undefined
    this.local = this.localGame({ game: new Game(), series: new Series() })
    const saved = this.file.read()
    if (saved) this.open(saved)
    else this.replace(this.nextGame())
    this.file.saved.watch(() => this.file.isUnread && this.readAgain())
  }

  get match() {
    return this.local.match
  }

  /** @param {Listener | null} listener */
  listen(listener) {
    this.listener = listener || NOBODY
    this.listener.onMatch(this.match)
    this.local.showMarks()
  }

  /** @param {boolean} isPaused */
  setPaused(isPaused) {
    if (isPaused === this.match.isPaused) return
    this.local.setPaused(isPaused)
    if (isPaused) this.save()
  }

  /** Whether starting another game would throw away one that somebody has moved in. */
  isUnderWay() {
    return isUnderWay(this.local, this.notes.given)
  }

  /** A new player's first empty board offers the lessons. */
  offersLessons() {
    if (this.lessonsOfferedIn === undefined) {
      const isNew = () => this.file.saved.read().state === 'absent'
      this.lessonsOfferedIn = takeLessonOffer(this.host.store, isNew) ? this.local : null
    }
    return this.lessonsOfferedIn === this.local
  }

  /** The name of an ending that was taken back. It counts again if the game is given up. */
  undone() {
    return this.local.game.info().turn && this.notes.entry
  }

  /** The player's record against a person, then against each grade. @param {boolean} [isEven] without handicap wins */
  record(isEven) {
    return this.scores.total(this.undone(), isEven)
  }

  /** Whether the game in hand is the only even win over its grade. */
  isFirstWin() {
    const { grade } = this.local.standing()
    const hasWon = grade && !this.local.game.phase() && this.listOfEnding() === `${grade}.near`
    return Boolean(grade && hasWon && this.record(true)[grade].near === 1)
  }

  /** The lowest grade above all that the player has beaten, or else the top one. */
  nextGrade() {
    const beaten = this.record(true).map(({ near }, grade) => (near > 0 ? grade : 0))
    return Math.min(Math.max(...beaten) + 1, beaten.length - 1)
  }

  /** Starts a game as the settings say. @param {Partial<import('../settings.js').NewGame>} [changes] to them */
  restart(changes = {}) {
    const { settings } = this.host
    settings.change(withChanges(settings.all(), changes))
    this.replace(this.nextGame())
    this.save()
  }

  /** Takes up a game from elsewhere. Later games are set up as before. @param {import('./local-game.js').Position} position */
  playOn(position) {
    this.replace(playFrom(this.host, position, { game: this.local.game, series: this.copySeries() }))
    this.save()
  }

  /** @param {Partial<import('../settings.js').Choices>} changes */
  change(changes) {
    this.host.settings.change(changes)
    this.local.hinted()
  }

  /** Forgets the score against this opponent. The board stays as it is. */
  clearScore() {
    this.local.series.clearScore()
    this.scores.clear(this.local.standing().grade || 0)
    this.unlisted = null
    Object.assign(this.notes, { isListed: true, owed: undefined })
    this.save()
    this.listener.onChange()
  }

  /** @param {import('./save.js').Saved} saved */
  open(saved) {
    const seated = restore(saved)
    const { seriesId, given, entry, isKept, isListed, owed, wishes } = saved
    this.host.settings.inherit(wishes)
    if (owed) this.scores.list(owed)
    const row = seated.series.scores(seated.game)
    if (!isListed && countGames(row) > countGames(this.scores.rows[seriesId] || []))
      this.scores.put(seriesId, row)
    this.replace(seated, { seriesId, given, entry, isKept, isListed, owed })
    if (seated.game.info().turn) return
    if (!isListed) this.unlisted = this.listOfEnding()
    if (!isKept) this.keep()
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
    const [{ game, series }, { notes, file }] = [this.local, this]
    if (file.isUnread && !file.hasSpare && !this.isUnderWay()) return
    if (!this.scores.saved.isPending()) delete notes.owed
    if (notes.entry) notes.isKept = notes.isKept || !this.host.history.entries.isPending(notes.entry)
    file.write(Object.assign({ game: game.save(), series: series.save() }, notes))
  }

  /** Puts the finished game in the history. An earlier ending of it stays there until now. */
  keep() {
    const { grade, assisted, scored } = this.local.standing()
    const about = Object.assign(
      this.local.circumstances(),
      grade && { assisted },
      !scored && { unscored: true },
    )
    const { name, isStored } = this.host.history.keep(this.local.game, about, this.notes.entry)
    Object.assign(this.notes, { entry: name, isKept: isStored })
  }

  /** Where the scores list the finished game, if it counts. */
  listOfEnding() {
    const [{ game }, { grade, scored, near }] = [this.local, this.local.standing()]
    const { winner } = game.info()
    const won = game.handicap() ? 'handicap' : 'near'
    return scored ? `${grade || 0}.${!winner ? 'draws' : winner === near.colour ? won : 'far'}` : null
  }

  /**
   * @param {string | null} name in the history
   * @param {string | null} list
   */
  count(name, list) {
    if (!name || !list) return
    this.notes.owed = Object.assign({}, this.notes.owed, { [name]: list })
    this.scores.list({ [name]: list })
  }

  /** @param {Frame} frame */
  played(frame) {
    const { notes, local, unlisted } = this
    const { entry } = notes
    Object.assign(notes, { given: Math.min(notes.given, frame.moveNumber), isListed: true })
    if (unlisted) this.scores.put(notes.seriesId, local.series.scores(local.game))
    this.count(entry, unlisted)
    this.unlisted = null
    if (frame.justEnded) {
      this.keep()
      if (notes.entry !== entry) this.count(entry, REPLACED)
      this.count(notes.entry, this.listOfEnding())
    }
    this.save()
    this.listener.onPlay(frame)
  }

  nextGame() {
    const series = this.copySeries()
    return { game: newGame(this.host.random(), this.host.settings.all(), series, this.local.game), series }
  }

  copySeries() {
    return Series.restore(this.local.series.save())
  }

  /** @param {Seated} seated */
  localGame(seated) {
    return new LocalGame(this.host, seated, {
      paint: (frame) => this.listener.paint(frame),
      onPlay: (frame) => this.played(frame),
      onHint: () => this.save(),
      onChange: () => this.listener.onChange(),
    })
  }

  /**
   * @param {Seated} seated
   * @param {Partial<import('./save.js').Notes>} [notes]
   */
  replace(seated, notes) {
    const [last, { isPaused }, { game, series }] = [this.local, this.match, seated]
    const fresh = { given: game.info().moveCount, entry: null, isKept: true, isListed: true }
    this.notes = Object.assign({}, this.notes, fresh, notes)
    this.unlisted = null
    // What a scored game is given is its opening. A replay's moves may be taken back.
    if (series.standing(game).scored) series.fixMoves(this.notes.given)
    this.local = this.localGame(seated)
    this.listener.onMatch(this.match)
    last.close()
    this.local.showMarks()
    this.local.setPaused(isPaused)
    this.listener.onChange()
  }
}

module.exports = { Play }
