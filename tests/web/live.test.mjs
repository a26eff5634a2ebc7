// Live games between a browser and the simulated mini-program, through a real server.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { ROW } from '../support/driver.mjs'
import { SCREENS, openPhone } from '../support/phone.mjs'
import { openWeb } from '../support/player.mjs'
import { startServer } from '../support/server.mjs'
import { assertUsable } from '../support/usable.mjs'
import { webFolder } from '../support/web.mjs'

const FRIENDS = '/pages/friend/friend'

const openMiniProgram = (t, server, options) =>
  openPhone(t, { ...SCREENS.small, texts: { 'config.js': `exports.server = '${server.url}/'` }, ...options })

/** The mini-program invites, as Black, and a browser opens the link that it copies. */
async function invite(t, { choices = '', args } = {}) {
  const server = await startServer(t, { web: await webFolder(), args })
  const phone = await openMiniProgram(t, server, { path: FRIENDS })
  await phone.untilShown('#enter')
  await phone.press(choices ? `#options ${choices} #start` : '#start')
  await phone.untilText('#status', '等好友加入')
  await phone.tap('#copy-link')
  const [url] = /http:\S+/.exec(await phone.clipboard())
  return { server, phone, url, player: await openWeb(t, { url }) }
}

async function begin(t, options) {
  const table = await invite(t, options)
  await table.player.press('#accept')
  await table.phone.untilText('#status', '轮到你了')
  return table
}

/** Black's moves are the phone's, and White's are the browser's. */
async function play({ phone, player }, moves) {
  for (const [index, name] of moves.split(' ').entries()) {
    await (index % 2 ? player.says('#status', '轮到你了') : phone.untilText('#status', '轮到你了'))
    await (index % 2 ? player : phone).place(name)
  }
}

test('one invitation gives a whole game, its review, and a rematch with the colours changed', async (t) => {
  const table = await invite(t)
  const { server, phone, player, url } = table
  const card = await phone.share('#send')
  await player.says('#status', '好友邀你下一局')
  await assertUsable(phone, 320)
  assert.match(await phone.text('#far'), /空位/, 'opening the link takes no seat')
  const watcher = await openMiniProgram(t, server, { path: card.path })
  await watcher.untilShown('#accept')
  await player.press('#accept')
  await watcher.untilText('#detail', /你在观战/)
  await phone.untilShown('#far [aria-label="好友 在线"]')

  await play(table, 'd8 d1 e8 e1 f8 f1 g8 g1 h8')
  await phone.untilText('#status', '你赢了')
  await player.says('#status', '你输了')
  await watcher.untilText('#status', '黑棋胜利！')
  await player.sees('d8 e8 f8 g8 h8', 'd1 e1 f1 g1')
  const stored = await phone.storage()
  const [{ token }] = (await phone.keys('room.')).map((key) => stored[key])
  assert.ok(![url, card.path, card.title, server.log()].some((text) => text.includes(token)))
  assert.deepEqual(
    (await phone.keys('history.')).map((key) => stored[key].side),
    ['black'],
  )
  assert.deepEqual(await watcher.keys(''), [])
  await player.press('#review')
  await player.says('#title', /^第 \d 手/)
  await player.page.goBack()

  await phone.tap('#again')
  await player.says('#status', '好友想再来一局')
  await player.press('#agree')
  await player.says('#status', '轮到你了')
  await player.place('h8')
  await phone.untilText('#status', '轮到你了')
  assert.deepEqual(await phone.texts('.score'), ['胜 1', '胜 0'])
  assert.equal(await phone.moves(), 'h8')
})

test('players ask for an undo and a draw, choose pictures, and say phrases that can be muted', async (t) => {
  const table = await begin(t)
  const { phone, player } = table
  await play(table, 'h8 i9')
  await phone.untilText('#status', '轮到你了')
  await assertUsable(phone, 320)
  await phone.tap('#undo')
  await player.press('#agree')
  await player.sees('')
  await play(table, 'g7')
  await player.sees('g7')
  assert.deepEqual(await player.barriers(), [])
  await player.press('#draw')
  await phone.tap('#decline')
  await player.says('#notice', '好友没有同意')

  await phone.tap('#more')
  const idsOf = (selector) => phone.lookAtAll(selector, ({ id }) => id.replace('face-', ''))
  const [[taken], [free]] = [
    await idsOf('.portrait.off'),
    await idsOf('.pictures .portrait:not(.off):not(.chosen)'),
  ]
  await player.page.locator(`#near .${taken}`).waitFor()
  await phone.press(`#face-${taken} #face-${free}`)
  await player.page.locator(`#far .${free}`).waitFor()
  await player.press('#say')
  await player.answer('好棋！')
  await phone.untilText('#far .speech', '好棋！')
  await phone.tap('#say')
  await phone.answer('不看好友的话')
  await player.press('#say')
  await player.answer('哎呀！')
  await player.says('#near .speech', '哎呀！')
  await player.press('#more #resign')
  await player.answer('确定')
  await phone.untilText('#status', '你赢了')
  assert.equal(await phone.has('.speech'), false)
})

test('a game is there again after a lost signal, a kill, the background and a restart of the server', async (t) => {
  const { server, phone, player } = await begin(t)
  await phone.fault({ network: 'lost' })
  await phone.place('h8')
  assert.deepEqual([await phone.text('#status'), await phone.moves()], ['正在发送…', 'h8'])
  await phone.advance(5000)
  assert.equal(await phone.text('#status'), '正在连接…')
  await player.says('#far', /不在/)
  await player.sees('')

  await phone.restart(FRIENDS)
  await phone.untilText('#why', /连不上服务器/)
  assert.match(await phone.text(ROW), /还没发给好友/)
  await phone.fault({ network: null })
  await phone.tap(ROW)
  await player.sees('h8')

  await phone.hide()
  await server.kill()
  await player.says('#status', '正在连接…')
  await player.place('i9')
  await server.restart()
  await player.says('#status', '等好友落子')
  await phone.show()
  await phone.untilText('#status', '轮到你了')
  await phone.place('g7')
  await player.page.reload()
  await player.sees('h8 g7', 'i9')
  await phone.back()
  await player.place('a1')
  await phone.until(async () => (await phone.advance(10_000), /轮到你了.*4 手/s.test(await phone.text(ROW))))
  await phone.restart()
  await phone.untilText('#friend .badge', '1')
})

test('the clocks are the server’s, and a player need not wait for one who has left', async (t) => {
  const table = await begin(t, { choices: '#limit-move-60s', args: ['--claim-after', '1'] })
  const { phone, player } = table
  await play(table, 'h8 i9 g7')
  await player.says('#near .clock', /^0:5\d$/)
  assert.equal(await phone.text('#near .clock'), '1:00')
  // The phone's own time decides nothing.
  await phone.shiftClock(120_000)
  await phone.untilText('#far .clock', '0:00')
  assert.equal(await phone.text('#status'), '等好友落子')
  await player.page.close()
  await phone.tap('#claim')
  await phone.untilText('#detail', '白棋超时')
  assert.deepEqual(await phone.log('awake'), [true, false])
  assert.equal((await phone.keys('history.')).length, 1)
})

test('two browsers go through Yamaguchi by touch, with a restart of the server in the opening', async (t) => {
  const server = await startServer(t, { web: await webFolder() })
  const ann = await openWeb(t, { url: `${server.url}/#${FRIENDS}`, viewport: { width: 390, height: 844 } })
  await ann.says('#enter', /房间号/)
  await ann.press('#options #tournament #protocol-yamaguchi #done #limit-game-10m #start')
  await ann.says('#status', /摆第 1 子/)
  const bob = await openWeb(t, { url: ann.page.url(), locale: 'en', viewport: { width: 320, height: 568 } })
  await bob.says('#status', 'You are invited to a game')
  await bob.says('#facts', /Yamaguchi · 10 min each/)
  await bob.press('#accept')
  await ann.says('#far .score', '胜 0')

  await server.kill()
  await ann.place('h8 h9 j10')
  await ann.press('#declare')
  await ann.sees('h8 j10', 'h9')
  await server.restart()
  await bob.says('#status', 'Choose a colour. Black must offer 2 fifth moves')
  assert.deepEqual(await bob.barriers(), [])
  await bob.press('#swap')
  await ann.says('#detail', /好友交换.*你现在是白棋/)
  await ann.says('#near .active .clock', /^9:5\d$/)
  await ann.place('g7')

  await bob.says('#status', /^Mark 2 fifth moves/)
  await bob.place('f6')
  await server.kill()
  await bob.says('#status', 'Connecting…')
  await server.restart()
  await bob.says('#status', /^Mark 2 fifth moves/)
  await bob.untilStored()
  await bob.page.reload()
  await bob.says('#status', /^Mark 2 fifth moves/)
  await bob.says('#send-offer', 'Offer them (1 / 2)')
  await bob.place('k9')
  await bob.press('#send-offer')
  await ann.says('#status', /点一个字母/)
  await ann.place('f6 a1')
  await bob.sees('h8 j10 f6', 'h9 g7 a1')
  await bob.press('#pass')
  await bob.answer('OK')
  await ann.says('#detail', '好友停了一手')
  await ann.press('#more #resign')
  await ann.answer('确定')
  await bob.says('#status', 'You won')
  await bob.says('#near .score', 'Won 1')
})

test('a seat travels in the backup, and a room is found by its number', async (t) => {
  const { server, phone, player, url } = await begin(t)
  await player.press('#more #games')
  await player.page.locator('#enter').waitFor()
  await player.page.evaluate(() => (location.hash = '/pages/export/export?all=1'))
  await player.page.locator('#file [aria-disabled=false]').waitFor()
  const next = await openMiniProgram(t, server, { path: '/pages/import/import' })
  await next.offerFile('backup.txt', (await player.download()).bytes)
  await next.press('#file #restore')
  await next.untilText('#status', '已导入')

  await next.restart(FRIENDS)
  await next.tap('#enter')
  await next.answerText(url.slice(-12).replace(/\d{4}/g, '$& '))
  await phone.place('h8')
  await next.untilText('#status', '轮到你了')
  await next.openCard('/pages/card/card?room=000000000000')
  await next.untilText('#status', '没有这个房间')
})

test('the friend’s move closes 更多, which would hide a running clock', async (t) => {
  const { server, phone, url } = await invite(t)
  await phone.tap('#more')
  const friend = await openMiniProgram(t, server, { path: url.split('#')[1] })
  await friend.tap('#accept')
  await phone.untilText('#status', '轮到你了')
  await friend.tap('#more')
  await friend.untilShown('#done')
  await phone.place('h8')
  await friend.untilText('#status', '轮到你了')
  assert.deepEqual([await phone.has('#done'), await friend.has('#done')], [false, false])
})

test('no seat is taken that storage cannot keep, and one that is taken outlasts failing storage', async (t) => {
  const { server, phone, url } = await invite(t)
  const path = url.split('#')[1]
  const friend = await openMiniProgram(t, server, { path, faults: { storage: 'full' } })
  await friend.tap('#accept')
  await friend.answer('知道了')
  await friend.advance(3000)
  assert.match(await friend.text('#notice'), /座位存不下/)
  assert.match(await phone.text('#far'), /空位/)

  await friend.fault({ storage: null })
  await friend.tap('#accept')
  await friend.untilText('#status', '等好友落子')
  await friend.fault({ storage: 'failing' })
  await friend.hide()
  await friend.show()
  await phone.place('h8')
  await friend.untilText('#status', '轮到你了')
})

test('with no server, or none in reach, friends play by card and are told why', async (t) => {
  const player = await openWeb(t, { path: FRIENDS })
  await player.says('#why', /没有对局服务器/)
  const plain = await openPhone(t, { path: FRIENDS })
  await plain.untilText('#why', /没有对局服务器/)
  await plain.openCard('/pages/card/card?room=123456789012')
  await plain.untilText('#refusal', /没有设置服务器/)

  const server = await startServer(t)
  const phone = await openMiniProgram(t, server, { path: FRIENDS })
  await phone.untilShown('#enter')
  await server.kill()
  await phone.tap('#start')
  await phone.untilText('#detail', '落一子，然后发给好友')
  assert.match((await phone.toasts()).join(), /连不上服务器/)
})
