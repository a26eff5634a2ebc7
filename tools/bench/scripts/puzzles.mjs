// Judges each puzzle's answers, and three other moves beside the player's stones.

/** @typedef {{ col: number, row: number }} Point */

const OTHER_MOVES = 3

/**
 * @param {Record<string, any>} shipped
 * @param {{ puzzle: Record<string, any>, answers: Point[] }[]} sample
 */
export default function ({ Game, Engine, now }, sample) {
  const engine = new Engine()
  return sample.flatMap(({ puzzle, answers }) => {
    const { size, rule, black, white, turn, goal, moves } = puzzle
    const game = new Game({ size, rule, setup: { black, white, turn } })
    /** @type {Point[]} */
    const taken = [...black, ...white, ...answers, ...game.forbiddenPoints()]
    const isFree = (/** @type {Point} */ { col, row }) =>
      col < size && !taken.some((point) => point.col === col && point.row === row)
    const beside = puzzle[turn].map((/** @type {Point} */ { col, row }) => ({ col: col + 1, row }))
    const tries = [...answers, ...beside.filter(isFree).slice(0, OTHER_MOVES)].map((point, index) => {
      game.play(point)
      const start = now()
      const { verdict } = engine.judge(game, { goal, moves })
      const millis = now() - start
      game.undo()
      return { isAnswer: index < answers.length, verdict, millis }
    })
    game.free()
    return tries
  })
}
