// Lists, exports and imports on a full phone, to show that none of them holds up a tap.
import { Failure } from '../../build/project.mjs'
import { runScript } from '../../host/script.mjs'

const SCRIPT = new URL('../scripts/storage.mjs', import.meta.url)
const COUNTS = { games: 2000, friends: 200 }
const LONGEST_MILLIS = 100

/** @param {{ engines: ('node' | 'jsc')[] }} options */
export default function ({ engines }) {
  for (const engine of engines) {
    const rows = Object.entries(runScript(engine, SCRIPT, COUNTS, { cold: true }))
    console.log(
      `\nMilliseconds with ${COUNTS.games} past games and ${COUNTS.friends} friends’ games: ${engine}`,
    )
    const rounded = rows.map(([name, { longest, total }]) => [
      name,
      { 'longest block': Math.round(longest), 'in all': Math.round(total) },
    ])
    console.table(Object.fromEntries(rounded))
    const slow = rows.find(([, { longest }]) => longest > LONGEST_MILLIS)
    if (slow) throw new Failure(`To ${slow[0]} blocks for more than ${LONGEST_MILLIS} ms in ${engine}`)
  }
}
