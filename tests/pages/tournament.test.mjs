// Tournament rules on the first screen, by touch.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { openPlay } from '../support/play.mjs'
import { SCREENS } from '../support/phone.mjs'

async function openWith(t, selectors, options) {
  const phone = await openPlay(t, options)
  await phone.press(`#more #tournament ${selectors} #start`)
  return phone
}

const status = (phone) => phone.text('#status')
const actions = async (phone) => JSON.parse(await phone.board(({ shown }) => shown.save())).data.moves

test('swap2: three stones, two more, and a swap that the seats and the score follow', async (t) => {
  const phone = await openWith(t, '#protocol-swap2')
  assert.equal(await status(phone), '黑棋：摆第 1 子（黑棋），哪里都行')
  await phone.place('h8 a1 i8')
  assert.match(await status(phone), /^白棋：选一个颜色/)
  assert.deepEqual(await phone.texts('#stay, #swap, #extend'), ['仍下白棋', '换成黑棋', '再摆两子'])
  await phone.place('c3')
  assert.equal(await phone.text('#notice'), '请先在下面做选择')
  await phone.tap('#extend')
  await phone.place('a3 j8')
  await phone.doubleTap('#swap')
  assert.deepEqual((await phone.info()).seats, { first: 'white', second: 'black' })
  assert.deepEqual([await status(phone), await phone.text('#detail')], ['轮到白棋', '黑棋交换，改下白棋'])
  await phone.restart()
  await phone.place('a5 k8 a7 l8')
  assert.equal(await actions(phone), 'h8 a1 i8 extend a3 j8 swap a5 k8 a7 l8')
  assert.match(await phone.text('#far'), /黑棋.*胜 1/s)
  assert.match(await phone.text('#near'), /白棋.*胜 0/s)
})

test('Yamaguchi: the square, a count, offers that go back, a twin, and a pick', async (t) => {
  const phone = await openWith(t, '#protocol-yamaguchi', SCREENS.small)
  assert.equal((await phone.info()).rule, 'renju')
  await phone.place('h8')
  const corner = { right: 5, down: 5 }
  assert.ok((await phone.colourAt('g9', corner))[2] > (await phone.colourAt('f9', corner))[2] + 30)
  await phone.place('h10')
  assert.equal(await phone.text('#notice'), '这一子要放在方框里')
  await phone.place('h9 h7')
  await phone.press('#more-offers #more-offers #fewer #declare #stay')
  await phone.place('h10 g8')
  const plain = await phone.pixels()
  await phone.place('i8')
  assert.equal(await phone.text('#notice'), '和虚线里的点对称，只算一个')
  assert.notDeepEqual(await phone.pixels(), plain)
  await phone.tap('#send-offer')
  assert.equal(await phone.text('#send-offer'), '交给对方挑（1 / 3）')
  await phone.place('g7 g6 g5')
  assert.equal(await phone.text('#notice'), '已经标够了，点字母可以取消')
  await phone.place('g7 g5')
  await phone.tap('#send-offer')
  await phone.restart()
  await phone.place('g7')
  assert.equal(await phone.text('#notice'), '请点一个带字母的点')
  await phone.place('g6 a1')
  assert.equal(await actions(phone), 'h8 h9 h7 declare:3 stay h10 offer:g8,g6,g5 pick:g6 a1')
})

test('Soosyrv-8: two swaps, and undo walks back through them', async (t) => {
  const phone = await openWith(t, '#protocol-soosyrv-8')
  await phone.place('h8 i9 j7')
  await phone.tap('#swap')
  await phone.place('h9')
  await phone.press('#fewer #declare')
  await phone.place('a1')
  assert.equal(await status(phone), '黑棋：选一个颜色，黑棋要给 1 个第五子让白棋挑')
  await phone.tap('#swap')
  await phone.place('j9')
  await phone.tap('#send-offer')
  await phone.place('j9')
  assert.equal(await actions(phone), 'h8 i9 j7 swap h9 declare:1 swap offer:j9 pick:j9')
  await phone.press('#undo #undo')
  assert.equal(await actions(phone), 'h8 i9 j7 swap h9 declare:1 swap')
})

test('Taraguchi-10: a choice after every stone, or ten fifth moves', async (t) => {
  const phone = await openWith(t, '#protocol-taraguchi-10')
  for (const [stone, choice] of [
    ['h8', '#swap'],
    ['i9', '#stay'],
    ['j7', '#swap'],
  ]) {
    await phone.place(stone)
    await phone.tap(choice)
  }
  await phone.place('e9 a1')
  assert.equal(await phone.has('#swap'), false)
  await phone.place('a1')
  assert.equal(await phone.has('#swap'), true)
  await phone.place('c3 d3 e3 f3 g3 h3')
  await phone.rest()
  const marked = await phone.pixels()
  await phone.restart()
  assert.equal(await phone.text('#send-offer'), '交给对方挑（6 / 10）')
  assert.deepEqual(await phone.pixels(), marked)
  await phone.place('i3 j3 k3 l3')
  await phone.tap('#send-offer')
  await phone.place('h3')
  assert.equal(await actions(phone), 'h8 swap i9 stay j7 swap e9 offer:c3,d3,e3,f3,g3,h3,i3,j3,k3,l3 pick:h3')
  assert.equal(await status(phone), '轮到白棋')
})

test('where fouls lose, a forbidden point is unmarked and a finger may play it', async (t) => {
  const phone = await openWith(t, '#switch-foulsLose')
  await phone.place('g8 a1 i8 a3 h9 a5')
  const bare = await phone.colourAt('h8')
  await phone.place('h7 a7')
  assert.deepEqual(await phone.colourAt('h8'), bare)
  await phone.place('h8')
  const { winner, ending } = await phone.info()
  assert.deepEqual([winner, ending], ['white', 'foul'])
})

test('a pass asks first, and two in a row are a draw', async (t) => {
  const phone = await openPlay(t)
  await phone.choose('#rule-renju')
  await phone.place('h8 h9 j9 a1')
  await phone.press('#more #pass #done')
  await phone.place('a3')
  await phone.press('#more #pass')
  await phone.answer(true)
  assert.equal(await phone.text('#detail'), '白棋停了一手')
  await phone.press('#more #pass')
  await phone.answer(true)
  assert.equal((await phone.info()).ending, 'passed')
})

test('a time of one’s own is kept, within its range, until a set time is chosen', async (t) => {
  const phone = await openPlay(t)
  await phone.press('#more #tournament #switch-hasOwnTime')
  await phone.type('#minutes', '２５')
  await phone.type('#increment', '999')
  await phone.tap('#back')
  assert.match(await phone.text('#tournament'), /25 分加 300 秒$/)
  await phone.tap('#start')
  await phone.place('h8')
  assert.equal(await phone.text('#near .clock'), '30:00')
  await phone.restart()
  await phone.tap('#restart')
  await phone.answer(true)
  assert.deepEqual((await phone.info()).timeLimit, { perMove: null, perGame: 1_500_000, increment: 300_000 })
  await phone.choose('#limit-move-15s')
  assert.deepEqual((await phone.info()).timeLimit, { perMove: 15_000, perGame: null })
})

test('a handicap and a protocol put each other aside', async (t) => {
  const phone = await openPlay(t)
  await phone.press('#more #handicap-2 #tournament #protocol-swap2 #start')
  assert.deepEqual((await phone.info()).setup.black, [])
  await phone.choose('#handicap-1')
  const { protocol, setup } = await phone.info()
  assert.deepEqual([protocol, setup.black.length], [null, 1])
})

test('the computer lays an opening, a hint advises on the choice, and the computer’s choice is told', async (t) => {
  const phone = await openPlay(t)
  await phone.press('#more #opponent-computer #grade-3 #colour-white #tournament #protocol-swap2 #start')
  await phone.untilShown('#swap')
  await phone.tap('#hint')
  await phone.untilText('#status', /^电脑建议“(换成黑棋|仍下白棋|再摆两子)”，胜率约 \d+%$/)
  await phone.tap('#extend')
  await phone.place('a1 o15')
  await phone.untilText('#detail', /^电脑(交换，改下白棋 · 你现在是黑棋|不交换，仍下黑棋)$/)
  const { seats } = await phone.info()
  assert.equal(await status(phone), `轮到你了（${seats.second === 'black' ? '黑棋' : '白棋'}）`)
})

test('the list of openings says who stands better, as an estimate', async (t) => {
  const phone = await openPlay(t)
  await phone.press('#more #openings')
  assert.match(await phone.text('#sheet'), /估计/)
  assert.match(await phone.text('#opening-3'), /花月.*黑棋优/s)
  assert.match(await phone.text('#opening-25'), /彗星.*白棋优/s)
})
