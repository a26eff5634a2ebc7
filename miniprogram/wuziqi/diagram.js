const { Handles, core, views } = require('./core.js')
const { View } = require('./view.js')

/**
 * Any stones at all, so long as each has a point of its own.
 * @typedef {object} Contents
 * @property {import('./game.js').Point[]} [moves] played after the setup
 * @property {import('./view.js').Mark[]} [marks]
 * @property {boolean} [editing] lets a finger choose any point, also one with a stone
 */

/** @typedef {Pick<import('./game.js').GameOptions, 'size' | 'rule' | 'setup'> & Contents} Position */

/** @type {Handles<import('./generated/glue.js').DiagramHandle>} */
const handles = new Handles('Diagram', views)

/** Shows any position with marks, and reports in `frame.chosen` the point that a finger chooses. */
class Diagram extends View {
  /** @param {import('./game.js').ViewOptions} [options] */
  constructor(options) {
    super()
    handles.give(this, new (core().DiagramHandle)(options))
  }

  /** @param {Position} [position] */
  show(position) {
    return handles.of(this).show(position)
  }
}

module.exports = { Diagram }
