// One open study's place in the store: it finds the study, reads it, and stores each change.
const { runToEnd } = require('../../storage/slices.js')
const { failure } = require('../../wuziqi/core.js')
const { Game } = require('../../wuziqi/game.js')
const { Study } = require('../../wuziqi/study.js')
const { using } = require('../../wuziqi/using.js')
const { playersText } = require('../history/text.js')
const { cut, lightened, readContents, writePieces } = require('./contents.js')
const { STUDIES, changed, newKept } = require('./kept.js')
const { entryOf, locate, nameOfGame, nameOfRecord } = require('./names.js')

/** @typedef {import('./kept.js').Options} Options */

/**
 * A stored study's name, a game, or a record.
 * @typedef {{ name: string } | { game: Game, isPlayed?: boolean, title?: string }
 *   | { input: import('./contents.js').Input, options: Options }} Wanted
 */

/**
 * @typedef {object} Host
 * @property {Store} store
 * @property {import('../history/history.js').History} history
 * @property {Clock} clock
 */

const STEP_MILLIS = 10
const EDITS_IN_A_STEP = 100

/** @param {string} state of a reading that found nothing */
const unreadable = (state) => failure(state === 'failed' ? 'storage-failing' : 'unreadable-entry', state)

class Keeper {
  /** @param {Host} host */
  constructor(host) {
    this.host = host
    this.files = host.store.files
    this.studies = host.store.open(STUDIES)
    this.name = ''
    this.kept = newKept('', {})
    /** @type {import('./contents.js').Pieces} of the source, until they are all in files */
    this.pieces = new Map()
    /** Whether the store has some version of it. */
    this.isKept = false
    /** Whether it has changes that the store would not take, and that go when it is closed. */
    this.isRefused = false
    /** Whether it seemed, when it was opened, that changes could not be stored. */
    this.isDoubtful = false
    /** How many of the study's edits are in `kept`. */
    this.taken = 0
    /** @type {number[]} the moves of each game */
    this.sizes = []
    /** @type {{ free(): void } | null} what a reading that is stopped leaves behind */
    this.unfinished = null
    this.files.users.add(this)
  }

  /** @returns {'refused' | 'pending' | 'doubtful' | null} why changes are not safe */
  trouble() {
    if (this.isRefused) return 'refused'
    if (this.studies.isPending(this.name)) return 'pending'
    return this.isDoubtful ? 'doubtful' : null
  }

  /**
   * A new source goes into files at once, so that the player learns beforehand if it cannot.
   * @param {Wanted} wanted
   * @returns {Steps<Study>} for the caller to free
   */
  *open(wanted) {
    const { store, history } = this.host
    const chosen = 'name' in wanted ? this.findNamed(wanted.name) : yield* this.findSource(wanted)
    const played =
      'game' in wanted && wanted.isPlayed
        ? wanted.game.shareCode()
        : entryOf(this.name) && history.inspect(entryOf(this.name), (game) => game.shareCode())
    if (played && !this.kept.played) Object.assign(chosen, this.adoptPlayed(played))
    if (this.pieces.size > 0) store.removeUnusedFiles(STUDIES)
    const hasSource = yield* this.writeSource()
    this.isDoubtful = this.isDoubtful || !hasSource || !store.takesWrites()
    const study = yield* this.read(chosen)
    if (hasSource) this.pieces.clear()
    return study
  }

  /**
   * Reads the source and does the edits again. If that fails or is stopped, nothing changes.
   * @param {Options} [chosen] options that the player has changed, which are then stored
   * @returns {Steps<Study>} for the caller to free
   */
  *read(chosen = {}) {
    const options = Object.assign({}, this.kept.options, chosen)
    const { input, edits } = yield* this.contents()
    this.stop()
    const task = (this.unfinished = Study.startReading(input, options))
    while (!task.run(STEP_MILLIS)) yield task.progress() || 0
    const study = (this.unfinished = task.finish())
    if (this.kept.played) this.withPlayed(options.rule, (game) => study.setPlayed(game))
    for (let start = 0; start < edits.length; start += EDITS_IN_A_STEP)
      yield void study.applyEdits(edits.slice(start, start + EDITS_IN_A_STEP))
    const { gameCount, encoding } = study.info()
    const sizes = []
    for (let index = 0; index < gameCount; index += 1) yield void sizes.push(study.about(index).moves)

    Object.assign(this, { sizes, taken: edits.length, unfinished: null })
    // Another phone, or a later release, might guess another encoding.
    if (encoding) options.encoding = encoding
    const changes = Object.entries(chosen)
    this.kept = changed(this.kept, { options }, changes)
    if (changes.length > 0) this.save(study)
    return study
  }

  /** Stores the edits made since the last call. @param {Study} study the one last read */
  save(study) {
    const [{ kept }, edits, time] = [this, study.edits(this.taken), this.host.clock.now()]
    this.taken += edits.length
    for (const { game } of edits) this.sizes[game] = study.about(game).moves
    const first = using(study.mainLine(0), (game) => ({
      code: game.shareCode(),
      players: game.info().players,
    }))
    const summary = {
      title: kept.title || playersText(first.players) || study.about(0).title,
      code: first.code,
      games: this.sizes.length,
      moves: this.sizes.reduce((sum, size) => sum + size),
      made: kept.made || time,
      time,
    }
    this.kept = changed(kept, Object.assign({ edits: kept.edits.concat(edits) }, summary), edits)
    this.write()
  }

  /** Whether another page or a backup has changed the stored study, so that it should be opened anew. */
  isStale() {
    // Not through `studies`, which would then overwrite what it had seen.
    const { value } = this.host.store.open(STUDIES).read(this.name)
    return value !== null && !this.isRefused && value.trail !== this.kept.trail
  }

  fileNames() {
    return this.kept.source.concat(this.kept.pages)
  }

  /** Frees what a stopped reading holds. */
  stop() {
    if (this.unfinished) this.unfinished.free()
    this.unfinished = null
  }

  close() {
    this.stop()
    if (this.isRefused) this.write()
    this.files.users.delete(this)
    if (!this.isKept && this.kept.source.length > 0) this.host.store.removeUnusedFiles(STUDIES)
  }

  /** @private */
  write() {
    this.isRefused = !runToEnd(this.writeSource())
    if (this.isRefused) return
    this.pieces.clear()
    this.kept = lightened(this.files, this.kept)
    this.isRefused = this.studies.write(this.kept, this.name) === 'too-large'
    if (!this.isRefused) Object.assign(this, { isKept: true, isDoubtful: false })
  }

  /**
   * @private
   * @param {string} name
   * @returns {Options}
   */
  findNamed(name) {
    const { state, value } = this.studies.read(name)
    if (!value) throw unreadable(state)
    Object.assign(this, { name, kept: value, isKept: true })
    return {}
  }

  /**
   * @private
   * @param {Exclude<Wanted, { name: string }>} wanted
   * @returns {Steps<Options>} those that the player has now chosen otherwise than for the stored study
   */
  *findSource(wanted) {
    const { history } = this.host
    const { input, options } = 'game' in wanted ? { input: wanted.game.toRecord('sgf'), options: {} } : wanted
    const { origin, text, source, pieces } = yield* cut(input)
    const { names, isComplete } = this.studies.names()
    const own = 'game' in wanted ? nameOfGame(wanted.game) : nameOfRecord(wanted, origin, names)
    this.name = locate(history, names, own)
    const { state, value } = this.studies.read(this.name)
    const title = ('title' in wanted && wanted.title) || ''
    this.kept = value || newKept(origin, { text, source, options, title })
    this.isKept = value !== null
    this.isDoubtful = !isComplete || state === 'failed'
    if (!this.kept.trail.startsWith(`${origin}.`)) return {}
    this.pieces = pieces
    const [{ rule, encoding }, last] = [/** @type {Options} */ (options), this.kept.options]
    /** @type {Options} */
    const chosen = {}
    if (rule && rule !== last.rule) chosen.rule = rule
    if (encoding && encoding !== last.encoding) chosen.encoding = encoding
    return chosen
  }

  /** @private @returns {Steps<boolean>} whether all of the source is in files */
  *writeSource() {
    try {
      yield* writePieces(this.files, this.pieces)
      return true
    } catch (error) {
      console.warn('a file could not be written', error)
      return false
    }
  }

  /** @private */
  *contents() {
    try {
      return yield* readContents(this.files, this.kept, this.pieces)
    } catch (error) {
      throw error instanceof RangeError
        ? failure('out-of-memory', 'there is not enough memory')
        : unreadable('failed')
    }
  }

  /**
   * A study that began as a file may have been given a rule under which the game could not have been played.
   * @private
   * @param {string} played a share code
   * @returns {Options} the game's own rule, if the study must go back to it
   */
  adoptPlayed(played) {
    this.kept = changed(this.kept, { played })
    try {
      return this.withPlayed(this.kept.options.rule, () => ({}))
    } catch (_error) {
      return this.withPlayed(undefined, (game) => ({ rule: game.info().rule }))
    }
  }

  /**
   * @private
   * @template Result
   * @param {Options['rule']} rule the game's own by default
   * @param {(game: Game) => Result} use
   */
  withPlayed(rule, use) {
    return using(Game.fromShareCode(this.kept.played), (game) =>
      rule && rule !== game.info().rule
        ? using(Game.fromRecord(game.toRecord('sgf'), { rule }), use)
        : use(game),
    )
  }
}

/**
 * Keeps a game or a set-up position as a study.
 * @param {Host} host
 * @param {Game} game
 * @returns {boolean} whether it is stored already
 */
function keepGame(host, game) {
  const keeper = new Keeper(host)
  try {
    using(runToEnd(keeper.open({ game })), (study) => keeper.isKept || keeper.save(study))
    return keeper.trouble() === null
  } finally {
    keeper.close()
  }
}

module.exports = { Keeper, keepGame, unreadable }
