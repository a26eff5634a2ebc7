// Real time passes too while these run, so readings are checked against a span that the test measures.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { openPlay } from '../support/play.mjs'

const HOUR = 3_600_000

async function watch(phone) {
  const began = await phone.idleMillis()
  return async (colour, advanced) => {
    const { used } = (await phone.info()).clocks[colour]
    const idle = (await phone.idleMillis()) - began
    assert.ok(used >= advanced - 1000 && used <= advanced + idle, `${colour} has used ${used}`)
  }
}

test('each side’s time runs on its own turn, from the first stone', async (t) => {
  const phone = await openPlay(t)
  await phone.advance(60_000)
  const assertUsed = await watch(phone)
  await phone.place('h8')
  await phone.advance(65_000)
  await phone.place('h9')
  await phone.advance(30_000)
  await assertUsed('white', 65_000)
  await assertUsed('black', 30_000)
  const seconds = Math.floor((await phone.info()).clocks.white.used / 1000)
  assert.equal(await phone.text('#far .clock'), `1:${String(seconds - 60).padStart(2, '0')}`)
})

test('clocks stop in the background and behind the sheet, and ignore the phone’s clock', async (t) => {
  const phone = await openPlay(t)
  const assertUsed = await watch(phone)
  await phone.place('h8')
  await phone.advance(20_000)
  await phone.hide()
  assert.equal((await phone.status()).timers, 0)
  await phone.advance(HOUR)
  await phone.show()
  await phone.tap('#more')
  await phone.advance(HOUR)
  await phone.tap('#done')
  for (const shift of [HOUR, -2 * HOUR]) {
    await phone.shiftClock(shift)
    await phone.advance(20_000)
  }
  await phone.shiftClock(HOUR)
  await phone.place('h9')
  await assertUsed('white', 60_000)
})

for (const [choice, millis] of [
  ['move-60s', 60_000],
  ['game-5m', 300_000],
]) {
  test(`with ${choice}, running out loses`, async (t) => {
    const phone = await openPlay(t)
    await phone.choose(`#limit-${choice}`)
    assert.equal(await phone.text('#far .clock'), `${millis / 60_000}:00`)
    await phone.place('h8')
    await phone.advance(millis - 30_000)
    assert.deepEqual(await phone.toasts(), [])
    await phone.advance(30_000)
    await phone.untilText('#detail', '白棋超时')
    assert.deepEqual(await phone.toasts(), ['黑棋胜利！'])
    assert.deepEqual([await phone.text('#far .clock'), (await phone.status()).timers], ['0:00', 0])
  })
}

test('no clock runs while a dialog covers the board', async (t) => {
  const phone = await openPlay(t)
  await phone.choose('#limit-move-60s')
  await phone.place('h8')
  await phone.tap('#restart')
  await phone.advance(HOUR)
  await phone.answer(false)
  await phone.fault({ storage: 'full' })
  await phone.place('h9')
  await phone.advance(HOUR)
  await phone.answer('知道了')
  assert.deepEqual([await phone.moves(), await phone.text('#status')], ['h8 h9', '轮到黑棋'])
  await phone.advance(60_000)
  assert.equal(await phone.text('#status'), '白棋胜利！')
})

test('with a time limit, an undo needs the other person’s consent', async (t) => {
  const phone = await openPlay(t)
  await phone.choose('#limit-move-60s')
  await phone.place('h8 h9')
  await phone.advance(20_000)
  await phone.tap('#undo')
  assert.match((await phone.log('modal'))[0].content, /黑棋同意/)
  await phone.answer('不同意')
  assert.equal(await phone.moves(), 'h8 h9')
  assert.ok((await phone.info()).clocks.black.left <= 40_000)
  await phone.tap('#undo')
  await phone.answer('同意')
  assert.equal(await phone.moves(), 'h8')
})

test('the player who resigned is the one who asks to take it back', async (t) => {
  const phone = await openPlay(t)
  await phone.choose('#limit-move-60s')
  await phone.place('h8 h9')
  await phone.press('#more #resign')
  await phone.answer(true)
  await phone.tap('#undo')
  assert.equal((await phone.lastModal()).title, '黑棋想悔棋')
})
