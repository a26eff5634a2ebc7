// How soon a move in a shipped puzzle is answered, and how often the solver cannot decide in that time.
import { Failure } from '../../build/project.mjs'
import { runScript } from '../../host/script.mjs'
import { readPuzzles } from '../../puzzles/set.mjs'

const SCRIPT = new URL('../scripts/puzzles.mjs', import.meta.url)
/** One puzzle in so many is tried. */
const STRIDE = 20
const MOST_MILLIS = 500

/** @typedef {{ isAnswer: boolean, verdict: string, millis: number }} Try */

/** @param {{ engines: ('node' | 'jsc')[] }} options */
export default async function ({ engines }) {
  const puzzles = (await readPuzzles()).filter((_, index) => index % STRIDE === 0)
  const sample = puzzles.map(({ puzzle, answers }) => ({ puzzle, answers }))
  const rows = engines.map((engine) => {
    /** @type {Try[]} */
    const tries = runScript(engine, SCRIPT, sample)
    const times = tries.map((each) => each.millis).sort((a, b) => a - b)
    const others = tries.filter((each) => !each.isAnswer)
    const row = {
      'median, ms': Math.round(times[times.length >> 1]),
      'longest, ms': Math.round(times[times.length - 1]),
      'answers not called right': tries.filter((each) => each.isAnswer && each.verdict !== 'right').length,
      'other moves': others.length,
      undecided: others.filter((each) => each.verdict === 'unknown').length,
    }
    return { engine, row }
  })
  console.log(`\nJudging ${sample.length} puzzles: their answers, and three other moves in each`)
  console.table(Object.fromEntries(rows.map(({ engine, row }) => [engine, row])))
  for (const { engine, row } of rows) {
    if (row['longest, ms'] > MOST_MILLIS) throw new Failure(`In ${engine}, a move was answered too late`)
    if (row['answers not called right'] > 0) throw new Failure(`In ${engine}, an answer was not accepted`)
  }
}
