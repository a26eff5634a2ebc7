// Reviews games in slices with the shipped wasm, as a page does, and times what the player waits for.

const SLICE_MILLIS = 20

/**
 * @param {Record<string, any>} shipped
 * @param {{ games: { size: number, rule: string, moves: number[][] }[], millis: number }} input
 */
export default function ({ Game, Engine, now }, { games, millis }) {
  return games.map(({ size, rule, moves }) => {
    const game = new Game({ size, rule })
    for (const [col, row] of moves) game.play({ col, row })
    // A new engine, so that building its tables is part of the wait.
    const [start, engine] = [now(), new Engine()]
    const task = engine.start('review', game, { millis })
    let [firstNote, longestSlice, isDone] = [0, 0, false]
    while (!isDone) {
      const before = now()
      isDone = task.run(SLICE_MILLIS)
      longestSlice = Math.max(longestSlice, now() - before)
      if (!firstNote && task.progress()?.notes.length > 0) firstNote = now() - start
    }
    task.finish()
    const done = now() - start
    engine.free()
    game.free()
    return { firstNote: firstNote || done, done, longestSlice }
  })
}
