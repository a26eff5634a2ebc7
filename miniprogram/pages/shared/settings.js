// The player's settings, for every page that has a board.
const { confirms, readSettings } = require('../../controllers/settings.js')

/** @returns {import('../../controllers/settings.js').Settings} */
function settings() {
  try {
    return readSettings(wx.getStorageSync('play').wishes)
  } catch (_error) {
    return readSettings()
  }
}

/**
 * The properties of a `<wuziqi-board>` that the player has chosen.
 * @param {number} size
 */
function boardSettings(size) {
  const chosen = settings()
  const { theme, numbers, animate } = chosen
  return { theme, numbers, animate, confirm: confirms(chosen, size) }
}

module.exports = { boardSettings, settings }
