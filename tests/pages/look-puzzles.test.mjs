// The path, a list, a puzzle and a lesson, at every size.
import { walk } from '../support/legible.mjs'
import { loadModule } from '../support/module.mjs'
import { openPhone } from '../support/phone.mjs'
import { DEFENCE, WITH_SPARE_FOUR } from '../support/puzzles.mjs'

const { Puzzle, require } = await loadModule()
const { dayOf } = require('features/puzzles/daily.js')
const { codesOf } = require('features/puzzles/lists.js')
const { LESSONS } = require('features/lessons/set.js')

/** A player who has finished the lessons and one chapter, and is in the middle of the next. */
function travelled() {
  const solved = [...codesOf('win-1'), ...codesOf('defend-1').slice(0, 12)]
  const entry = (stars, isFailed = false) => ({ stars, isFailed, isOwn: false, time: Date.now() })
  const puzzles = Object.fromEntries(solved.map((code, at) => [code, entry(3 - (at % 3), at < 3)]))
  const days = [1, 2, 3].map((ago) => dayOf(Date.now()) - ago)
  return { puzzles: { version: 1, puzzles, days }, lessons: { version: 1, done: Object.keys(LESSONS) } }
}

walk('the path and its lists', async (t, options, check) => {
  const phone = await openPhone(t, { ...options, path: '/pages/puzzles/puzzles', storage: travelled() })
  await phone.untilText('#task', /./)
  await check('path', phone)
  await phone.tap('#list-defend-1')
  await phone.untilShown('#tile-1')
  await check('chapter', phone)
  await phone.back()
  await phone.tap('#list-failed')
  await phone.untilShown('.star')
  await check('failed', phone)
})

walk('a puzzle', async (t, options, check) => {
  const pathOf = (puzzle) => `/pages/puzzle/puzzle?code=${Puzzle.toCode(puzzle)}`
  const phone = await openPhone(t, { ...options, path: pathOf(WITH_SPARE_FOUR) })
  await phone.untilShown('#rule')
  await check('challenge', phone)
  await phone.place('c5')
  await phone.untilText('#detail', /不算错|no mistake/)
  await check('slower', phone)
  await phone.setStorage({ settings: { version: 1, theme: 'paper' } })
  await phone.restart(pathOf({ ...DEFENCE, tries: 2 }))
  await phone.untilShown('#rule')
  await phone.place('g8')
  await phone.untilShown('#stars')
  await check('solved', phone)
})

walk('a lesson', async (t, options, check) => {
  const phone = await openPhone(t, { ...options, path: '/pages/lesson/lesson' })
  await phone.untilText('#text', /./)
  await phone.tap('#lesson-swaps')
  await check('lesson', phone)
  await phone.tap('#lesson-fouls')
  await phone.place('g2')
  await phone.untilShown('#next')
  await check('learnt', phone)
  await phone.tap('#next')
  await check('forbidden', phone)
})
