// Where the player left the path. The progress cannot tell, since a daily puzzle or a challenge is of any chapter.
const { lessonsDone } = require('../lessons/progress.js')
const { CHAPTERS, chapterOf, codesOf, nextAfter, tally } = require('./lists.js')
const { starsOf } = require('./progress.js')

/** @typedef {{ list: string, code: string }} Place a chapter's key and one of its puzzles, or the lessons */

/** @type {Place} */
const AT_LESSONS = { list: 'lessons', code: '' }

/** @type {Kind<Place>} if it is lost, the path goes on at its first stop that is not finished */
const BOOKMARK = {
  key: 'puzzles-bookmark',
  version: 1,
  isCache: true,
  read: ({ list, code }) => ({ list: String(list), code: String(code) }),
  merge: (ours) => ours,
}

/** @param {Store} store @param {Place} place */
function setBookmark(store, place) {
  store.open(BOOKMARK).write(place)
}

/**
 * What to do next; nothing once all is done.
 * @param {Store} store
 * @param {import('./progress.js').Progress} progress
 * @returns {Place | null}
 */
function placeToContinue(store, progress) {
  const [first, { done, total }] = [CHAPTERS[0].key, lessonsDone(store)]
  const { list, code } =
    store.open(BOOKMARK).read().value ||
    (tally(first, progress).solved > 0 ? { list: first, code: '' } : AT_LESSONS)
  const lessons = done < total ? AT_LESSONS : null
  if (lessons && !chapterOf(list)) return lessons
  if (codesOf(list, progress).includes(code) && starsOf(progress, code) === 0) return { list, code }
  return nextAfter(list, progress, code) || nextAfter(first, progress, '') || lessons
}

module.exports = { AT_LESSONS, placeToContinue, setBookmark }
