const SLICE_MILLIS = 10
const STEPS = 300

/**
 * Opens a file in slices, as a page does, then steps through its variations and through a short game.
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

  /** @param {any} walked @returns {number} the mean time of one step, with its frame and its `info` */
  function walk(walked) {
    const began = now()
    for (let step = 0; step < STEPS; step++) {
      const { next } = walked.info()
      if (next.length > 0) walked.choose((step * 7) % next.length)
      else walked.showMove(0)
    }
    return (now() - began) / STEPS
  }
  // The same moves, labels and comments could not be had in a short game, so it is the study's main line.
  const short = Study.fromGame(study.mainLine())
  const [step, shortStep] = [study, short].map((walked) => Math.min(walk(walked), walk(walked), walk(walked)))
  const writing = now()
  study.toRecord('sgf')
  return { open, longestSlice, reports: reports.size, step, shortStep, write: now() - writing }
}
