// Runs any game between two seats: their turns and clocks, what one asks of the other, and who is away.
// It saves nothing.
const { Stopwatch } = require('./stopwatch.js')

/** @typedef {import('../../wuziqi/game.js').Action} Action */
/** @typedef {import('../../wuziqi/game.js').Seat} Seat */
/** @typedef {{ seat: Seat, type: 'draw' | 'undo', to?: number }} Request `to` moves stay; by default, one turn goes */

/**
 * Whatever fills a seat.
 * @typedef {object} Occupant
 * @property {'finger' | 'computer' | 'card' | 'socket'} kind a finger acts through the board, and the others through `act`
 * @property {(request: Request) => boolean | null} consider the other seat's request; `null` if `answer` will follow
 * @property {(game: Game, left: number | null, act: (action: Action) => void) => void} [takeTurn] `left` is on
 *   its clock. It is called again and again until it has acted
 * @property {() => void} [stop] no action may come after this
 */

/**
 * @typedef {object} Listener
 * @property {(frame: Frame) => void} paint given each frame that the match makes itself, in order
 * @property {(frame: Frame, by?: Occupant['kind']) => void} onPlay after an action, an undo or a loss on time
 * @property {() => void} onChange after anything that is shown, the clocks included, may have changed
 */

/** @type {Seat[]} */
const SEATS = ['first', 'second']

/** @type {(seat: Seat) => Seat} */
const otherSeat = (seat) => (seat === 'first' ? 'second' : 'first')

/** @type {(game: Game, colour: Colour) => Seat} */
const seatOf = (game, colour) => (game.info().seats.first === colour ? 'first' : 'second')

class Match {
  /**
   * Everybody but the computer is away at first.
   * @param {Clock} clock
   * @param {object} table
   * @param {Game} table.game
   * @param {Seat} table.seat that of the first of the occupants
   * @param {[Occupant, Occupant]} table.occupants
   * @param {Pick<Game, 'canTakeBack' | 'takeBack'>} [table.undo] where more than the game decides what goes back
   * @param {Listener} listener
   */
  constructor(clock, { game, seat, occupants: [one, other], undo = game }, listener) {
    this.game = game
    this.occupants = seat === 'first' ? { first: one, second: other } : { first: other, second: one }
    this.undo = undo
    this.listener = listener
    this.stopwatch = new Stopwatch(clock, () => this.beat())
    /** While anybody is, no time passes and nobody is asked to move. */
    this.away = new Set(SEATS.filter((each) => this.occupants[each].kind !== 'computer'))
    /** @type {Request | null} it lapses when the game changes */
    this.request = null
  }

  /** The seats of the people at this phone. */
  fingers() {
    return SEATS.filter((seat) => this.occupants[seat].kind === 'finger')
  }

  /** The player's colour, or `null` where two people share the board, or one only watches. */
  side() {
    const [seat, other] = this.fingers()
    return other || !seat ? null : this.game.info().seats[seat]
  }

  /** Whose stones a finger may place. */
  movable() {
    const [seat, other] = this.fingers()
    return other || !seat ? 'both' : seat
  }

  awaitsTouch() {
    const phase = this.game.phase()
    return phase !== null && this.fingers().includes(phase.seat)
  }

  /** Whether a finger may take an action of this type now. @param {Action['type']} type */
  allows(type) {
    const phase = this.game.phase()
    return phase !== null && phase.types.includes(type) && this.awaitsTouch()
  }

  /** What a board needs to hand its frames over: `board.attach(match.game, match.hooks())`. */
  hooks() {
    return {
      beforeMove: () => this.beat(),
      afterTouch: (/** @type {Frame} */ frame) => {
        if (frame.action) this.played(frame, 'finger')
        // A chosen point with no action is a fifth move, marked for an offer or unmarked.
        else if (frame.chosen) this.listener.onChange()
      },
    }
  }

  /** @param {Seat[]} seats @param {boolean} isAway */
  setAway(seats, isAway) {
    if (seats.every((seat) => this.away.has(seat) === isAway)) return
    seats.forEach((seat) => (isAway ? this.away.add(seat) : this.away.delete(seat)))
    this.stopOccupants()
    this.beat()
  }

  /** Whether the people at this phone cannot see the board. */
  get isPaused() {
    return this.fingers().some((seat) => this.away.has(seat))
  }

  /** @param {boolean} isPaused */
  setPaused(isPaused) {
    this.setAway(this.fingers(), isPaused)
  }

  /**
   * A seat may resign at any time, and do the rest in its turn. A draw has to be asked for.
   * @param {Seat} seat
   * @param {Action} action
   * @param {Occupant['kind']} by a card may bring what a finger did on another phone
   */
  act(seat, action, by = this.occupants[seat].kind) {
    this.change(by, () => {
      const phase = this.game.phase()
      if (!phase || action.type === 'draw') return null
      if (action.type === 'resign') return this.game.act({ type: 'resign', seat })
      return phase.seat === seat ? this.game.act(action) : null
    })
  }

  /** Takes an action from a button. A late tap, on a step that has gone, does nothing. @param {Action} action */
  choose(action) {
    const phase = this.game.phase()
    if (phase && this.allows(action.type)) this.act(phase.seat, action)
  }

  /** Takes what a server has refereed already. @param {(game: Game) => Frame} decision */
  follow(decision) {
    this.change('socket', () => decision(this.game))
  }

  /** It stays in `request` if the other seat does not answer at once. @param {Request} request */
  ask(request) {
    const { seat, type } = request
    if (this.request || !(type === 'undo' ? this.undo.canTakeBack(seat) : this.game.phase())) return
    this.request = request
    const agrees = this.occupants[otherSeat(seat)].consider(request)
    if (agrees === null) this.listener.onChange()
    else this.answer(request, agrees)
  }

  /** @param {Request} request @param {boolean} agrees */
  answer(request, agrees) {
    if (request !== this.request) return
    this.change(this.occupants[request.seat].kind, () => {
      const hasLapsed = request !== this.request
      this.request = null
      if (hasLapsed || !agrees) return null
      return request.type === 'draw' ? this.game.act({ type: 'draw' }) : this.takeBack(request)
    })
  }

  /** Stops for good, frees the game, and tells nobody. */
  close() {
    this.request = null
    this.stopwatch.stop()
    this.stopOccupants()
    this.game.free()
  }

  /** @private @param {Request} request */
  takeBack({ seat, to = Infinity }) {
    let frame = this.undo.takeBack(seat)
    for (; frame.moveNumber > to && this.undo.canTakeBack(seat); frame = this.undo.takeBack(seat))
      this.listener.paint(frame)
    return frame
  }

  /**
   * @private
   * @param {Occupant['kind']} by
   * @param {() => Frame | null} call made once the time so far is charged, which may end the game
   */
  change(by, call) {
    this.chargeTime()
    const frame = call()
    if (!frame) return this.carryOn()
    this.listener.paint(frame)
    this.played(frame, by)
  }

  /** @private @param {Frame} frame @param {Occupant['kind']} [by] */
  played(frame, by) {
    this.request = null
    this.stopOccupants()
    this.stopwatch.stop()
    this.listener.onPlay(frame, by)
    this.carryOn()
  }

  /** @private */
  stopOccupants() {
    for (const occupant of Object.values(this.occupants)) if (occupant.stop) occupant.stop()
  }

  /** @private */
  chargeTime() {
    const elapsed = this.stopwatch.stop()
    if (elapsed === 0) return
    const frame = this.game.tick(elapsed)
    this.listener.paint(frame)
    if (frame.justEnded) this.played(frame)
  }

  /** @private */
  beat() {
    this.chargeTime()
    this.carryOn()
  }

  /** Runs the clock, and tells an occupant that it is their turn. @private */
  carryOn() {
    const phase = this.away.size === 0 && this.game.phase()
    if (phase) {
      const [{ seats, clocks }, occupant] = [this.game.info(), this.occupants[phase.seat]]
      const { used, left } = clocks[seats[phase.seat]]
      // A beat falls when the second shown changes.
      const wait = left === null ? 1000 - (used % 1000) : left % 1000 || 1000
      if (this.game.runningClock()) this.stopwatch.start(wait)
      if (occupant.takeTurn) occupant.takeTurn(this.game, left, (action) => this.act(phase.seat, action))
    }
    this.listener.onChange()
  }
}

module.exports = { Match, otherSeat, seatOf }
