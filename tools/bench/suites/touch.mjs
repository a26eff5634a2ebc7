// A touch's frame and an animation's frame against a full redraw, on a board with 200 stones.
import { Failure } from '../../build/project.mjs'
import { runScript } from '../../host/script.mjs'

const SCRIPT = new URL('../scripts/touch.mjs', import.meta.url)
const MOST = 1 / 5

/** @param {{ engines: ('node' | 'jsc')[] }} options */
export default function ({ engines }) {
  const runs = engines.flatMap((engine) =>
    ['freestyle', 'renju'].map((rule) => ({
      name: `${engine}, ${rule}`,
      ...runScript(engine, SCRIPT, { rule }),
    })),
  )

  const rows = runs.flatMap((run) =>
    ['touch', 'animation'].map((kind) => ({ ...run, name: `${run.name}, ${kind}`, frame: run[kind] })),
  )

  console.log(
    "\nA touch's mean frame and an animation's dearest, against a redraw of 200 stones (at most 20%)",
  )
  console.table(
    Object.fromEntries(
      rows.map(({ name, forbidden, frame, redraw }) => [
        name,
        {
          'forbidden points': forbidden,
          commands: compare(frame.commands, redraw.commands),
          microseconds: compare(frame.millis * 1000, redraw.millis * 1000),
        },
      ]),
    ),
  )

  const missed = rows.find(
    ({ frame, redraw }) => frame.commands > MOST * redraw.commands || frame.millis > MOST * redraw.millis,
  )
  if (missed) throw new Failure(`A frame costs more than a fifth of a redraw: ${missed.name}`)
}

/** @param {number} part @param {number} whole */
const compare = (part, whole) =>
  `${part.toFixed(1)} / ${whole.toFixed(0)} = ${((100 * part) / whole).toFixed(1)}%`
