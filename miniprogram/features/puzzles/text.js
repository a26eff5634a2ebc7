// What is said of a puzzle, of a go at it, and of a challenge. It says only what is proved.
const { words } = require('../../locale/index.js')
const { capitalised, joined } = require('../../locale/phrases.js')
const { Puzzle } = require('../../wuziqi/puzzle.js')

/** @typedef {{ tries: number, isHinted: boolean }} Reply how a friend's challenge went */

/** Such as "黑先，三步胜". @param {PuzzleData} puzzle */
function taskText({ turn, goal, moves }) {
  const said = words().attempt
  return said.task(said.first[turn], goal === 'win' ? said.winIn(moves) : said.defend)
}

/**
 * What is happening, or what to do next.
 * @param {import('./attempt.js').Attempt} attempt
 * @param {boolean} [isAnalysed] whether a defence is known to hold. The solver alone rules out no quiet move
 */
function attemptText(attempt, isAnalysed = false) {
  const [said, { state, verdict, cause, movesLeft }] = [words().attempt, attempt]
  const [{ goal, moves }, { hint, hasNone }] = [attempt.puzzle, attempt.solutions]
  if (state === 'solved') return goal === 'win' || isAnalysed ? said.solved[goal] : said.stopped
  if (state === 'unsolvable') return said.unsolvable[goal]
  if (state === 'judging' || state === 'undecided') return said[state]
  if (state === 'answering' && cause) return said.wrong[cause](moves)
  if (state === 'answering' && verdict === 'right') return goal === 'win' ? said.right : said.blocked
  if (state === 'solving' && hasNone) return said.hopeless
  if (state === 'solving' && hint !== 'none') return said.hints[hint]
  if (verdict === 'slower') return said.slower
  if (verdict === 'wrong') return said.again
  if (goal === 'defend') return verdict === 'right' ? said.blocked : said.defending
  return verdict === 'right' ? said.goOn(movesLeft) : said.winning(movesLeft)
}

/** What a club would call it. @param {import('./lists.js').Chapter} chapter */
function chapterTerm({ goal, rule, by, moves: [least, most] }) {
  const { puzzles, attempt, game } = words()
  const wins = least === most ? attempt.winIn(least) : puzzles.winRange(least, most)
  // The shortest wins have no method worth naming.
  const method =
    rule === 'renju' && by !== 'foul' ? game.rules.renju : goal === 'win' && most > 2 && puzzles.by[by]
  return joined([capitalised(goal === 'defend' ? puzzles.defend(wins) : wins), method])
}

/** @param {PuzzleData} puzzle @param {Reply | null} [reply] */
function challengeTitle(puzzle, reply) {
  const [said, task] = [words().attempt, taskText(puzzle)]
  return reply ? joined([said.reply(reply.tries, reply.isHinted), task]) : said.challenge(task)
}

/** @param {PuzzleData} puzzle @param {Reply | null} [reply] without one, the code is the puzzle's own */
const challengeCode = (puzzle, reply) =>
  Puzzle.toCode(Object.assign({}, puzzle, { tries: reply ? reply.tries : null }))

module.exports = { attemptText, challengeCode, challengeTitle, chapterTerm, taskText }
