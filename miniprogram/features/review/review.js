// Reviews a game, and keeps the result with it in the history.
const { words } = require('../../locale/index.js')
const { fieldsOf, isSame } = require('../../storage/stored.js')
const { core, games } = require('../../wuziqi/core.js')
const { Game } = require('../../wuziqi/game.js')
const { using } = require('../../wuziqi/using.js')

/** @typedef {import('../../wuziqi/generated/glue.js').KeyMove} KeyMove */
/** @typedef {import('../../wuziqi/generated/glue.js').Review} Result */
/** @typedef {KeyMove & import('../../wuziqi/generated/glue.js').Explanation} Note */
/**
 * As in the history. Somebody else's game has no `side`, and may have the colour that the `computer` played.
 * @typedef {{ name?: string | null, side?: Colour | null, opponent?: string, grade?: number, computer?: Colour }} About
 */

/** With a worker's start, the slowest phone is done within ten seconds. */
const REVIEW_MILLIS = 7000
/** A review that stays open is made again in twice the time, up to this. More would cost too much battery. */
const LONGEST_MILLIS = 8 * REVIEW_MILLIS
/** Reports that change no note are passed on no more often than this. */
const REPORT_MILLIS = 250
const KEPT_VERSION = 1

/**
 * @typedef {object} Host
 * @property {Pick<import('../../wuziqi/computer/index.js').Computer, 'start'>} computer
 * @property {import('../history/history.js').History} history
 * @property {Clock} clock
 * @property {import('./own-puzzles.js').OwnPuzzles} puzzles
 * @property {() => void} onChange
 */

class Review {
  /** @param {Host} host */
  constructor(host) {
    this.host = host
    /** @type {'idle' | 'running' | 'done' | 'improving' | 'failed'} */
    this.state = 'idle'
    /** @type {number[]} Black's, by the number of moves. Empty until the first report */
    this.chances = []
    /** @type {Note[]} the few that mattered, the decisive one first */
    this.notes = []
    /** From 0 to 1, while it is running. */
    this.progress = 0
    /** How long the review that is shown has had. It is 0 until one is finished, and for one that is not checked. */
    this.millis = 0
    this.isOpen = false
    this.save = ''
    /** @type {About} */
    this.about = {}
    /** @type {{ stop: () => void } | null} */
    this.job = null
    /** @type {Set<string>} the notes that have been made into puzzles */
    this.asked = new Set()
  }

  /**
   * A review that was kept is there when this returns. `onChange` is only called later.
   * @param {Game} game
   * @param {About} [about]
   */
  start(game, about = {}) {
    this.stop()
    Object.assign(this, { save: game.save(), about })
    const entry = about.name ? this.host.history.read(about.name).value : null
    if (entry && this.takeKept(entry.review, game)) this.setOpen(this.isOpen)
    else this.think(REVIEW_MILLIS)
  }

  /** A finished review goes on improving while somebody is looking at it. @param {boolean} isOpen */
  setOpen(isOpen) {
    this.isOpen = isOpen
    if (isOpen && this.state === 'done' && this.millis < LONGEST_MILLIS)
      this.think(Math.max(REVIEW_MILLIS, 2 * this.millis))
    if (!isOpen && this.state === 'improving') this.end('done')
  }

  /** Stops early, but what is proved by now still becomes a puzzle. */
  leave() {
    if (this.state === 'running') this.keepPuzzles()
    this.stop()
  }

  /** Stops, and forgets the game. */
  stop() {
    this.end('idle')
    Object.assign(this, { chances: [], notes: [], progress: 0, millis: 0, asked: new Set() })
  }

  /** This side's last losing move. @param {Colour} colour */
  losingMove(colour) {
    const losing = this.notes.filter((note) => note.kind === 'losing-move' && note.colour === colour)
    return losing.sort((a, b) => b.move - a.move)[0] || null
  }

  /** The same as a title; empty if there is none. @param {Colour} colour */
  losingText(colour) {
    const note = this.losingMove(colour)
    return note ? noteTitle(note) : ''
  }

  /** @private @param {number} millis */
  think(millis) {
    const { computer, history, onChange } = this.host
    // The first reports of a new search are worse than a finished review.
    const onProgress = this.millis === 0 ? this.reporter() : undefined
    /** @param {Result} result */
    const onDone = (result) => {
      this.end('done')
      this.take(result)
      this.millis = millis
      if (this.about.name) history.amend(this.about.name, { review: toKeep(this) })
      onChange()
      // Jobs share the phone's time, and a puzzle has little of it.
      this.keepPuzzles(() => {
        this.setOpen(this.isOpen)
        if (this.state === 'improving') onChange()
      })
    }
    const onError = () => {
      this.end(this.millis === 0 ? 'failed' : 'done')
      onChange()
    }
    this.state = onProgress ? 'running' : 'improving'
    this.job = this.withGame((game) =>
      computer.start('review', game, { millis }, { onProgress, onDone, onError }),
    )
  }

  /** @private @returns {(result: Result) => void} */
  reporter() {
    /** @type {number | null} the wait for a worker is no progress */
    let firstReport = null
    let told = { time: -Infinity, notes: /** @type {KeyMove[] | null} */ (null) }
    return (result) => {
      const [time, notes] = [this.host.clock.now(), keyMoves(result)]
      const isNews = !isSame(notes, told.notes)
      if (!isNews && Math.abs(time - told.time) < REPORT_MILLIS) return
      told = { time, notes }
      if (firstReport === null) firstReport = time
      this.progress = Math.min(1, Math.max(this.progress, (time - firstReport) / REVIEW_MILLIS))
      if (isNews) this.take(result)
      else this.chances = result.chances.map(rounded)
      this.host.onChange()
    }
  }

  /** @private @param {Result} result */
  take(result) {
    this.chances = result.chances.map(rounded)
    this.notes = this.withGame((game) => explain(game, keyMoves(result), this.about.side))
  }

  /**
   * @private
   * @param {unknown} kept
   * @param {Game} game
   * @returns {boolean} false unless it is whole, and of this game
   */
  takeKept(kept, game) {
    const { version, chances, notes, millis = 0 } = fieldsOf(kept)
    const isChance = (/** @type {unknown} */ chance) =>
      typeof chance === 'number' && chance >= 0 && chance <= 1
    const hasChances = Array.isArray(chances) && chances.length === game.info().moveCount + 1
    if (version !== KEPT_VERSION || !hasChances || !chances.every(isChance) || !Number.isSafeInteger(millis))
      return false
    try {
      Object.assign(this, {
        state: 'done',
        notes: explain(game, /** @type {KeyMove[]} */ (notes), this.about.side),
        chances,
        millis,
      })
      return true
    } catch (_error) {
      return false
    }
  }

  /** @private Makes puzzles of the player's own proved notes. @param {() => void} [then] */
  keepPuzzles(then) {
    const { side, opponent } = this.about
    const keyOf = (/** @type {Note} */ { move, kind, better }) => `${move} ${kind} ${Boolean(better)}`
    const own = this.notes.filter((note) => note.colour === side || opponent === 'person')
    const fresh = own.filter((note) => !this.asked.has(keyOf(note)))
    fresh.forEach((note) => this.asked.add(keyOf(note)))
    this.host.puzzles.addAll(this.save, fresh, then)
  }

  /** @private @param {Review['state']} state */
  end(state) {
    if (this.job) this.job.stop()
    this.job = null
    this.state = state
  }

  /**
   * @private
   * @template Value
   * @param {(game: Game) => Value} use given a copy, as the caller's game may have been freed
   */
  withGame(use) {
    return using(Game.restore(this.save), use)
  }
}

/** @type {(result: Result) => KeyMove[]} */
const keyMoves = ({ notes, lost }) => [
  ...notes,
  ...lost.map(({ move, line }) => ({ move, kind: /** @type {const} */ ('losing-move'), better: null, line })),
]

/**
 * @param {Game} game
 * @param {KeyMove[]} notes
 * @param {About['side']} side
 * @returns {Note[]} throws if a note is not of this game
 */
const explain = (game, notes, side) =>
  core()
    .explainNotes(games.of(game), notes, side)
    .map((explanation) => Object.assign({}, explanation.note, explanation))

/** In whole percent. Only a proof makes a chance 0 or 1, so rounding must not. @param {number} chance */
const rounded = (chance) =>
  chance % 1 === 0 ? chance : Math.min(99, Math.max(1, Math.round(100 * chance))) / 100

/** @param {Review} review */
const toKeep = ({ chances, notes, millis }) => ({
  version: KEPT_VERSION,
  millis,
  chances,
  notes: notes.map(({ note }) => note),
})

/** @param {Note} note */
const noteTitle = ({ kind, move, better }) => words().review.titles[better ? kind : 'lost'](move)

module.exports = { REVIEW_MILLIS, Review, noteTitle }
