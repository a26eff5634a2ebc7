// The shipped wasm, in this process.
import { loadModule } from '../host/node.mjs'

export function cpuMillis() {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

/** A `Date` that runs only while this process does, so that a busy machine takes nothing from the search. */
export const CpuDate = class extends Date {
  /** @override */
  static now() {
    return cpuMillis()
  }
}

const NODES_BETWEEN_POLLS = 128
let polls = 0

/** A `Date` whose milliseconds are nodes, because a search asks for the time at fixed steps. */
export const NodeDate = class extends Date {
  /** @override */
  static now() {
    return NODES_BETWEEN_POLLS * polls++
  }
}

/**
 * @param {{ level: number, millis: number, clock?: typeof CpuDate, folder?: string }} options `folder` names
 *   another built mini-program
 * @returns {Promise<import('./match.mjs').Player>}
 */
export async function wasmPlayer({ level, millis, clock, folder }) {
  const { Game, Engine } = await loadModule({ folder, globals: clock ? { Date: clock } : {} })
  let engine = new Engine()
  let seed = 0
  return {
    name: `wasm:${level}${folder ? `:${folder}` : ''}`,
    async begin(terms) {
      engine.free()
      engine = new Engine()
      seed = terms.seed
      // Builds the tables off the clock, as START lets other engines do.
      const game = new Game({ size: terms.size, rule: terms.rule })
      engine.bestMove(game, { level })
      game.free()
    },
    async move(refereed) {
      // The referee's game lives in another instance of the module.
      const game = Game.restore(refereed.save())
      const { col, row } = engine.bestMove(game, { level, millis, seed })
      game.free()
      return { col, row }
    },
    cpuMillis,
    close: () => engine.free(),
  }
}
