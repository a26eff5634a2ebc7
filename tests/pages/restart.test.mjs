// Nothing is lost. The sample is what a released version stored: add others, and never change it.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { openPlay } from '../support/play.mjs'
import { BLACK_WINS } from '../support/points.mjs'

const SAMPLE = JSON.parse(readFileSync(new URL('../samples/play-1.json', import.meta.url), 'utf8'))
const titles = async (phone) => (await phone.log('modal')).map(({ title }) => title)

test('after a kill, the game, clocks, score and settings come back', async (t) => {
  const phone = await openPlay(t)
  await phone.place(BLACK_WINS)
  await phone.choose('#rule-renju', '#theme-paper', '#switch-numbers')
  await phone.place('h8')
  await phone.advance(7000)
  await phone.place('i9')
  await phone.rest()
  // Commands, not pixels: Chromium shapes the same text differently in a second launch.
  const drawing = () => phone.board(({ shown }) => shown.redraw().commands)
  const [before, drawn, stone] = [
    await phone.info(),
    await drawing(),
    await phone.colourAt('i9', { right: 6.5 }),
  ]
  await phone.restart()
  assert.deepEqual([await phone.moves(), (await phone.info()).rule], ['h8 i9', 'renju'])
  assert.deepEqual((await phone.info()).clocks.white, before.clocks.white)
  assert.ok(before.clocks.white.used >= 7000)
  assert.deepEqual([await drawing(), await phone.colourAt('i9', { right: 6.5 })], [drawn, stone])
  assert.equal(await phone.text('#near .score'), '胜 1')
})

test('a finished game comes back with no second toast, and counts once', async (t) => {
  const phone = await openPlay(t)
  await phone.place(BLACK_WINS)
  await phone.rest()
  await phone.restart()
  await phone.restart()
  assert.deepEqual([await phone.text('#status'), await phone.toasts()], ['黑棋胜利！', ['黑棋胜利！']])
  assert.equal(await phone.text('#near .score'), '胜 1')
})

test('a version 1 save opens whole', async (t) => {
  const phone = await openPlay(t, { storage: { play: SAMPLE } })
  assert.deepEqual([await phone.moves(), await phone.text('#far .clock')], ['g7 h8 f6', '1:04'])
  assert.deepEqual(
    [await phone.text('#near .name'), await phone.text('#far .score')],
    ['○ 方', '胜 2 · 和 3'],
  )
  await phone.hide()
  await phone.restart()
  const { play, settings } = await phone.storage()
  const { level, ...wishes } = SAMPLE.wishes
  assert.deepEqual(
    [play.series, settings],
    [SAMPLE.series, { version: 1, ...wishes, grade: 9, rule: 'standard', size: 13 }],
  )
})

for (const [kind, play, words] of [
  ['a damaged game', { ...SAMPLE, game: SAMPLE.game.slice(0, 90) }, /损坏/],
  ['a damaged score', { ...SAMPLE, series: 7 }, /损坏/],
  ['a stray value', 0, /损坏/],
  ['a newer save', { version: 2, other: 'shape' }, /更新的版本/],
  ['a newer game', { ...SAMPLE, game: SAMPLE.game.replace('"version":1', '"version":3') }, /更新的版本/],
]) {
  test(`${kind} is set aside, the player is told, and play goes on`, async (t) => {
    const phone = await openPlay(t, { storage: { play, 'play.aside.1': 'an earlier one' } })
    assert.match((await phone.log('modal'))[0].content, words)
    await phone.answer(true)
    // The settings outlive a damaged game, and the sample's ask for two taps.
    await phone.place('h8 h8')
    await phone.restart()
    const storage = await phone.storage()
    assert.deepEqual([storage['play.aside.1'], storage['play.aside.2']], ['an earlier one', play])
    assert.deepEqual([await phone.moves(), await titles(phone)], ['h8', ['存档打不开']])
  })
}

for (const storage of ['full', 'failing']) {
  test(`${storage} storage is reported once, and the game goes on`, async (t) => {
    const phone = await openPlay(t)
    await phone.fault({ storage })
    await phone.place('h8')
    await phone.answer(true)
    await phone.place('h9')
    await phone.openCard('/pages/minimal/minimal')
    await phone.back()
    await phone.place('h10')
    assert.deepEqual([await phone.moves(), await titles(phone)], ['h8 h9 h10', ['无法保存']])
    await phone.fault({ storage: null })
    await phone.place('h11')
    await phone.restart()
    assert.equal(await phone.moves(), 'h8 h9 h10 h11')
  })
}

test('a save that could not be read comes back when storage recovers', async (t) => {
  const phone = await openPlay(t, { storage: { play: SAMPLE }, faults: { storage: 'failing' } })
  await phone.answer(true)
  await phone.fault({ storage: null })
  await phone.advance(60_000)
  assert.deepEqual([await phone.moves(), await phone.text('#far .score')], ['g7 h8 f6', '胜 2 · 和 3'])
  assert.equal((await phone.storage())['play.aside.1'], undefined)
})

test('a healthy save that was set aside is offered back, once', async (t) => {
  const phone = await openPlay(t, { storage: { 'play.aside.1': SAMPLE } })
  await phone.answer('接着下')
  await phone.restart()
  assert.deepEqual([await phone.moves(), await phone.text('#far .score')], ['g7 h8 f6', '胜 2 · 和 3'])
  assert.deepEqual(await titles(phone), ['找回了一份存档'])
})

test('a damaged save with no room to set it aside stays where it is', async (t) => {
  const phone = await openPlay(t, { storage: { play: 'damaged' }, faults: { storage: 'full' } })
  while (await phone.isAsking()) await phone.answer(true)
  await phone.place('h8')
  assert.deepEqual([await phone.storage(), await phone.moves()], [{ play: 'damaged' }, 'h8'])
})
