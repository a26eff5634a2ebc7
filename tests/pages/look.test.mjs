// The chosen look reaches the boards and pictures that are not the player's own games.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { THUMBNAIL } from '../support/driver.mjs'
import { loadModule } from '../support/module.mjs'
import { openPhone } from '../support/phone.mjs'
import { isWood } from '../support/play.mjs'
import { DEFENCE } from '../support/puzzles.mjs'

test('a lesson and the pictures of an import have the chosen look', async (t) => {
  const phone = await openPhone(t, { path: '/pages/import/import' })
  const seen = []
  for (const theme of ['wood', 'paper']) {
    await phone.setStorage({ settings: { version: 1, theme } })
    await phone.restart('/pages/import/import')
    await phone.offerFile('games.sgf', '(;B[aa])(;B[bb])')
    await phone.tap('#file')
    await phone.untilShown('#game-1')
    const picture = await phone.style(`#game-0 ${THUMBNAIL}`, 'backgroundImage')
    await phone.restart('/pages/lesson/lesson')
    await phone.until(() => phone.text('#text'))
    seen.push({ picture, isWooden: isWood((await phone.pixels()).at({ x: 100, y: 6 })) })
  }
  assert.notEqual(seen[0].picture, seen[1].picture)
  assert.deepEqual([seen[0].isWooden, seen[1].isWooden], [true, false])
})

test('on paper a puzzle says which mark is the player’s', async (t) => {
  const storage = { settings: { version: 1, theme: 'paper' } }
  const code = (await loadModule()).Puzzle.toCode(DEFENCE)
  const phone = await openPhone(t, { path: `/pages/puzzle/puzzle?code=${code}`, storage })
  await phone.untilShown('#rule')
  assert.equal(await phone.text('#rule'), '你是○ 方 · 无禁手')
})
