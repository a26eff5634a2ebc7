// Real fingers, a mouse and a keyboard on the play page, and what they leave on the canvas.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { keys, narration, send } from '../support/desktop.mjs'
import { isBlue, openPlay, savedGame } from '../support/play.mjs'
import { points, seeded } from '../support/points.mjs'

async function assertEqualsRedraw(phone, when) {
  await phone.rest()
  const patched = await phone.pixels()
  await phone.board(({ component, shown }) => component.apply(shown.redraw()))
  assert.equal(patched.differences(await phone.pixels()), 0, when)
}

test('the preview shows beyond a thumb, slides, and costs no setData or timer', async (t) => {
  const phone = await openPlay(t)
  const [from, to] = [await phone.spot('h8'), await phone.spot('j6')]
  await phone.clearLogs()
  await phone.advance(5000)
  assert.deepEqual([await phone.log('canvas'), (await phone.status()).timers], [[], 0])

  await phone.touchStart(from)
  for (const name of ['a8', 'o8', 'h15', 'h1']) assert.ok(isBlue(await phone.colourAt(name)), name)
  await phone.touchMove(to)
  assert.deepEqual([isBlue(await phone.colourAt('a8')), isBlue(await phone.colourAt('a6'))], [false, true])
  assert.deepEqual(await phone.log('setData'), [])
  await phone.touchEnd()
  assert.equal(await phone.moves(), 'j6')
})

test('a tap exactly between two points puts one stone where the preview was', async (t) => {
  const phone = await openPlay(t)
  const [left, right] = [await phone.spot('h8'), await phone.spot('i8')]
  await phone.touchStart({ x: (left.x + right.x) / 2, y: left.y })
  const previewed = isBlue(await phone.colourAt('h1')) ? 'h8' : 'i8'
  assert.ok(isBlue(await phone.colourAt(`${previewed[0]}1`)))
  await phone.touchEnd()
  assert.equal(await phone.moves(), previewed)
})

test('a second finger, a cancel and a lift off the board place nothing', async (t) => {
  const phone = await openPlay(t)
  await phone.touchStart(await phone.spot('h8'), 0)
  await phone.touchStart(await phone.spot('c3'), 1)
  await phone.touchEnd(1)
  await phone.touchEnd(0)
  await phone.touchStart(await phone.spot('d4'))
  await phone.touchCancel()
  await phone.touchStart(await phone.spot('e1'))
  await phone.touchMove(await phone.pointOn('#near'))
  await phone.touchEnd()
  assert.deepEqual([await phone.moves(), await phone.toasts()], ['h8', []])
})

for (const faults of [{}, { touches: 'client-only' }, { touchEnd: 'no-changed-touches' }]) {
  test(`the stone is under the first finger, though a second rests (${Object.values(faults)})`, async (t) => {
    const phone = await openPlay(t, { faults })
    await phone.touchStart(await phone.spot('h8'), 0)
    await phone.touchStart(await phone.spot('c3'), 1)
    await phone.touchEnd(0)
    await phone.touchMove(await phone.spot('e3'), 1)
    await phone.touchEnd(1)
    assert.deepEqual([await phone.moves(), await phone.toasts()], ['h8', []])
  })
}

for (const id of [0, 3]) {
  test(`after a lost touch-end, finger ${id} can play`, async (t) => {
    const phone = await openPlay(t, { faults: { touchEnd: 'lost' } })
    await phone.place('h8')
    await phone.fault({ touchEnd: null })
    await phone.touchStart(await phone.spot('i8'), id)
    await phone.touchEnd(id)
    assert.equal(await phone.moves(), 'i8')
  })
}

for (const [pixelRatio, choices] of [
  [1, []],
  [2.75, ['#rule-renju', '#switch-numbers']],
  [3, ['#theme-paper', '#switch-confirm']],
]) {
  test(`at ratio ${pixelRatio}, any touches leave the canvas equal to a full redraw`, async (t) => {
    const phone = await openPlay(t, { pixelRatio })
    await phone.choose(...choices)
    const { below, next } = seeded(pixelRatio * 100)
    const box = await phone.box('wx-canvas')
    // Mostly in one corner, so that stones crowd each other and the coordinates.
    const somewhere = () => {
      const reach = box.width * (below(4) ? 0.4 : 1)
      return { x: box.x + 1 + next() * (reach - 2), y: box.y + 1 + next() * (reach - 2) }
    }
    let mostStones = 0
    for (let step = 1; step <= 48; step += 1) {
      const place = somewhere()
      await phone.tap(place)
      await phone.touchStart(place)
      if (below(3) === 0) await phone.touchMove(somewhere())
      if (step % 16 === 8) await assertEqualsRedraw(phone, `with a finger down, step ${step}`)
      await (below(5) ? phone.touchEnd() : phone.touchCancel())
      mostStones = Math.max(mostStones, (await phone.info()).moveCount)
      if (step % 10 === 0) await phone.tap('#undo')
      if (step === 44) await phone.board(({ component }) => component.reset())
      if (step % 16 === 0) await assertEqualsRedraw(phone, `step ${step}`)
    }
    assert.ok(mostStones >= 15, `only ${mostStones} stones were placed`)
  })
}

test('winning lines in all four directions come and go as in a full redraw', async (t) => {
  const setup = {
    black: points('a5 b5 d5 e5 c3 c4 c6 c7 a3 b4 d6 e7 a7 b6 d4 e3'),
    white: points('a4 d7 e4'),
  }
  const phone = await openPlay(t, { pixelRatio: 1, storage: await savedGame('', { setup }) })
  await phone.place('c5')
  // The four lines are drawn one after another.
  await phone.advance(3000)
  await assertEqualsRedraw(phone, 'won')
  assert.deepEqual(await phone.toasts(), ['黑棋胜利！'])
  await phone.tap('#undo')
  await assertEqualsRedraw(phone, 'undone')
})

test('a mouse previews in silence, and leaves nothing behind', async (t) => {
  const phone = await openPlay(t)
  const [bare, place] = [await phone.pixels(), await phone.centre('c3')]
  await phone.clearLogs()
  for (const leave of [() => send(phone, 'hover'), () => phone.hide().then(() => phone.show())]) {
    await send(phone, 'hover', place)
    assert.ok(isBlue(await phone.colourAt('o3')))
    assert.deepEqual([await phone.log('setData'), await phone.toasts(), await phone.moves()], [[], [], ''])
    await leave()
    assert.equal(bare.differences(await phone.pixels()), 0)
  }
})

test('a whole game is played by keyboard, and each step is said', async (t) => {
  const phone = await openPlay(t)
  await send(phone, 'focus')
  assert.equal(await narration(phone), 'H8，空位。方向键移动，回车键落子')
  for (const [pressed, said] of [
    ['Enter', '黑棋 H8'],
    ['Down', 'H7，空位'],
    ['Space', '白棋 H7'],
    ['Up Enter', 'H8，黑棋'],
    ['Right Enter Down Enter Right Up Enter Down Enter Right Up Enter Down Enter', '白棋 K7'],
    ['Right Up Enter', '黑棋 L8。黑棋胜利'],
    ['Left Down', 'K7，白棋'],
  ]) {
    await keys(phone, pressed)
    assert.equal(await narration(phone), said)
    await assertEqualsRedraw(phone, pressed)
  }
  assert.deepEqual(await phone.toasts(), ['黑棋胜利！'])
  const focused = await phone.pixels()
  await send(phone, 'blur')
  assert.notEqual(focused.differences(await phone.pixels()), 0)
  await assertEqualsRedraw(phone, 'blur')
})
