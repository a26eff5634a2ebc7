// Looks for the move that lost the game on the board, for the result panel.

class LosingMove {
  /** @param {() => void} onChange called when there is more to say */
  constructor(onChange) {
    this.onChange = onChange
    /** @type {import('../../controllers/review.js').Review | null} */
    this.review = null
  }

  /** Begins if somebody here has lost, and it has not begun. @param {import('../../controllers/play.js').Play} play */
  seek({ match, notes }) {
    const [{ winner }, side] = [match.game.info(), match.side()]
    if (this.review || !winner || winner === side) return
    // Required late, as the first board does not need it.
    this.review = require('../shared/new-review.js').newReview(this.onChange)
    this.review.start(match.game, { name: notes.entry, side, opponent: match.opponent.kind })
  }

  stop() {
    if (this.review) this.review.leave()
    this.review = null
  }
}

module.exports = { LosingMove }
