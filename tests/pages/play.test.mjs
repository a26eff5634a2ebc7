// Two people at the play page.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { isDark, isPale, isRed, isWood, openPlay } from '../support/play.mjs'
import { BLACK_WINS, WHITE_WINS } from '../support/points.mjs'

const OFF_THE_MARK = { right: 5, down: 3 }

test('a whole game: stones, one toast, a result that stays, and a reset', async (t) => {
  const phone = await openPlay(t)
  const empty = await phone.pixels()
  assert.equal(await phone.text('#status'), '轮到黑棋')
  await phone.place('d8')
  assert.equal(await phone.text('#status'), '轮到白棋')
  await phone.rest()
  assert.ok(isRed(await phone.colourAt('d8')), 'the last move is marked')
  await phone.place('d1 d8')
  assert.equal(await phone.text('#notice'), '此处已有棋子')
  await phone.rest()
  assert.ok(isDark(await phone.colourAt('d8', OFF_THE_MARK)) && !isRed(await phone.colourAt('d8')))
  assert.ok(
    isPale(await phone.colourAt('d1', OFF_THE_MARK)) && isWood(await phone.colourAt('k11', OFF_THE_MARK)),
  )

  await phone.place('e8 e1 f8 f1 g8 g1 h8')
  await phone.advance(5000)
  await phone.place('h1')
  assert.deepEqual(
    [await phone.toasts(), await phone.text('#notice')],
    [['黑棋胜利！'], '本局已结束，请点“再来一局”'],
  )
  assert.ok(isRed(await phone.colourAt('e8', { right: 11 })), 'the winning line is shown')
  await phone.advance(5000)
  await phone.hide()
  await phone.show()
  assert.deepEqual([await phone.text('#status'), (await phone.toasts()).length], ['黑棋胜利！', 1])
  assert.equal(await phone.has('#notice'), false)

  await phone.tap('text=重新开始')
  assert.equal(await phone.isAsking(), false)
  assert.equal((await phone.pixels()).differences(empty), 0)
})

test('resetting an unfinished game asks first', async (t) => {
  const phone = await openPlay(t)
  await phone.place('h8')
  await phone.tap('#restart')
  await phone.answer(false)
  assert.equal(await phone.moves(), 'h8')
  await phone.tap('#restart')
  await phone.answer(true)
  assert.equal(await phone.moves(), '')
})

test('the score follows the people through undo and a swap of colours', async (t) => {
  const phone = await openPlay(t)
  const scores = async () => [await phone.text('#near .score'), await phone.text('#far .score')]
  await phone.place(WHITE_WINS)
  await phone.rest()
  assert.deepEqual([await phone.toasts(), await scores()], [['白棋胜利！'], ['胜 0', '胜 1']])
  await phone.tap('#undo')
  assert.deepEqual([await phone.text('#status'), await scores()], ['轮到白棋', ['胜 0', '胜 0']])
  await phone.place('h1')
  await phone.tap('#restart')
  assert.deepEqual([await phone.text('#near .name'), await phone.text('#far .name')], ['白棋', '黑棋'])
  await phone.place(BLACK_WINS)
  assert.deepEqual(await scores(), ['胜 0', '胜 2'])

  await phone.tap('#more')
  await phone.tap('#tab-game')
  await phone.tap('#clear-score')
  await phone.answer(true)
  await phone.tap('#done')
  assert.deepEqual(await scores(), ['胜 0', '胜 0'])
  assert.deepEqual([await phone.moves(), await phone.text('#near .name')], [BLACK_WINS, '白棋'])
})

test('undo takes back the last stone, once for a double tap, down to the empty board', async (t) => {
  const phone = await openPlay(t)
  const empty = await phone.pixels()
  await phone.place('h8 h9 i8')
  await phone.doubleTap('#undo')
  assert.equal(await phone.moves(), 'h8 h9')
  await phone.press('#undo #undo')
  await phone.rest()
  assert.equal((await phone.pixels()).differences(empty), 0)
  assert.equal((await phone.status()).timers, 0)
})

test('either player resigns, or both agree a draw', async (t) => {
  const phone = await openPlay(t)
  await phone.place('h8')
  for (const [button, cause] of [
    ['#resign', '黑棋认输'],
    ['#resign-far', '白棋认输'],
    ['#draw', '双方同意和棋'],
  ]) {
    await phone.tap('#more')
    await phone.tap(button)
    await phone.answer(true)
    assert.ok((await phone.text('#detail')).startsWith(cause))
    if (button !== '#draw') await phone.tap('#undo')
  }
  assert.deepEqual(
    [await phone.toasts(), await phone.text('#near .score')],
    [['白棋胜利！', '黑棋胜利！', '和棋'], '胜 0 · 和 1'],
  )
})

test('a full board is a draw', async (t) => {
  const phone = await openPlay(t)
  await phone.choose('#size-9')
  const all = Array.from({ length: 81 }, (_, index) => ({ col: index % 9, row: Math.floor(index / 9) }))
  const [black, white] = [true, false].map((isBlack) =>
    all.filter(({ col, row }) => (col + 2 * row) % 4 < 2 === isBlack),
  )
  for (const point of black.flatMap((stone, index) => [stone, white[index]]).filter(Boolean)) {
    await phone.place(String.fromCharCode(97 + point.col) + (9 - point.row))
  }
  await phone.rest()
  assert.deepEqual([await phone.toasts(), await phone.text('#detail')], [['和棋'], '棋盘下满了'])
})

test('under renju a forbidden point is marked, and refused with its reason', async (t) => {
  const phone = await openPlay(t)
  await phone.choose('text=有禁手')
  for (const [moves, point, reason] of [
    ['f8 a1 g8 c1 h6 e1 h7 g1', 'h8', '三三禁手'],
    ['e12 i1 g12 k1 i12 m1 k12 o1', 'h12', '四四禁手'],
    ['d3 a15 e3 c15 f3 e15 h3 g15 i3 i15', 'g3', '长连禁手'],
  ]) {
    await phone.place(moves)
    // The no-entry sign: a pale bar on red.
    assert.ok(isPale(await phone.colourAt(point)) && isRed(await phone.colourAt(point, { down: 4 })), point)
    await phone.place(point)
    assert.deepEqual(
      [await phone.text('#notice'), await phone.text('#status'), await phone.toasts()],
      [reason, '轮到黑棋', []],
    )
  }
})

test('a change of rule or size asks before it ends a game; a change of look keeps it', async (t) => {
  const phone = await openPlay(t)
  await phone.place('h8 h9')
  await phone.choose('text=正好五子', '#theme-paper')
  await phone.answer(false)
  await phone.tap('#cancel')
  await phone.rest()
  assert.deepEqual([await phone.moves(), (await phone.info()).rule], ['h8 h9', 'freestyle'])
  assert.equal(await phone.text('#status'), '轮到✕ 方')
  const [cross, nought] = [await phone.colourAt('h8'), await phone.colourAt('h9', { right: 6.5 })]
  assert.ok(cross[2] > 2 * cross[0] && nought[0] > 2 * nought[2], 'a blue cross and a red nought')

  await phone.choose('#size-13')
  await phone.answer(true)
  assert.deepEqual([await phone.moves(), (await phone.info()).size], ['', 13])
})

test('19 lines ask for a second tap until that is turned off', async (t) => {
  const phone = await openPlay(t)
  await phone.choose('text=19×19')
  await phone.place('j10 k10')
  assert.deepEqual([await phone.moves(), await phone.text('#detail')], ['', '点一下瞄准，再点一下落子'])
  await phone.place('k10')
  await phone.choose('#switch-confirm')
  await phone.place('s19')
  assert.equal(await phone.moves(), 'k10 s19')
})

test('move numbers, the vibration and the click each have a switch', async (t) => {
  const phone = await openPlay(t)
  const counts = async () => [(await phone.log('vibration')).length, (await phone.log('sound')).length]
  await phone.place('h8 h8')
  assert.deepEqual([await counts(), await phone.log('vibration')], [[1, 1], [{ type: 'light' }]])
  await phone.choose('#switch-vibrate')
  await phone.place('h9')
  await phone.choose('#switch-sound', '#switch-numbers', '#switch-animate')
  await phone.place('h10')
  assert.deepEqual(await counts(), [1, 2])
  const painted = (await phone.log('canvas'))
    .filter(({ name }) => name === 'fillText')
    .map(({ args }) => args[0])
  await phone.clearLogs()
  await phone.place('h11')
  const repainted = (await phone.log('canvas'))
    .filter(({ name }) => name === 'fillText')
    .map(({ args }) => args[0])
  assert.ok(painted.length > 0 && repainted.includes('3') && repainted.includes('4'))
})

test('a phone in another language gets English', async (t) => {
  const phone = await openPlay(t, { language: 'fr' })
  await phone.place(BLACK_WINS)
  await phone.rest()
  assert.deepEqual([await phone.title(), await phone.toasts()], ['Gomoku', ['Black wins!']])
  for (const button of [
    '#opponent',
    '#cancel',
    '#more',
    '#openings',
    '#back',
    '#tab-game',
    '#tab-preferences',
  ]) {
    await phone.tap(button)
    assert.doesNotMatch(await phone.text(), /\p{Script=Han}/u)
  }
})

test('the page and the board follow the system into dark mode', async (t) => {
  const phone = await openPlay(t)
  const bright = await phone.colourAt('c3', OFF_THE_MARK)
  await phone.setDark(true)
  assert.ok((await phone.colourAt('c3', OFF_THE_MARK))[0] < bright[0] - 40)
  const text = await phone.style('#status', 'color')
  assert.ok(isPale(text.match(/\d+/g).map(Number)))
})

for (const faults of [{ wasm: 'failing' }, { canvas: 'failing' }]) {
  test(`when the ${Object.keys(faults)} fails to load, the page says so and tries again`, async (t) => {
    const phone = await openPlay(t, { faults })
    assert.match(await phone.text(), /棋盘没能加载/)
    await phone.tap('#restart')
    await phone.fault({ wasm: null, canvas: null })
    await phone.tap('text=重试')
    await phone.place('h8')
    assert.equal(await phone.text('#status'), '轮到白棋')
  })
}

test('a folder that has not been built names the command', async (t) => {
  const without = ['wuziqi/generated/glue.js', 'wuziqi/generated/wuziqi.wasm']
  assert.match(await (await openPlay(t, { without })).text('[role=alert]'), /npm run build/)
})

test('friends, puzzles and past games are one tap away, and the self-check is in the preferences', async (t) => {
  const phone = await openPlay(t)
  for (const [page, ...buttons] of [
    ['friend', '#friend'],
    ['puzzles', '#puzzles'],
    ['history', '#history'],
    ['check', '#more', '#tab-preferences', '#check'],
  ]) {
    for (const button of buttons) await phone.tap(button)
    assert.equal(await phone.route(), `pages/${page}/${page}`)
    await phone.back()
  }
})
