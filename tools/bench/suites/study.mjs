// Opening the corpus's large opening study, and stepping through it.
import { join } from 'node:path'
import { Failure } from '../../build/project.mjs'
import { runScript } from '../../host/script.mjs'

const SCRIPT = new URL('../scripts/study.mjs', import.meta.url)
const MOST_OPEN_MILLIS = 3000
const MOST_SLICE_MILLIS = 100

/** @param {{ engines: ('node' | 'jsc')[] }} options */
export default function ({ engines }) {
  const corpus = process.env.WUZIQI_CORPUS
  if (!corpus) return console.log('\nThe large study was skipped: WUZIQI_CORPUS is not set.')
  const file = join(corpus, 'records', 'gbk-opening-study.sgf')
  const rows = engines.flatMap((engine) =>
    [undefined, 'renju'].map((rule) => [
      `${engine}, ${rule ?? 'rule guessed'}`,
      runScript(engine, SCRIPT, { file, rule }),
    ]),
  )
  /** @param {Record<string, number>} row */
  const rounded = (row) =>
    Object.fromEntries(Object.entries(row).map(([name, value]) => [name, Number(value.toPrecision(3))]))
  console.log('\nMilliseconds for gbk-opening-study.sgf')
  console.table(Object.fromEntries(rows.map(([name, row]) => [name, rounded(row)])))
  for (const [name, { open, longestSlice }] of rows) {
    if (open > MOST_OPEN_MILLIS) throw new Failure(`The study takes over 3 s to open: ${name}`)
    if (longestSlice > MOST_SLICE_MILLIS) throw new Failure(`A slice takes over 100 ms: ${name}`)
  }
}
