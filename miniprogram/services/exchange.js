// The clipboard and files in chats. An account's privacy guide may deny any of these, so each can fail.
const { failure, messageOf } = require('../wuziqi/core.js')

// Enough for the backup of a full phone. It is checked here so that a film is not read into memory to be refused.
const MAX_BYTES = 24 * 1024 * 1024
// One file, written again for each export, so that exports do not pile up.
const EXPORT_FILE = 'export.txt'

/**
 * @param {string} data
 * @returns {Promise<boolean>} WeChat shows its own toast on success
 */
function copy(data) {
  return new Promise((resolve) => {
    wx.setClipboardData({ data, success: () => resolve(true), fail: () => resolve(false) })
  })
}

/** @returns {Promise<string | null>} `null` where the clipboard cannot be read */
function paste() {
  return new Promise((resolve) => {
    wx.getClipboardData({ success: ({ data }) => resolve(data), fail: () => resolve(null) })
  })
}

/** @param {unknown} refusal */
const wasCancelled = (refusal) => /cancel/i.test(messageOf(refusal))

/** @returns {Promise<string | ArrayBuffer | null>} a file's bytes, or `null` if the player chose none */
function chooseFile() {
  return new Promise((resolve, reject) => {
    /** @param {unknown} cause */
    const fail = (cause) =>
      wasCancelled(cause) ? resolve(null) : reject(failure('no-files', messageOf(cause)))
    wx.chooseMessageFile({
      count: 1,
      type: 'file',
      fail,
      success({ tempFiles: [file] }) {
        if (!file) resolve(null)
        else if (file.size > MAX_BYTES)
          reject(failure('record-too-large', 'the file is too large: the limit for a record is 2 MB'))
        else
          wx.getFileSystemManager().readFile({
            filePath: file.path,
            success: ({ data }) => resolve(data),
            fail,
          })
      },
    })
  })
}

/**
 * Must be called straight from a tap.
 * @param {string} fileName
 * @param {string} text
 * @returns {Promise<boolean>} false if it could not be offered
 */
function sendFile(fileName, text) {
  const sent = new Promise((resolve) => {
    const filePath = `${wx.env.USER_DATA_PATH}/${EXPORT_FILE}`
    wx.getFileSystemManager().writeFileSync(filePath, text, 'utf8')
    wx.shareFileMessage({
      filePath,
      fileName,
      success: () => resolve(true),
      fail: (cause) => resolve(wasCancelled(cause)),
    })
  })
  return sent.catch(() => false)
}

module.exports = { chooseFile, copy, paste, sendFile }
