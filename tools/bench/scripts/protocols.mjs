// Lets the computer take both seats of each protocol's opening, and times every step and every slice.

const GAMES = [
  { protocol: 'swap2' },
  { protocol: 'swap2', size: 22 },
  { protocol: 'yamaguchi' },
  // The book does not cover this rule.
  { protocol: 'yamaguchi', rule: 'freestyle' },
  { protocol: 'soosyrv-8' },
  { protocol: 'taraguchi-10' },
]

/**
 * @param {Record<string, any>} shipped
 * @param {{ grade: number, millis: number }} options
 * @returns {{ step: number, slice: number }} the longest of each, in milliseconds
 */
export default function ({ Game, Engine, now }, options) {
  const longest = { step: 0, slice: 0 }
  const engine = new Engine()
  for (const [seed, settings] of GAMES.entries()) {
    const game = new Game(settings)
    // Building the tables is never cut short, and the suite `engine` times it.
    engine.bestAction(game, options)
    while (game.phase().opening) {
      const [start, task] = [now(), engine.start('bestAction', game, { ...options, seed })]
      for (let isDone = false; !isDone;) {
        const sliceStart = now()
        isDone = task.run(20)
        longest.slice = Math.max(longest.slice, now() - sliceStart)
      }
      game.act(task.finish())
      longest.step = Math.max(longest.step, now() - start)
    }
    game.free()
  }
  engine.free()
  return longest
}
