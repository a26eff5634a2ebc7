// <wuziqi-board>: its properties, events and methods are described in docs/embedding.md.
const { Presenter } = require('./presenter.js')
const { boardWords } = require('./words.js')

const DEFAULT_VIEW = { theme: 'wood', confirm: false, numbers: false, movable: 'both' }

/** @typedef {{ title: string, cause: string }} Failure */
/** @typedef {WechatMiniprogram.Component.InstanceMethods<{ side: number, failure: Failure | null }>} Methods */
/** @typedef {Pick<Methods, 'createSelectorQuery' | 'setData' | 'triggerEvent'> & { data: Record<string, any> }} Board */

/** @type {WeakMap<object, Presenter>} */
const presenters = new WeakMap()

/**
 * Made on first use, as an observer may run before any lifetime does.
 * @param {Board} board
 */
function presenterOf(board) {
  const presenter =
    presenters.get(board) ||
    new Presenter({
      scope: board,
      emit: (name, detail) => board.triggerEvent(name, detail),
      setSide: (side) => board.setData({ side }),
      gameOptions: () => ({ size: board.data.size, rule: board.data.rule }),
    })
  presenters.set(board, presenter)
  return presenter
}

/**
 * @param {Board} board
 * @param {(game: import('../game.js').Game) => import('../game.js').Frame} call
 */
function act(board, call) {
  const presenter = presenterOf(board)
  presenter.whenReady(() => presenter.act(call))
}

/**
 * Passes on the properties that changed. One that has always had its default is left to a lent game.
 * @param {Board} board
 */
function syncView(board) {
  const { theme, confirm, numbers, movable, readOnly } = board.data
  const presenter = presenterOf(board)
  const asked = Object.assign({}, DEFAULT_VIEW, presenter.view)
  const wanted = Object.entries({ theme, confirm, numbers, movable: readOnly ? 'none' : movable })
  for (const [name, value] of wanted) {
    if (value !== Object(asked)[name]) presenter.configure({ [name]: value })
  }
}

/** @param {Board} board */
function open(board) {
  const opened = presenterOf(board).open(board.data.wasmPath)
  opened.then((error) => {
    if (!error) return
    const words = boardWords()
    const title = { 'not-built': words.notBuilt, 'no-wasm': words.noWasm }[error.code] || words.failed
    board.setData({ failure: { title, cause: error.message } })
    board.triggerEvent('error', error)
  })
}

Component({
  properties: {
    size: { type: Number, value: 15 },
    rule: { type: String, value: 'freestyle' },
    theme: { type: String, value: DEFAULT_VIEW.theme },
    confirm: { type: Boolean, value: DEFAULT_VIEW.confirm },
    numbers: { type: Boolean, value: DEFAULT_VIEW.numbers },
    movable: { type: String, value: DEFAULT_VIEW.movable },
    readOnly: { type: Boolean, value: false },
    wasmPath: { type: String, value: '' },
  },

  data: {
    side: 0,
    failure: /** @type {Failure | null} */ (null),
    words: {},
  },

  observers: {
    'size, rule'() {
      const { game, ownsGame } = presenterOf(this)
      const info = game && ownsGame ? game.info() : null
      // Observers also fire when a page sets a value that has not changed.
      if (!info || info.size !== this.data.size || info.rule !== this.data.rule) presenterOf(this).renew()
    },
    'theme, confirm, numbers, movable, readOnly'() {
      syncView(this)
    },
  },

  lifetimes: {
    attached() {
      this.setData({ words: boardWords() })
      if (wx.getAppBaseInfo().theme === 'dark') presenterOf(this).configure({ dark: true })
      // HarmonyOS has no dark mode, and lacks these two calls.
      if (wx.onThemeChange) wx.onThemeChange(presenterOf(this).onTheme)
      syncView(this)
    },
    ready() {
      open(this)
    },
    detached() {
      if (wx.offThemeChange) wx.offThemeChange(presenterOf(this).onTheme)
      presenterOf(this).close()
    },
  },

  pageLifetimes: {
    // The picture may not survive the background, and the window may have changed meanwhile.
    show() {
      this.resize()
    },
    hide() {
      presenterOf(this).fingers.cancelAll()
    },
    resize() {
      this.resize()
    },
  },

  methods: {
    /** @param {import('../game.js').Point} point */
    play(point) {
      act(this, (game) => game.play(point))
    },

    undo() {
      act(this, (game) => game.undo())
    },

    reset() {
      act(this, (game) => game.reset())
    },

    /**
     * Shows a game that the page owns, and that the page frees.
     * @param {import('../game.js').Game | null} game `null` goes back to a game of the board's own
     * @param {import('./presenter.js').Hooks} [hooks]
     */
    attach(game, hooks) {
      const presenter = presenterOf(this)
      presenter.whenReady(() => presenter.attach(game, hooks))
    },

    /** @param {import('../game.js').Frame} frame from the page's own call on the attached game */
    apply(frame) {
      const presenter = presenterOf(this)
      // A frame made before the board was measured has commands for another canvas; attaching paints it all.
      const usable = presenter.loaded ? frame : Object.assign({}, frame, { commands: [] })
      presenter.whenReady(() => presenter.apply(usable))
    },

    /** Measures the board again and repaints it, after the page has changed its width. */
    resize() {
      presenterOf(this).resize()
    },

    // The rest are the template's handlers, and not for pages to call.
    retry() {
      if (this.data.failure) this.setData({ failure: null }, () => open(this))
    },

    /** @param {import('./fingers.js').RawEvent} event */
    onTouch(event) {
      presenterOf(this).fingers.handle(event)
    },
  },
})
