// The replay page as a study board.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { loadModule } from '../support/module.mjs'
import { SCREENS } from '../support/phone.mjs'
import { isBlue } from '../support/play.mjs'
import { openStudy as openBoard, studyOf } from '../support/study-page.mjs'
import { assertUsable } from '../support/usable.mjs'

const { Game } = await loadModule()

const LOST = 'h8 h9 i9 a1 j10 c1 k11 g7 l12'
const KEPT = '/pages/replay/replay?name=1'

function historyOf(moves) {
  const game = Game.fromRecord(moves)
  const { winner, ending, moveCount } = game.info()
  const about = { opponent: 'computer', grade: 5, side: 'white', time: new Date(2026, 2, 4, 5, 6).getTime() }
  return { 'history.1': { version: 1, ...about, winner, ending, moves: moveCount, code: game.shareCode() } }
}

const openStudy = (t, options) => openBoard(t, { path: KEPT, storage: historyOf(LOST), ...options })

/** Just off the point's middle, where there is no text. */
const colourAt = (phone, name, down = 7) => phone.colourAt(name, { right: 1, down })
const isGreen = ([red, green, blue]) => green > 120 && red < 40 && blue < 100

test('a replay says whom, when and which side, names the opening, and is one tap from its review', async (t) => {
  const phone = await openStudy(t)
  assert.deepEqual(
    [await phone.text('#result'), await phone.text('#players'), await phone.text('#facts')],
    ['你输了', '电脑 · 初级', '你执白棋 · 花月 · 无禁手 · 15 路 · 2026-03-04 05:06'],
  )
  await phone.place('a15')
  assert.deepEqual([await phone.text('#notice'), await phone.toasts()], ['这里已分出结果，请先退回几手', []])
  await phone.tap('#review')
  assert.equal(await phone.route(), 'pages/review/review')
})

test('a line is tried, dropped, kept with a note and found after a kill, and the game stays as played', async (t) => {
  const phone = await openStudy(t)
  await phone.press('#first #forward #forward #forward')
  await phone.place('j10 g7')
  assert.equal(await phone.text('#count'), '5 / 5')
  await phone.tap('#to-game')
  await phone.answer('不要了')
  assert.deepEqual([await phone.text('#count'), await phone.has('#slider')], ['3 / 9', true])

  await phone.place('g7')
  await phone.tap('#comment')
  await phone.type('#draft', '<b>挡</b>')
  await phone.tap('#comment-done')
  await phone.restart(KEPT)
  await phone.press('#first #forward #forward #forward')
  assert.deepEqual(
    [isGreen(await colourAt(phone, 'a1', 1)), isBlue(await colourAt(phone, 'g7', 1))],
    [true, true],
  )
  await phone.place('g7')
  assert.equal(await phone.text('#remark'), '<b>挡</b>')

  await phone.tap('#promote')
  assert.deepEqual([await phone.text('#result'), await phone.has('#to-game')], ['你输了', true])
  await phone.press('#to-game #last #tools #more')
  assert.ok(!(await phone.log('actionSheet')).at(-1).items.includes('删除这一手及后续'))
  await phone.answer('取消')
  assert.match(
    await phone.exported(),
    /RE\[B\+.*;B\[ig\]\s*\(;W\[ao\].*;B\[ld\]\)\s*\(;W\[gi\]C\[<b>挡<\/b>\]\)/s,
  )
  assert.deepEqual((await phone.storage())['history.1'], historyOf(LOST)['history.1'])

  await phone.restart('/pages/studies/studies')
  assert.deepEqual(await phone.titles(), ['电脑 · 初级 · 你输了'])
  await phone.openRow()
  assert.deepEqual([await phone.text('#result'), await phone.text('#count')], ['黑棋胜', '9 / 9'])
  await phone.back()
  await phone.tap('text="×"')
  await phone.answer(true)
  assert.equal(await phone.has('#none'), true)
})

for (const worker of [null, 'failing']) {
  test(`the engine marks its moves and stops when hidden, and 算杀 is stepped through (worker: ${worker})`, async (t) => {
    const phone = await openStudy(t, { faults: { worker } })
    await phone.press('#first #forward #tools #engine')
    await phone.untilShown('#move-2')
    await phone.hide()
    assert.equal((await phone.status()).timers, 0)
    await phone.show()
    const [name] = (await phone.text('#move-0')).match(/[A-O]\d+(?=\s)/)
    assert.ok(isGreen(await colourAt(phone, name.toLowerCase(), 8)))
    assert.equal(await phone.has('#think-on'), true)

    await phone.press('#engine #last #back #back #back #solve')
    await phone.untilText('#finding', /黑棋必胜：连续冲四.*3 手/)
    await phone.press('#forward #forward #forward')
    assert.equal(await phone.text('#count'), '9 / 9')
    assert.equal(await phone.board(({ shown }) => shown.redraw().winner), 'black')
  })
}

test('a position is set up, refused with a reason, sent as a challenge, analysed and played', async (t) => {
  const phone = await openStudy(t, { path: '/pages/studies/studies', storage: {} })
  await phone.tap('#set-up')
  await phone.place('d8 e8 f8 g8 h8')
  assert.match(await phone.text('#status'), /黑棋已经连成五子/)
  await phone.place('d8 e8')
  await phone.tap('#brush-white')
  await phone.place('a1 c1 e1')
  await phone.tap('#challenge')
  await phone.untilText('#status', /黑先.*可以发给好友/)
  assert.match((await phone.share('#send')).path, /^\/pages\/puzzle\/puzzle\?code=/)

  await phone.tap('#analyse')
  await phone.untilText('#move-0', /必胜/)
  assert.match(await phone.exported(), /AB\[fh\]\[gh\]\[hh\]/)
  assert.equal(Object.keys(await phone.storage()).filter((key) => key.startsWith('study.')).length, 1)
  await phone.back()
  await phone.back()
  await phone.press('#turn #play')
  const { setup } = await phone.info()
  assert.deepEqual([setup.black.length, setup.white.length, setup.turn], [3, 3, 'white'])
})

test('a picture is offered to send or save, also where the album is refused', async (t) => {
  const phone = await openStudy(t)
  await phone.tap('#tools')
  for (const [count, album] of [null, 'denied'].entries()) {
    await phone.fault({ album })
    await phone.tap('#more')
    await phone.answer('发送或保存图片')
    await phone.until(async () => (await phone.log('picture')).length > count)
  }
  assert.deepEqual(
    (await phone.log('picture')).map(({ how }) => how),
    ['menu', 'preview'],
  )
})

async function sendPicture(phone) {
  await phone.press('#tools #more')
  await phone.answer('发送或保存图片')
  return phone.until(async () => (await phone.log('picture'))[0])
}

test('a picture’s link opens its position as a replay on another phone, though the game is unfinished', async (t) => {
  const phone = await openStudy(t, { storage: historyOf('h8 h9 i9') })
  const friend = await openStudy(t, { path: (await sendPicture(phone)).link, storage: {} })
  await friend.untilShown('#tools')
  assert.ok((await colourAt(friend, 'i9'))[2] < 100, 'a black stone')
  assert.ok((await colourAt(friend, 'h9'))[2] > 180, 'a white stone')
  assert.deepEqual([await friend.route(), await friend.storage()], ['pages/replay/replay', {}])
})

test('a picture is shown where WeChat has no menu for it', async (t) => {
  const phone = await openStudy(t, { faults: { imageMenu: 'absent' } })
  assert.equal((await sendPicture(phone)).how, 'preview')
})

test('every game of a file can be opened and exported, and every panel fits a small phone', async (t) => {
  const sgf = '(;PB[A]PW[B];B[hh](;W[hg])(;W[ig]LB[aa:x]))(;PB[C]PW[D];B[aa];W[bb];B[cc])'
  const options = { ...SCREENS.small, language: 'en', path: '/pages/replay/replay?study=1' }
  const phone = await openStudy(t, { ...options, storage: studyOf(sgf) })
  await assertUsable(phone, 320)
  await phone.press('#games #game-1')
  assert.deepEqual([await phone.text('#players'), await phone.text('#count')], ['C – D', '3 / 3'])
  await phone.place('h8')
  await phone.press('#keep-variation #tools #back #back')
  await phone.place('h9')
  await phone.press('#keep-variation #engine')
  await phone.untilShown('#move-2')
  await assertUsable(phone, 320)
  await phone.tap('#set-up')
  await assertUsable(phone, 320)
  await phone.press('#leave #more')
  await phone.answer('Export')
  assert.match(await phone.value('#text'), /LB\[aa:x\].*PB\[C\].*\(;B\[hg\]\)/s)
})
