// What a replay and a review tell of a game's log: the steps of its opening protocol, and its passes.
const { words } = require('../../locale/index.js')
const { entryText } = require('../play/step.js')

/** @typedef {import('../../wuziqi/generated/glue.js').Entry} Entry */
/** @typedef {{ side?: Colour | null, opponent?: string }} About as in the history, so `side` is the colour at the end */

// A record can give a player a name of any length.
const LONGEST_NAME = 30

/**
 * The pick that placed the last of these stones, and all that was done before the next one.
 * @param {Entry[]} log
 * @param {number} count of stones
 */
const entriesAt = (log, count) =>
  log.filter(({ action: { type }, after }) => type !== 'place' && after + Number(type === 'pick') === count)

/** @param {Entry[]} entries @returns {Point[]} the fifth moves that they offer */
function offersIn(entries) {
  for (const { action } of entries) if (action.type === 'offer') return action.points
  return []
}

/**
 * A sentence for each entry. A seat with no name is called by the colour that it had just then.
 * @param {Entry[]} entries
 * @param {Game} game any line of the game, which knows its seats
 * @param {About} about
 */
function logText(entries, game, { side, opponent }) {
  const [{ seats, players }, { who }] = [game.info(), words().steps]
  /** @param {Colour} colour at the end of the game */
  const playerOf = (colour) => {
    if (!side) return players[colour].slice(0, LONGEST_NAME) || undefined
    return colour === side ? who.finger : opponent === 'computer' ? who.computer : who.card
  }
  const nameOf = (/** @type {Point} */ point) => game.nameOf(point)
  const sentences = entries.map((entry) => entryText(entry, { nameOf, who: playerOf(seats[entry.seat]) }))
  return words().game.sentences(sentences)
}

module.exports = { entriesAt, logText, offersIn }
