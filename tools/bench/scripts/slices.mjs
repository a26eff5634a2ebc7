// Runs the engine's tasks in slices, each on a new engine, so that building the tables is included.
import { POSITIONS, gameOf } from './engine.mjs'

/**
 * @param {Record<string, any>} shipped
 * @param {{ kind: string, options: object, sliceMillis: number }} input
 * @returns {number} the longest call, in milliseconds
 */
export default function ({ Game, Engine, now }, { kind, options, sliceMillis }) {
  let longest = 0
  /** @template T @param {() => T} call */
  const timed = (call) => {
    const start = now()
    const result = call()
    longest = Math.max(longest, now() - start)
    return result
  }
  for (const position of POSITIONS) {
    const [game, engine] = [gameOf(Game, position), new Engine()]
    const task = timed(() => engine.start(kind, game, options))
    while (!timed(() => task.run(sliceMillis))) task.progress()
    timed(() => task.finish())
    engine.free()
    game.free()
  }
  return longest
}
