import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { ROW, THUMBNAIL } from '../support/driver.mjs'
import { SCREENS, openPhone } from '../support/phone.mjs'
import { isWood } from '../support/play.mjs'
import { BLACK_WINS } from '../support/points.mjs'
import { assertUsable } from '../support/usable.mjs'

const HISTORY = '/pages/history/history'
const SAMPLE = JSON.parse(readFileSync(new URL('../samples/history-1.json', import.meta.url), 'utf8'))
const WON = SAMPLE['history.7']
const many = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, id) => [`history.${id}`, { ...WON, time: WON.time + id * 6e4 }]),
  )
const listed = (phone) => phone.until(async () => (await phone.has(ROW)) && !(await phone.has('#progress')))
const written = (phone) => phone.untilGone('#progress')

test('a finished game is listed, replayed and played on', async (t) => {
  const phone = await openPhone(t)
  await phone.place(BLACK_WINS)
  await phone.tap('#history')
  await listed(phone)
  assert.match(await phone.text(ROW), /黑棋胜\s*9 手\s*双人对战\s*\d{4}-\d\d-\d\d \d\d:\d\d/)
  await phone.tap(ROW)
  await phone.tap('#play-on')
  assert.match(await phone.text('#notice'), /先退回/)

  for (const [step, count] of [
    ['#first', 0],
    ['#back', 0],
    ['#forward', 1],
    ['#last', 9],
    ['#forward', 9],
    ['#back', 8],
  ]) {
    await phone.tap(step)
    assert.equal(await phone.text('#count'), `${count} / 9`)
  }
  const { width } = await phone.box('#slider')
  await phone.tap('#slider', { x: width / 3, y: 22 })
  assert.equal(await phone.text('#count'), '3 / 9')
  const empty = async (name) => isWood(await phone.colourAt(name, { right: 5, down: 7 }))
  assert.deepEqual([await empty('e8'), await empty('f8')], [false, true])

  await phone.tap('#play-on')
  await phone.answer('双人接着下')
  assert.equal(await phone.moves(), 'd8 d1 e8')
  assert.equal((await phone.keys('history.')).length, 1)
})

test('the computer plays on from a shared replay', async (t) => {
  const phone = await openPhone(t, { path: `/pages/card/card?code=${WON.code}` })
  await phone.tap('#first')
  await phone.tap('#forward')
  await phone.tap('#play-on')
  await phone.answer('和电脑接着下')
  assert.match(await phone.moves(), /^d8/)
  assert.match(await phone.text('#far .name'), /^电脑 · /)
})

test('2,000 games cost start-up and a move nothing, and can be listed, exported and cleared', async (t) => {
  const phone = await openPhone(t, { storage: many(2000) })
  await phone.tap('wx-canvas')
  assert.deepEqual(
    (await phone.log('storage')).filter(({ key }) => key.startsWith('history')),
    [],
  )

  await phone.restart(HISTORY)
  await listed(phone)
  assert.equal(await phone.text('#totals'), '2000 胜 0 负 0 和')
  assert.deepEqual([await phone.text('#count'), await phone.count(ROW)], ['共 2000 局', 30])
  assert.match(await phone.text(ROW), /你赢了\s*9 手\s*电脑 · 中级.*有辅助/s)
  await phone.tap(ROW)
  await phone.untilShown('#tools')
  assert.match((await phone.share()).title, /有辅助$/)
  await phone.back()
  await listed(phone)
  await phone.look('#more', (more) => more.scrollIntoView())
  await phone.until(async () => (await phone.count(ROW)) > 30)

  await phone.tap('#export')
  await phone.tap('#form-games')
  await written(phone)
  await phone.press('#part-1 #copy #file')
  const [{ text }] = await phone.log('file')
  assert.deepEqual(
    [text, await phone.clipboard()].map((sgf) => sgf.match(/\(;GM\[4\].*DT\[2026-/g).length),
    [2000, 100],
  )

  await phone.back()
  await listed(phone)
  await phone.tap('#tidy')
  await phone.answer('删除最早的 100 局')
  await phone.answer(true)
  await phone.untilText('#count', '共 1900 局')
  const left = await phone.keys('history.')
  assert.deepEqual(
    [left.length, left.includes('history.99'), left.includes('history.100')],
    [1900, false, true],
  )
})

test('full storage is pointed out, and a damaged game is shown, not dropped', async (t) => {
  const storage = { ...SAMPLE, 'history.9': { version: 2 } }
  const phone = await openPhone(t, {
    ...SCREENS.small,
    language: 'en',
    path: HISTORY,
    storage,
    faults: { storage: 'full' },
  })
  await listed(phone)
  assert.match(await phone.text('#warning'), /nearly full/)
  assert.match(await phone.text(), /张三 – 李四.*You won.*Cannot be read/s)
  await assertUsable(phone, 320)
  await phone.tap(`${ROW} >> nth=2`)
  assert.match(await phone.text('#refusal'), /damaged/)
  await phone.back()
  await phone.tap('#export')
  await written(phone)
  assert.equal(await phone.text('#warning'), 'Left out as unreadable: 1.')
  await phone.back()
  for (const agrees of [false, true]) {
    await phone.tap('text="×"')
    await phone.answer(agrees)
    await listed(phone)
    assert.equal(await phone.text('#count'), agrees ? '2 games' : '3 games')
  }
})

test('a row has a picture in the chosen look, and its review is one tap away', async (t) => {
  const storage = { 'history.7': { ...WON, level: null, grade: 2 } }
  const phone = await openPhone(t, { path: HISTORY, storage })
  const picture = async () => {
    await listed(phone)
    return phone.style(THUMBNAIL, 'backgroundImage')
  }
  const wood = await picture()
  assert.match(wood, /^url\("data:image\/svg/)
  assert.match(await phone.text(ROW), /电脑 · 新手/)
  await phone.setStorage({ settings: { version: 1, theme: 'paper' } })
  await phone.restart(HISTORY)
  assert.notEqual(await picture(), wood)
  await phone.tap('text="复盘"')
  assert.equal(await phone.route(), 'pages/review/review')
})

test('a win has a star, a grade its face, and a winner the piece and name of the chosen look', async (t) => {
  const storage = {
    ...SAMPLE,
    'history.8': { ...WON, time: WON.time - 1, level: null, grade: 1, side: 'white' },
  }
  const phone = await openPhone(t, { path: HISTORY, storage })
  await listed(phone)
  const rows = await phone.lookAtAll(ROW, (row) =>
    ['.stone.white', '.medal', '.monkey', '.chick'].filter((sign) => row.querySelector(sign)),
  )
  assert.deepEqual(rows, [['.stone.white'], ['.medal', '.monkey'], ['.chick']])
  await phone.setStorage({ settings: { version: 1, theme: 'paper' } })
  await phone.restart(HISTORY)
  await listed(phone)
  assert.equal(await phone.has('.stone'), false)
  assert.deepEqual(await phone.texts('.outcome'), ['○ 方胜', '你赢了', '你输了'])
})

test('an empty history leads to a game', async (t) => {
  const phone = await openPhone(t, { path: HISTORY })
  await phone.tap('#play')
  assert.deepEqual((await phone.status()).routes, ['pages/play/play'])
})

test('while storage fails the history says only that, and it comes back by itself', async (t) => {
  const phone = await openPhone(t, { path: HISTORY, storage: SAMPLE, faults: { storage: 'failing' } })
  await phone.untilShown('#warning')
  assert.deepEqual([await phone.has('text=还没有下完的对局'), await phone.has('#tidy')], [false, false])
  await phone.fault({ storage: null })
  await phone.advance(60000)
  await listed(phone)
  assert.deepEqual([await phone.text('#count'), await phone.has('#warning')], ['共 2 局', false])
})

test('a module that loads at the second try leaves no warning behind', async (t) => {
  const phone = await openPhone(t, { faults: { wasm: 'failing' }, path: HISTORY, storage: many(1) })
  await phone.untilText('#warning', /没能加载/)
  await phone.fault({ wasm: null })
  await phone.hide()
  await phone.show()
  await listed(phone)
  assert.equal(await phone.has('#warning'), false)
})
