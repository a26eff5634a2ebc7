import assert from 'node:assert/strict'
import { test } from 'node:test'
import { ROW } from '../support/driver.mjs'
import { loadModule } from '../support/module.mjs'
import { SCREENS, openPhone } from '../support/phone.mjs'
import { BLACK_WINS, WHITE_WINS } from '../support/points.mjs'
import { sample } from '../support/store.mjs'
import { assertUsable } from '../support/usable.mjs'

const { Game } = await loadModule()
const LIST = '/pages/friend/friend'
const SIDE = '#near .score'
const HISTORY = '/pages/history/history'
const codeOf = (moves, options) => Game.fromRecord(moves, { id: 7, ...options }).shareCode()
const cardOf = (moves, options) => `/pages/card/card?code=${codeOf(moves, options)}`

test('two phones play a whole game by passing cards', async (t) => {
  const black = await openPhone(t)
  const white = await openPhone(t, { ...SCREENS.small, language: 'en' })
  await black.tap('#friend')
  await black.tap('#start')
  const cards = []
  for (const [index, name] of BLACK_WINS.split(' ').entries()) {
    const [mover, other] = index % 2 ? [white, black] : [black, white]
    assert.match(await mover.text('#status'), index === 1 ? /You are invited/ : /轮到你了|Your turn/)
    await mover.place(name)
    cards.push(await mover.share('#send'))
    if (index === 2) await other.kill()
    await other.openCard(cards.at(-1).path)
    assert.equal(await other.moves(), BLACK_WINS.split(' ', index + 1).join(' '))
  }

  assert.match(cards[0].title, /轮到白棋下第 2 手/)
  assert.match(cards[1].title, /Black to play move 3/)
  assert.match(cards[8].title, /黑棋胜/)
  assert.equal(cards[8].image.width / cards[8].image.height, 5 / 4)
  assert.equal(new Set(cards.map(({ image }) => image.url)).size, 9, 'each picture shows its own position')
  assert.deepEqual([await black.text('#status'), await white.text('#status')], ['你赢了', 'You lost'])
  assert.equal((await black.share('#share')).path, cards[8].path)
  for (const [phone, result] of [
    [black, '你赢了'],
    [white, 'You lost'],
  ]) {
    await phone.advance(1000)
    assert.deepEqual([await phone.toasts(), await phone.has('#again')], [[result], true])
    assert.ok((await phone.log('sound')).length >= 6, 'its own stones, the five and the result')
  }
  await white.untilText('#detail', /move \d+/i)
  await white.tap('#review')
  assert.equal(await white.route(), 'pages/review/review')
  for (const phone of [black, white]) {
    assert.deepEqual([(await phone.keys('history.')).length, await phone.keys('friend.')], [1, []])
    await phone.openCard(cards[1].path)
    assert.equal(await phone.moves(), BLACK_WINS)
  }

  await white.press('#more #games')
  await white.tap(`${ROW} >> text=You lost`)
  await white.tap('#again')
  await white.place('h8')
  await black.openCard((await white.share('#send')).path)
  assert.deepEqual([await black.text(SIDE), await black.moves()], ['白棋', 'h8'])
})

test('a move can be changed until it is shared, and only one’s own colour is played', async (t) => {
  const phone = await openPhone(t, { path: cardOf('h8') })
  await phone.advance(1000)
  const [red, green] = await phone.colourAt('h8')
  assert.ok(red > 190 && green < 110, 'the last move is marked')
  await phone.press('#more #copy')
  assert.deepEqual(
    [await phone.has('#send'), await phone.clipboard(), await phone.text('#notice')],
    [false, '', '请先落一子，再发给好友'],
  )
  await phone.place('i9')
  await phone.place('j10')
  assert.equal(await phone.text('#notice'), '想换个位置，请先点“重下”')
  await phone.restart(cardOf('h8'))
  assert.deepEqual([await phone.text(SIDE), await phone.moves()], ['白棋', 'h8 i9'])
  await phone.tap('#change')
  await phone.place('g7')
  const sent = await phone.share('#send')
  await phone.place('j10')
  assert.deepEqual([await phone.has('#change'), await phone.moves()], [false, 'h8 g7'])
  assert.equal(await phone.text('#notice'), '请等好友落子')

  for (const path of [sent.path, cardOf('h8')]) {
    await phone.openCard(path)
    assert.deepEqual([await phone.text('#status'), await phone.text(SIDE)], ['等好友落子', '白棋'])
    assert.equal((await phone.share('#send')).path, sent.path)
  }
  assert.deepEqual(
    [await phone.text('#notice'), await phone.toasts()],
    ['这是较早的卡片，已显示最新局面', []],
  )
})

test('a card that contradicts the game is pointed out, and can be kept beside it', async (t) => {
  const phone = await openPhone(t, { path: cardOf('h8 i9') })
  await phone.openCard(cardOf('h8 g7'))
  assert.match(await phone.text('#status'), /第 2 手/)
  for (const [which, moves] of [
    ['rival', 'h8 g7'],
    ['own', 'h8 i9'],
  ]) {
    await phone.tap(`#show-${which}`)
    assert.equal(await phone.moves(), moves)
  }
  await phone.tap('#keep-shown')
  assert.deepEqual([await phone.moves(), (await phone.keys('friend.')).length], ['h8 i9', 1])
  await phone.openCard(cardOf('h8 g7'))
  await phone.tap('#show-rival')
  await phone.tap('#keep-both')
  await phone.place('f6')
  await phone.share('#send')
  await phone.openCard(cardOf('h8 g7 f6 a1'))
  assert.deepEqual([await phone.has('#keep-both'), await phone.moves()], [false, 'h8 g7 f6 a1'])

  await phone.openCard(cardOf('c3', { id: 8 }))
  await phone.press('#more #games')
  await phone.until(async () => (await phone.count(ROW)) === 3)
  await phone.tap(`${ROW} >> nth=2`)
  assert.equal(await phone.moves(), 'h8 i9')
  await phone.press('#more #games')
  await phone.tap('text="×"')
  await phone.answer(true)
  assert.deepEqual(
    (await phone.keys('friend.')).map((key) => key.split('.')[1]),
    ['7', '7'],
  )
})

test('a game goes by copied codes, with or without the clipboard', async (t) => {
  const first = await openPhone(t, { path: LIST })
  const second = await openPhone(t, { path: LIST, faults: { clipboard: 'denied' } })
  await first.press('#options #colour-white #size-9 #rule-renju #start #more #copy')
  await second.tap('#paste')
  await second.type('#text', `快来！${await first.clipboard()}。`)
  await second.tap('#open')
  const { size, rule, sender } = await second.info()
  assert.deepEqual([size, rule, sender], [9, 'renju', 'black'])

  await second.place('e5')
  await second.press('#more #copy')
  await first.setClipboard(await second.value('#text'))
  await first.press('#more #paste')
  assert.deepEqual([await first.moves(), await first.text('#status')], ['e5', '轮到你了'])

  await first.press('#more #resign')
  await first.answer(true)
  await second.openCard((await first.share('#send')).path)
  assert.deepEqual([await second.text('#status'), await second.text('#detail')], ['你赢了', '白棋认输'])
})

test('a new phone asks who sent the card, and a game has a name, a row and a badge', async (t) => {
  const phone = await openPhone(t, { path: cardOf('e5 e6 f5', { size: 9, rule: 'renju' }) })
  assert.match(await phone.text('#detail'), /谁发的/)
  await phone.tap('#sent-by-me')
  assert.deepEqual([await phone.text(SIDE), await phone.text('#status')], ['黑棋', '等好友落子'])
  await phone.tap('#more')
  await phone.type('#name', '<b>小明')
  await phone.tap('#done')
  assert.equal(await phone.text('#named'), '<b>小明')
  await phone.openCard(cardOf('e5 e6 f5 g5', { size: 9, rule: 'renju' }))
  await phone.press('#more #games')
  assert.match(await phone.text(ROW), /轮到你了\s*<b>小明\s*9 路 · 有禁手 · 4 手/)
  await phone.openCard(cardOf('h8', { id: 8 }))
  await phone.press('#more #may-be-own')
  await phone.answer(true)
  assert.equal(await phone.text(SIDE), '黑棋')
  await phone.restart()
  await phone.untilShown('#friend .badge')
  assert.equal(await phone.text('#friend .badge'), '1')
})

test('a code that cannot be pasted, and a module that cannot be loaded, are explained', async (t) => {
  const phone = await openPhone(t, { path: LIST, faults: { wasm: 'failing' } })
  await phone.untilShown('#warning')
  assert.match(await phone.text('#warning'), /^[^a-z]+$/)
  await phone.fault({ wasm: null })
  for (const [text, reason] of [
    [codeOf('h8 i9').slice(0, -2), /不完整/],
    [`${codeOf('h8')} ${codeOf('h8', { id: 8 })}`, /好几局/],
    ['', /没有找到口令/],
  ]) {
    await phone.setClipboard(text)
    await phone.tap('#paste')
    assert.match((await phone.lastModal()).content, reason)
    await phone.answer(true)
  }
})

test('no card, whole, cut or finished, costs the game in progress', async (t) => {
  const phone = await openPhone(t)
  await phone.tap('wx-canvas')
  await phone.openCard(cardOf('h8 i9 j10').slice(0, -3))
  assert.match(await phone.text('#refusal'), /不完整或被改动/)
  await phone.openCard(cardOf(BLACK_WINS))
  assert.deepEqual([await phone.route(), await phone.keys('friend.')], ['pages/replay/replay', []])
  await phone.restart(cardOf('a1'))
  await phone.back()
  assert.equal(await phone.moves(), 'h8')
})

test('a card is still sent when storage and the picture fail', async (t) => {
  const phone = await openPhone(t, { path: cardOf('h8'), faults: { storage: 'full' } })
  assert.equal((await phone.lastModal()).title, '无法保存')
  await phone.answer(true)
  await phone.place('i9')
  await phone.fault({ canvas: 'failing' })
  const { path, imageUrl } = await phone.share('#send')
  assert.deepEqual([path, imageUrl, (await phone.log('modal')).length], [cardOf('h8 i9'), undefined, 1])
  await phone.fault({ storage: null })
  await phone.hide()
  assert.equal((await phone.keys('friend.')).length, 1)
})

/** Black's phone, which has sent the ninth move of a game that White wins with the tenth. */
async function aboutToLose(t) {
  const phone = await openPhone(t, { language: 'en', path: cardOf(WHITE_WINS.split(' ', 8).join(' ')) })
  await phone.tap('#sent-by-friend')
  await phone.tap('#more')
  await phone.type('#name', 'Ming')
  await phone.tap('#done')
  await phone.place('o15')
  await phone.share('#send')
  return phone
}

/** The text of each row that a page lists. */
async function rowsOn(phone, path, count) {
  await phone.restart(path)
  await phone.until(async () => (await phone.count(ROW)) === count)
  return (await phone.texts(ROW)).join()
}

async function deleteFirstRow(phone, path, count = 1) {
  await rowsOn(phone, path, count)
  await phone.tap('text="×"')
  await phone.answer(true)
  await phone.until(async () => (await phone.count(ROW)) === count - 1)
}

async function openWhileFailing(phone, path) {
  await phone.fault({ storage: 'failing' })
  await phone.openCard(path)
  await phone.answer(true)
  assert.deepEqual(
    [
      await phone.text('#status'),
      await phone.text('#detail'),
      (await phone.text('#near .name')) === 'You',
      await phone.has('#send'),
    ],
    ['White won', 'Storage is failing: your games cannot be read', false, false],
  )
}

async function recover(phone) {
  await phone.fault({ storage: null })
  await phone.advance(60_000)
}

test('a last card that is opened while storage fails gives its result once storage recovers', async (t) => {
  const phone = await aboutToLose(t)
  await openWhileFailing(phone, cardOf(WHITE_WINS))
  await recover(phone)
  await phone.untilText('#status', 'You lost')
  assert.match(await rowsOn(phone, HISTORY, 1), /You lost/)
  assert.match(await rowsOn(phone, LIST, 1), /You lost\s*Ming/)
})

test('a stranger’s finished game that is opened while storage fails is a replay, and is not kept', async (t) => {
  const phone = await aboutToLose(t)
  await openWhileFailing(phone, cardOf(WHITE_WINS, { id: 99 }))
  await recover(phone)
  await phone.until(async () => (await phone.route()) === 'pages/replay/replay')
  assert.match(await rowsOn(phone, LIST, 1), /Waiting for your friend/)
})

test('a card that was kept before a kill is in the history when that is the first page', async (t) => {
  const phone = await aboutToLose(t)
  await phone.setStorage(sample('friend-card-1'))
  assert.match(await rowsOn(phone, HISTORY, 1), /You lost/)
})

test('a deleted game comes back as the player’s own, once, from the list and from the history', async (t) => {
  const phone = await aboutToLose(t)
  for (const path of [LIST, HISTORY]) {
    await deleteFirstRow(phone, path)
    await phone.openCard(cardOf(WHITE_WINS))
    assert.deepEqual([await phone.route(), await phone.text('#status')], ['pages/card/card', 'You lost'])
    await phone.openCard(cardOf('a15 d1'))
    assert.match(await rowsOn(phone, LIST, 1), /You lost\s*Ming/)
  }
})

test('the history says that a card brings a friend’s game back, and no other game', async (t) => {
  const phone = await aboutToLose(t)
  await phone.openCard(cardOf(WHITE_WINS))
  await phone.setStorage({ 'history.1': { ...sample('history-1')['history.7'], time: 1 } })
  await deleteFirstRow(phone, HISTORY, 2)
  assert.match((await phone.lastModal()).content, /^A game with a friend comes back if you open its card/)
  await deleteFirstRow(phone, HISTORY, 1)
  assert.match((await phone.lastModal()).content, /^This cannot be undone/)
})

test('a rematch after a deleted one is a new game on both phones', async (t) => {
  const black = await aboutToLose(t)
  const white = await openPhone(t, { language: 'en', path: cardOf(WHITE_WINS.split(' ', 9).join(' ')) })
  await white.place('h1')
  await white.share('#send')
  await white.tap('#again')
  await white.place('h8')
  await black.openCard((await white.share('#send')).path)
  await black.place('i9')
  await deleteFirstRow(white, LIST, 2)
  await white.openCard(cardOf(WHITE_WINS))

  await white.fault({ storage: 'failing' })
  await white.tap('#again')
  assert.deepEqual(
    [await white.text('#status'), await white.text('#notice')],
    ['You won', 'Storage is failing: your games cannot be read'],
  )
  await recover(white)
  await white.tap('#again')
  assert.equal(await white.text('#status'), 'Your friend starts')
  await black.openCard((await white.share('#send')).path)
  assert.deepEqual(
    [await black.text('#status'), await black.text(SIDE)],
    ['You are invited to a game', 'Black'],
  )
  await black.place('c3')
  await white.openCard((await black.share('#send')).path)
  assert.equal(await white.text('#status'), 'Your turn')
  for (const phone of [black, white]) await phone.tap('#more')
  assert.match(await white.text('#about'), /^#\d{4}/)
  assert.equal(await white.text('#about'), await black.text('#about'))
})

test('a friend’s first card shows an invitation and two faces, which both phones agree on', async (t) => {
  const faces = (phone) => phone.lookAtAll('.seat .face .face', (face) => face.className.split(' ').pop())
  const host = await openPhone(t, { path: LIST })
  assert.deepEqual([await host.has('#size-9'), await host.isDisabled('#start')], [false, false])
  await host.tap('#start')
  await host.place('h8')
  const guest = await openPhone(t, { path: (await host.share('#send')).path })
  await guest.untilText('#status', '好友邀你下一局')
  assert.deepEqual(await guest.texts('.name, .bubble'), ['你', '好友', '来一局吧！'])
  assert.doesNotMatch(await guest.text(), /#\d|口令|发的/)
  const [own, friend] = await faces(guest)
  assert.notEqual(own, friend)
  assert.deepEqual(await faces(host), [friend, own])
  await guest.press('#more #games')
  await guest.untilShown(`${ROW} .thumbnail`)
  assert.ok(await guest.has(`${ROW} .${friend}`))
})

test('the pages fit every screen', async (t) => {
  const phone = await openPhone(t, { ...SCREENS.small, language: 'en', dark: true, path: cardOf('h8') })
  assert.ok((await phone.box('#board')).width >= 300)
  for (const { width, height } of Object.values(SCREENS)) {
    await phone.resize(width, height)
    await assertUsable(phone, width)
    const { y, height: tall } = await phone.box('#more')
    assert.ok(y + tall <= height)
  }
  await phone.resize(320, 568)
  await phone.press('#more #games')
  await assertUsable(phone, 320)
})

test('a friend’s game follows the play page’s switches', async (t) => {
  const phone = await openPhone(t)
  await phone.press('#more #tab-preferences #switch-confirm #switch-sound')
  await phone.openCard(cardOf('h8'))
  await phone.place('i9')
  assert.equal(await phone.moves(), 'h8')
  await phone.place('i9')
  const felt = [(await phone.log('vibration')).length, (await phone.log('sound')).length]
  assert.deepEqual([await phone.moves(), felt], ['h8 i9', [1, 0]])
})

test('the player’s own newer card is played out with no stone’s sound', async (t) => {
  const phone = await openPhone(t, { path: cardOf('h8') })
  await phone.place('i9')
  await phone.share('#send')
  await phone.clearLogs()
  await phone.openCard(cardOf('h8 i9 j10 k11'))
  await phone.until(async () => (await phone.info()).moveCount === 4)
  assert.deepEqual([await phone.log('sound'), await phone.log('vibrate')], [[], []])
})

test('a new player who opens a card is still offered the lessons at home', async (t) => {
  const phone = await openPhone(t)
  await phone.untilText('#offer', /学一学/)
  await phone.openCard(cardOf('h8'))
  await phone.until(async () => (await phone.info()).moveCount === 1)
  await phone.back()
  await phone.untilText('#offer', /学一学/)
  assert.equal(await phone.route(), 'pages/play/play')
})

test('two phones go through Soosyrv-8 by card, a turn to each card', async (t) => {
  const ann = await openPhone(t, {
    path: '/pages/card/card?colour=black&size=15&rule=renju&protocol=soosyrv-8&fouls=lose',
  })
  const bob = await openPhone(t, { ...SCREENS.small, language: 'en' })
  const send = async (from, to) => {
    const card = await from.share('#send')
    await to.openCard(card.path)
    return card
  }
  await ann.place('h8 h9')
  await ann.press('#more #copy')
  assert.deepEqual([await ann.text('#notice'), await ann.has('#send')], ['走完你的这几步，再发给好友', false])
  await ann.restart(LIST)
  assert.match(await ann.text(ROW), /轮到你了.*索索夫-8.*2 手/s)
  await ann.tap(ROW)
  assert.match(await ann.text('#status'), /摆第 3 子/)
  await ann.place('j10')
  assert.match((await send(ann, bob)).title, /索索夫-8 · 禁手判负/)

  assert.match(await bob.text('#facts'), /Soosyrv-8 · Fouls lose/)
  assert.equal(await bob.text(SIDE), 'White')
  await bob.tap('#more')
  assert.ok(await bob.has('#may-be-own'))
  await bob.tap('#done')
  await assertUsable(bob, 320)
  await bob.tap('#swap')
  assert.equal(await bob.text(SIDE), 'Black')
  await send(bob, ann)

  assert.match(await ann.text('#detail'), /好友交换.*你现在是白棋/)
  await ann.place('g7')
  await ann.tap('#declare')
  await send(ann, bob)

  await bob.tap('#stay')
  await bob.place('f6')
  await bob.restart('/pages/friend/friend')
  await bob.untilShown(ROW)
  await bob.tap(ROW)
  await bob.untilText('#send-offer', 'Offer them (1 / 2)')
  await bob.place('k8')
  await bob.press('#send-offer #change')
  await bob.place('k8 k9')
  await assertUsable(bob, 320)
  await bob.tap('#send-offer')
  await send(bob, ann)

  assert.equal(await ann.has('#pass'), false)
  await ann.place('k8 k9')
  assert.equal(await ann.moves(), 'h8 h9 j10 g7 k9')
  await ann.tap('#pass')
  await ann.answer('确定')
  await send(ann, bob)
  assert.equal(await bob.text('#detail'), 'Your friend passed')
  await bob.tap('#pass')
  await bob.answer('OK')
  await send(bob, ann)
  assert.deepEqual(
    [await ann.text('#detail'), await bob.text('#detail')],
    ['双方都停了一手', 'Both sides passed'],
  )
})
