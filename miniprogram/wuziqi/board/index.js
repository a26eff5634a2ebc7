// <wuziqi-board>: its properties, events and methods are described in docs/embedders/board.md.
const { Presenter } = require('./presenter.js')
const { PROPERTIES } = require('./properties.js')
const { boardWords } = require('./words.js')

/** @typedef {{ title: string, cause: string }} Failure */
/** @typedef {WechatMiniprogram.Component.InstanceMethods<{ side: number, narration: string, step: object | null, failure: Failure | null }>} Methods */
/** @typedef {Pick<Methods, 'createSelectorQuery' | 'setData' | 'triggerEvent'>} Calls */
/** @typedef {Calls & { data: import('./properties.js').Properties }} Board */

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
      say: (narration) => board.setData({ narration }),
      ask: (step) => board.setData({ step }),
      properties: () => board.data,
    })
  presenters.set(board, presenter)
  return presenter
}

/**
 * @param {Board} board
 * @param {(presenter: Presenter) => void} call
 */
function whenReady(board, call) {
  const presenter = presenterOf(board)
  presenter.whenReady(() => call(presenter))
}

/** @param {Board} board */
function open(board) {
  presenterOf(board)
    .open()
    .then((error) => {
      if (!error) return
      const words = boardWords()
      const title = { 'not-built': words.notBuilt, 'no-wasm': words.noWasm }[error.code] || words.failed
      board.setData({ failure: { title, cause: error.message } })
      board.triggerEvent('error', error)
    })
}

Component({
  properties: PROPERTIES,

  data: {
    side: 0,
    narration: '',
    step: /** @type {object | null} */ (null),
    failure: /** @type {Failure | null} */ (null),
    words: {},
  },

  observers: {
    [Object.keys(PROPERTIES).join(', ')]() {
      presenterOf(this).update()
    },
  },

  lifetimes: {
    attached() {
      const { board, loading, retry } = boardWords()
      this.setData({ words: { board, loading, retry } })
      if (wx.getAppBaseInfo().theme === 'dark') presenterOf(this).configure({ dark: true })
      // HarmonyOS has no dark mode, and lacks these two calls.
      if (wx.onThemeChange) wx.onThemeChange(presenterOf(this).onTheme)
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
    show() {
      presenterOf(this).setHidden(false)
      // The picture may not survive the background, and the window may have changed meanwhile.
      presenterOf(this).resize()
    },
    hide() {
      presenterOf(this).setHidden(true)
    },
    // Not `this.resize()`: on Didi's Dimina runtime, the method and this lifetime collide.
    resize() {
      presenterOf(this).resize()
    },
  },

  methods: {
    /** @param {import('../game.js').Point} point */
    play(point) {
      whenReady(this, (presenter) => presenter.act((game) => game.play(point)))
    },

    /** @param {import('../game.js').Action} action */
    act(action) {
      whenReady(this, (presenter) => presenter.act((game) => game.act(action)))
    },

    undo() {
      whenReady(this, (presenter) => presenter.undo())
    },

    reset() {
      whenReady(this, (presenter) => presenter.reset())
    },

    /** @returns {import('../game.js').Point[]} none while the board has no game */
    moves() {
      const game = presenterOf(this).game()
      return game ? game.moves() : []
    },

    /** @returns {import('../generated/glue.js').Phase | null} `null` after the end, and while the board has no game */
    phase() {
      const game = presenterOf(this).game()
      return game && game.phase()
    },

    /** @returns {string | null} text for `record` or `Game.restore`; `null` while the board has no game */
    save() {
      const game = presenterOf(this).game()
      return game && game.save()
    },

    /**
     * Shows a Game or a Diagram that the page owns, and that the page frees.
     * @param {import('../view.js').View | null} lent `null` goes back to a game of the board's own
     * @param {import('./fingers.js').Hooks} [hooks]
     */
    attach(lent, hooks) {
      whenReady(this, (presenter) => presenter.attach(lent, hooks))
    },

    /** @param {import('../game.js').Frame} frame from the page's own call on what it attached */
    apply(frame) {
      // A frame made before the board was measured has commands for another canvas; attaching paints it all.
      const usable = presenterOf(this).loaded ? frame : Object.assign({}, frame, { commands: [] })
      whenReady(this, (presenter) => presenter.apply(usable))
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

    /** @param {{ detail: { value: import('../game.js').Action } }} event */
    onAct({ detail }) {
      presenterOf(this).choose(detail.value)
    },

    // Only a web host sends the next three.
    /** @param {{ detail: { x?: number, y?: number } }} event */
    onHover({ detail }) {
      presenterOf(this).hover(detail)
    },

    /** @param {{ detail: { key: string } }} event */
    onKey({ detail }) {
      presenterOf(this).key(detail.key)
    },

    /** @param {{ type: string }} event */
    onFocus({ type }) {
      presenterOf(this).setFocused(type === 'focus')
    },
  },
})
