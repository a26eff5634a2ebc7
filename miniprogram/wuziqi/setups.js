const { core } = require('./core.js')

/** @typedef {Pick<import('./game.js').GameOptions, 'size' | 'rule' | 'setup'>} SetUp */

/** What an editor needs to know of the stones that have been set up. */
const Setups = {
  /** @param {SetUp} position gives who moves, why play cannot start, and whether turns could not have led here */
  check: (position) => core().checkSetup(position),

  /**
   * The same stones around the centre of another board, or `null` if they do not fit.
   * @param {SetUp} position
   * @param {number} size
   */
  resize: (position, size) => core().resizeSetup(position, size),
}

module.exports = { Setups }
