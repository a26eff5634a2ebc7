// The package's entry. Apart from `useWorker` it needs WXWebAssembly alone, so it also runs in a worker.
const { Computer } = require('./computer/index.js')
const { computer, useWorker } = require('./computer/shared.js')
const { instantiate } = require('./core.js')
const { Diagram } = require('./diagram.js')
const { Engine } = require('./engine.js')
const { Game } = require('./game.js')
const { Openings } = require('./openings.js')
const { paint } = require('./paint.js')
const { Puzzle } = require('./puzzle.js')
const { Series } = require('./series.js')
const { Setups } = require('./setups.js')
const { Study } = require('./study.js')

/** @typedef {{ Game: typeof Game, Diagram: typeof Diagram, Engine: typeof Engine, Series: typeof Series, Study: typeof Study, Openings: typeof Openings, Puzzle: typeof Puzzle, Setups: typeof Setups }} Wuziqi */

/** @typedef {import('./game.js').Colour} Colour */
/** @typedef {import('./game.js').Frame} Frame */
/** @typedef {import('./game.js').GameOptions} GameOptions */
/** @typedef {import('./view.js').Mark} Mark */
/** @typedef {import('./game.js').Point} Point */
/** @typedef {import('./game.js').ViewOptions} ViewOptions */

/**
 * Loads the wasm module. Every caller shares one instance, and a failed load may be tried again.
 * @param {{ path?: string }} [options] `path` names the wasm file within the code package
 * @returns {Promise<Wuziqi>}
 */
function load(options) {
  return instantiate(options ? options.path : undefined).then(() => ({
    Game,
    Diagram,
    Engine,
    Series,
    Study,
    Openings,
    Puzzle,
    Setups,
  }))
}

module.exports = { Computer, computer, load, paint, useWorker }
