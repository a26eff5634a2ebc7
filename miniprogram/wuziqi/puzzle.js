const { core } = require('./core.js')

/** @typedef {import('./generated/glue.js').PuzzleData} PuzzleData */

/** A puzzle is plain data. An Engine judges it, and these turn it into a challenge code and back. */
const Puzzle = {
  /**
   * The same puzzle always gives the same code. With `tries`, it is a reply to a challenge.
   * @param {Omit<PuzzleData, 'tries'> & { tries?: number | null }} puzzle
   * @returns {string}
   */
  toCode: (puzzle) => core().puzzleToCode(puzzle),

  /**
   * Reads the last whole code in a text, whatever words surround it.
   * @param {string} text
   * @returns {PuzzleData}
   */
  fromCode: (text) => core().puzzleFromCode(text),
}

module.exports = { Puzzle }
