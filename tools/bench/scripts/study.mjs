const SLICE_MILLIS = 10
const WALKS = 50

/**
 * Opens a file in slices, as a page does, then steps through one variation: in the file, in a short file,
 * and as a plain Game, which has no marks to draw.
 * @param {Record<string, any>} shipped
 * @param {{ file: string, rule?: string }} input
 * @returns {Record<string, number>} milliseconds, but for the count of reports
 */
export default function ({ Study, now, readBytes }, { file, rule }) {
  const [bytes, reports] = [readBytes(file), new Set()]
  let longestSlice = 0
  /**
   * @template Result
   * @param {() => Result} call
   */
  function slice(call) {
    const start = now()
    const result = call()
    longestSlice = Math.max(longestSlice, now() - start)
    return result
  }
  const start = now()
  const task = slice(() => Study.startReading(bytes, { rule }))
  while (!slice(() => task.run(SLICE_MILLIS))) reports.add(task.progress())
  const study = slice(() => task.finish())
  const open = now() - start

  /** @type {number[]} the choices that lead down one variation */
  const path = []
  for (study.showMove(0); study.info().next.length > 0; study.choose(path[path.length - 1])) {
    path.push(Math.floor(study.info().next.length / 2))
  }
  // That variation alone, with the same labels and next moves on its way.
  const short = Study.fromRecord(study.toRecord('sgf'))
  short.showMove(0)
  for (const [depth, chosen] of path.entries()) {
    for (const [index] of short.info().next.entries()) {
      short.choose(index)
      for (; index !== chosen && short.info().next.length > 0; short.remove()) short.choose(0)
      short.showMove(depth)
    }
    short.choose(chosen)
  }
  const alone = Study.fromRecord(short.toRecord('sgf'))
  alone.showMove(0)
  path.forEach((chosen) => alone.choose(chosen))

  /** @param {any} walked @returns {number} the mean time of one step with its frame, in the fastest of some walks */
  function walk(walked) {
    const times = Array.from({ length: WALKS }, () => {
      walked.showMove(0)
      const began = now()
      path.forEach((_, depth) => walked.showMove(depth + 1))
      return (now() - began) / path.length
    })
    return Math.min(...times)
  }
  const [step, shortStep, gameStep] = [study, alone, study.position()].map(walk)
  const writing = now()
  study.toRecord('sgf')
  return { open, longestSlice, reports: reports.size, step, shortStep, gameStep, write: now() - writing }
}
