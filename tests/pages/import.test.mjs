import assert from 'node:assert/strict'
import { test } from 'node:test'
import { SCREENS } from '../support/phone.mjs'
import { assertUsable, openPlayer } from '../support/records.mjs'

const IMPORT = '/pages/import/import'
const OVERLINE = 'd8 a1 e8 c1 f8 e1 h8 g1 i8 i1 g8'

async function importText(phone, text) {
  await phone.type('#text', text)
  await phone.tap('#open')
  await phone.until(async () => !(await phone.has('#progress')))
}

test('the reading is shown, and can be corrected, before anything is kept', async (t) => {
  const phone = await openPlayer(t, { ...SCREENS.small, path: IMPORT })
  await phone.setClipboard(`花月 D4 决赛\n1. ${OVERLINE.toUpperCase().replaceAll(' ', '，')} (不如 K9)`)
  await phone.tap('#paste')
  await phone.until(() => phone.has('#result'))
  assert.deepEqual([await phone.text('#rule'), await phone.text('#result')], ['无禁手', '黑棋胜 · 11 手'])
  assert.match(await phone.text('#notes'), /没有当作棋步：D4 K9.*规则是根据棋步推断的/s)
  await assertUsable(phone, 320)
  await phone.tap('#rule')
  await phone.answer('有禁手')
  await phone.tap('#size')
  await phone.answer('19 路')
  const { size, rule } = await phone.info()
  assert.deepEqual([size, rule, await phone.moves()], [19, 'renju', OVERLINE])
  assert.equal(await phone.text('#players'), '黑棋下了禁手')
  assert.deepEqual([await phone.keys('history.'), await phone.toasts()], [[], []])

  await phone.tap('#keep')
  assert.deepEqual([(await phone.keys('history.')).length, await phone.toasts()], [1, ['已导入 1 局']])
  await phone.tap('#review')
  assert.equal(await phone.route(), 'pages/review/review')
})

test('a size that was chosen serves only a text that states none', async (t) => {
  const phone = await openPlayer(t, { path: IMPORT })
  await importText(phone, 'h8 t20')
  assert.match(await phone.text('#refusal'), /第 2 手“t20”在棋盘外/)
  await phone.tap('#size')
  await phone.answer('20 路')
  await phone.tap('#open')
  await phone.tap('#size')
  await phone.answer('15 路')
  assert.match((await phone.lastModal()).content, /在棋盘外/)
  await phone.answer(true)
  assert.equal(await phone.moves(), 'h8 t20')

  await phone.back()
  assert.equal(await phone.text('#size'), '自动识别大小')
  await phone.tap('#size')
  await phone.answer('13 路')
  await importText(phone, '19x19\nh8')
  assert.equal(await phone.text('#size'), '19 路')
})

test('of several games the player keeps one, some or all, and names stay text', async (t) => {
  const phone = await openPlayer(t, { ...SCREENS.small, path: IMPORT })
  // In GBK, 錦 ends in the byte for a backslash.
  const first = '(;CA[UTF-8]SZ[15]PB[\xE5\x5C]PW[<b>{{1+1}}];B[hh](;W[ii])(;W[jj]))'
  await phone.offerFile('games.dat', Buffer.from(`${first}(;B[aa])(;B[bb])(;B[cc];W[cc])`, 'latin1'))
  await phone.tap('#file')
  await phone.until(() => phone.has('#game-3'))
  assert.equal(await phone.text('#summary'), '共 4 局，已选 3 局')
  assert.match(await phone.text('#game-0'), /錦 – <b>\{\{1\+1\}\}.*含变化图/s)
  await assertUsable(phone, 320)

  await phone.tap('#game-3 .item-body')
  assert.match(await phone.text('#notes'), /第 2 手“cc”下在了已有棋子的地方/)
  await phone.back()
  await phone.tap('#game-1 .item-body')
  assert.equal(await phone.moves(), 'a15')
  await phone.tap('#keep')
  await phone.back()
  assert.match(await phone.text('#game-1'), /已保存/)

  await phone.tap('#game-0 .choose')
  await phone.tap('#keep')
  await phone.until(() => phone.has('#outcome'))
  assert.equal(await phone.text('#outcome'), '已导入 1 局 · 1 局已在历史棋谱里')
  await phone.tap('#all')
  await phone.tap('#keep')
  await phone.until(async () => (await phone.keys('history.')).length === 3)
})

test('a long file shows its progress, and its reading can be stopped', async (t) => {
  const phone = await openPlayer(t, { path: IMPORT })
  await phone.offerFile('long.txt', 'h8 i9 j10 g7\n'.repeat(160_000))
  await phone.tap('#file')
  await phone.tap('#stop')
  assert.deepEqual([await phone.has('#progress'), await phone.route()], [false, 'pages/import/import'])
  assert.equal((await phone.status()).timers, 0)
})

test('a refusal names the move, and no reading touches the game in progress', async (t) => {
  const phone = await openPlayer(t)
  await phone.tap('wx-canvas')
  await phone.evaluate(({ wx }, url) => void wx.navigateTo({ url }), IMPORT)
  await phone.settle()
  await importText(phone, '(;B[hh];W[dundefined])')
  assert.equal(await phone.text('#refusal'), '第 2 手“dundefined”不是棋盘上的点。')
  await phone.offerFile('film.sgf', Buffer.alloc(2 * 1024 * 1024 + 1, ' '))
  await phone.tap('#file')
  await phone.until(async () => /2 MB/.test(await phone.text()))
  await importText(phone, '该你了 WZQ1Zk0czVma0fM8yM')
  assert.match(await phone.text('#refusal'), /口令不完整/)
  await importText(phone, '(;PB[WZQ2008];B[aa])')
  assert.equal(await phone.text('#players'), 'WZQ2008 – ?')
  assert.equal(JSON.parse((await phone.storage()).play.game).data.moves, 'h8')
})
