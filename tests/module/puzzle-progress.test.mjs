// Stars, lists and the daily puzzle.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { loadModule } from '../support/module.mjs'
import { fakeStorage, openStore } from '../support/store.mjs'

const wuziqi = await loadModule()
const { require, Puzzle } = wuziqi
const { PUZZLES, PuzzleProgress, starsOf } = require('features/puzzles/progress.js')
const { CHAPTERS, codesOf, nextAfter, nextIn, puzzleOfDay, tally } = require('features/puzzles/lists.js')
const { dayOf, millisToMidnight, streakOf } = require('features/puzzles/daily.js')
const { AT_LESSONS, placeToContinue, setBookmark } = require('features/puzzles/bookmark.js')
const { finishLesson } = require('features/lessons/progress.js')
const { LESSONS } = require('features/lessons/set.js')

const CHAPTER = CHAPTERS[0].key
const [A, B, C] = CHAPTERS[0].codes.split(' ')
const CLEAN = { stars: 3, spent: { mistakes: 0, hint: 0 }, hasErred: false }
const ERRED = { stars: 2, spent: { mistakes: 1, hint: 0 }, hasErred: true }
const SHOWN = { stars: 1, spent: { mistakes: 0, hint: 3 }, hasErred: false }

function launch(storage) {
  const opened = openStore(require, storage)
  return { ...opened, progress: new PuzzleProgress(opened) }
}

test('the best stars are kept, and a failed puzzle stays listed until it is solved cleanly', () => {
  const { progress, storage } = launch()
  progress.spend(A, ERRED.spent)
  progress.solve(A, ERRED)
  progress.solve(B, { ...CLEAN, stars: 2, spent: { mistakes: 0, hint: 1 } })
  progress.solve(B, SHOWN)
  const done = launch(storage).progress.read()
  assert.deepEqual(
    [starsOf(done, A), starsOf(done, B), codesOf('failed', done).sort()],
    [2, 2, [A, B].sort()],
  )
  assert.deepEqual([tally(CHAPTER, done).stars, nextIn(CHAPTER, done), nextIn('failed', done, A)], [4, C, B])
  progress.solve(A, CLEAN)
  assert.deepEqual(codesOf('failed', progress.read()), [B])
})

test('nothing that is tried in a puzzle with three stars counts', () => {
  const { progress } = launch()
  progress.solve(A, CLEAN)
  progress.spend(A, ERRED.spent)
  assert.deepEqual(codesOf('failed', progress.read()), [])
  progress.solve(A, SHOWN)
  assert.deepEqual([starsOf(progress.read(), A), codesOf('failed', progress.read())], [3, []])
})

test('the stars of a puzzle that has left the set still count in its chapter', () => {
  const { progress } = launch()
  const [code, chapter] = ['WZT1sZuLiK7GC5CEpi2haD2W3', 'defend-1']
  progress.solve(code, CLEAN)
  const { stars, solved } = tally(chapter, progress.read())
  assert.deepEqual([stars, solved, codesOf(chapter, progress.read()).includes(code)], [3, 0, false])
})

test('what was spent survives a failed read and an older backup', () => {
  const { progress, storage, clock } = launch()
  progress.spend(A, SHOWN.spent)
  const backup = progress.read()
  storage.refuses = (call) => call === 'get'
  progress.spend(A, ERRED.spent)
  storage.refuses = () => false
  clock.advance(60_000)
  assert.deepEqual(launch(storage).progress.read().puzzles[A].spent, { mistakes: 1, hint: 3 })
  progress.solve(A, SHOWN)
  assert.deepEqual(PUZZLES.merge(progress.read(), backup), progress.read())
})

test('progress survives a set that is reordered, or that has lost a puzzle', (t) => {
  const { progress } = launch()
  progress.spend(A, ERRED.spent)
  progress.solve(B, CLEAN)
  const { codes } = CHAPTERS[0]
  t.after(() => (CHAPTERS[0].codes = codes))
  CHAPTERS[0].codes = `${C} ${B}`
  const done = progress.read()
  assert.deepEqual([tally(CHAPTER, done), nextIn(CHAPTER, done)], [{ total: 2, solved: 1, stars: 3 }, C])
  assert.equal(Puzzle.toCode(Puzzle.fromCode(codesOf('failed', done)[0])), A)
})

test('the last puzzle of a chapter leads to the next chapter', () => {
  const { progress } = launch()
  for (const code of codesOf(CHAPTER, progress.read()).slice(1)) progress.solve(code, CLEAN)
  assert.deepEqual(nextAfter(CHAPTER, progress.read(), B), { list: CHAPTER, code: A })
  assert.equal(nextAfter(CHAPTER, progress.read(), A).list, CHAPTERS[1].key)
})

test('a read that fails loses nothing', () => {
  const { progress, storage, clock } = launch()
  progress.solve(A, CLEAN, 100)
  storage.refuses = (call) => call === 'get'
  progress.solve(B, CLEAN, 101)
  storage.refuses = () => false
  clock.advance(60_000)
  const done = launch(storage).progress.read()
  assert.deepEqual([starsOf(done, A), starsOf(done, B), done.days], [3, 3, [100, 101]])
})

test('a backup merges to the better stars and the later lists, and twice is the same as once', () => {
  const { progress, clock } = launch()
  progress.addOwn(C)
  progress.solve(A, ERRED, 7)
  const backup = progress.read()
  clock.shift(-1e9)
  progress.remove(C, 'isOwn')
  progress.addOwn(C)
  progress.solve(A, CLEAN, 8)
  for (const merged of [PUZZLES.merge(progress.read(), backup), PUZZLES.merge(backup, progress.read())]) {
    assert.deepEqual(merged, progress.read())
    assert.deepEqual([codesOf('own', merged), codesOf('failed', merged)], [[], []])
    assert.deepEqual(PUZZLES.merge(merged, backup), merged)
  }
  assert.ok(require('features/records/backup.js').KINDS.includes(PUZZLES))
})

test("only the latest 500 of the player's own are kept", () => {
  const { progress, clock } = launch()
  for (let index = 0; index <= 500; index += 1) {
    clock.advance(1)
    progress.addOwn(`WZT1-${index}`)
  }
  const own = codesOf('own', progress.read())
  assert.deepEqual([own.length, own[0], own.at(-1)], [500, 'WZT1-500', 'WZT1-1'])
})

test('the sample opens whole, and a damaged value is refused', () => {
  const sample = JSON.parse(readFileSync(new URL('../samples/puzzles-1.json', import.meta.url), 'utf8'))
  const done = launch(fakeStorage({ puzzles: sample })).progress.read()
  assert.deepEqual({ version: 1, ...done }, sample)
  assert.deepEqual(
    Object.keys(done.puzzles).map((code) => Puzzle.fromCode(code).goal),
    ['win', 'defend'],
  )
  const entry = done.puzzles[codesOf('own', done)[0]]
  for (const damage of [
    { days: ['1'] },
    { puzzles: null },
    { puzzles: { constructor: entry } },
    { puzzles: { [A]: { ...entry, stars: 4 } } },
    { puzzles: { [A]: { ...entry, spent: { mistakes: -1, hint: 0 } } } },
    { puzzles: { [A]: { ...entry, first: 3 } } },
  ]) {
    assert.throws(() => PUZZLES.read({ ...sample, ...damage }, 1), /damaged/)
  }
})

test('the sample with tries and hints opens whole', () => {
  const sample = JSON.parse(readFileSync(new URL('../samples/puzzles-1-spent.json', import.meta.url), 'utf8'))
  assert.deepEqual({ version: 1, ...launch(fakeStorage({ puzzles: sample })).progress.read() }, sample)
})

test('a day ends at midnight in China, and the streak lasts through today', () => {
  const midnight = Date.UTC(2026, 11, 31, 16)
  const today = dayOf(midnight)
  assert.deepEqual([dayOf(midnight - 1), today], [today - 1, Date.UTC(2027, 0, 1) / 86_400_000])
  assert.deepEqual([millisToMidnight(midnight - 1), millisToMidnight(midnight)], [1, 86_400_000])
  const days = [today - 4, today - 2, today - 1]
  assert.deepEqual(
    [streakOf(days, today), streakOf([...days, today], today), streakOf(days, today + 1)],
    [2, 3, 0],
  )
})

test('no daily puzzle repeats within a year', () => {
  const first = dayOf(Date.UTC(2027, 0, 1))
  const codes = Array.from({ length: 1000 }, (_, day) => puzzleOfDay(first + day))
  assert.ok(codes.every((code, day) => !codes.slice(day + 1, day + 367).includes(code)))
})

test('every chapter has a name in both languages, and an emblem', () => {
  const keys = ['lessons', ...CHAPTERS.map(({ key }) => key)]
  const emblems = readFileSync(new URL('../../miniprogram/pages/kit/emblems.wxss', import.meta.url), 'utf8')
  for (const language of ['en', 'zh'])
    assert.deepEqual(Object.keys(require(`locale/${language}.js`).puzzles.stops), keys)
  for (const key of keys) assert.match(emblems, new RegExp(`^\\.emblem-${key}[ ,]`, 'm'))
})

test('the path goes on from its bookmark, round to what was skipped, and ends when all is done', () => {
  const { store } = openStore(require, fakeStorage())
  const after = (codes) =>
    placeToContinue(store, {
      days: [],
      puzzles: Object.fromEntries(codes.map((code) => [code, { stars: 1 }])),
    })
  const [all, last] = [CHAPTERS.flatMap(({ key }) => codesOf(key)), CHAPTERS.at(-1).key]
  assert.deepEqual([after([]), after([A])], [AT_LESSONS, { list: CHAPTER, code: B }])
  setBookmark(store, { list: last, code: all.at(-1) })
  assert.deepEqual(after([]), { list: last, code: all.at(-1) })
  assert.deepEqual([after(codesOf(last)), after(all)], [{ list: CHAPTER, code: A }, AT_LESSONS])
  setBookmark(store, AT_LESSONS)
  for (const key of Object.keys(LESSONS)) finishLesson(store, key)
  assert.deepEqual([after([]), after(all)], [{ list: CHAPTER, code: A }, null])
})
