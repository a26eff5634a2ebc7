// Small puzzles whose every answer can be seen by eye.
import { points } from './points.mjs'

const puzzle = (black, white, more) => ({
  size: 15,
  rule: 'freestyle',
  black: points(black),
  white: points(white),
  turn: 'black',
  goal: 'win',
  tries: null,
  ...more,
})

/** An open three: `g8` and `k8` both win in two. The four at `f8` or `l8` is blocked, and then nothing is left. */
export const OPEN_THREE = puzzle('h8 i8 j8', 'a1 o1 a15', { moves: 2 })

/** As above, with a four at `c5` that only puts the win off. */
export const WITH_SPARE_FOUR = puzzle('h8 i8 j8 c2 c3 c4', 'c1 o1 a15 o15 m1 e15', { moves: 2 })

/** White must stop the open three, at `g8` or `k8`. */
export const DEFENCE = puzzle('h8 i8 j8', 'a1 o1', { turn: 'white', goal: 'defend', moves: 2 })

/** White's four at `g7` can be blocked only at `h8`, which renju forbids as an overline. */
export const FOUL_TRAP = puzzle('e8 f8 g8 i8 j8 c3', 'd4 e5 f6 a15 o15', {
  rule: 'renju',
  turn: 'white',
  moves: 2,
})

export const NO_SOLUTION = puzzle('h8', 'a1', { moves: 3 })
