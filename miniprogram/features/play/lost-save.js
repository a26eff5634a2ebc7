// Saves of the play page from elsewhere: set aside when they could not be read, or in a backup.
const { inspect, restore } = require('./save.js')
const { NO_ROW, REPLACED, countGames } = require('./scores.js')

/** @typedef {import('./play.js').Play} Play */
/** @typedef {import('./save.js').Saved} Saved */

/** @param {Saved} saved */
const describe = (saved) =>
  inspect(saved, ({ game, series }) => ({
    id: game.info().id,
    moves: game.info().turn ? game.moves() : [],
    actions: game.info().turn ? game.actions() : [],
    row: saved.isListed ? NO_ROW : series.scores(game),
  }))

/**
 * @param {Play} play
 * @returns {{ saved: Saved, moves: number } | null} one that has not been offered; `moves` is 0 for a finished game
 */
function findLostSave(play) {
  const { file, notes, scores } = play
  for (const saved of file.isUnread ? [] : file.asides()) {
    if (!saved.isRestored && (saved.seriesId === notes.seriesId || scores.has(saved.seriesId))) continue
    const { moves, row } = describe(saved)
    if (moves.length + countGames(row) > 0) return { saved, moves: moves.length }
  }
  return null
}

/**
 * @param {Play} play
 * @param {Saved} saved
 */
function resume(play, saved) {
  play.replace(restore(saved), { given: saved.given, entry: saved.entry })
  play.save()
}

/**
 * Adds a lost save's scores to the player's, and so it is not offered again.
 * @param {Play} play
 * @param {Saved} saved
 * @param {boolean} resumes whether its game takes the place of the one in hand
 */
function recover(play, saved, resumes) {
  if (resumes) resume(play, saved)
  play.host.settings.inherit(saved.wishes)
  if (saved.isRestored) play.file.removeSpare(saved)
  else play.scores.put(saved.seriesId, describe(saved).row)
  play.listener.onChange()
}

/**
 * Puts a backup's unfinished game on the board, unless it has gone further here or another is under way.
 * @param {Play} play
 * @param {Saved} saved
 * @returns {'added' | 'already' | 'offered' | null} `null` if storage fails
 */
function takeUp(play, saved) {
  const [{ match, file, scores, host }, { id, actions }] = [play, describe(saved)]
  const { names, isComplete } = host.history.entries.names()
  if (file.isUnread || !isComplete) return null
  const lists = Object.entries(scores.games).map(([list, each]) => (list === REPLACED ? [] : each))
  const hasEnded = names
    .concat(...lists)
    .some((name) => name !== saved.entry && `${name}`.startsWith(`${id}.`))
  const played = match.game.info().id === id && match.game.actions().slice(0, actions.length)
  if (hasEnded || JSON.stringify(played) === JSON.stringify(actions)) return 'already'
  if (!play.isUnderWay()) {
    resume(play, saved)
    return file.saved.isPending() ? null : 'added'
  }
  // The backup's scores come by themselves.
  file.writeSpare(Object.assign({}, saved, { seriesId: id, isListed: true, isRestored: true }))
  play.listener.onSaveFound()
  return host.store.retry() ? 'offered' : null
}

module.exports = { findLostSave, recover, takeUp }
