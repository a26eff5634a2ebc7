// A newcomer's first lesson, by touch.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { SCREENS } from '../support/phone.mjs'
import { openPlay } from '../support/play.mjs'

test('a new player is offered the lessons once, finishes one, and is corrected in the next', async (t) => {
  const phone = await openPlay(t, SCREENS.small)
  const [offer, board] = [await phone.box('#offer'), await phone.box('wx-canvas')]
  assert.ok(offer.y >= board.y + board.height)
  await phone.tap('#offer')

  assert.match(await phone.text('#text'), /点一下准星/)
  for (const [name, said] of [
    ['g5', /解出来了/],
    ['g7', /解出来了/],
    ['e4', /这一课学完了/],
  ]) {
    await phone.place(name)
    await phone.untilText('#feedback', said)
    await phone.tap('#next')
  }
  assert.match(await phone.text('#lesson-five'), /✓/)
  await phone.place('a1')
  await phone.untilText('#feedback', /守不住|已经收回/)
  await phone.advance(3000)
  assert.equal(await phone.moves(), '')
  assert.equal(await phone.overflows(), false)

  await phone.back()
  assert.equal(await phone.has('#offer'), false)
  await phone.restart()
  assert.equal(await phone.has('#offer'), false)
  await phone.restart('/pages/lesson/lesson')
  assert.match(await phone.text('#text'), /冲四/)
})
