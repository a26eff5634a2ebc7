const { core, games } = require('./core.js')
const { View } = require('./view.js')

/** @typedef {import('./generated/glue.js').Action} Action */
/** @typedef {import('./generated/glue.js').Colour} Colour */
/** @typedef {import('./generated/glue.js').Frame} Frame */
/** @typedef {import('./generated/glue.js').Point} Point */
/** @typedef {import('./generated/glue.js').Seat} Seat */
/** @typedef {{ identifier?: number, x: number, y: number }} Touch CSS pixels from the canvas's corner */

/**
 * Changed at any time by `configure`.
 * @typedef {object} ViewOptions
 * @property {number} [width] the board's side in CSS pixels
 * @property {number} [pixelRatio]
 * @property {import('./generated/glue.js').Theme} [theme]
 * @property {boolean} [dark]
 * @property {boolean} [confirm]
 * @property {boolean} [numbers]
 * @property {boolean} [coordinates]
 * @property {number} [turns] quarter turns of the picture, clockwise
 * @property {boolean} [mirrored] before the turns
 * @property {boolean} [animate]
 * @property {import('./generated/glue.js').Movable} [movable]
 */

/**
 * Fixed when a game is made.
 * @typedef {object} GameOptions
 * @property {number} [size]
 * @property {import('./generated/glue.js').Rule} [rule]
 * @property {import('./generated/glue.js').Protocol | null} [protocol] how a tournament game begins
 * @property {boolean} [foulsLose] forbidden points are not marked, and a finger that plays one loses
 * @property {{ black?: Point[], white?: Point[], turn?: Colour }} [setup]
 * @property {{ colour?: Colour, stones: number } | null} [handicap] in place of a setup
 * @property {{ perMove?: number | null, perGame?: number | null, increment?: number | null }} [timeLimit] milliseconds
 * @property {number} [id]
 * @property {{ black?: string, white?: string }} [players]
 */

/**
 * What the caller knows of a record.
 * @typedef {object} RecordOptions
 * @property {GameOptions['rule']} [rule]
 * @property {GameOptions['size']} [size]
 * @property {string | null} [encoding] of bytes, as a WHATWG label such as `'big5'`. Without it, it is guessed
 * @property {string} [language] the reader's, such as `'ja'` or `'zh_TW'`, which helps that guess
 */

/**
 * Bytes as a Uint8Array of our own: those that WeChat reads come from another realm and fail `instanceof`.
 * @param {unknown} input
 */
function asTextOrBytes(input) {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
  const isBuffer = Object.prototype.toString.call(input) === '[object ArrayBuffer]'
  return isBuffer ? new Uint8Array(/** @type {ArrayBuffer} */ (input)) : input
}

/**
 * @param {import('./generated/glue.js').GameHandle} handle
 * @returns {Game}
 */
function adopt(handle) {
  return games.give(Object.create(Game.prototype), handle)
}

/** A game and its view. Paint every frame that it returns, in order, and `free` it when done. */
class Game extends View {
  /** @param {GameOptions & ViewOptions} [options] */
  constructor(options) {
    super()
    games.give(this, new (core().GameHandle)(options))
  }

  /**
   * @param {string} text from `save`
   * @param {ViewOptions} [options]
   */
  static restore(text, options) {
    return adopt(core().GameHandle.restore(text, options))
  }

  /**
   * @param {string | ArrayBuffer | ArrayBufferView} record SGF, psq or move text
   * @param {RecordOptions & Pick<GameOptions, 'id' | 'foulsLose'> & ViewOptions} [options]
   */
  static fromRecord(record, options) {
    return adopt(core().GameHandle.fromRecord(asTextOrBytes(record), options))
  }

  /**
   * @param {string} text a code from `shareCode`, alone or among other words
   * @param {ViewOptions} [options]
   */
  static fromShareCode(text, options) {
    return adopt(core().GameHandle.fromShareCode(text, options))
  }

  /**
   * A new game with this one's options and actions, but no clocks, names or declared result.
   * @param {number} [count] how many of the moves: all by default
   * @param {ViewOptions} [options]
   * @returns {Game}
   */
  copy(count, options) {
    return adopt(games.of(this).copy(count, options))
  }

  /** A small picture of the position shown, as the `data:` URL of an SVG. */
  thumbnail() {
    return games.of(this).thumbnail()
  }

  save() {
    return games.of(this).save()
  }

  /**
   * @param {'sgf' | 'psq' | 'text'} format
   * @param {{ date?: string, header?: boolean }} [options] SGF's date; move text's size, rule and result
   */
  toRecord(format, options) {
    return games.of(this).toRecord(format, options)
  }

  /** @param {{ sender?: Colour }} [options] by default the sender is the side that acted last */
  shareCode(options) {
    return games.of(this).shareCode(options)
  }

  /** @param {Action} action */
  act(action) {
    return games.of(this).act(action)
  }

  /** The actions that lead a new game of the same options here. A loss on time is no action. */
  actions() {
    return games.of(this).actions()
  }

  /** Who took each action, as which colour, and after how many moves. A resignation or a draw is left out. */
  log() {
    return games.of(this).log()
  }

  /** The fifth moves that show: those marked so far for an offer, or those of which one is to be picked. */
  offers() {
    return games.of(this).offers()
  }

  /** @param {Point[]} points marked for an offer, in place of those that a finger has marked */
  markOffers(points) {
    return games.of(this).markOffers(points)
  }

  /** The seat that is to act, and what it may do. It is `null` once the game is over. */
  phase() {
    return games.of(this).phase()
  }

  /** @param {Point} point */
  play(point) {
    return games.of(this).act({ type: 'place', point })
  }

  /**
   * Takes back a resignation or an agreed draw, or else the seat's last action and any reply.
   * @param {Seat} seat
   */
  takeBack(seat) {
    return games.of(this).takeBack(seat)
  }

  /** @param {Seat} seat */
  canTakeBack(seat) {
    return games.of(this).canTakeBack(seat)
  }

  undo() {
    return games.of(this).undo()
  }

  /** @param {Colour} colour the side that gives up */
  resign(colour) {
    return games.of(this).resign(colour)
  }

  agreeDraw() {
    return games.of(this).act({ type: 'draw' })
  }

  reset() {
    return games.of(this).reset()
  }

  /** @param {number} elapsedMillis charged to the seat that is to act */
  tick(elapsedMillis) {
    return games.of(this).tick(elapsedMillis)
  }

  /** @param {number} count how many moves to show */
  showMove(count) {
    return games.of(this).showMove(count)
  }

  /** @param {Point | null} point marked until the position changes, in place of any other marks */
  showHint(point) {
    return games.of(this).showHint(point)
  }

  moves() {
    return games.of(this).moves()
  }

  /** Whose time to charge with `tick`: nobody's before the first move or after the end. */
  runningClock() {
    return games.of(this).runningClock()
  }

  /** Whether it ended by a resignation, on time or by agreement, so that the board does not show why. */
  isDeclared() {
    return games.of(this).isDeclared()
  }

  handicap() {
    return games.of(this).handicap()
  }

  /** @param {Point} point */
  nameOf(point) {
    return games.of(this).nameOf(point)
  }

  info() {
    return games.of(this).info()
  }

  blackPoints() {
    return games.of(this).points('black')
  }

  whitePoints() {
    return games.of(this).points('white')
  }

  forbiddenPoints() {
    return games.of(this).forbiddenPoints()
  }

  /** One side's fours and open threes in the latest position. @param {Colour} colour */
  threats(colour) {
    return games.of(this).threats(colour)
  }
}

module.exports = { Game, adopt, asTextOrBytes }
