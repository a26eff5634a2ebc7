// The engine without a frozen page: its work runs in a worker, or else in short slices on the page's thread.
const { failure, games } = require('../core.js')

/** @typedef {import('./runner.js').Request} Request */
/** @typedef {import('../engine.js').Kinds} Kinds */
/** @typedef {{ stop(): void }} Job after `stop`, none of its listeners is called */

/**
 * @template Result, Progress
 * @typedef {object} Listeners
 * @property {(progress: Progress) => void} [onProgress] at most ten times a second
 * @property {(result: Result) => void} [onDone]
 * @property {(error: import('../core.js').CodedError) => void} [onError] without it, errors go to the console
 */

class Computer {
  /**
   * @param {{ clock?: import('./runner.js').Clock, createWorker?: import('./link.js').CreateWorker }} [host]
   */
  constructor(host = {}) {
    /** @private */
    this.host = host
    /** @private @type {Map<number, { request: Request, listeners: Listeners<unknown, unknown> }>} */
    this.jobs = new Map()
    /** @private */
    this.lastId = 0
    /** @private @type {{ runner: import('./runner.js').Runner, link: import('./link.js').WorkerLink } | null} */
    this.madeThreads = null
  }

  /**
   * The page's thread and the worker. They are loaded on first use, so that a first board does not wait for them.
   * @private
   */
  threads() {
    if (this.madeThreads) return this.madeThreads
    const { WorkerLink } = require('./link.js')
    const { Runner, systemClock } = require('./runner.js')
    const { clock = systemClock, createWorker = () => null } = this.host
    const runner = new Runner(clock, (report) => this.deliver(report))
    const link = new WorkerLink(clock, createWorker, {
      onReport: (report) => this.deliver(report),
      // The job begins again with all its time, so that a fault makes the answer later but never weaker.
      onReturned: (id) => {
        const job = this.jobs.get(id)
        if (job) runner.start(job.request)
      },
    })
    return (this.madeThreads = { runner, link })
  }

  /**
   * Does what `engine.start` would, on a copy of the game. Jobs take turns, and listeners are called later.
   * @template {keyof Kinds} Kind
   * @param {Kind} kind
   * @param {import('../game.js').Game} game
   * @param {Kinds[Kind]['options']} [options]
   * @param {Listeners<Kinds[Kind]['result'], Kinds[Kind]['progress']>} [listeners]
   * @returns {Job}
   */
  start(kind, game, options, listeners = {}) {
    const save = games.of(game).save()
    const id = (this.lastId += 1)
    // A copy, so that a job means the same on either thread, whatever the caller changes afterwards.
    const request = JSON.parse(JSON.stringify({ id, kind, save, options }))
    this.jobs.set(id, { request, listeners: /** @type {Listeners<unknown, unknown>} */ (listeners) })
    this.threads().link.start(request)
    return { stop: () => this.stop(id) }
  }

  /** Starts the worker now, so that it is ready for the first job. Call it after `load`. */
  prepare() {
    this.threads().link.open()
  }

  /** How the worker is doing. */
  status() {
    return this.threads().link.status()
  }

  /** Stops every job and ends the worker, as a mini-program may have only one. A later job starts afresh. */
  close() {
    for (const id of Array.from(this.jobs.keys())) this.stop(id)
    const { runner, link } = this.threads()
    link.close()
    link.failures = 0
    runner.freeSpare()
  }

  /**
   * @private
   * @param {number} id
   */
  stop(id) {
    this.jobs.delete(id)
    this.threads().link.stop(id)
    this.threads().runner.stop(id)
  }

  /**
   * @private
   * @param {import('./runner.js').Report} report
   */
  deliver(report) {
    const job = this.jobs.get(report.id)
    if (!job) return
    const { onProgress, onDone, onError = console.error } = job.listeners
    if (report.type !== 'progress') this.jobs.delete(report.id)
    if (report.type === 'error') onError(failure(report.value.code, report.value.message))
    else if (report.type === 'done' && onDone) onDone(report.value)
    else if (report.type === 'progress' && report.value !== null && onProgress) onProgress(report.value)
  }
}

module.exports = { Computer }
