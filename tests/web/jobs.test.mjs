// The main jobs, by touch, in the built folder.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { until } from '../support/driver.mjs'
import { loadModule } from '../support/module.mjs'
import { PLAIN_HOST, openPhone } from '../support/phone.mjs'
import { openWeb } from '../support/player.mjs'
import { BLACK_WINS } from '../support/points.mjs'
import { OPEN_THREE } from '../support/puzzles.mjs'
import { sample } from '../support/store.mjs'
import { webUrl } from '../support/web.mjs'

const { Game, Puzzle } = await loadModule()
const FIVE = ['d8 e8 f8 g8 h8', 'd1 e1 f1 g1']
const SGF = '(;GM[4]SZ[15]PB[张三]PW[李四];B[hh];W[ii];B[gg])'

test('two people play to a five, review it, and send it as a link that only replays', async (t) => {
  const player = await openWeb(t)
  await player.place(BLACK_WINS)
  await player.says('#toast', '黑棋胜利！', '')
  const link = await player.link('#share')
  await player.answer('关闭')

  await player.press('#review')
  await player.says('#title', /^第 \d 手/)
  await player.page.reload()
  await player.says('#title', /^第 \d 手/)
  await player.press('#retry')
  await player.isAt('retry')
  await player.page.reload()
  await player.says('#detail', /两个人下/)
  await player.press('#leave')
  await player.isAt('review')

  const friend = await openWeb(t, { url: link })
  await friend.sees(...FIVE)
  const phone = await openPhone(t, { path: '/pages/friend/friend' })
  await phone.setClipboard(`看这局 ${link} 哈哈`)
  await phone.tap('#paste')
  await phone.untilText('#count', '9 / 9')
  assert.deepEqual([await phone.route(), await phone.keys('friend.')], ['pages/replay/replay', []])
})

test('the computer answers from a worker', async (t) => {
  const player = await openWeb(t)
  await player.press('#more #tab-preferences #check')
  await player.says('#row-worker', /^✓/)
  await player.page.goBack()
  await player.press('#done #opponent #grade-1')
  await player.place('h8')
  await player.expect(async () => (await player.stones()).white.length, 1)
  assert.equal(player.page.workers().length, 1)
})

test('a friend plays by link, from the web app or from the mini-program', async (t) => {
  const before = () => (navigator.share = async (shared) => void (window.shared = shared))
  const player = await openWeb(t, { before, permissions: ['clipboard-read', 'clipboard-write'] })
  await player.press('#friend #start')
  await player.place('h8')
  await player.page.reload()
  await player.says('#status', '下好了，发给好友吧')
  const link = await player.link('#send')
  await player.answer('发送…')
  assert.equal(await player.run(() => window.shared.url), link)

  const phone = await openPhone(t, { path: '/pages/friend/friend' })
  await phone.setClipboard(link)
  await phone.tap('#paste')
  await phone.untilText('#status', '好友邀你下一局')
  await phone.place('i9')
  await phone.press('#more #copy')

  await player.page.evaluate((text) => navigator.clipboard.writeText(text), await phone.clipboard())
  await player.press('#more #paste')
  await player.sees('h8', 'i9')
  await player.place('g7')
  await player.press('#more #copy')
  await player.says('#status', '等好友落子')
  await phone.setClipboard(await player.page.evaluate(() => navigator.clipboard.readText()))
  assert.match(await phone.clipboard(), /\nhttp:.*#\/pages\/card\/card\?code=WZQ1\w+$/)
  await phone.press('#more #paste')
  await phone.until(async () => (await phone.moves()) === 'h8 i9 g7')
  await player.page.reload()
  await player.says('#status', '等好友落子')
})

test('a puzzle comes by link, and its address follows the list', async (t) => {
  const path = `/pages/puzzle/puzzle?code=${Puzzle.toCode(OPEN_THREE)}`
  const player = await openWeb(t, { path })
  await player.place('g8')
  await player.expect(async () => (await player.stones()).white.length, 4)
  await player.place((await player.stones()).white.includes('f8') ? 'k8' : 'f8')
  await player.says('#detail', '没走错，也没用提示')
  assert.match(await player.link('#share'), /#\/pages\/puzzle\/puzzle\?code=WZT1/)
  await player.answer('关闭')

  await player.press('#all #list-win-1 #tile-1 #skip')
  await player.says('#note', /第 2 题/)
  await player.page.reload()
  await player.says('#note', /第 2 题/)
})

test('files are chosen, dropped and downloaded', async (t) => {
  const player = await openWeb(t, { path: '/pages/import/import' })
  await player.chooseFile('club.sgf', SGF)
  await player.says('#players', /张三.*李四/)
  await player.press('#study #tools #more')
  await player.answer('导出棋谱')
  await player.says('#file', '下载文件')
  const { name, bytes } = await player.download()
  assert.match(`${name} ${bytes}`, /^wuziqi-.*\.sgf .*PB\[张三\].*B\[gg\]/s)

  await player.run((text) => {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File([text], 'other.txt'))
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
  }, 'a1 b2 c3')
  await player.isAt('import/reading')
  await player.sees('a1 c3', 'b2')
})

test('a backup goes from the mini-program to the web app, and back', async (t) => {
  const storage = {
    ...sample('history-1'),
    ...sample('friend-1'),
    'study.1': sample('study-1'),
    play: sample('play-1'),
  }
  const first = await openPhone(t, { storage, path: '/pages/history/history' })
  await first.tap('#export')
  await first.untilGone('#progress')
  await first.tap('#file')

  const player = await openWeb(t)
  await player.press('#history #import')
  await player.chooseFile('backup.txt', (await first.log('file'))[0].text)
  await player.press('#restore')
  await player.says('#status', '已导入')
  await player.page.reload()
  await player.says('#count', '共 2 局')
  await player.press('#export')
  await player.isAt('export')
  await player.page.reload()
  await player.page.locator('#file [aria-disabled=false]').waitFor()

  const second = await openPhone(t, { path: '/pages/import/import' })
  await second.offerFile('backup.txt', (await player.download()).bytes)
  await second.press('#file #restore')
  await second.untilText('#status', '已导入')
  for (const kind of ['history.', 'friend.', 'study.']) {
    assert.ok((await first.keys(kind)).length > 0, kind)
    assert.deepEqual((await second.keys(kind)).sort(), (await first.keys(kind)).sort())
  }
})

test('no button is dead on plain http in a WeChat that has no share sheet and no downloads', async (t) => {
  const url = (await webUrl()).replace('127.0.0.1', PLAIN_HOST)
  const userAgent = 'Mozilla/5.0 (Linux; Android 13; wv) Mobile MicroMessenger/8.0.49'
  const before = () => addEventListener('copy', () => (window.copied = document.activeElement.value))
  const player = await openWeb(t, { url, userAgent, before, serviceWorkers: 'allow' })
  const missing = () =>
    ['clipboard', 'serviceWorker', 'share', 'storage'].filter((name) => !(name in navigator))
  assert.equal((await player.run(missing)).length, 4)

  await player.place(BLACK_WINS)
  const link = await player.link('#share')
  assert.deepEqual(await player.page.locator('#dialog button').allInnerTexts(), ['关闭', '复制链接'])
  await player.answer('复制链接')
  assert.equal(await until(() => player.run(() => window.copied)), link)
  await player.page.reload()
  await player.sees(...FIVE)

  await player.press('#friend #paste')
  await player.type('#text', `${url}#/pages/replay/replay?code=${Game.fromRecord('h8 i9').shareCode()}`)
  await player.press('#open #tools #more')
  await player.answer('发送或保存图片')
  await player.isAsked(/长按.*\n+关闭$/)
  assert.equal(await player.page.locator('#dialog img').evaluate((image) => image.naturalWidth), 1080)
  await player.answer('关闭')
  await player.press('#more')
  await player.answer('导出棋谱')
  await player.isAt('export')
  await player.press('#copy')
  await player.expect(() => player.run(() => /B\[hh\]/.test(window.copied)), true)
  assert.equal(await player.page.locator('#file').count(), 0)
})
