const { core, games } = require('./core.js')

/** The 26 named openings of renju. */
const Openings = {
  /** @param {number} [size] a board with an even number of lines has none */
  all: (size = 15) => core().allOpenings(size),

  /** @param {import('./game.js').Game} game in any rotation or reflection; `null` if its start has no name */
  of: (game) => core().openingOf(games.of(game)),
}

module.exports = { Openings }
