import { seededRandom } from './random.mjs'

const SIZE = 15
const STONES = 200
const TRIES = 15
const ANIMATION_TRIES = 5
const FRAME_MILLIS = 1000 / 60
const LEAST_FORBIDDEN = 3

const POINTS = Array.from({ length: SIZE * SIZE }, (_, at) => ({
  col: at % SIZE,
  row: Math.floor(at / SIZE),
}))

/**
 * Taps every empty point, taking each stone back. A tap's frames cost more than a sliding finger's.
 * @param {Record<string, any>} shipped
 * @param {{ rule: string }} input
 */
export default function ({ Game, now }, { rule }) {
  const game = crowdedGame(Game, rule)
  const taken = new Set(game.moves().map(JSON.stringify))
  const empty = POINTS.filter((point) => !taken.has(JSON.stringify(point)))
  /** @type {((touch: object) => any)[]} */
  const tap = [(touch) => game.touchStart(touch), (touch) => game.touchEnd(touch)]

  /**
   * The fastest of several tries, which leaves out warming up and whatever else the machine is doing.
   * @param {object} touch
   * @param {typeof tap} calls
   */
  function fastest(touch, calls) {
    let [commands, millis] = [0, Infinity]
    for (let tries = 0; tries < TRIES; tries++) {
      const start = now()
      const frames = calls.map((call) => call(touch))
      millis = Math.min(millis, now() - start)
      commands = frames.reduce((sum, frame) => sum + frame.commands.length, 0)
      if (frames.some((frame) => frame.placed)) game.undo()
    }
    return { commands, millis }
  }

  /** @param {typeof tap} calls */
  function meanFrame(calls) {
    const costs = empty.map((point) => fastest(game.centerOf(point), calls))
    const mean = (/** @type {'commands' | 'millis'} */ key) =>
      costs.reduce((sum, cost) => sum + cost[key], 0) / (empty.length * calls.length)
    return { commands: mean('commands'), millis: mean('millis') }
  }

  /** The dearest frame of a stone that lands on any point, of the five that it may make, and of its fading. */
  function animationFrame() {
    game.configure({ animate: true })
    const moves = empty.flatMap((point) => [() => game.play(point), () => game.undo()])
    const tries = Array.from({ length: ANIMATION_TRIES }, () => moves.flatMap((move) => framesAfter(move())))
    const costs = tries[0].map(({ commands }, at) => ({
      commands,
      millis: Math.min(...tries.map((frames) => frames[at].millis)),
    }))
    const most = (/** @type {'commands' | 'millis'} */ key) => Math.max(...costs.map((cost) => cost[key]))
    return { commands: most('commands'), millis: most('millis') }
  }

  /** @param {{ animating: boolean }} first */
  function framesAfter(first) {
    const costs = []
    for (let isMoving = first.animating; isMoving;) {
      const start = now()
      const { animating, commands } = game.animate(FRAME_MILLIS)
      costs.push({ commands: commands.length, millis: now() - start })
      isMoving = animating
    }
    return costs
  }

  return {
    forbidden: game.forbiddenPoints().length,
    redraw: meanFrame([() => game.redraw()]),
    touch: meanFrame(tap),
    animation: animationFrame(),
  }
}

/**
 * An unfinished game of random moves; under renju, one with forbidden points.
 * @param {any} Game
 * @param {string} rule
 */
function crowdedGame(Game, rule) {
  for (let seed = 1; ; seed++) {
    const random = seededRandom(seed)
    const game = new Game({ size: SIZE, rule, width: 360, pixelRatio: 3 })
    const empty = [...POINTS]
    for (let tries = 0; tries < 10 * STONES && POINTS.length - empty.length < STONES; tries++) {
      const at = random(empty.length)
      if (game.play(empty[at]).over) game.undo()
      else empty.splice(at, 1)
    }
    const isMarked = rule !== 'renju' || game.forbiddenPoints().length >= LEAST_FORBIDDEN
    if (game.moves().length === STONES && isMarked) return game
    game.free()
  }
}
