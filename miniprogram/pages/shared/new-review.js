// A review with the app's own computer, history and list of puzzles.
const { OwnPuzzles } = require('../../controllers/own-puzzles.js')
const { PuzzleProgress } = require('../../controllers/puzzle-progress.js')
const { Review } = require('../../controllers/review.js')
const { clock } = require('../../services/clock.js')
const { history, store } = require('../../services/store.js')
const { Game } = require('../../wuziqi/game.js')
const { computer } = require('../../wuziqi/index.js')
const { Puzzle } = require('../../wuziqi/puzzle.js')

/** @param {() => void} onChange */
function newReview(onChange) {
  const puzzles = new OwnPuzzles({
    wuziqi: { Game, Puzzle },
    computer,
    progress: new PuzzleProgress({ store, clock }),
  })
  return new Review({ computer, history, clock, puzzles, onChange })
}

module.exports = { newReview }
