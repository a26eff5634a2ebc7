// Toasts, and the dialogs that cover a page. Every dialog opens here, so that clocks can stop for it.
const { words } = require('../locale/index.js')
const { clock } = require('./clock.js')
const { dialogChanged, isJustNow } = require('./taps.js')

const TOAST_MILLIS = 2000

/** @type {Set<string>} what each open dialog says */
const open = new Set()
/** @type {Set<() => void>} */
const watchers = new Set()

const isDialogOpen = () => open.size > 0

/**
 * @param {() => void} watcher called just before a dialog opens, and after it has closed
 * @returns {() => void} stops the calls
 */
function watchDialogs(watcher) {
  watchers.add(watcher)
  return () => void watchers.delete(watcher)
}

function announce() {
  dialogChanged()
  Array.from(watchers).forEach((watcher) => watcher())
}

/**
 * @param {unknown} contents a dialog that says the same is not opened twice
 * @param {(answer: (button: number | null) => void) => void} show answers `null` if nothing was chosen
 * @returns {Promise<number | null>}
 */
function present(contents, show) {
  const key = JSON.stringify(contents)
  if (open.has(key)) return Promise.resolve(null)
  open.add(key)
  announce()
  const shownAt = clock.now()
  return new Promise((resolve) => {
    /** @param {number | null} button */
    const close = (button) => {
      open.delete(key)
      resolve(button)
      // Only after the answer has been acted on, so that no clock runs in between.
      Promise.resolve().then(announce)
    }
    // Nobody reads this fast: it was the second tap on whatever opened the dialog.
    show((button) => (button !== null && isJustNow(shownAt) ? show(close) : close(button)))
  })
}

/**
 * @param {string} title up to two lines, or seven Chinese characters beside an icon
 * @param {'none' | 'success'} [icon]
 */
function toast(title, icon = 'none') {
  wx.showToast({ title, icon, duration: TOAST_MILLIS })
}

/** @param {WechatMiniprogram.ShowModalOption} options */
const modal = (options) =>
  present(options, (answer) => {
    /** @type {WechatMiniprogram.ShowModalOption} */
    const callbacks = { success: ({ confirm }) => answer(confirm ? 1 : 0), fail: () => answer(null) }
    wx.showModal(Object.assign(callbacks, options))
  })

/**
 * @param {{ title: string, content: string, yes?: string, no?: string }} question
 * @returns {Promise<boolean>}
 */
function ask({ title, content, yes = words().dialogs.yes, no = words().dialogs.no }) {
  return modal({ title, content, confirmText: yes, cancelText: no }).then((button) => button === 1)
}

/**
 * @param {{ title: string, content: string, placeholderText: string }} question `content` is in the box at first
 * @returns {Promise<string | null>} `null` if the player cancels
 */
function askText(question) {
  const { yes: confirmText, no: cancelText } = words().dialogs
  let text = ''
  return present(question, (answer) => {
    /** @type {WechatMiniprogram.ShowModalOption} */
    const callbacks = {
      success({ confirm, content }) {
        text = content || ''
        answer(confirm ? 1 : 0)
      },
      fail: () => answer(null),
    }
    wx.showModal(Object.assign(callbacks, question, { editable: true, confirmText, cancelText }))
  }).then((button) => (button === 1 ? text : null))
}

/** @param {string} message the question that Back asks from now on; empty for none */
function askBeforeLeaving(message) {
  if (message) wx.enableAlertBeforeUnload({ message, fail: () => {} })
  else wx.disableAlertBeforeUnload({ fail: () => {} })
}

/** @param {{ title: string, content: string }} news */
function tell({ title, content }) {
  modal({ title, content, showCancel: false, confirmText: words().dialogs.seen })
}

/**
 * @param {string[]} itemList at most six
 * @param {(index: number) => void} take not called if the player cancels
 */
function choose(itemList, take) {
  present(itemList, (answer) => {
    wx.showActionSheet({ itemList, success: ({ tapIndex }) => answer(tapIndex), fail: () => answer(null) })
  }).then((index) => index !== null && take(index))
}

module.exports = { TOAST_MILLIS, ask, askBeforeLeaving, askText, choose, isDialogOpen, tell, toast, watchDialogs }
