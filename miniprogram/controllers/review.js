// Reviews a game, and keeps the result with it in the history.
const { isSamePoint, otherSide } = require('./marks.js')
const { lineStart } = require('./review-line.js')

/** @typedef {import('../wuziqi/game.js').Colour} Colour */
/** @typedef {import('../wuziqi/game.js').Game} Game */
/** @typedef {import('../wuziqi/generated/glue.js').Review} Result */
/** @typedef {import('../wuziqi/generated/glue.js').ReviewNote & { colour: Colour }} Note */

/** With a worker's start, the slowest phone is done within ten seconds. */
const REVIEW_MILLIS = 7000
/** Reports that change no note are passed on no more often than this. */
const REPORT_MILLIS = 250
const MOST_NOTES = 5
const KEPT_VERSION = 1
const KINDS = ['losing-move', 'missed-win', 'mistake']

/**
 * @typedef {object} Host
 * @property {Pick<import('../wuziqi/computer/index.js').Computer, 'start'>} computer
 * @property {import('./history.js').History} history
 * @property {import('../services/clock.js').Clock} clock
 * @property {import('./own-puzzles.js').OwnPuzzles} puzzles
 * @property {() => void} onChange
 */

class Review {
  /** @param {Host} host */
  constructor(host) {
    this.host = host
    /** @type {'idle' | 'running' | 'done' | 'failed'} */
    this.state = 'idle'
    /** @type {number[]} Black's, by the number of moves. Empty until the first report */
    this.chances = []
    /** @type {Note[]} the few that mattered, the decisive one first */
    this.notes = []
    /** From 0 to 1. */
    this.progress = 0
    /** @type {{ stop: () => void } | null} */
    this.job = null
    /** Makes puzzles of the player's own proved notes. That is done by itself when the review ends. */
    this.keepPuzzles = () => {}
  }

  /**
   * A review that was kept is there when this returns. `onChange` is only called later.
   * @param {Game} game
   * @param {{ name?: string | null, side?: Colour | null, opponent?: string }} [about] as in the history
   */
  start(game, { name, side = null, opponent } = {}) {
    this.stop()
    const { computer, history, clock, puzzles, onChange } = this.host
    const [{ winner }, moves, black] = [game.info(), game.moves(), game.blackPoints()]
    /** @type {(move: number) => Colour} */
    const colourOf = (move) =>
      black.some((point) => isSamePoint(point, moves[move - 1])) ? 'black' : 'white'
    /** @type {(result: Result, state: Review['state']) => void} */
    const take = ({ chances, notes }, state) => {
      const coloured = notes.map((note) => Object.assign({}, note, { colour: colourOf(note.move) }))
      Object.assign(this, { state, chances, notes: fewThatMattered(coloured, winner, side) })
    }
    const entry = name ? history.read(name).value : null
    if (entry && fits(entry.review, game)) return take(entry.review, 'done')

    const save = game.save()
    const isOwn = (/** @type {Note} */ note) => note.colour === side || opponent === 'person'
    this.keepPuzzles = () => puzzles.addAll(save, this.notes.filter(isOwn))
    /** @type {number | null} the wait for a worker is no progress */
    let firstReport = null
    let told = { time: -Infinity, notes: '' }
    this.state = 'running'
    this.job = computer.start(
      'review',
      game,
      { millis: REVIEW_MILLIS },
      {
        onProgress: (result) => {
          const [time, notes] = [clock.now(), JSON.stringify(result.notes)]
          if (notes === told.notes && Math.abs(time - told.time) < REPORT_MILLIS) return
          told = { time, notes }
          if (firstReport === null) firstReport = time
          this.progress = Math.min(1, Math.max(this.progress, (time - firstReport) / REVIEW_MILLIS))
          take(result, 'running')
          onChange()
        },
        onDone: (result) => {
          take(result, 'done')
          if (name) history.amend(name, { review: toKeep(this) })
          this.keepPuzzles()
          onChange()
        },
        onError: () => {
          this.state = 'failed'
          onChange()
        },
      },
    )
  }

  /** Stops early, but what is proved by now still becomes a puzzle. */
  leave() {
    if (this.state === 'running') this.keepPuzzles()
    this.stop()
  }

  /** Stops, and forgets the game. */
  stop() {
    if (this.job) this.job.stop()
    Object.assign(this, { state: 'idle', chances: [], notes: [], progress: 0, job: null })
  }

  /** The last move after which this side's loss is proved. @param {Colour} colour */
  losingMove(colour) {
    return lastLosingMove(this.notes, colour)
  }
}

/** @type {(notes: Note[]) => Note | null} */
const latest = (notes) => notes.sort((a, b) => b.move - a.move)[0] || null

/** @type {(notes: Note[], colour: Colour) => Note | null} */
const lastLosingMove = (notes, colour) =>
  latest(notes.filter((note) => note.kind === 'losing-move' && note.colour === colour))

/**
 * After the move that lost the game come the player's own, then what is proved, and then what is easiest to follow.
 * @param {Note[]} notes
 * @param {Colour | null} winner
 * @param {Colour | null} side
 */
function fewThatMattered(notes, winner, side) {
  const losers = notes.filter((note) => winner && note.colour !== winner)
  const decisive = winner && (lastLosingMove(notes, otherSide(winner)) || latest(losers))
  /** @type {((note: Note) => number)[]} */
  const ranks = [
    (note) => Number(note !== decisive),
    (note) => Number(note.colour !== side),
    (note) => (note.kind === 'mistake' ? Number.MAX_SAFE_INTEGER : note.line.length),
    (note) => -note.move,
  ]
  const ranked = notes.sort((a, b) => ranks.map((rank) => rank(a) - rank(b)).find(Boolean) || 0)
  return ranked.slice(0, MOST_NOTES)
}

/** @param {Review} review */
const toKeep = ({ chances, notes }) => ({
  version: KEPT_VERSION,
  chances: chances.map((chance) => Math.round(100 * chance) / 100),
  notes: notes.map(({ move, kind, better, line }) => ({ move, kind, better, line })),
})

/**
 * Whether a kept review is whole, and of this game. If not, the game is simply reviewed again.
 * @param {unknown} kept
 * @param {Game} game
 * @returns {kept is Result}
 */
function fits(kept, game) {
  const { version, chances, notes } = Object(kept)
  const count = game.info().moveCount
  if (version !== KEPT_VERSION || !Array.isArray(chances) || !Array.isArray(notes)) return false
  const isChance = (/** @type {unknown} */ chance) => typeof chance === 'number' && chance >= 0 && chance <= 1
  /** @param {Note} note */
  const isNote = ({ move, kind, better, line }) =>
    KINDS.includes(kind) &&
    move <= count &&
    playsOut(game, move - 1, [better]) &&
    playsOut(game, lineStart({ move, kind }), line)
  return chances.length === count + 1 && chances.every(isChance) && notes.map(Object).every(isNote)
}

/**
 * @param {Game} game
 * @param {number} count the moves of the game that come first
 * @param {import('../wuziqi/game.js').Point[]} line
 */
function playsOut(game, count, line) {
  /** @type {Game | null} */
  let copy = null
  try {
    copy = game.copy(count)
    for (const point of line) copy.play(point)
    return true
  } catch (_error) {
    return false
  } finally {
    if (copy) copy.free()
  }
}

module.exports = { REVIEW_MILLIS, Review }
