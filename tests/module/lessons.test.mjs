// The lessons, through their controller.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { manualComputer } from '../support/computer.mjs'
import { loadModule } from '../support/module.mjs'
import { at, nameOf } from '../support/points.mjs'
import { fakeStorage, openStore } from '../support/store.mjs'

const wuziqi = await loadModule()
const { require } = wuziqi
const { Lesson } = require('features/lessons/lesson.js')
const {
  LESSONS_DONE,
  finishedLessons,
  lessonsDone,
  takeLessonOffer,
} = require('features/lessons/progress.js')
const { LESSONS, LESSON_LINES } = require('features/lessons/set.js')

function openLessons(storage) {
  const [opened, computer] = [openStore(require, storage), manualComputer(wuziqi, 4000)]
  const lesson = new Lesson({ ...opened, computer, onFrame() {}, onChange() {}, onAttempt() {} })
  lesson.start()
  function play(point) {
    lesson.attempt.afterTouch(lesson.attempt.game.play(point))
    computer.work()
    opened.clock.advance(10_000)
  }
  /** Follows the solver's answers, after the marked one where there is that. */
  function solve() {
    const { attempt, index, key } = lesson
    if (index === 0) play(at(LESSONS[key].example, LESSON_LINES))
    for (let turns = 0; attempt.state === 'solving' && turns < 9; turns += 1) {
      computer.work()
      play(attempt.solutions.after(attempt.game.moves()).line[0])
    }
    assert.deepEqual([attempt.state, attempt.spent.mistakes], ['solved', 0], `${key} ${index}`)
  }
  return { ...opened, lesson, play, solve }
}

test('every exercise can be solved in its stated moves, and the marked answers are right', () => {
  const { lesson, solve, store } = openLessons()
  do {
    const { game, puzzle } = lesson.attempt
    const made = new wuziqi.Engine().makePuzzle(game, { goal: puzzle.goal, millis: 60_000 })
    assert.equal(made.puzzle.moves, puzzle.moves, `${lesson.key} ${lesson.index}`)
    solve()
    if (lesson.index === 0) assert.equal(nameOf(game.moves()[0], LESSON_LINES), LESSONS[lesson.key].example)
  } while (lesson.next())
  assert.deepEqual(lessonsDone(store), { done: 11, total: 11 })
})

test('every lesson has a name and a text for each exercise, in both languages', () => {
  for (const language of ['en', 'zh']) {
    const { lessons, morals } = require(`locale/${language}.js`).lesson
    assert.deepEqual(Object.keys(morals), Object.keys(LESSONS))
    assert.deepEqual(
      Object.entries(lessons).map(([key, texts]) => [key, texts.length - 1]),
      Object.entries(LESSONS).map(([key, { exercises }]) => [key, exercises.length]),
    )
  }
})

test('a lesson counts once its last exercise is solved, and the next launch goes on from there', () => {
  const storage = fakeStorage(
    JSON.parse(readFileSync(new URL('../samples/lessons-1.json', import.meta.url), 'utf8')),
  )
  const { lesson, solve, store } = openLessons(storage)
  assert.equal(lesson.key, 'block-four')
  for (const finished of [2, 2, 3]) {
    solve()
    assert.equal(lessonsDone(store).done, finished)
    lesson.next()
  }
  assert.equal(openLessons(storage).lesson.key, 'open-four')
  assert.deepEqual(finishedLessons(store), ['five', 'block-four', 'fouls'])
  assert.ok(require('features/records/backup.js').KINDS.includes(LESSONS_DONE))
})

test('the lessons are offered once, and only to a new player', () => {
  const storage = fakeStorage()
  const offer = (isNew) => takeLessonOffer(openStore(require, storage).store, () => isNew)
  assert.deepEqual([offer(false), offer(true), offer(true)], [false, true, false])
})
