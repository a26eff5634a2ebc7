// A newcomer's first lesson, by touch.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { SCREENS, openPhone } from '../support/phone.mjs'
import { isWood, openPlay } from '../support/play.mjs'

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

async function openLesson(t, key) {
  const phone = await openPhone(t, { ...SCREENS.small, path: '/pages/lesson/lesson' })
  await phone.untilText('#text', /./)
  await phone.tap(`#lesson-${key}`)
  return phone
}

test('a lesson’s text follows the moves, and a refused touch is explained beside the board', async (t) => {
  const phone = await openLesson(t, 'counter')
  await phone.place('c2')
  await phone.untilShown('#notice')
  assert.deepEqual(await phone.toasts(), [])
  await phone.place('c5')
  await phone.untilText('#text', /挡住剩下的威胁/)
  await phone.tap('#restart')
  await phone.untilText('#text', /两个活三/)

  await phone.tap('#lesson-open-four')
  await phone.place('g5')
  await phone.untilText('#text', /再下一步，连成五个/)
  await phone.place((await phone.moves()).includes('c5') ? 'h5' : 'c5')
  await phone.untilText('#text', /只挡得住一头/)
})

test('White is shown the forbidden point that the lesson speaks of', async (t) => {
  const phone = await openLesson(t, 'fouls')
  const isMarked = async () => !isWood(await phone.colourAt('e5'))
  await phone.place('g2')
  await phone.tap('#next')
  await phone.untilText('#step', /^2/)
  assert.equal(await isMarked(), true)
  await phone.place('d4')
  await phone.untilText('#text', /再下一步/)
  await phone.place('e5')
  await phone.tap('#next')
  await phone.untilText('#text', /四四/)
  assert.equal(await isMarked(), true)
})
