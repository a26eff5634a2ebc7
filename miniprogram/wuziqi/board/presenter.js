// One board's life: loading, what it shows, and what follows from each frame.
const { ComputerOpponent } = require('../computer/opponent.js')
const { describe, failure, games, views } = require('../core.js')
const { computer, load } = require('../index.js')
const { Animator } = require('./animator.js')
const { eventsOf, standingOf } = require('./events.js')
const { Fingers } = require('./fingers.js')
const { narrate } = require('./narration.js')
const { changesBetween, isSave, opponentOf, startingGame } = require('./properties.js')
const { Surface, fit, measure } = require('./surface.js')
const { boardWords } = require('./words.js')

/** @typedef {import('../game.js').Game} Game */
/** @typedef {import('../game.js').Frame} Frame */
/** @typedef {import('../game.js').ViewOptions} ViewOptions */
/** @typedef {import('../view.js').View} View */
/** @typedef {import('./fingers.js').Hooks} Hooks */
/** @typedef {import('./properties.js').Properties} Properties */

/**
 * What a presenter needs of its component.
 * @typedef {object} Host
 * @property {import('./surface.js').Scope} scope
 * @property {(name: string, detail: object) => void} emit
 * @property {(side: number) => void} setSide
 * @property {(text: string) => void} say to a screen reader
 * @property {(step: import('../step/task.js').Task | null) => void} ask shows an opening's step below the board
 * @property {() => Properties} properties
 */

/** @type {import('../computer/opponent.js').Host['clock']} */
const timers = {
  setTimeout: (call, millis) => setTimeout(call, millis),
  clearTimeout: (timer) => clearTimeout(timer),
}

/** @type {Map<string, import('../generated/glue.js').Arrow>} */
const ARROWS = new Map([
  ['ArrowLeft', 'left'],
  ['ArrowRight', 'right'],
  ['ArrowUp', 'up'],
  ['ArrowDown', 'down'],
])

const SECOND_TAP_MILLIS = 350

class Presenter {
  /** @param {Host} host */
  constructor(host) {
    this.host = host
    /** @type {{ surface: Surface, Game: import('../index.js').Wuziqi['Game'] } | null} set once ready */
    this.loaded = null
    /** @type {View | null} */
    this.shown = null
    this.isLent = false
    /** @type {Hooks} */
    this.hooks = {}
    /** @type {Properties | null} as they were when last acted on */
    this.properties = null
    /** @type {ViewOptions} all that the component has asked for; the rest is left to a lent game */
    this.view = {}
    /** @type {import('../view.js').Mark[]} */
    this.marks = []
    /** @type {(() => void)[]} */
    this.queue = []
    this.lastStanding = ''
    this.hasProtocol = false
    /** A swap or an offer changes these, and not the standing. */
    this.lastPhase = ''
    this.lastTask = 'null'
    this.chosenAt = -Infinity
    /** @type {Frame | null} of what is shown */
    this.lastFrame = null
    this.narration = ''
    /** By the keyboard. */
    this.isFocused = false
    this.isHidden = false
    /** The system asks for less motion. */
    this.isCalm = false
    this.isClosed = false
    /** @type {WechatMiniprogram.OnThemeChangeCallback} */
    this.onTheme = ({ theme }) => this.configure({ dark: theme === 'dark' })
    this.fingers = new Fingers(
      () => measure(host.scope),
      (phase, touch) => this.report(() => this.touch((shown) => shown[phase](touch), phase === 'touchEnd')),
      () => this.ignoresTouch(),
    )
    this.animator = new Animator(
      (millis) => this.shown && views.has(this.shown) && this.apply(this.shown.animate(millis)),
      () => host.emit('endshown', JSON.parse(this.lastStanding)),
    )
    /** @type {{ person: import('../game.js').Seat, player: ComputerOpponent } | null} as `computer` asks */
    this.opponent = null
  }

  /** @returns {Promise<{ code: string, message: string } | null>} why the board cannot be shown */
  open() {
    const { scope, properties } = this.host
    return Promise.all([load({ path: properties().wasmPath }), Surface.find(scope), fit(scope)])
      .then(([{ Game }, surface, { size, isCalm }]) => {
        if (this.isClosed) return null
        this.loaded = { surface, Game }
        this.isCalm = isCalm
        this.host.setSide(size.width)
        Object.assign(this.view, size)
        this.update()
        for (const call of this.queue.splice(0)) if (!this.isClosed) this.report(call)
        this.host.emit('ready', {})
        return null
      })
      .catch((error) => (this.isClosed ? null : describe(error)))
  }

  close() {
    this.isClosed = true
    this.queue = []
    this.release()
    this.loaded = null
  }

  /** @param {boolean} isHidden */
  setHidden(isHidden) {
    this.isHidden = isHidden
    if (isHidden) {
      this.fingers.cancelAll()
      this.hover(null)
      this.animator.finish()
    }
    this.think()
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

  /** Acts on the properties that have changed. Observers also fire for those that have not. */
  update() {
    if (!this.loaded) return
    /** @type {Properties} */
    const properties = JSON.parse(JSON.stringify(this.host.properties()))
    const changed = changesBetween(this.properties, properties)
    this.properties = properties
    if (changed.marks) this.marks = []
    const game = this.game()
    // A page may hand each save straight back as the record.
    const isCurrent = game && properties.record && properties.record === game.save()
    if (changed.start && !this.isLent && !isCurrent) this.report(() => this.attach(null))
    for (const option of changed.view) this.configure(option)
    if (changed.marks) this.report(() => this.setMarks(properties.marks || []))
    if (changed.opponent) this.report(() => this.setOpponent(opponentOf(properties)))
  }

  /** @param {ReturnType<typeof opponentOf>} wanted */
  setOpponent(wanted) {
    const onError = (/** @type {unknown} */ error) => this.host.emit('error', describe(error))
    const host = { clock: timers, random: Math.random, computer, onError }
    if (this.opponent) this.opponent.player.stop()
    this.opponent = wanted && { person: wanted.person, player: new ComputerOpponent(host, wanted.strength) }
    this.think()
  }

  /**
   * @param {View | null} lent `null` for a new game of the board's own
   * @param {Hooks} [hooks]
   */
  attach(lent, hooks) {
    if (!this.loaded) return
    if (lent) views.of(lent)
    const shown = lent || startingGame(this.loaded.Game, this.host.properties())
    this.release()
    this.shown = shown
    this.isLent = Boolean(lent)
    this.hooks = hooks || {}
    this.lastStanding = ''
    this.lastFrame = null
    this.hasProtocol = games.has(shown) && Boolean(/** @type {Game} */ (shown).info().protocol)
    this.apply(shown.configure(this.calmed(this.view)))
    if (this.isFocused) this.setFocused(true)
  }

  /** @param {ViewOptions} changes a refused one is not remembered */
  configure(changes) {
    this.report(() => {
      const frame = this.shown && this.shown.configure(this.calmed(changes))
      Object.assign(this.view, changes)
      if (frame) this.apply(frame)
    })
  }

  /** @param {ViewOptions} options */
  calmed(options) {
    return this.isCalm ? Object.assign({}, options, { animate: false }) : options
  }

  resize() {
    if (!this.loaded) return
    fit(this.host.scope).then(({ size, isCalm }) => {
      if (this.isClosed) return
      if (size.width !== this.view.width) this.host.setSide(size.width)
      const resumed = this.isCalm && !isCalm && { animate: this.host.properties().animate }
      this.isCalm = isCalm
      this.configure(Object.assign(size, resumed))
    })
  }

  /** @param {import('../view.js').Mark[]} marks */
  setMarks(marks) {
    // Marks that do not fit this board are an error once, and not again at every move.
    this.marks = []
    if (this.shown && this.loaded) this.loaded.surface.show(this.shown.showMarks(marks))
    this.marks = marks
  }

  /** Has the computer forget what it was thinking, and think afresh if it is its turn. */
  think() {
    const [{ opponent }, game] = [this, this.game()]
    if (!opponent) return
    opponent.player.stop()
    if (!game || this.isHidden) return
    computer.prepare()
    const phase = game.phase()
    if (!phase || phase.seat === opponent.person) return
    opponent.player.takeTurn(game, null, (action) => this.report(() => this.act(() => game.act(action))))
  }

  /** @returns {Game | null} what is shown, if that is a game */
  game() {
    return this.shown && games.has(this.shown) ? /** @type {Game} */ (this.shown) : null
  }

  /** @param {(game: Game) => Frame} call */
  act(call) {
    const game = this.game()
    if (game) this.apply(call(game))
    else if (this.shown && views.of(this.shown))
      throw failure('bad-option', 'the board is not showing a Game')
  }

  /** Against the computer it goes back to the person's turn, or the computer would only move again. */
  undo() {
    const { opponent } = this
    this.act((game) => (opponent ? game.takeBack(opponent.person) : game.undo()))
  }

  /** A record is the board's starting point. A save is only a game that was under way. */
  reset() {
    const { record } = this.host.properties()
    if (!this.isLent && record && !isSave(record)) this.attach(null)
    else this.act((game) => game.reset())
  }

  /** @param {Frame} frame */
  apply(frame) {
    if (!this.loaded) return
    this.loaded.surface.show(frame)
    this.animator.follow(frame)
    this.announce(frame)
    const standing = JSON.stringify(standingOf(frame))
    const game = this.hasProtocol && this.game()
    const phase = game ? JSON.stringify([game.phase(), game.info().seats]) : ''
    const hasChanged = standing !== this.lastStanding || phase !== this.lastPhase
    this.lastStanding = standing
    this.lastPhase = phase
    if (hasChanged || !frame.animating || frame.chosen || frame.notice) this.ask(frame.notice)
    if (hasChanged) this.think()
    // A change of position clears a view's marks, but the property stands until the page changes it.
    if (hasChanged && this.marks.length > 0) this.report(() => this.setMarks(this.marks))
    for (const [name, detail] of eventsOf(frame)) this.host.emit(name, detail)
    // A listener above may have changed the game again, and has then announced the later standing.
    if (hasChanged && standing === this.lastStanding) this.host.emit('change', standingOf(frame))
    this.animator.tellEnd()
  }

  /** The step that a finger may take now. A page that lends its game has its own buttons. */
  openStep() {
    const [game, { movable = 'both' }] = [this.hasProtocol && !this.isLent && this.game(), this.view]
    const phase = game && game.phase()
    if (!game || !phase || !phase.opening) return null
    return ['both', phase.seat, game.info().seats[phase.seat]].includes(movable) ? { game, phase } : null
  }

  /** @param {Frame['notice']} notice why a touch was refused, which is said below the sentence */
  ask(notice) {
    const [step, { theme, computer: side }] = [this.openStep(), this.host.properties()]
    let task = null
    if (step) {
      const { steps: words, pieces, paperPieces } = boardWords()
      const reader = { words, pieces: theme === 'paper' ? paperPieces : pieces, isShared: !side }
      task = require('../step/task.js').taskOf(step.game, step.phase, reader)
      task.text = [task.text, words.notices[notice || '']].filter(Boolean).join('\n')
    }
    if (JSON.stringify(task) !== this.lastTask) this.host.ask(task)
    this.lastTask = JSON.stringify(task)
  }

  /** A second tap must not take the next step, which may be the other player's. @param {import('../game.js').Action} action */
  choose(action) {
    const step = this.openStep()
    if (
      !step ||
      !step.phase.types.includes(action.type) ||
      Math.abs(Date.now() - this.chosenAt) < SECOND_TAP_MILLIS
    )
      return
    this.report(() => this.apply(step.game.act(action)))
    this.chosenAt = Date.now()
  }

  /** @param {Frame} frame */
  announce(frame) {
    const text = narrate(this.lastFrame, frame, this.host.properties().theme)
    this.lastFrame = frame
    if (text === null || text === this.narration) return
    this.narration = text
    this.host.say(text)
  }

  ignoresTouch() {
    return Boolean(this.hooks.ignoresTouch && this.hooks.ignoresTouch())
  }

  /** @param {Parameters<View['hover']>[0]} place */
  hover(place) {
    this.point((shown) => shown.hover(place && this.ignoresTouch() ? null : place))
  }

  /** @param {boolean} isFocused */
  setFocused(isFocused) {
    this.isFocused = isFocused
    this.point((shown) => shown.showCursor(isFocused))
  }

  /** @param {string} key as a browser names it */
  key(key) {
    const arrow = ARROWS.get(key)
    if (!arrow && key !== 'Enter' && key !== ' ') return
    // A canvas that was clicked gets keys too.
    this.isFocused = true
    if (arrow) this.point((shown) => shown.moveCursor(arrow))
    else this.report(() => this.ignoresTouch() || this.touch((shown) => shown.pressCursor(), true))
  }

  /** For calls that choose nothing, and so are no business of the hooks. @param {(shown: View) => Frame} call */
  point(call) {
    const { shown } = this
    if (shown && views.has(shown)) this.report(() => this.apply(call(shown)))
  }

  /**
   * @param {(shown: View) => Frame} call
   * @param {boolean} mayMove
   */
  touch(call, mayMove) {
    const { beforeMove, afterTouch } = this.hooks
    if (mayMove && beforeMove) beforeMove()
    if (!this.shown) return
    const frame = call(this.shown)
    this.apply(frame)
    if (afterTouch) afterTouch(frame)
  }

  release() {
    const { shown } = this
    this.shown = null
    this.animator.stop()
    this.think()
    if (shown && !this.isLent) shown.free()
    else if (shown && views.has(shown)) {
      for (const identifier of this.fingers.down.keys()) shown.touchCancel({ identifier })
      shown.hover(null)
      shown.showCursor(false)
    }
  }
}

module.exports = { Presenter }
