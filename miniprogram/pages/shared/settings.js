// The player's settings, for every page that has a board.
const { Settings, confirms } = require('../../controllers/settings.js')
const { store } = require('../../services/store.js')

const savedSettings = new Settings(store)

const settings = () => savedSettings.all()

/**
 * The properties of a `<wuziqi-board>` that the player has chosen.
 * @param {number} size
 */
function boardSettings(size) {
  const chosen = settings()
  const { theme, numbers, animate } = chosen
  return { theme, numbers, animate, confirm: confirms(chosen, size) }
}

/** @param {import('../../wuziqi/game.js').Game} game which no board is showing */
function thumbnailOf(game) {
  game.configure({ theme: settings().theme, dark: wx.getAppBaseInfo().theme === 'dark' })
  return game.thumbnail()
}

module.exports = { boardSettings, savedSettings, settings, thumbnailOf }
