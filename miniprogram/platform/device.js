// What kind of device this is, and how its owner has set it.
const { browser } = require('./browser.js')

const PC_PLATFORMS = ['windows', 'mac', 'ohos_pc']

const isPc = () => PC_PLATFORMS.includes(wx.getDeviceInfo().platform)

/** WeChat on a PC cannot send a file to a chat. */
function canSendFile() {
  const web = browser()
  return web ? web.canDownload : !isPc()
}

const isDark = () => wx.getAppBaseInfo().theme === 'dark'

/** As WeChat spells it, such as 'zh_TW' or 'ja'. */
const language = () => wx.getAppBaseInfo().language || 'zh_CN'

// Larger type would leave the smallest phone no board.
const MOST_TEXT_SCALE = 1.3

/** How much larger than usual the owner has set their text. */
const textScale = () => Math.max(1, Math.min(wx.getAppBaseInfo().fontSizeScaleFactor || 1, MOST_TEXT_SCALE))

/** A PC may lack the call. @param {boolean} keepScreenOn */
function keepAwake(keepScreenOn) {
  if (wx.setKeepScreenOn) wx.setKeepScreenOn({ keepScreenOn, fail: () => {} })
}

module.exports = { canSendFile, isDark, isPc, keepAwake, language, textScale }
