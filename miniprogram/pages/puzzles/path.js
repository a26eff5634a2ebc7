// The lessons and the chapters as stops along one road, in stages from easy to hard.
const { lessonsDone } = require('../../features/lessons/progress.js')
const { AT_LESSONS } = require('../../features/puzzles/bookmark.js')
const { CHAPTERS, tally } = require('../../features/puzzles/lists.js')
const { chapterTerm } = require('../../features/puzzles/text.js')
const { words } = require('../../locale/index.js')

const STAGES = ['meadow', 'forest', 'lake', 'peak']

/** By how far ahead one must look. @param {import('../../features/puzzles/lists.js').Chapter} chapter */
const stageOf = ({ moves: [least, most] }) => STAGES[most <= 2 ? 0 : least <= 3 ? 1 : least <= 5 ? 2 : 3]

/**
 * @param {Store} store
 * @param {import('../../features/puzzles/progress.js').Progress} progress
 */
function stagesOf(store, progress) {
  const [said, { done, total }] = [words().puzzles, lessonsDone(store)]
  const lessons = {
    key: AT_LESSONS.list,
    stage: STAGES[0],
    term: said.lessons,
    solved: done,
    total,
    stars: 0,
  }
  const chapters = CHAPTERS.map((chapter) => {
    const { key } = chapter
    return Object.assign({ key, stage: stageOf(chapter), term: chapterTerm(chapter) }, tally(key, progress))
  })
  // The road bends once for each stage's sign and once for each stop.
  let bends = 0
  const nextSide = () => (bends++ % 2 ? 'left' : 'right')
  return STAGES.map((key) => ({
    key,
    name: said.stages[key][0],
    detail: said.stages[key][1],
    side: nextSide(),
    stops: [lessons, ...chapters]
      .filter(({ stage }) => stage === key)
      .map((stop) =>
        Object.assign(
          { name: said.stops[stop.key], side: nextSide(), isDone: stop.solved === stop.total },
          stop,
        ),
      ),
  }))
}

module.exports = { stagesOf }
