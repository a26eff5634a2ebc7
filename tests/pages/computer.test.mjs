// One person against the computer.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { openPlay, savedGame } from '../support/play.mjs'

async function openAgainstComputer(t, options) {
  const phone = await openPlay(t, options)
  // Keeps the page from taking over a held job while a slow test machine gets to its next step.
  if (options?.faults?.worker === 'slow') {
    await phone.evaluate(
      ({ require }) => void (require('wuziqi/index.js').computer.threads().link.onLate = () => {}),
    )
  }
  await phone.challenge(5)
  return phone
}

const events = async (phone) =>
  (await phone.log('worker')).map(({ event, message }) => message?.type ?? event)

test('the computer thinks in a worker and takes a moment', async (t) => {
  const phone = await openAgainstComputer(t, { faults: { worker: 'slow' } })
  await phone.place('h8')
  assert.deepEqual([await phone.text('#status'), await phone.has('.thinking')], ['电脑思考中…', true])
  await phone.place('a1')
  assert.equal(await phone.text('#notice'), '请等电脑下完')
  await phone.fault({ worker: null })
  await phone.untilMoves(2)
  assert.deepEqual([await phone.text('#status'), await phone.has('.thinking')], ['轮到你了（黑棋）', false])
  assert.deepEqual((await events(phone)).slice(0, 2), ['create', 'load'])
  assert.ok((await phone.info()).clocks.white.used >= 400)

  await phone.tap('#undo')
  assert.equal(await phone.moves(), '')
})

for (const [name, interrupt, left] of [
  ['undo', (phone) => phone.tap('#undo'), ''],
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
    const phone = await openPlay(t, {
      faults: { worker },
      storage: await savedGame('h8 g8 i8 a1 j8 c1', { grade: 5 }),
    })
    await phone.place('k8')
    await phone.advance(2600)
    assert.equal((await phone.moves()).split(' ').at(-1), 'l8')
  })
}
