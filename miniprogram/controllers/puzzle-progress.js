// What the player has done with puzzles. It is kept by each puzzle's code, which holds the whole position,
// so it survives any change to the shipped set.

/**
 * @typedef {object} Entry
 * @property {number} stars the best so far; 0 until it is solved
 * @property {boolean} isFailed it is in the list to try again
 * @property {boolean} isOwn it comes from a review of the player's own game
 * @property {number} time of the last change to those two
 */
/** @typedef {{ puzzles: Record<string, Entry>, days: number[] }} Progress `days`: whose daily puzzle was solved */

const MOST_STARS = 3
// Storage holds 1 MB a key, and every review may add more.
const MOST_OWN = 500

/** @type {Entry} */
const UNTRIED = { stars: 0, isFailed: false, isOwn: false, time: 0 }

/** @param {unknown} stored @returns {Entry} */
function readEntry(stored) {
  const { stars, isFailed, isOwn, time } = Object(stored)
  const hasFlags = typeof isFailed === 'boolean' && typeof isOwn === 'boolean'
  if (!(hasFlags && Number.isInteger(stars) && stars >= 0 && stars <= MOST_STARS && Number.isFinite(time))) {
    throw new Error("a puzzle's entry is damaged")
  }
  return { stars, isFailed, isOwn, time }
}

/** @type {import('./store.js').Kind<Progress>} */
const PUZZLES = {
  key: 'puzzles',
  version: 1,
  read({ puzzles, days }) {
    if (!Array.isArray(days) || !days.every(Number.isInteger) || Object(puzzles) !== puzzles) {
      throw new Error("the puzzles' progress is damaged")
    }
    /** @type {Progress} */
    const progress = { puzzles: {}, days }
    for (const [code, entry] of Object.entries(Object(puzzles))) {
      if (!/^WZ[\w-]+$/.test(code)) throw new Error("a puzzle's code is damaged")
      progress.puzzles[code] = readEntry(entry)
    }
    return progress
  },
  merge(ours, theirs) {
    const puzzles = Object.assign({}, theirs.puzzles)
    for (const [code, entry] of Object.entries(ours.puzzles)) {
      const other = puzzles[code] || UNTRIED
      const stars = Math.max(entry.stars, other.stars)
      puzzles[code] = Object.assign({}, other.time > entry.time ? other : entry, { stars })
    }
    return { puzzles, days: Array.from(new Set(ours.days.concat(theirs.days))).sort((a, b) => a - b) }
  },
}

/**
 * @param {Progress} progress
 * @param {'isFailed' | 'isOwn'} flag
 * @returns {string[]} codes, the latest first
 */
function codesWith({ puzzles }, flag) {
  const codes = Object.keys(puzzles).filter((code) => puzzles[code][flag])
  return codes.sort((a, b) => puzzles[b].time - puzzles[a].time)
}

/** @type {(progress: Progress, code: string) => number} */
const starsOf = ({ puzzles }, code) => (puzzles[code] || UNTRIED).stars

class PuzzleProgress {
  /** @param {{ store: import('./store.js').Store, clock: import('../services/clock.js').Clock }} host */
  constructor({ store, clock }) {
    this.store = store
    this.clock = clock
  }

  /** @returns {Progress} */
  read(collection = this.store.open(PUZZLES)) {
    return collection.read().value || { puzzles: {}, days: [] }
  }

  /** @param {() => void} listener @returns {() => void} stops the calls */
  watch(listener) {
    return this.store.open(PUZZLES).watch(listener)
  }

  /** @param {string} code */
  fail(code) {
    this.change((progress) => this.set(progress, code, { isFailed: true }))
  }

  /**
   * @param {string} code
   * @param {{ stars: number, mistakes: number }} result
   * @param {number} [day] if it was that day's puzzle
   */
  solve(code, { stars, mistakes }, day) {
    this.change((progress) => {
      // It stays in the list to try again until it is solved with no mistake, and with no more than the area.
      const isFailed = mistakes > 0 || stars === 1
      this.set(progress, code, { stars: Math.max(stars, starsOf(progress, code)), isFailed })
      if (day !== undefined && !progress.days.includes(day)) progress.days = progress.days.concat(day)
    })
  }

  /** Adds one of the player's own, unless they have met it before. @param {string} code */
  addOwn(code) {
    this.change((progress) => {
      if (!progress.puzzles[code]) this.set(progress, code, { isOwn: true })
      for (const old of codesWith(progress, 'isOwn').slice(MOST_OWN)) delete progress.puzzles[old]
    })
  }

  /**
   * Takes a puzzle off a list. One of the player's own goes off both.
   * @param {string} code
   * @param {'isFailed' | 'isOwn'} flag
   */
  remove(code, flag) {
    this.change((progress) => this.set(progress, code, { isFailed: false, [flag]: false }))
  }

  /** @param {(progress: Progress) => void} edit */
  change(edit) {
    // A collection of its own: if this read fails, the store then merges the write with what it holds.
    const collection = this.store.open(PUZZLES)
    const { puzzles, days } = this.read(collection)
    const progress = { puzzles: Object.assign({}, puzzles), days }
    edit(progress)
    collection.write(progress)
  }

  /**
   * @param {Progress} progress
   * @param {string} code
   * @param {Partial<Entry>} changes
   */
  set({ puzzles }, code, changes) {
    const last = puzzles[code] || UNTRIED
    // Later than the last change, even if the phone's clock has been set back.
    puzzles[code] = Object.assign({}, last, changes, { time: Math.max(this.clock.now(), last.time + 1) })
  }
}

module.exports = { PUZZLES, PuzzleProgress, codesWith, starsOf }
