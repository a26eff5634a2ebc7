// The lessons' positions, on nine lines so that the points are easy to touch. The solver judges them as puzzles.

/**
 * @typedef {object} Exercise
 * @property {string} moves the game so far, as move text
 * @property {'win' | 'defend'} goal
 * @property {number} length the winner's moves up to the five
 */

/**
 * @typedef {object} Contents
 * @property {string} example an answer to the first exercise, which is marked on the board
 * @property {Exercise[]} exercises
 * @property {Rule} [rule] freestyle by default
 */

/** @type {(length: number, moves: string) => Exercise} */
const win = (length, moves) => ({ moves, goal: 'win', length })
/** @type {typeof win} */
const defend = (length, moves) => ({ moves, goal: 'defend', length })

const LESSON_LINES = 9

/** @type {Record<string, Contents>} in order. The keys are stored, so they never change */
const LESSONS = {
  five: {
    example: 'g5',
    exercises: [
      win(1, 'c5 b5 d5 d4 e5 e6 f5 g3'),
      win(1, 'c3 b2 d4 d5 e5 e4 f6 f4'),
      win(1, 'e2 d4 e3 f5 e5 d6 e6 e7'),
    ],
  },
  'block-four': {
    example: 'g5',
    exercises: [
      defend(1, 'b5 c5 d4 d5 e6 e5 g3 f5'),
      defend(1, 'd4 c7 e6 d6 g6 f4 b8 g3'),
      win(1, 'c3 b3 d3 c6 e3 d6 b6 e6 f3 f6'),
    ],
  },
  'open-four': {
    example: 'g5',
    exercises: [
      win(2, 'd5 d4 e5 e6 f5 g3'),
      win(2, 'd6 d4 e5 f6 f4 b8'),
      win(2, 'c3 b3 d3 d5 e4 f4 e3 g6 e5 c6'),
    ],
  },
  'open-three': {
    example: 'c5',
    exercises: [
      defend(2, 'd4 d5 e6 e5 g3 f5'),
      defend(2, 'd5 d4 e4 e5 g4 f6'),
      defend(2, 'b2 c2 d5 d2 f5 e2 e4 e6 d7 f6 g3 g6'),
    ],
  },
  'split-three': {
    example: 'e5',
    exercises: [defend(2, 'd4 c5 e6 d5 g3 f5'), defend(2, 'd4 e3 f5 e4 c7 e6'), win(2, 'c3 d5 e5 e4 f6 g5')],
  },
  'double-three': {
    example: 'e5',
    exercises: [
      win(3, 'c5 c4 d5 f3 e3 d7 e4 g6'),
      win(3, 'd4 d5 f6 e7 d6 f5 f4 e3'),
      defend(3, 'c4 c5 f3 d5 d4 e3 g6 e4'),
    ],
  },
  'four-three': {
    example: 'e5',
    exercises: [win(3, 'b5 a5 c5 c4 d5 f3 e3 d7 e4 g7'), win(3, 'c3 b2 d4 g4 e5 e4 f4 d5 f5 c6')],
  },
  fours: {
    example: 'e7',
    exercises: [
      win(4, 'b7 a7 c7 e8 d7 d5 e6 d6 e5 h2 c4 h3 d4 h4'),
      win(5, 'e5 e4 f5 g5 d5 c5 d6 d4 f4 g3 e6 f6 d7 g4'),
    ],
  },
  counter: {
    example: 'c5',
    exercises: [defend(2, 'c2 c1 c3 d5 c4 e5 d6 f6 e4 f7 g3 f5'), defend(2, 'g6 c2 h6 c4 i6 d4 e4 e5 d5 c3')],
  },
  fouls: {
    rule: 'renju',
    example: 'g2',
    exercises: [
      win(1, 'b5 b2 c5 c4 d5 e6 f5 h7 g5 d7 c2 g3 d2 a8 e2 i4 f2 f8'),
      win(2, 'c5 h8 d5 g7 e3 b3 e4 f6 i9'),
      win(2, 'b5 a5 c5 b8 d5 c7 e2 e1 e3 h7 e4 d6 a9'),
    ],
  },
  swaps: {
    example: 'f5',
    exercises: [win(3, 'd5 d6 e5 b8 f4 h2 f3 h8'), defend(2, 'd5 a9 e5 i9 f5')],
  },
}

module.exports = { LESSONS, LESSON_LINES }
