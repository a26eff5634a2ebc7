// Studies in the store, one to a key.

/**
 * @typedef {object} Kept
 * @property {string} sgf the whole study
 * @property {number} time of its last change
 * @property {string} title its first game's players, or empty
 * @property {number} games
 * @property {string} code its first game's main line as a share code, which a list can open quickly
 */

/** @type {import('../store.js').Kind<Kept>} */
const STUDIES = {
  key: 'study',
  version: 1,
  read(stored) {
    const { sgf, title, code, time, games } = stored
    const isWhole =
      [sgf, title, code].every((text) => typeof text === 'string') && [time, games].every(Number.isFinite)
    if (!isWhole) throw new Error('not a kept study')
    return /** @type {Kept} */ (stored)
  },
  merge: (ours) => ours,
  keepsBoth: (ours, theirs) => ours.sgf !== theirs.sgf,
}

// A record can give a player a name of any length.
const LONGEST_NAMES = 60

/** @param {{ black: string, white: string }} players */
const titleOf = ({ black, white }) =>
  black || white ? `${black || '?'} – ${white || '?'}`.slice(0, LONGEST_NAMES) : ''

/**
 * @param {import('../../wuziqi/study.js').Study} study
 * @param {number} time
 * @returns {Kept}
 */
function keptOf(study, time) {
  const first = study.mainLine(0)
  const [title, code] = [titleOf(first.info().players), first.shareCode()]
  first.free()
  return { sgf: study.toRecord('sgf'), time, title, code, games: study.info().gameCount }
}

module.exports = { STUDIES, keptOf, titleOf }
