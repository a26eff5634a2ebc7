// The scores of every series that has reached this phone: its own, and those from backups and recovered saves.
// Each series has a row, and the player's record is their sum. So a backup adds its games exactly once.

/** @typedef {import('../wuziqi/generated/glue.js').Score} Score */
/** @typedef {Score[]} Row against a person, then against each grade */
/** @typedef {{ rows: Record<string, Row> }} Saved by the series' id */

const OPPONENTS = 11
const NO_SCORE = { near: 0, far: 0, draws: 0 }

/** @type {(a: Row, b: Row, join: (a: number, b: number) => number) => Row} */
const combine = (a, b, join) =>
  a.map(({ near, far, draws }, index) => ({
    near: join(near, b[index].near),
    far: join(far, b[index].far),
    draws: join(draws, b[index].draws),
  }))

/** @param {Row} row */
const countGames = (row) => row.reduce((sum, { near, far, draws }) => sum + near + far + draws, 0)

/** @param {unknown} score */
const isScore = (score) =>
  Object.keys(NO_SCORE).every((name) => Number.isSafeInteger(Object(score)[name]) && Object(score)[name] >= 0)

/** @param {unknown} row */
const isRow = (row) => Array.isArray(row) && row.length === OPPONENTS && row.every(isScore)

/** @type {import('./store.js').Kind<Saved>} */
const SCORES = {
  key: 'scores',
  version: 1,
  read({ rows }) {
    const entries = Object.entries(Object(rows))
    if (!rows || !entries.every(([id, row]) => /^\d+$/.test(id) && isRow(row))) throw new Error('not scores')
    return { rows: Object(rows) }
  },
  merge(ours, theirs) {
    const rows = Object.assign({}, ours.rows)
    for (const [id, row] of Object.entries(theirs.rows)) rows[id] = combine(rows[id] || row, row, Math.max)
    return { rows }
  },
}

class Scores {
  /** @param {import('./store.js').Store} store */
  constructor(store) {
    this.saved = store.open(SCORES)
    /** @type {Saved['rows']} */
    this.rows = {}
    this.read()
    this.saved.watch(() => this.read())
  }

  read() {
    const { value } = this.saved.read()
    if (value) this.rows = value.rows
  }

  /** @param {number} id */
  has(id) {
    return id in this.rows
  }

  /**
   * @param {number} id the series in hand, whose stored row may be out of date
   * @param {Row} own its row as it stands
   */
  total(id, own) {
    const others = Object.entries(this.rows).filter(([other]) => other !== String(id))
    return others.reduce((sum, [, row]) => combine(sum, row, (a, b) => a + b), own)
  }

  /**
   * @param {number} id
   * @param {Row} row
   */
  put(id, row) {
    if (JSON.stringify(row) === JSON.stringify(this.rows[id])) return
    this.rows = Object.assign({}, this.rows, { [id]: row })
    this.saved.write({ rows: this.rows })
  }

  /** @param {number} opponent its place in a row */
  clear(opponent) {
    for (const [id, row] of Object.entries(this.rows)) {
      this.put(Number(id), Object.assign(row.slice(), { [opponent]: NO_SCORE }))
    }
  }
}

module.exports = { SCORES, Scores, countGames }
