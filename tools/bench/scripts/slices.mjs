// Runs the Computer with no worker, and times each stretch for which it holds the page's thread.
import { POSITIONS, gameOf } from './engine.mjs'

/**
 * @param {Record<string, any>} shipped
 * @param {{ kind: string, options: object }} job
 * @returns {number[]} milliseconds
 */
export default function ({ Computer, Game, now }, { kind, options }) {
  /** @type {number[]} */
  const stretches = []
  /** @type {(() => void) | null} */
  let next = null
  const clock = {
    now,
    setTimeout: (/** @type {() => void} */ call) => ((next = call), 1),
    clearTimeout: () => (next = null),
  }
  /** @param {Error} error */
  const onError = (error) => {
    throw error
  }
  for (const position of POSITIONS) {
    // A new Computer each time, so that building the engine's tables is timed too.
    const [game, computer] = [gameOf(Game, position), new Computer({ clock })]
    next = () => computer.start(kind, game, options, { onError })
    while (next) {
      const [call, start] = [next, now()]
      next = null
      call()
      stretches.push(now() - start)
    }
    computer.close()
    game.free()
  }
  return stretches
}
