// What kind of device this is.

const PC_PLATFORMS = ['windows', 'mac', 'ohos_pc']

const isPc = () => PC_PLATFORMS.includes(wx.getDeviceInfo().platform)

/** WeChat on a PC cannot send a file to a chat. */
const canSendFile = () => !isPc()

module.exports = { canSendFile, isPc }
