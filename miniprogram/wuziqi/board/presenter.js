// One board's life: loading, the game that it shows, and the events that its frames give rise to.
const { describe, games } = require('../core.js')
const { load } = require('../index.js')
const { Fingers } = require('./fingers.js')
const { Surface, fit, measure } = require('./surface.js')

/** @typedef {import('../game.js').Game} Game */
/** @typedef {import('../game.js').Frame} Frame */
/** @typedef {import('../game.js').ViewOptions} ViewOptions */

/**
 * @typedef {object} Hooks
 * @property {() => void} [beforeMove] runs as a finger lifts: the time to tick
 * @property {() => boolean} [ignoresTouch] is asked as a finger lands, and drops its gesture by returning true
 */

/**
 * What a presenter needs of its component.
 * @typedef {object} Host
 * @property {import('./surface.js').Scope} scope
 * @property {(name: string, detail: object) => void} emit
 * @property {(side: number) => void} setSide
 * @property {() => import('../game.js').GameOptions} gameOptions
 */

class Presenter {
  /** @param {Host} host */
  constructor(host) {
    this.host = host
    /** @type {{ surface: Surface, Game: import('../index.js').Wuziqi['Game'] } | null} set once ready */
    this.loaded = null
    /** @type {Game | null} */
    this.game = null
    this.ownsGame = false
    /** @type {Hooks} */
    this.hooks = {}
    /** @type {ViewOptions} all that the component has asked for; the rest is left to the game */
    this.view = {}
    /** @type {(() => void)[]} */
    this.queue = []
    /** @type {Set<number>} the fingers whose latest gesture the page had dropped */
    this.ignored = new Set()
    this.lastStanding = ''
    this.isClosed = false
    /** @type {WechatMiniprogram.OnThemeChangeCallback} */
    this.onTheme = ({ theme }) => this.configure({ dark: theme === 'dark' })
    this.fingers = new Fingers(
      () => measure(host.scope),
      (phase, touch) => this.report(() => this.touch(phase, touch)),
    )
  }

  /**
   * @param {string} path
   * @returns {Promise<{ code: string, message: string } | null>} why the board cannot be shown
   */
  open(path) {
    const { scope } = this.host
    return Promise.all([load({ path }), Surface.find(scope), fit(scope)])
      .then(([{ Game }, surface, size]) => {
        if (this.isClosed) return null
        this.loaded = { surface, Game }
        this.host.setSide(size.width)
        Object.assign(this.view, size)
        this.report(() => this.attach(null))
        for (const call of this.queue.splice(0)) if (!this.isClosed) this.report(call)
        this.host.emit('ready', {})
        return null
      })
      .catch((error) => (this.isClosed ? null : describe(error)))
  }

  close() {
    this.isClosed = true
    this.queue = []
    this.hold(null, false)
    this.loaded = null
  }

  /** Runs a call now, or in its turn once the board is ready. @param {() => void} call */
  whenReady(call) {
    if (this.loaded) call()
    else if (!this.isClosed) this.queue.push(call)
  }

  /** For calls with no caller to throw to. @param {() => void} call */
  report(call) {
    try {
      call()
    } catch (error) {
      this.host.emit('error', describe(error))
    }
  }

  /**
   * @param {Game | null} lent `null` for a new game of the board's own
   * @param {Hooks} [hooks]
   */
  attach(lent, hooks) {
    if (!this.loaded) return
    if (lent) games.of(lent)
    const game = lent || new this.loaded.Game(Object.assign(this.host.gameOptions(), this.view))
    this.hold(game, !lent)
    this.hooks = hooks || {}
    this.lastStanding = ''
    this.apply(game.configure(this.view))
  }

  /** Starts afresh after a change of size or rule, unless the game is lent. */
  renew() {
    if (this.ownsGame || !this.game) this.report(() => this.attach(null))
  }

  /** @param {ViewOptions} changes a refused one is not remembered */
  configure(changes) {
    this.report(() => {
      const frame = this.game && this.game.configure(changes)
      Object.assign(this.view, changes)
      if (frame) this.apply(frame)
      else this.renew()
    })
  }

  resize() {
    if (!this.loaded) return
    fit(this.host.scope).then((size) => {
      if (this.isClosed) return
      if (size.width !== this.view.width) this.host.setSide(size.width)
      this.configure(size)
    })
  }

  /** @param {(game: Game) => Frame} call */
  act(call) {
    if (this.game) this.apply(call(this.game))
  }

  /** @param {Frame} frame */
  apply(frame) {
    if (!this.loaded) return
    this.loaded.surface.show(frame)
    const { placed, notice, winner, over, ending, turn, moveNumber } = frame
    const standing = { turn, winner, over, ending, moveNumber }
    const summary = JSON.stringify(standing)
    const hasChanged = summary !== this.lastStanding
    this.lastStanding = summary
    const colour = placed && this.colourOfMove(moveNumber)
    if (placed) this.host.emit('move', Object.assign({ point: placed, colour }, standing))
    if (frame.justEnded) this.host.emit('end', standing)
    if (notice) this.host.emit('notice', { notice })
    // A listener above may have changed the game again, and has then announced the later standing.
    if (hasChanged && summary === this.lastStanding) this.host.emit('change', standing)
  }

  /** @param {number} moveNumber */
  colourOfMove(moveNumber) {
    const blackBegan = !this.game || this.game.info().setup.turn === 'black'
    return blackBegan === (moveNumber % 2 === 1) ? 'black' : 'white'
  }

  /**
   * @param {import('./fingers.js').Phase} phase
   * @param {import('../game.js').Touch} touch
   */
  touch(phase, touch) {
    const { beforeMove, ignoresTouch } = this.hooks
    const identifier = touch.identifier || 0
    if (phase === 'touchStart') this.ignored.delete(identifier)
    if (phase === 'touchStart' && ignoresTouch && ignoresTouch()) this.ignored.add(identifier)
    if (this.ignored.has(identifier)) return
    if (phase === 'touchEnd' && beforeMove) beforeMove()
    this.act((game) => game[phase](touch))
  }

  /**
   * @param {Game | null} game
   * @param {boolean} owned
   */
  hold(game, owned) {
    const last = this.game
    if (last && this.ownsGame) last.free()
    else if (last && games.has(last))
      this.fingers.down.forEach((_touch, identifier) => last.touchCancel({ identifier }))
    this.game = game
    this.ownsGame = owned
  }
}

module.exports = { Presenter }
