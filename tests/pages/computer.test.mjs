// One person against the computer.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { openPlay } from '../support/play.mjs'
import { points } from '../support/points.mjs'

async function openAgainstComputer(t, options) {
  const phone = await openPlay(t, options)
  // Keeps the page from taking over a held job while a slow test machine gets to its next step.
  if (options?.faults?.worker === 'slow') {
    await phone.evaluate(({ require }) => void (require('wuziqi/index.js').computer.link.onLate = () => {}))
  }
  await phone.tap('text=人机对战')
  return phone
}

const events = async (phone) =>
  (await phone.log('worker')).map(({ event, message }) => message?.type ?? event)

/** Sets a position out as "play on from here" does, with the player to move. */
function playOn(phone, names, opponent = 'computer') {
  return phone.evaluate(({ page }, offer) => page.match.playOn(offer), {
    options: {},
    moves: points(names),
    opponent,
  })
}

test('one tap brings the computer, which thinks in a worker and takes a moment', async (t) => {
  const phone = await openAgainstComputer(t, { faults: { worker: 'slow' } })
  await phone.place('h8')
  assert.deepEqual([await phone.text('#status'), await phone.has('.thinking')], ['电脑思考中…', true])
  await phone.place('a1')
  assert.deepEqual(await phone.toasts(), ['请等电脑下完'])
  await phone.fault({ worker: null })
  await phone.untilMoves(2)
  assert.deepEqual([await phone.text('#status'), await phone.has('.thinking')], ['轮到你了（黑棋）', false])
  assert.deepEqual((await events(phone)).slice(0, 2), ['create', 'load'])
  assert.ok((await phone.info()).clocks.white.used >= 400)

  await phone.tap('#near .undo')
  assert.equal(await phone.moves(), '')
})

test('the level and colour are chosen in the sheet, and each level keeps its score', async (t) => {
  const phone = await openAgainstComputer(t)
  await phone.choose('text=中级', '#colour-1')
  await phone.untilMoves(1)
  assert.equal(await phone.text('#far .name'), '电脑 · 中级')
  assert.equal(
    (await phone.log('worker')).findLast(({ message }) => message?.type === 'start').message.request.options
      .level,
    3,
  )
  await phone.place('a1')
  await phone.tap('#more')
  await phone.tap('#resign')
  await phone.answer(true)
  assert.deepEqual([await phone.toasts(), await phone.text('#far .score')], [['黑棋胜利！'], '胜 1 · 和 0'])
  await phone.choose('text=入门')
  assert.equal(await phone.text('#far .score'), '胜 0 · 和 0')
  await phone.choose('text=中级')
  assert.equal(await phone.text('#far .score'), '胜 1 · 和 0')
})

for (const [name, interrupt, left] of [
  ['undo', (phone) => phone.tap('#near .undo'), ''],
  ['reset', (phone) => phone.tap('#restart').then(() => phone.answer(true)), ''],
  ['hiding', (phone) => phone.hide(), 'h8'],
]) {
  test(`${name} stops the search but not the worker, and its late reply never lands`, async (t) => {
    const phone = await openAgainstComputer(t, { faults: { worker: 'slow' } })
    await phone.place('h8')
    await phone.until(async () => (await events(phone)).includes('done'))
    await interrupt(phone)
    assert.deepEqual([(await events(phone)).at(-1), (await phone.status()).worker], ['stop', true])
    await phone.fault({ worker: null })
    await phone.advance(5000)
    assert.deepEqual([await phone.moves(), (await phone.status()).timers], [left, 0])
  })
}

test('leaving the page ends the search and every timer', async (t) => {
  const phone = await openAgainstComputer(t, { faults: { worker: 'slow' } })
  await phone.place('h8')
  await phone.openCard('/pages/minimal/minimal')
  await phone.fault({ worker: null })
  const { worker, timers } = await phone.status()
  assert.deepEqual({ worker, timers }, { worker: true, timers: 0 })
})

test('a game hidden or killed on the computer’s turn goes on by itself', async (t) => {
  const phone = await openAgainstComputer(t, { faults: { worker: 'slow' } })
  await phone.place('h8')
  await phone.hide()
  await phone.show()
  assert.equal((await events(phone)).filter((event) => event === 'start').length, 2)
  await phone.kill()
  await phone.fault({ worker: null })
  await phone.launch()
  await phone.untilMoves(2)
  assert.equal(await phone.text('#status'), '轮到你了（黑棋）')
})

test('a killed worker does not stop the game', async (t) => {
  const phone = await openAgainstComputer(t, { faults: { worker: 'silent' } })
  await phone.place('h8')
  await phone.killWorker()
  await phone.fault({ worker: null })
  await phone.untilMoves(2)
  assert.deepEqual((await events(phone)).slice(-2), ['kill', 'terminate'])
})

for (const worker of ['failing', 'silent']) {
  test(`with a ${worker} worker, the page’s own thread blocks a four`, async (t) => {
    const phone = await openAgainstComputer(t, { faults: { worker } })
    await playOn(phone, 'h8 g8 i8 a1 j8 c1')
    await phone.place('k8')
    await phone.advance(2600)
    assert.equal((await phone.moves()).split(' ').at(-1), 'l8')
  })
}

test('a hint marks a move and says why; the win is assisted, and the computer stays still', async (t) => {
  const phone = await openAgainstComputer(t)
  await playOn(phone, 'h8 g8 i8 a1 j8 c1 k8 e1')
  await phone.tap('#hint')
  await phone.until(async () => (await phone.text('#detail')) === '下在绿圈里就赢了')
  const [red, green] = await phone.colourAt('l8')
  assert.ok(green > 2 * red)
  await phone.place('l8')
  await phone.advance(5000)
  assert.deepEqual([await phone.text('#detail'), (await phone.info()).moveCount], ['五子连珠 · 有辅助', 9])
  await phone.tap('#more')
  await phone.tap('#history')
  assert.match(await phone.text(), /你赢了/)
  assert.match(await phone.text(), /辅助/)
})

test('two people can have a hint too', async (t) => {
  const phone = await openPlay(t)
  for (const [moves, reason] of [
    ['h8 g8 i8 a1 j8 c1 k8', /必须堵住/],
    ['h8 a1 i8 c1 j8 e1', /一路进攻/],
  ]) {
    await playOn(phone, moves, 'person')
    await phone.tap('#hint')
    await phone.until(async () => reason.test(await phone.text('#detail')))
    assert.equal(await phone.moves(), moves)
  }
})
