// What the play page stores, under one key so that a kill cannot leave the game and the score out of step.
const { readSettings } = require('../../controllers/settings.js')

const VERSION = 1

/**
 * @typedef {object} Saved
 * @property {import('../../wuziqi/game.js').Game} game
 * @property {import('../../wuziqi/series.js').Series} series
 * @property {import('../../controllers/settings.js').Settings} settings
 */

/**
 * @param {import('../../wuziqi/index.js').Wuziqi} wuziqi
 * @param {unknown} stored
 * @returns {Saved}
 */
function unpack({ Game, Series }, stored) {
  const { version, game, series, wishes: settings } = Object(stored)
  if (version !== VERSION) {
    const code = Number.isInteger(version) && version > VERSION ? 'newer-save' : 'bad-save'
    throw Object.assign(new Error(`the save has version ${version}`), { code })
  }
  const restored = Series.restore(series)
  try {
    return { game: Game.restore(game), series: restored, settings: readSettings(settings) }
  } catch (error) {
    restored.free()
    throw error
  }
}

/** @param {Saved} saved */
function pack({ game, series, settings }) {
  return { version: VERSION, game: game.save(), series: series.save(), wishes: settings }
}

module.exports = { pack, unpack }
