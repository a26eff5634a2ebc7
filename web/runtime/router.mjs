// The stack of pages, their lifecycle, and the navigation bar that follows them.
import { themed } from '../wx/system.mjs'
import { afterRender, createPage } from './components.mjs'
import { copy, createSignal, guarded, host, violation } from './host.mjs'
import { pagesOf, resolvePath } from './paths.mjs'

/** @typedef {{ url: string, path: string, query: Record<string, string> }} Target */

/**
 * @typedef {object} Parts
 * @property {any} page
 * @property {import('./host.mjs').Config} config
 * @property {import('glass-easel-miniprogram-adapter').Root} [root] none until the page is first on top
 * @property {HTMLElement} window
 */

/** @typedef {Target & Parts} Entry */
/** @typedef {'navigateTo' | 'redirectTo' | 'reLaunch' | 'navigateBack' | 'restore' | 'rename'} Move */

const pages = () => pagesOf(host.code.config('app'))

/** @param {string} url @returns {string[]} its path and its query */
const split = (url) => (/^([^?]*)\??([^]*)$/.exec(url) ?? []).slice(1)

/** @param {string} url from the root */
export const isPage = (url) => pages().includes(resolvePath('', split(url)[0]))

/**
 * The query is left encoded, as in `onLoad`.
 * @param {string} url
 * @param {string} [from]
 * @returns {Target}
 */
export function parseUrl(url, from = '') {
  const [name, search] = split(url)
  const path = name ? resolvePath(from, name) : pages()[0]
  if (!pages().includes(path)) throw violation(`page "${path}" is not in app.json`)
  const pairs = search
    .split('&')
    .filter(Boolean)
    .map((pair) => pair.split('='))
  const query = Object.fromEntries(pairs.map(([key, value = '']) => [key, value]))
  return { url: `/${path}${search && `?${search}`}`, path, query }
}

export class Router {
  /** @type {Entry[]} */
  stack = []
  /** Tells `{ how, closed }`, before the top page hears of it. */
  moved = createSignal()

  get top() {
    return this.stack[this.stack.length - 1]
  }

  /** @param {Target} target */
  navigateTo(target) {
    this.#move('navigateTo', this.stack.length, [target])
  }

  /** @param {Target} target */
  redirectTo(target) {
    this.#move('redirectTo', this.stack.length - 1, [target])
  }

  /** @param {Target} target */
  reLaunch(target) {
    this.#move('reLaunch', 0, [target])
  }

  navigateBack(delta = 1) {
    if (this.stack.length === 1) throw new Error('cannot navigate back at first page.')
    this.#move('navigateBack', Math.max(1, this.stack.length - delta), [])
  }

  /** Makes these the open pages. Those that are open already stay as they are. @param {string[]} urls */
  restore(urls) {
    const targets = urls.map((url) => parseUrl(url))
    let kept = 0
    while (kept < targets.length && this.stack[kept]?.url === targets[kept].url) kept++
    if (kept < Math.max(this.stack.length, targets.length)) this.#move('restore', kept, targets.slice(kept))
  }

  /** Gives an open page the address that would open it as it is now. @param {object} page @param {string} url */
  rename(page, url) {
    const entry = this.stack.find((each) => each.page === page)
    if (!entry || entry.url === url) return
    entry.url = url
    this.moved.emit({ how: 'rename', closed: 0 })
  }

  /** A page may have a question asked before the player leaves it. */
  async mayLeave() {
    const [text, { screen }] = [this.top.config.backQuestion, host.device]
    return !text || (await screen.ask({ text, buttons: [screen.words.cancel, screen.words.confirm] })) === 1
  }

  /** The navigation bar's button. */
  async leave() {
    const { top } = this
    if (!(await this.mayLeave()) || top !== this.top) return
    if (this.stack.length > 1) this.navigateBack()
    else this.reLaunch(parseUrl(''))
  }

  /** Asks the top page for its card, and sends it. @param {any} [button] none when the menu was used */
  share(button) {
    const { page, path } = this.top
    if (!page.onShareAppMessage) throw violation(`${path} has a share button but no onShareAppMessage`)
    const target = button && { id: button.id, dataset: copy(button.__wxElement.dataset ?? {}) }
    const card = page.onShareAppMessage({ from: button ? 'button' : 'menu', target })
    return host.track(host.device.share({ path: `/${path}`, ...card }))
  }

  /**
   * Tells the top page and its components.
   * @param {'show' | 'hide' | 'resize'} event
   * @param {unknown[]} args
   */
  notify(event, ...args) {
    const { page, root } = this.top
    root?.getComponent().triggerPageLifetime(event, args)
    guarded(() => page[{ show: 'onShow', hide: 'onHide', resize: 'onResize' }[event]]?.(...args))
  }

  /** @param {object} changes to the top page's settings */
  configure(changes) {
    Object.assign(this.top.config, changes)
    this.refresh()
  }

  /** Draws the navigation bar and the background of the top page. */
  refresh() {
    const { page, path, config, window } = this.top
    window.style.overflow = config.disableScroll ? 'hidden' : ''
    host.device.screen.showBar({
      title: config.navigationBarTitleText ?? '',
      background: themed(config.navigationBarBackgroundColor ?? '#000000'),
      colour: themed(config.navigationBarTextStyle ?? 'white'),
      hidden: config.navigationStyle === 'custom',
      canShare: Boolean(page.onShareAppMessage) && !config.hidesShareMenu,
      exit: this.stack.length > 1 ? 'back' : path === pages()[0] ? null : 'home',
    })
    // `page` is a document's body on a phone, so its background fills the window.
    const background = getComputedStyle(window.firstElementChild ?? window).backgroundColor
    window.style.background = /, 0\)$/.test(background) ? '#fff' : background
  }

  /**
   * @param {Move} how
   * @param {number} kept how many pages stay open
   * @param {Target[]} targets to go on top of them
   */
  #move(how, kept, targets) {
    const [closed, hadFocus] = [this.stack.length - kept, document.activeElement !== document.body]
    if (closed === 0 && kept > 0) {
      this.notify('hide')
      this.top.window.inert = true
    }
    while (this.stack.length > kept) this.#close()
    for (const target of targets) {
      const config = { ...host.code.config('app').window, ...host.code.config(target.path) }
      const window = Object.assign(document.createElement('div'), { tabIndex: -1 })
      this.stack.push({ ...target, config, window, page: { route: target.path } })
    }
    this.moved.emit({ how, closed })

    const { top } = this
    top.window.inert = false
    if (top.root) this.refresh()
    else this.#open(top)
    // A keyboard and a screen reader go on from the page that is shown.
    if (hadFocus) top.window.focus({ preventScroll: true })
    this.notify('show')
  }

  /** @param {Entry} entry */
  #open(entry) {
    const { path, query, window } = entry
    const root = (entry.root = createPage(path))
    const page = (entry.page = Object.assign(root.get(), { route: path, options: query }))
    window.setAttribute('wx-route', path)
    const placeholder = host.root.appendChild(window).appendChild(document.createElement('div'))
    this.refresh()
    root.attach(/** @type {any} */ (window), /** @type {any} */ (placeholder))
    this.refresh()
    followScrolling(entry)
    guarded(() => entry.page.onLoad?.(query))
    afterRender(() => this.stack.some((each) => each.page === page) && entry.page.onReady?.())
  }

  #close() {
    const { page, root, window } = this.top
    guarded(() => page.onUnload?.())
    root?.release()
    window.remove()
    this.stack.pop()
  }
}

export const router = new Router()

/** @param {Entry} entry */
function followScrolling({ page, window, config }) {
  let wasAtEnd = false
  window.onscroll = () => {
    const { scrollTop, scrollHeight, clientHeight } = window
    const atEnd = scrollHeight - scrollTop - clientHeight <= (config.onReachBottomDistance ?? 50)
    page.onPageScroll?.({ scrollTop })
    if (atEnd && !wasAtEnd) page.onReachBottom?.()
    wasAtEnd = atEnd
  }
}
