// Choosing a game: the ladder, the handicap, the openings, and playing on from a replay.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { ROW } from '../support/driver.mjs'
import { openPlay, savedGame } from '../support/play.mjs'

const BLACK_HAS_FOUR = 'd8 d1 e8 e1 f8 f1 g8 a5'
const GRADES = '[id^=grade-]'

const records = async (phone) => (await phone.texts(GRADES)).map((text) => /\d+ 胜.*/.exec(text)?.[0] ?? '')

async function resign(phone) {
  await phone.tap('#more')
  await phone.tap('#tab-game')
  await phone.tap('#resign')
  await phone.answer(true)
}

test('the ladder offers ten grades, starts at the first, and keeps a record against each', async (t) => {
  const phone = await openPlay(t)
  await phone.tap('text=人机对战')
  assert.equal(await phone.count(GRADES), 10)
  assert.match(await phone.text('#sheet .is-next'), /^1 · 启蒙\s+下一关\s+只顾自己/)
  await phone.tap('#grade-7')
  await phone.choose('#colour-white')
  await phone.untilMoves(1)
  const [asked] = (await phone.log('worker')).filter(({ message }) => message?.type === 'start')
  assert.deepEqual([await phone.text('#far .name'), asked.message.request.options.grade], ['电脑 · 中级', 7])
  await resign(phone)
  await phone.challenge(2)
  assert.equal(await phone.text('#far .score'), '胜 0')
  await phone.tap('#opponent')
  assert.deepEqual(await records(phone), Object.assign(Array(10).fill(''), { 6: '0 胜 1 负' }))
  await phone.tap('#two-people')
  assert.equal(await phone.text('#far .name'), '白棋')
})

test('a win with no help offers the next grade, and one with an undo does not', async (t) => {
  const storage = await savedGame(BLACK_HAS_FOUR, { grade: 1 })
  const phone = await openPlay(t, { storage })
  await phone.place('h8')
  await phone.tap('#undo')
  await phone.place('h8')
  assert.deepEqual(
    [await phone.text('#detail'), await phone.has('#offer')],
    ['第一次赢了启蒙！ · 有辅助', false],
  )

  await phone.kill()
  await phone.setStorage(storage)
  await phone.launch()
  await phone.place('h8')
  await phone.tap('text=挑战新手')
  assert.deepEqual([await phone.text('#far .name'), await phone.moves()], ['电脑 · 新手', ''])
})

test('a run of losses offers an easier grade or a handicap', async (t) => {
  const phone = await openPlay(t, { storage: await savedGame('h8 h9', { grade: 3 }) })
  await resign(phone)
  assert.equal(await phone.has('#offer'), false)
  for (const [choice, name, stones] of [
    ['请电脑让 2 子', '电脑 · 入门', 2],
    ['换成新手', '电脑 · 新手', 0],
  ]) {
    if (await phone.has('#again')) await phone.tap('#again')
    await phone.place('a1')
    await resign(phone)
    await phone.tap('text=降低难度')
    await phone.answer(choice)
    assert.deepEqual(
      [await phone.text('#far .name'), (await phone.info()).setup.black.length],
      [name, stones],
    )
  }
})

test('a win with a handicap offers one stone fewer', async (t) => {
  const game = { grade: 1, handicap: { stones: 2 }, settings: { handicap: 2 } }
  const phone = await openPlay(t, { storage: await savedGame('d3 d1 e3 e1 f3 f1 g3 a5', game) })
  await phone.place('c3')
  await phone.doubleTap('text=少让一子')
  assert.deepEqual([await phone.route(), (await phone.info()).setup.black.length], ['pages/play/play', 1])
})

test('two people start from a handicap, or from a named opening', async (t) => {
  const phone = await openPlay(t)
  await phone.choose('#handicap-3')
  assert.deepEqual(
    [(await phone.info()).setup.black.length, await phone.text('#detail')],
    [3, '无禁手 · 15×15 · 让 3 子'],
  )
  await phone.tap('#more')
  await phone.tap('#openings')
  assert.equal(await phone.count('[id^=opening-]'), 26)
  await phone.tap('text=浦月')
  await phone.tap('#start')
  assert.deepEqual([await phone.moves(), (await phone.info()).setup.black], ['h8 i9 i7', []])

  await phone.tap('#more')
  await phone.tap('#openings')
  await phone.tap('#no-opening')
  await phone.tap('#start')
  await phone.place('h8 g8 g7')
  assert.equal(await phone.text('#detail'), '无禁手 · 15×15 · 花月')
})

test('playing on from a replay keeps the side and the opponent, and 取消 keeps the replay', async (t) => {
  const phone = await openPlay(t, {
    storage: await savedGame('h8 h9 a1 i9 c1 j9 e1 k9 g9 l9', { grade: 10 }),
  })
  await phone.tap('#undo')
  await phone.place('g9')
  await phone.untilMoves(10)
  await phone.challenge(1)
  await phone.place('h8')
  await phone.tap('#history')
  await phone.tap(ROW)
  for (const agrees of [false, true]) {
    await phone.tap('#back')
    await phone.tap('#play-on')
    await phone.answer('和电脑接着下')
    await phone.answer(agrees)
    if (!agrees) assert.equal(await phone.text('#count'), '9 / 10')
  }
  assert.deepEqual(
    [await phone.text('#far .name'), await phone.text('#status')],
    ['电脑 · 大师', '轮到你了（黑棋）'],
  )
  await phone.tap('#restart')
  assert.equal(await phone.text('#far .name'), '电脑 · 启蒙')
})

test('a win with a handicap does not beat the grade, and its card says so', async (t) => {
  const game = { grade: 2, handicap: { stones: 2 }, settings: { handicap: 2 } }
  const phone = await openPlay(t, { storage: await savedGame('d3 d1 e3 e1 f3 f1 g3 a5', game) })
  await phone.place('c3')
  assert.equal((await phone.share()).title, '我在五子棋里赢了电脑“新手” · 让 2 子')
  await phone.tap('#opponent')
  assert.deepEqual([(await records(phone))[1], await phone.has('.beaten')], ['1 胜 0 负', false])
  await phone.tap('#grade-1')
  assert.doesNotMatch(await phone.text('#detail'), /让/)
  for (const control of ['#history', ROW]) await phone.tap(control)
  await phone.untilShown('#tools')
  assert.equal((await phone.share()).title, '五子棋 · 黑棋胜 · 9 手 · 让 2 子')
})

test('a win with an undo says so on its card', async (t) => {
  const phone = await openPlay(t, { storage: await savedGame(BLACK_HAS_FOUR, { grade: 1 }) })
  await phone.place('h8')
  assert.equal((await phone.share()).title, '我在五子棋里赢了电脑“启蒙”')
  await phone.tap('#undo')
  await phone.place('h8')
  assert.equal((await phone.share()).title, '我在五子棋里赢了电脑“启蒙” · 有辅助')
  await phone.tap('#opponent')
  assert.deepEqual([await phone.count('.beaten'), await phone.has('#grade-1 .beaten')], [1, true])
})

test('another opponent in the sheet drops the handicap, unless it is chosen there too', async (t) => {
  const phone = await openPlay(t)
  await phone.choose('#handicap-2')
  await phone.press('#more #opponent-computer #grade-3')
  assert.deepEqual([await phone.text('#handicap-0'), await phone.isChosen('#handicap-0')], ['不让', true])
  await phone.press('#handicap-2 #start')
  assert.deepEqual(
    [await phone.text('#far .name'), await phone.text('#detail')],
    ['电脑 · 入门', '无禁手 · 15×15 · 让 2 子'],
  )
})

test('there is nothing to undo in a set opening', async (t) => {
  const phone = await openPlay(t)
  await phone.challenge(1)
  for (const control of ['#more', '#openings', 'text=花月', '#start']) await phone.tap(control)
  await phone.untilText('#status', /轮到你了/)
  const before = await phone.moves()
  await phone.tap('#undo')
  assert.deepEqual([await phone.isDisabled('#undo'), await phone.moves()], [true, before])
})

test('an undone loss is no result in the history until the game is given up', async (t) => {
  const phone = await openPlay(t, { storage: await savedGame('h8 h9', { grade: 3 }) })
  async function shown() {
    const score = await phone.text('#far .score')
    await phone.tap('#history')
    const [result] = /^\D+/.exec(await phone.text(ROW))
    const texts = [score, result.trim(), await phone.text('#totals')]
    await phone.back()
    return texts
  }
  await resign(phone)
  await phone.tap('#undo')
  assert.deepEqual(await shown(), ['胜 0', '已悔棋', ''])
  await phone.tap('#restart')
  await phone.answer(true)
  assert.deepEqual(await shown(), ['胜 1', '你输了', '0 胜 1 负 0 和'])
})

test('the computer speaks beside its face, or below the board on a low screen, until it is silenced', async (t) => {
  const storage = await savedGame('h8 a1 i8 a3 j8 g8', { grade: 3, near: 'black' })
  const phone = await openPlay(t, { storage })
  assert.match(await phone.text('#speech'), /活三/)
  await phone.resize(320, 568)
  await phone.untilShown('#quote')
  await phone.press('#more #switch-talk #done')
  await phone.restart()
  assert.deepEqual([await phone.has('#speech'), await phone.has('#quote')], [false, false])
})

test('only the first win over a grade is an occasion, and the ladder shows the climb', async (t) => {
  const storage = await savedGame('h8 a1 i8 a3 j8 a5 k8 a7', { grade: 3, near: 'black' })
  const phone = await openPlay(t, { storage })
  await phone.place('l8')
  assert.deepEqual([await phone.has('#first-win'), await phone.text('#detail')], [true, '第一次赢了入门！'])
  await phone.tap('#far')
  assert.deepEqual([await phone.text('#climbed'), await phone.count('.rung.climbed')], ['已战胜 1 / 10', 3])
  assert.match(await phone.text('#grade-4'), /下一关/)
  await phone.kill()
  await phone.setStorage(await savedGame('h8 a1 i8 a3 j8 a5 k8 a7', { grade: 3, near: 'black', id: 2 }))
  await phone.launch()
  await phone.place('g8')
  assert.deepEqual([await phone.has('#first-win'), await phone.text('#near .score')], [false, '胜 2'])
})
