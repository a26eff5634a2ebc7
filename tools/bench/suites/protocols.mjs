// Whether the computer takes each step of an opening protocol within its time.
import { Failure } from '../../build/project.mjs'
import { runScript } from '../../host/script.mjs'

const SCRIPT = new URL('../scripts/protocols.mjs', import.meta.url)
const MOST_SLICE_MILLIS = 50
const RUNS = [
  { grade: 10, millis: 2000, bound: 2220 },
  { grade: 10, millis: 50, bound: 75 },
  { grade: 9, millis: 60_000, bound: 2000 },
]

/** @param {{ engines: ('node' | 'jsc')[] }} options */
export default function ({ engines }) {
  // The slowest engine says the most, and a run takes half a minute in any.
  const engine = engines[engines.length - 1]
  const rows = RUNS.map(({ grade, millis, bound }) => {
    const { step, slice } = runScript(engine, SCRIPT, { grade, millis })
    return { grade, given: millis, step: Math.round(step), bound, slice: Math.round(slice) }
  })
  console.log(`\nThe opening protocols in ${engine}: the longest step and the longest slice, in ms`)
  console.table(rows)
  const late = rows.find(({ step, bound, slice }) => step > bound || slice > MOST_SLICE_MILLIS)
  if (late)
    throw new Failure(`At grade ${late.grade}, given ${late.given} ms, a step or a slice took too long`)
}
