const { Handles, core, games } = require('./core.js')
const { Task } = require('./task.js')

/** @typedef {import('./generated/glue.js').BestMove} BestMove */
/** @typedef {import('./game.js').Action} Action */
/** @typedef {import('./generated/glue.js').Analysis} Analysis */
/** @typedef {import('./generated/glue.js').Solution} Solution */
/** @typedef {import('./generated/glue.js').Hint} Hint */
/** @typedef {import('./generated/glue.js').Review} Review */
/** @typedef {import('./generated/glue.js').Goal} Goal */
/** @typedef {import('./generated/glue.js').Judgement} Judgement */
/** @typedef {import('./generated/glue.js').PuzzleAnswer} PuzzleAnswer */
/** @typedef {import('./generated/glue.js').MadePuzzle} MadePuzzle */

/**
 * @typedef {object} SearchOptions
 * @property {number} [level] from 1 (a beginner) to 5, the default
 * @property {number} [grade] in place of `level`: from 1 (a child can win) to 10
 * @property {number} [millis] the longest that it may think: 1000 by default
 * @property {number} [seed] any number; different seeds give different games
 */

/**
 * @typedef {object} AnalysisOptions
 * @property {number} [lines] how many moves to find: 3 by default
 * @property {number} [millis] the longest that it may think: 1000 by default
 */

/**
 * @typedef {object} FifthsOptions
 * @property {number} [count] how many moves to rank, from 1 to 10, the default
 * @property {number} [millis] the longest that it may think: 1000 by default
 */

/**
 * @typedef {object} SolveOptions
 * @property {'fours' | 'threats'} [by] what the attack may be made of: `'threats'` by default
 * @property {number} [millis] the longest that it may think: 1000 by default
 */

/**
 * The puzzle that begins at a game's setup.
 * @typedef {object} PuzzleOptions
 * @property {Goal} goal
 * @property {number} moves the winner's moves from the setup up to the five
 * @property {number} [millis] the longest that it may think: by default 450 for `judge`, and else 1000
 */

/**
 * Each kind of task, named after its blocking call.
 * @typedef {object} Kinds
 * @property {{ options: SearchOptions, progress: BestMove, result: BestMove }} bestMove
 * @property {{ options: SearchOptions, progress: never, result: Action }} bestAction
 * @property {{ options: FifthsOptions, progress: Analysis, result: Analysis }} rankFifths
 * @property {{ options: AnalysisOptions, progress: Analysis, result: Analysis }} analyse
 * @property {{ options: SolveOptions, progress: never, result: Solution }} solve
 * @property {{ options: { millis?: number }, progress: Hint, result: Hint }} hint
 * @property {{ options: { millis?: number }, progress: Review, result: Review }} review
 * @property {{ options: PuzzleOptions, progress: never, result: Judgement }} judge
 * @property {{ options: PuzzleOptions, progress: never, result: PuzzleAnswer }} answer
 * @property {{ options: { goal?: Goal, millis?: number }, progress: never, result: MadePuzzle }} makePuzzle
 */

/** @type {Handles<import('./generated/glue.js').EngineHandle>} */
const handles = new Handles('Engine')

/** The computer opponent. Its tables are built by the first search, and serve any number of games. */
class Engine {
  constructor() {
    handles.give(this, new (core().EngineHandle)())
  }

  /**
   * Finds a move for the side to move, and leaves the game as it is. It blocks until it has one.
   * @param {import('./game.js').Game} game
   * @param {SearchOptions} [options]
   * @returns {BestMove}
   */
  bestMove(game, options) {
    return handles.of(this).call('bestMove', games.of(game), options)
  }

  /**
   * Finds the next action in any phase, ready for `game.act`. It blocks.
   * @param {import('./game.js').Game} game
   * @param {SearchOptions} [options]
   * @returns {Action}
   */
  bestAction(game, options) {
    return handles.of(this).call('bestAction', games.of(game), options)
  }

  /**
   * Analyses Black's best fifth moves, of which no two give the same shape. It blocks.
   * @param {import('./game.js').Game} game with four stones, and Black to move
   * @param {FifthsOptions} [options]
   * @returns {Analysis}
   */
  rankFifths(game, options) {
    return handles.of(this).call('rankFifths', games.of(game), options)
  }

  /**
   * Finds the best few moves, each with its line and the chance of the side to move. It blocks.
   * @param {import('./game.js').Game} game
   * @param {AnalysisOptions} [options]
   * @returns {Analysis}
   */
  analyse(game, options) {
    return handles.of(this).call('analyse', games.of(game), options)
  }

  /**
   * Looks for a forced win of the side to move. A `'win'` holds against every legal defence.
   * @param {import('./game.js').Game} game
   * @param {SolveOptions} [options]
   * @returns {Solution}
   */
  solve(game, options) {
    return handles.of(this).call('solve', games.of(game), options)
  }

  /**
   * Finds a move for the side to move, with the reason for it and the threats that show the reason. It blocks.
   * @param {import('./game.js').Game} game
   * @param {{ millis?: number }} [options] the longest that it may think: 1000 by default
   * @returns {Hint}
   */
  hint(game, options) {
    return handles.of(this).call('hint', games.of(game), options)
  }

  /**
   * Gives Black's chance after each move of a game, and notes on the moves that mattered. It blocks.
   * @param {import('./game.js').Game} game
   * @param {{ millis?: number }} [options] the longest that it may think: 1000 by default
   * @returns {Review}
   */
  review(game, options) {
    return handles.of(this).call('review', games.of(game), options)
  }

  /**
   * Judges the last move of a game whose setup is a puzzle, and gives the reply. It blocks.
   * @param {import('./game.js').Game} game
   * @param {PuzzleOptions} options
   * @returns {Judgement}
   */
  judge(game, options) {
    return handles.of(this).call('judge', games.of(game), options)
  }

  /**
   * Finds how the player goes on in a game whose setup is a puzzle. It blocks.
   * @param {import('./game.js').Game} game
   * @param {PuzzleOptions} options
   * @returns {PuzzleAnswer}
   */
  answer(game, options) {
    return handles.of(this).call('answer', games.of(game), options)
  }

  /**
   * Makes a puzzle of a game's position: without a `goal`, a win if there is one, and else a defence. It blocks.
   * @param {import('./game.js').Game} game
   * @param {{ goal?: Goal, millis?: number }} [options]
   * @returns {MadePuzzle}
   */
  makePuzzle(game, options) {
    return handles.of(this).call('makePuzzle', games.of(game), options)
  }

  /**
   * Starts a blocking call as a task, on a copy of the game. Until that task is done, finished or freed, any
   * other call throws an error whose code is `busy`.
   * @template {keyof Kinds} Kind
   * @param {Kind} kind
   * @param {import('./game.js').Game} game
   * @param {Kinds[Kind]['options']} [options]
   * @returns {Task<Kinds[Kind]['result'], Kinds[Kind]['progress']>}
   */
  start(kind, game, options) {
    return new Task(handles.of(this).start(kind, games.of(game), options))
  }

  free() {
    handles.free(this)
  }
}

module.exports = { Engine }
