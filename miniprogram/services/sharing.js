// Cards that go into a chat, and pictures for them.
const { messageOf } = require('../wuziqi/core.js')

/** @typedef {import('../wuziqi/paint.js').Context} Context */

/**
 * Cards stay in chats for years, so this path can never change.
 * @param {string} code
 */
const cardPath = (code) => `/pages/card/card?code=${code}`

/**
 * @param {{ width: number, height: number }} size in pixels
 * @param {(ctx: Context) => void} draw
 * @returns {Promise<string>} a file, drawn on the page's out-of-sight `#picture` canvas
 */
function drawFile({ width, height }, draw) {
  const found = new Promise((resolve) =>
    wx.createSelectorQuery().select('#picture').fields({ node: true }).exec(resolve),
  )
  return found
    .then(([{ node: canvas }]) => {
      Object.assign(canvas, { width, height })
      draw(canvas.getContext('2d'))
      return wx.canvasToTempFilePath({ canvas, destWidth: width, destHeight: height })
    })
    .then(({ tempFilePath }) => tempFilePath)
}

/**
 * What `onShareAppMessage` returns. Should the picture fail or come late, WeChat uses a screenshot.
 * @param {{ title: string, path: string }} contents
 * @param {Promise<string>} picture
 */
function card({ title, path }, picture) {
  const promise = picture.then(
    (imageUrl) => ({ title, path, imageUrl }),
    () => ({ title, path }),
  )
  return { title, path, promise }
}

/**
 * Lets the player send or save a picture. Where WeChat's menu is refused, it is shown, and a long press does both.
 * @param {string} path
 * @returns {Promise<unknown>}
 */
function offerPicture(path) {
  /** @type {(cause: unknown) => unknown} */
  const otherwise = (cause) => /cancel/i.test(messageOf(cause)) || wx.previewImage({ urls: [path] })
  return wx.showShareImageMenu({ path }).then(() => true, otherwise)
}

module.exports = { card, cardPath, drawFile, offerPicture }
