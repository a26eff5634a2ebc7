// How long the Computer keeps a touch waiting when it has no worker.
import { Failure } from '../../build/project.mjs'
import { runScript } from '../../host/script.mjs'

const SCRIPT = new URL('../scripts/slices.mjs', import.meta.url)
const MOST_MILLIS = 50
const JOBS = ['bestMove', 'analyse', 'solve', 'hint', 'review'].map((kind) => ({
  kind,
  options: { millis: 500 },
}))

/** @param {{ engines: ('node' | 'jsc')[] }} options */
export default function ({ engines }) {
  const rows = engines.flatMap((engine) =>
    JOBS.map((job) => {
      /** @type {number[]} */
      const sorted = runScript(engine, SCRIPT, job).sort(
        (/** @type {number} */ a, /** @type {number} */ b) => a - b,
      )
      const [median, longest] = [sorted[sorted.length >> 1], sorted[sorted.length - 1]].map(Math.round)
      return { engine, kind: job.kind, slices: sorted.length, median, longest }
    }),
  )
  console.log("\nThe computer on the page's thread: its slices on seven positions, in ms")
  console.table(rows)
  const late = rows.find(({ longest }) => longest > MOST_MILLIS)
  if (late) throw new Failure(`In ${late.engine}, a slice of ${late.kind} took over ${MOST_MILLIS} ms`)
}
