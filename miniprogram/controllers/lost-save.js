// Healthy saves of the play page that were set aside, by the first release or while storage could not be read.
const { inspect } = require('./play-save.js')
const { countGames } = require('./scores.js')

/** @typedef {import('./play.js').Play} Play */
/** @typedef {import('./play-save.js').Saved} Saved */

/**
 * @param {Play} play
 * @returns {{ saved: Saved, moves: number } | null} one that has not been offered; `moves` is 0 for a finished game
 */
function findLostSave({ file, notes, scores, host }) {
  for (const saved of file.isUnread ? [] : file.asides()) {
    if (saved.seriesId === notes.seriesId || scores.has(saved.seriesId)) continue
    const { moves, games } = inspect(host.wuziqi, saved, ({ game, series }) => ({
      moves: game.info().turn ? game.info().moveCount : 0,
      games: countGames(series.scores(game)),
    }))
    if (moves + games > 0) return { saved, moves }
  }
  return null
}

/**
 * Adds a lost save's scores to the player's, and so it is not offered again.
 * @param {Play} play
 * @param {Saved} saved
 * @param {boolean} resumes whether its game takes the place of the one in hand
 */
function recover(play, saved, resumes) {
  const { wuziqi, settings } = play.host
  inspect(wuziqi, saved, ({ game, series }) => {
    if (resumes) {
      const { grade, near, assisted } = series.standing(game)
      const own = play.copySeries()
      own.begin(play.match.game, { grade, near: near.colour })
      if (assisted) own.assist()
      play.replace({ game: wuziqi.Game.restore(saved.game), series: own }, { given: saved.given })
      play.save()
    }
    if (saved.wishes) settings.inherit(saved.wishes)
    play.scores.put(saved.seriesId, series.scores(game))
  })
  play.listener.onChange()
}

module.exports = { findLostSave, recover }
