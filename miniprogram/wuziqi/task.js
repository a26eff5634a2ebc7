const { Handles } = require('./core.js')

/** @type {Handles<import('./generated/glue.js').TaskHandle>} */
const handles = new Handles('Task')

/**
 * Work that runs in slices, so that touches can be answered in between. It goes on exactly where it was.
 * @template Result
 * @template [Progress=Result]
 */
class Task {
  /** @param {import('./generated/glue.js').TaskHandle} handle */
  constructor(handle) {
    handles.give(this, handle)
  }

  /**
   * Works for about this long. Only the time spent here counts towards the task's own `millis`.
   * @param {number} millis
   * @returns {boolean} whether the work is done
   */
  run(millis) {
    return handles.of(this).run(millis)
  }

  /** @returns {Progress | null} the latest report: the same object until there is a new one */
  progress() {
    return handles.of(this).progress()
  }

  /**
   * Stops the work if it is not done, and frees the task.
   * @returns {Result} the best that it has found
   */
  finish() {
    try {
      return handles.of(this).finish()
    } finally {
      this.free()
    }
  }

  /** Drops the work, with no result. */
  free() {
    handles.free(this)
  }
}

module.exports = { Task }
