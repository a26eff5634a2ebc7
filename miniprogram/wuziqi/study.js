const { Handles, core, games, views } = require('./core.js')
const { adopt, asTextOrBytes } = require('./game.js')
const { Task } = require('./task.js')
const { View } = require('./view.js')

/** @typedef {import('./game.js').ViewOptions} ViewOptions */
/** @typedef {import('./generated/glue.js').StudyHandle} StudyHandle */
/** @typedef {import('./game.js').RecordOptions & ViewOptions} ReadOptions */

/** @type {Handles<StudyHandle>} */
const handles = new Handles('Study', views)

/**
 * @param {unknown} handle
 * @returns {Study}
 */
const wrap = (handle) => handles.give(Object.create(Study.prototype), /** @type {StudyHandle} */ (handle))

/** @extends {Task<Study, number>} */
class Reading extends Task {
  finish() {
    return wrap(super.finish())
  }
}

/**
 * Games with their variations, comments and labels, and a board that shows one position of them. A finger
 * follows a variation, or tries a new one. Make it with a static method, and `free` it when done.
 */
class Study extends View {
  /**
   * @param {string | ArrayBuffer | ArrayBufferView} record anything that `Game.fromRecord` reads
   * @param {ReadOptions} [options]
   */
  static fromRecord(record, options) {
    const task = Study.startReading(record, options)
    while (!task.run(1000)) continue
    return task.finish()
  }

  /**
   * As `fromRecord`, in slices.
   * @param {string | ArrayBuffer | ArrayBufferView} record
   * @param {ReadOptions} [options]
   * @returns {Task<Study, number>} its progress runs from 0 to 1
   */
  static startReading(record, options) {
    return new Reading(core().StudyHandle.startReading(asTextOrBytes(record), options))
  }

  /**
   * @param {import('./game.js').Game} game it is copied
   * @param {ViewOptions} [options]
   */
  static fromGame(game, options) {
    return wrap(core().StudyHandle.fromGame(games.of(game), options))
  }

  /**
   * @template {'sgf' | 'lib'} Format
   * @param {Format} format
   * @param {number} [index] of the one game to write; all by default
   * @returns {Format extends 'lib' ? Uint8Array : string}
   */
  toRecord(format, index) {
    return /** @type {never} */ (handles.of(this).toRecord(format, index))
  }

  /**
   * As `toRecord`, but as the bytes of a file, a few kilobytes at a time. Do not edit the study meanwhile.
   * @param {'sgf' | 'lib'} format
   * @param {number} [index]
   * @returns {Generator<{ bytes: Uint8Array, progress: number }, void, void>}
   */
  *pieces(format, index) {
    const writer = handles.of(this).writer(format, index)
    try {
      for (let bytes; (bytes = writer.piece(handles.of(this)));) yield { bytes, progress: writer.progress() }
    } finally {
      writer.free()
    }
  }

  /** The edits that have been kept since it was read. @param {number} [from] the index of the first to give */
  edits(from = 0) {
    return handles.of(this).edits(from)
  }

  /** @param {import('./generated/glue.js').Edit[]} edits those of another study of the same record */
  applyEdits(edits) {
    return handles.of(this).applyEdits(edits)
  }

  /** @param {import('./game.js').Game} game it becomes the first game's main line, which no edit can change */
  setPlayed(game) {
    return handles.of(this).setPlayed(games.of(game))
  }

  info() {
    return handles.of(this).info()
  }

  /** As a Game's, for the whole current line. It is empty if the line leaves the game's opening. */
  log() {
    return handles.of(this).log()
  }

  /** @param {number} [index] of a game; the open one by default */
  about(index) {
    return handles.of(this).about(index)
  }

  /** @returns {number[]} the index of each game in which a fault was found */
  gamesWithProblems() {
    return handles.of(this).gamesWithProblems()
  }

  /**
   * A new Game, with the names, the comments, the result and the reader's notes.
   * @param {number} [index] of a game; the open one by default
   * @param {ViewOptions} [options]
   */
  mainLine(index, options) {
    return adopt(handles.of(this).mainLine(index, options))
  }

  /**
   * A new Game of the moves up to the position shown.
   * @param {ViewOptions} [options]
   */
  position(options) {
    return adopt(handles.of(this).position(options))
  }

  /** @param {number} index */
  openGame(index) {
    return handles.of(this).openGame(index)
  }

  /** @param {number} count how many steps of the current line to show */
  showMove(count) {
    return handles.of(this).showMove(count)
  }

  /** @param {number} index in `info().next` */
  choose(index) {
    return handles.of(this).choose(index)
  }

  toMainLine() {
    return handles.of(this).toMainLine()
  }

  /** @param {import('./game.js').Point} point a new move is only tried, until `keep` or `discard` */
  play(point) {
    return handles.of(this).play(point)
  }

  keep() {
    handles.of(this).keep()
  }

  discard() {
    return handles.of(this).discard()
  }

  /** @param {string} text */
  setComment(text) {
    handles.of(this).setComment(text)
  }

  promote() {
    return handles.of(this).promote()
  }

  remove() {
    return handles.of(this).remove()
  }
}

module.exports = { Study }
