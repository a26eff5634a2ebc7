// What a placed stone feels and sounds like. A phone that can do neither still plays.
const { clickWav } = require('./click.js')

/** @type {WechatMiniprogram.InnerAudioContext | null} */
let player = null

function click() {
  try {
    if (!player) {
      const path = `${wx.env.USER_DATA_PATH}/click.wav`
      wx.getFileSystemManager().writeFileSync(path, clickWav())
      player = wx.createInnerAudioContext()
      player.src = path
    }
    player.stop()
    player.play()
  } catch (error) {
    console.warn('no sound', error)
  }
}

/** @param {{ vibrate: boolean, sound: boolean }} settings */
function stonePlaced({ vibrate, sound }) {
  // A PC has no motor, and without `fail` its refusal would be an unhandled rejection.
  if (vibrate) wx.vibrateShort({ type: 'light', fail: () => {} })
  if (sound) click()
}

module.exports = { stonePlaced }
