// What the study board is opened on, and where that comes from.
const { openEntry } = require('../../features/history/history.js')
const { opponentText } = require('../../features/history/text.js')
const { Keeper, unreadable } = require('../../features/study/keeper.js')
const { joined, resultText } = require('../../locale/phrases.js')
const { Game } = require('../../wuziqi/game.js')
const { computerIn } = require('../kit/versus.js')

/**
 * @typedef {object} Subject
 * @property {import('../../features/study/keeper.js').Wanted} wanted
 * @property {Game} [game] the one game that it began as, whatever the study has become
 * @property {import('../../features/history/history.js').Entry & { name: string }} [entry] that game in the history
 * @property {import('../kit/routes.js').About} [told] what its link says of who played
 * @property {number} [index] of the game to open
 */
/** @typedef {{ input: string | ArrayBuffer, options: import('../../features/study/kept.js').Options, index: number }} Passed */

/**
 * The query has a `name` in the history, a kept `study`, a share `code`, or `edit` for an empty board. With none
 * of them, the parcel is a record. A `code` beside a `name` is for other phones, whose history lacks that game.
 * @param {Screen} screen
 * @returns {Subject}
 */
function find({ app, query, parcel }) {
  const { name, study, code, edit } = query
  const { state, value } = name ? app.history.read(name) : { state: 'absent', value: null }
  if (name && !value && !code) throw unreadable(state)
  if (name && value) {
    const [entry, game] = [Object.assign({ name }, value), openEntry(value)]
    const title =
      entry.opponent === 'record' ? '' : joined([opponentText(entry), resultText(entry, entry.side)])
    return { wanted: { game, isPlayed: true, title }, game, entry }
  }
  if (study) return { wanted: { name: study } }
  if (code !== undefined || edit) {
    const game = code === undefined ? new Game() : Game.fromShareCode(code)
    return { wanted: { game, isPlayed: game.info().ending !== null }, game, told: computerIn(query) }
  }
  const { input, options, index } = /** @type {Passed} */ (parcel)
  return { wanted: { input, options }, index }
}

/** @param {Screen} screen */
function* readSubject(screen) {
  const subject = find(screen)
  if (subject.game) screen.own(subject.game)
  const keeper = screen.own(new Keeper(screen.app))
  return { subject, keeper, study: yield* keeper.open(subject.wanted) }
}

module.exports = { readSubject }
