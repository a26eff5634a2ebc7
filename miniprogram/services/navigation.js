// Goes from page to page, once however often a button is tapped.
const { boardUncovered } = require('./taps.js')

// WeChat refuses to open another page on top of this many.
const MOST_PAGES = 10

let isMoving = false
/** @type {{ url: string, page: object } | null} */
let opened = null

const topPage = () => getCurrentPages().slice(-1)[0]

/** @param {(complete: () => void) => void} go */
function move(go) {
  if (isMoving) return
  isMoving = true
  boardUncovered()
  go(() => {
    isMoving = false
  })
}

/** Opens a page in place of this one. @param {string} url */
const replacePage = (url) => move((complete) => wx.redirectTo({ url, complete }))

/** Opens a page on top of this one. @param {string} url */
function openPage(url) {
  // A second tap that had to wait, as for the clipboard, comes when its page is already open.
  if (opened && opened.url === url && opened.page === topPage()) return
  if (getCurrentPages().length >= MOST_PAGES) return replacePage(url)
  // WeChat may report success before the new page is on the stack.
  const from = topPage()
  const success = () => {
    opened = topPage() === from ? null : { url, page: topPage() }
  }
  move((complete) => wx.navigateTo({ url, success, complete }))
}

/**
 * Goes back to a page, or opens it in place of all the others if it is not below this one.
 * @param {string} path such as '/pages/play/play'
 */
function returnTo(path) {
  const pages = getCurrentPages()
  const depth = pages.findIndex((page) => `/${page.route}` === path)
  const delta = pages.length - 1 - depth
  if (depth < 0) move((complete) => wx.reLaunch({ url: path, complete }))
  else if (delta > 0) move((complete) => wx.navigateBack({ delta, complete }))
}

/** Closes this page. */
const goBack = () => move((complete) => wx.navigateBack({ complete }))

module.exports = { goBack, openPage, replacePage, returnTo }
