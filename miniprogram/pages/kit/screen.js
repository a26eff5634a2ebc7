// What every page needs: loading, freeing, sending changes, and the guard against second taps.
// CONTRIBUTING.md shows how to write a page with it.
const { words } = require('../../locale/index.js')
const { refusalText } = require('../../locale/phrases.js')
const { textScale } = require('../../platform/device.js')
const { ask, askBeforeLeaving, choose } = require('../../platform/dialogs.js')
const { goBack, setAddress, setTitle, takeParcel } = require('../../platform/navigation.js')
const { ignoresDrag, tapOf, unlessSecondTap } = require('../../platform/taps.js')
const { describe } = require('../../wuziqi/core.js')
const { load } = require('../../wuziqi/index.js')
const { Board } = require('./board.js')
const { Changes } = require('./changes.js')
const { ROUTES, go, withQuery } = require('./routes.js')
const { Work } = require('./work.js')

/** @typedef {import('../../locale/index.js').Words} Words */
/** @typedef {{ [Name in keyof Words]: Words[Name] extends { labels: {}, title: string } ? Name : never }[keyof Words]} Part */
/** @typedef {{ close(): void } | { free(): void }} Owned */

/**
 * A page is a class with these methods. Those named `onSomething` are its template's handlers.
 * @typedef {object} Methods
 * @property {() => import('./changes.js').Data} view all that its template shows
 * @property {() => void} [start] follows its first view
 * @property {() => void} [show]
 * @property {() => void} [hide] also comes before `close`
 * @property {() => void} [resize]
 * @property {() => void} [close]
 * @property {(given: Given) => void} [undoDrag] follows a drag that was ignored, since a slider's knob moves by itself
 * @property {() => import('./routes.js').Query | false} [address] the query that now opens it, if not the first one
 * @property {() => string} [question] what Back asks before it leaves; empty for nothing
 * @property {() => WechatMiniprogram.Page.ICustomShareContent | null} [share] its card, if it has one now
 */

/**
 * @template Prepared
 * @typedef {object} Options
 * @property {Part} words its part of the catalogue
 * @property {boolean} [hasBoard] then it is made once its board is ready, and so the module has loaded
 * @property {(screen: Screen) => Steps<Prepared>} [prepare] long work that comes first
 * @property {import('./routes.js').Route} [source] where its parcel comes from. Without one, as after a reload, it
 *   goes back there
 * @property {string[]} [opensBy] the names in a query that do instead of a parcel
 * @property {{ opensBy: string, Class: new (screen: Screen) => Methods }} [variant] another class for the same
 *   template, which is used if the query has that name
 * @property {Record<string, Handler>} [always] handlers that also work while the page is refused
 * @property {'play' | 'puzzles'} [home] the page that is shared while it has no card
 */

/** One visit to a page. */
class Screen {
  /**
   * @param {WechatMiniprogram.Page.TrivialInstance} native WeChat's object for the page
   * @param {Record<string, string | undefined>} query
   */
  constructor(native, query) {
    this.native = native
    this.query = query
    this.parcel = takeParcel(`/${native.route}`)
    /** @type {Parts} */
    this.app = getApp().parts()
    this.board = new Board(
      this.app,
      () => (this.isClosed ? null : native.selectComponent('#board')),
      () => this.refresh(),
    )
    this.textScale = textScale()
    this.work = new Work(this.app.clock, () => this.refresh())
    this.changes = new Changes()
    /** @type {Methods | null} */
    this.page = null
    /** Why the page cannot show what it was asked to. */
    this.refusal = ''
    this.question = ''
    this.isShown = false
    this.isStarting = false
    this.isClosed = false
    /** @type {Set<Owned>} */
    this.owned = new Set()
    /** @type {(() => void)[]} */
    this.stops = []
  }

  /** Sends the template what has changed. It follows every handler and every callback below by itself. */
  refresh() {
    if (this.isClosed || this.isStarting) return
    const data = Object.assign(
      { look: this.look(), refusal: this.refusal, notice: this.board.notice, progress: this.work.progress },
      this.page && this.page.view(),
    )
    this.changes.toShow(data).forEach((batch) => this.native.setData(batch))
    const question = this.page && this.page.question ? this.page.question() : ''
    if (question !== this.question) askBeforeLeaving(question)
    this.question = question
    const query = this.page && this.page.address && this.page.address()
    if (query) setAddress(this.native, withQuery(`/${this.native.route}`, query))
  }

  /** The tokens that only a script can know. A template begins with `<page-meta page-style="{{look}}" />`. */
  look() {
    return `--scale: ${this.textScale}; --wants-motion: ${Number(this.app.settings.all().animate)}`
  }

  /** @returns {Promise<void>} kept once what the page now shows is on the screen */
  drawn() {
    this.isStarting = false
    this.refresh()
    return new Promise((resolve) => this.native.setData({}, () => resolve()))
  }

  /**
   * A callback that does nothing once the page has closed.
   * @template {unknown[]} Values
   * @param {(...values: Values) => unknown} call
   * @returns {(...values: Values) => void}
   */
  later(call) {
    return (...values) => {
      if (this.isClosed) return
      call(...values)
      this.refresh()
    }
  }

  /** @param {() => void} then what it throws is the page's refusal */
  whenLoaded(then, refuse = (/** @type {unknown} */ error) => this.refuse(error)) {
    const begin = () => {
      this.refusal = ''
      then()
    }
    load().then(this.later(begin)).catch(this.later(refuse))
  }

  /** @param {unknown} error */
  refuse(error) {
    if (describe(error).code === 'failed') console.error(error)
    this.refusal = refusalText(error)
  }

  /**
   * @param {Parameters<typeof ask>[0] | false} question without one, the player has agreed
   * @param {() => void} then
   */
  ifAgreed(question, then) {
    if (question) ask(question).then(this.later((agreed) => agreed && then()))
    else then()
  }

  /**
   * @template Item
   * @param {readonly Item[]} items at most six
   * @param {(item: Item) => string} nameOf
   * @param {(item: Item) => unknown} take
   */
  choose(items, nameOf, take) {
    choose(
      items.map((item) => nameOf(item)),
      this.later((index) => take(items[index])),
    )
  }

  /**
   * Has a controller closed, or a game freed, with the page.
   * @template {Owned} Thing
   * @param {Thing} thing
   */
  own(thing) {
    this.owned.add(thing)
    return thing
  }

  /** Closes or frees it now. @param {Owned} thing */
  drop(thing) {
    if (!this.owned.delete(thing)) return
    if ('close' in thing) thing.close()
    else thing.free()
  }

  dropAll() {
    Array.from(this.owned)
      .reverse()
      .forEach((thing) => this.drop(thing))
  }

  /** @param {() => void} stop ends a watch or a timer */
  untilHidden(stop) {
    this.stops.push(stop)
  }

  /** @param {Methods} page */
  begin(page) {
    this.page = page
    this.refresh()
    // A page changes several times as it starts, and its first board waits for each view.
    this.isStarting = true
    try {
      if (page.start) page.start()
      if (page.show && this.isShown) page.show()
    } finally {
      this.isStarting = false
    }
  }

  /** @param {boolean} isShown */
  setShown(isShown) {
    const { page } = this
    if (isShown === this.isShown) return
    this.isShown = isShown
    if (isShown) this.textScale = textScale()
    this.board.setShown(isShown)
    this.stops.splice(0).forEach((stop) => stop())
    const tell = page && (isShown ? page.show : page.hide)
    if (tell) tell.call(page)
    this.refresh()
  }

  close() {
    this.isClosed = true
    this.setShown(false)
    this.work.stop()
    if (this.page && this.page.close) this.page.close()
    this.dropAll()
  }
}

/** @typedef {Record<string, any>} Given an element's dataset, and its event's detail */
/** @typedef {(screen: Screen, given: Given, event: WechatMiniprogram.CustomEvent) => unknown} Handler */

/** @type {Record<string, Handler>} every template may use these, unless its page has its own of that name */
const HANDLERS = {
  onGo: (_, { route }) => go(route),
  onStop: (screen) => screen.work.interrupt(),
  onMove: (screen) => screen.board.placed(),
  onEndShown: (screen) => screen.isShown && screen.board.announce(),
  onNotice: (screen, { notice }) => screen.board.explain(notice),
}

const DRAGS = ['touchstart', 'touchmove', 'changing', 'change']

/**
 * @param {string} name
 * @param {Handler} handle
 * @returns {(this: { screen: Screen, route: string }, event: WechatMiniprogram.CustomEvent) => void}
 */
const guarded = (name, handle) =>
  function (event) {
    const { id, dataset } = event.currentTarget
    const given = Object.assign({}, dataset, event.detail)
    const run = this.screen.later(() => handle(this.screen, given, event))
    const { page } = this.screen
    const tap = event.type === 'tap' ? tapOf(event) : given.tap
    if (tap)
      unlessSecondTap(tap, JSON.stringify([this.route, name, id, dataset, given.value]), run, dataset.once)
    else if (!DRAGS.includes(event.type) || !ignoresDrag()) run()
    else this.screen.later(() => page && page.undoDrag && page.undoDrag(given))()
  }

/**
 * @template Prepared
 * @param {new (screen: Screen, prepared: Prepared) => Methods} Class
 * @param {Options<Prepared>} options
 */
function definePage(
  Class,
  { words: part, hasBoard, prepare, source, opensBy = [], variant, always, home = 'play' },
) {
  /** @param {Screen} screen */
  const isEmpty = ({ parcel, query }) => source && !parcel && !opensBy.some((name) => name in query)

  /** @param {Screen} screen */
  function open(screen) {
    if (isEmpty(screen)) return
    const Chosen = variant && variant.opensBy in screen.query ? variant.Class : Class
    /** @param {Prepared} [prepared] */
    const onDone = (prepared) => screen.begin(new Chosen(screen, /** @type {Prepared} */ (prepared)))
    /** @param {unknown} error */
    const onError = (error) => {
      screen.dropAll()
      screen.refuse(error)
    }
    if (prepare)
      screen.work.run(prepare(screen), { onDone, onError, onStop: () => onError({ code: 'stopped' }) })
    else onDone()
  }

  const handlers = Object.assign({}, HANDLERS, always)
  if (hasBoard) handlers.onBoardReady = (screen) => screen.whenLoaded(() => open(screen))
  for (const Each of variant ? [Class, variant.Class] : [Class]) {
    for (const name of Object.getOwnPropertyNames(Each.prototype).filter((each) => /^on[A-Z]/.test(each))) {
      const otherwise = Each !== Class && handlers[name]
      handlers[name] = (screen, given, event) =>
        screen.page instanceof Each
          ? Each.prototype[name].call(screen.page, given, event)
          : otherwise && otherwise(screen, given, event)
    }
  }

  /** @type {Partial<WechatMiniprogram.Page.ILifetime> & ThisType<{ screen: Screen } & Screen['native']>} */
  const options = {
    onLoad(query) {
      const [screen, { title, labels }] = [new Screen(this, query), words()[part]]
      this.screen = screen
      setTitle(title)
      this.setData(
        Object.assign({ labels, look: screen.look() }, hasBoard && { board: screen.board.properties() }),
      )
      if (!hasBoard) screen.later(open)(screen)
    },
    // Any sooner, the move that opened this page would still be under way.
    onReady() {
      if (source && isEmpty(this.screen)) goBack(ROUTES[source])
    },
    onShow() {
      this.screen.setShown(true)
    },
    onHide() {
      this.screen.setShown(false)
    },
    onResize() {
      const { page } = this.screen
      if (page && page.resize) page.resize()
    },
    onUnload() {
      this.screen.close()
    },
  }
  // WeChat offers to share any page that has this method.
  if (Class.prototype.share) {
    options.onShareAppMessage = /** @this {{ screen: Screen }} */ function () {
      const { page } = this.screen
      const card = page && page.share && page.share()
      this.screen.refresh()
      return card || { title: words()[home].title, path: ROUTES[home] }
    }
  }
  const all = Object.entries(handlers).map(([name, handle]) => ({ [name]: guarded(name, handle) }))
  Page(Object.assign(options, ...all))
}

module.exports = { Screen, definePage }
