// What the study board is opened on, and where that comes from.
const { openEntry } = require('../../controllers/history.js')
const { STUDIES } = require('../../controllers/study/kept.js')
const { random } = require('../../services/clock.js')
const { history, store } = require('../../services/store.js')
const { failure } = require('../../wuziqi/core.js')
const { passed } = require('../shared/passed.js')

/** @typedef {import('../../wuziqi/index.js').Wuziqi} Wuziqi */
/** @typedef {import('../../wuziqi/game.js').Game} Game */
/** @typedef {import('../../wuziqi/study.js').Study} Study */

/**
 * @typedef {object} Subject
 * @property {string} name of its study in the store
 * @property {Game | null} game the one game that it began as, whatever the study has become
 * @property {(import('../../controllers/history.js').Entry & { name: string }) | null} entry that game in the history
 * @property {import('../shared/passed.js').Reading | null} reading the study's text, if it is more than that game
 * @property {boolean} isStored
 * @property {{ free(): void }} [task] that reads the text
 */

const STEP_MILLIS = 20

const studies = store.open(STUDIES)

/** @param {string} state of a reading that found nothing */
const unreadable = (state) => failure(state === 'failed' ? 'storage-failing' : 'unreadable-entry', state)

/**
 * @param {Wuziqi} wuziqi
 * @param {Record<string, string | undefined>} query `name` in the history, a kept `study`, a share `code`, or
 *   `edit` for an empty board. With none of them, it is the record that the import page has passed on
 * @returns {Subject}
 */
function find({ Game }, query) {
  const fresh = { name: String(random()), game: null, entry: null, reading: null, isStored: false }
  if (query.name) {
    const { state, value } = history.read(query.name)
    if (!value) throw unreadable(state)
    const name = `game-${query.name}`
    const entry = Object.assign({ name: query.name }, value)
    return Object.assign(fresh, { name, entry, game: openEntry(Game, value) }, kept(name))
  }
  if (query.study) {
    const found = kept(query.study)
    if (!found.reading) throw unreadable(found.state)
    return Object.assign(fresh, { name: query.study }, found)
  }
  if (query.code !== undefined) return Object.assign(fresh, { game: Game.fromShareCode(query.code) })
  if (query.edit) return Object.assign(fresh, { game: new Game() })
  if (!passed.reading) throw unreadable('absent')
  return Object.assign(fresh, { reading: passed.reading })
}

/** @param {string} name */
function kept(name) {
  const { state, value } = studies.read(name)
  return { state, reading: value && { input: value.sgf, options: {} }, isStored: value !== null }
}

/**
 * @param {Wuziqi} wuziqi
 * @param {Subject} subject
 * @returns {import('../../controllers/slices.js').Steps<Study>}
 */
function* read({ Study }, subject) {
  if (!subject.reading) return Study.fromGame(/** @type {Game} */ (subject.game))
  const { input, options, index = 0 } = subject.reading
  const task = (subject.task = Study.startReading(input, { rule: options.rule, size: options.size }))
  while (!task.run(STEP_MILLIS)) yield task.progress() || 0
  const study = task.finish()
  study.openGame(index)
  return study
}

/** @param {Subject} subject */
function close({ game, task }) {
  if (game) game.free()
  if (task) task.free()
}

module.exports = { close, find, read, studies }
