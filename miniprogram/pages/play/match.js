// The game on the play page, with all that must follow each change of it: the save, history, clock and computer.
const { readSettings } = require('../../controllers/settings.js')
const history = require('../../services/history.js')
const { Slot } = require('../../services/storage.js')
const saved = require('./saved.js')
const { Stopwatch } = require('./stopwatch.js')
const { Thinker, randomWhole } = require('./thinker.js')

/** @typedef {import('../../wuziqi/game.js').Frame} Frame */
/** @typedef {import('../../wuziqi/game.js').Game} Game */
/** @typedef {import('../../wuziqi/game.js').GameOptions} GameOptions */
/** @typedef {{ level: number | null, near: import('../../wuziqi/game.js').Colour }} Seating */

/**
 * @typedef {object} Stage
 * @property {(game: Game, hooks: { beforeMove: () => void }) => void} attach
 * @property {(frame: Frame) => void} apply
 * @property {() => void} refresh shows the match as it now stands
 * @property {(trouble: import('../../services/storage.js').Trouble) => void} report
 */

class Match {
  /**
   * @param {import('../../wuziqi/index.js').Wuziqi} wuziqi
   * @param {Stage} stage
   */
  constructor(wuziqi, stage) {
    this.wuziqi = wuziqi
    this.stage = stage
    this.slot = new Slot('play', (stored) => saved.unpack(wuziqi, stored), stage.report)
    const restored = this.slot.read()
    this.game = restored ? restored.game : new wuziqi.Game({ id: randomWhole() })
    this.series = restored ? restored.series : new wuziqi.Series()
    this.settings = restored ? restored.settings : readSettings()
    this.thinker = new Thinker()
    this.stopwatch = new Stopwatch(() => this.beat())
    /** @type {string | null} why the marked point is good */
    this.hintReason = null
    this.isPaused = true
    this.isClosed = false
  }

  lend() {
    this.stage.attach(this.game, { beforeMove: () => this.beat() })
  }

  standing() {
    return this.series.standing(this.game)
  }

  /** Whether starting another game would throw away one that somebody has moved in. */
  isUnderWay() {
    const { turn } = this.game.info()
    const { near, far } = this.standing()
    return turn !== null && (near.canUndo || far.canUndo)
  }

  /** While paused, no time passes and the computer does not think. @param {boolean} isPaused */
  setPaused(isPaused) {
    if (isPaused === this.isPaused) return
    this.chargeTime()
    this.isPaused = isPaused
    if (isPaused) {
      this.thinker.close()
      this.save()
    }
    this.carryOn()
  }

  close() {
    this.setPaused(true)
    this.isClosed = true
    this.game.free()
    this.series.free()
  }

  /** Call after every move, undo and ending. */
  changed() {
    this.thinker.stop()
    this.stopwatch.stop()
    this.hintReason = null
    this.save()
    this.carryOn()
  }

  ended() {
    const { level, assisted, near } = this.standing()
    const side = near.colour
    history.keep(this.game, level ? { opponent: 'computer', level, assisted, side } : { opponent: 'person' })
  }

  /**
   * Charges the time so far, then makes a call that needs an unfinished game, if it still is one.
   * @param {(game: Game) => Frame} call
   */
  act(call) {
    this.chargeTime()
    if (this.game.info().turn) this.stage.apply(call(this.game))
  }

  /** @param {'near' | 'far'} seat */
  undo(seat) {
    this.chargeTime()
    if (!this.standing()[seat].canUndo) return this.carryOn()
    const { id, turn } = this.game.info()
    const frame = this.series.undo(this.game, seat)
    if (!turn) history.forget(id)
    this.stage.apply(frame)
  }

  /** Whoever is to move gives up; against the computer, the player does. */
  resigner() {
    const { level, near } = this.standing()
    return level ? near.colour : this.game.info().turn || near.colour
  }

  hint() {
    if (this.thinker.task || !this.game.info().turn) return
    this.thinker.hint(this.game, ({ col, row, reason }) => {
      this.series.assist()
      this.hintReason = reason
      this.stage.apply(this.game.showHint({ col, row }))
      this.save()
      this.stage.refresh()
    })
    this.stage.refresh()
  }

  /**
   * Starts a game like the last, but for `changes`.
   * @param {{ options?: GameOptions, seating?: Seating }} [changes] without a seating it is a rematch
   */
  restart({ options, seating } = {}) {
    const game = this.makeGame(options)
    if (seating) this.series.begin(this.game, seating)
    else this.series.rematch(this.game)
    this.replaceGame(game)
  }

  /** The player takes the side to move. @param {import('../../services/handover.js').Offer} offer */
  playOn({ options, moves, opponent }) {
    const game = this.makeGame(options)
    moves.forEach((point) => game.play(point))
    if (!game.info().turn) game.undo()
    const level = opponent === 'computer' ? this.settings.level : null
    this.series.begin(this.game, { level, near: game.info().turn || 'black' })
    // A head start is help too.
    if (game.blackPoints().length > 0) this.series.assist()
    this.replaceGame(game)
  }

  /** @param {Partial<import('../../controllers/settings.js').Settings>} changes */
  change(changes) {
    Object.assign(this.settings, changes)
    this.save()
    this.stage.refresh()
  }

  /** The finished game in hand belongs to the score too, so the next one begins. */
  clearScore() {
    if (!this.game.info().turn) this.restart()
    this.series.clearScore()
    this.changed()
  }

  /** @param {GameOptions} [options] */
  makeGame(options) {
    const { size, rule, timeLimit } = this.game.info()
    return new this.wuziqi.Game(Object.assign({ size, rule, timeLimit, id: randomWhole() }, options))
  }

  /** @param {Game} game */
  replaceGame(game) {
    const last = this.game
    this.game = game
    this.lend()
    last.free()
  }

  save() {
    this.slot.write(saved.pack(this))
  }

  chargeTime() {
    const elapsed = this.stopwatch.stop()
    if (elapsed > 0) this.stage.apply(this.game.tick(elapsed))
  }

  beat() {
    this.chargeTime()
    this.carryOn()
  }

  /** Runs the clock and the computer, if it is their time to run. */
  carryOn() {
    const { turn, clocks, moveCount } = this.game.info()
    if (turn && !this.isPaused) {
      const { used, left } = clocks[turn]
      const { level, far } = this.standing()
      // Nobody is on the clock before the first stone. A beat falls when the second shown changes.
      if (moveCount > 0) this.stopwatch.start(left === null ? 1000 - (used % 1000) : left % 1000 || 1000)
      if (level && turn === far.colour && !this.thinker.task) {
        this.thinker.reply(this.game, level, left, (move) => this.act((game) => game.play(move)))
      }
    }
    this.stage.refresh()
  }
}

module.exports = { Match }
