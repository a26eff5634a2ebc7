// Back, Forward, reload, and links that somebody has made up.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { MINIPROGRAM, readJson } from '../../tools/build/project.mjs'
import { pagesOf } from '../../web/runtime/paths.mjs'
import { loadModule } from '../support/module.mjs'
import { openWeb } from '../support/player.mjs'
import { BLACK_WINS } from '../support/points.mjs'
import { webUrl } from '../support/web.mjs'

const { Game } = await loadModule()

test('Back, Forward and reload follow the pages, and so does the bar’s own Back', async (t) => {
  const player = await openWeb(t)
  const { page } = player
  await player.place('h8')
  await player.press('#history #studies')
  await player.isAt('studies')
  await page.goBack()
  await player.isAt('history')
  await page.goForward()
  await player.isAt('studies')

  await page.reload()
  await player.click('#bar #back')
  await player.isAt('history')
  await page.goBack()
  await player.sees('h8')
  await page.evaluate(() => history.go(2))
  await player.isAt('studies')
  await page.evaluate(() => history.go(-2))
  await player.sees('h8')
  await page.goBack()
  assert.equal(page.url(), 'about:blank')
})

test('a link opens in a tab that is playing, and Back returns to the game and closes a dialog', async (t) => {
  const player = await openWeb(t)
  await player.place('h8')
  await player.page.goto(
    `${await webUrl()}#/pages/replay/replay?code=${Game.fromRecord('a1 b2').shareCode()}`,
  )
  await player.sees('a1', 'b2')
  await player.link('#share')
  await player.page.goBack()
  await player.sees('h8')
  assert.equal(await player.run(() => document.querySelector('#dialog').open), false)
  await player.page.goForward()
  await player.click('#bar #home')
  await player.isAt('play')
  await player.page.goBack()
  await player.sees('a1', 'b2')
})

test('Back asks before it drops a position that cannot be kept', async (t) => {
  const player = await openWeb(t, { path: '/pages/studies/studies' })
  await player.press('#set-up')
  await player.place('a1 b1 c1 d1 e1')
  await player.page.goBack()
  await player.answer('取消')
  await player.isAt('replay')
  await player.sees('a1 b1 c1 d1 e1')
  await player.page.goBack()
  await player.answer('确定')
  await player.isAt('studies')
})

test('a reload keeps a position that is being set up, and Back counts while a slow one loads', async (t) => {
  const player = await openWeb(t)
  const { page } = player
  await player.press('#history #studies #set-up')
  await player.place('a1 b2')
  await page.reload()
  await player.sees('a1 b2')

  let release
  const isReleased = new Promise((resolve) => (release = resolve))
  await page.route('**/rest-*', (route) => isReleased.then(() => route.continue()))
  await Promise.all([page.waitForRequest('**/rest-*'), page.reload({ waitUntil: 'commit' })])
  await page.goBack({ waitUntil: 'commit' })
  release()
  await player.isAt('studies')
  await player.click('#bar #back')
  await player.isAt('history')
})

test('a reload of a page that showed a file goes back to where files are opened', async (t) => {
  const player = await openWeb(t, { path: '/pages/import/import' })
  await player.type('#text', '(;GM[4];B[hh])(;GM[4];B[aa])')
  await player.press('#open .item-body')
  await player.isAt('import/reading')
  await player.page.reload()
  await player.isAt('import')
})

test('a made-up link stores nothing, runs nothing, and leaves a way on', async (t) => {
  const player = await openWeb(t)
  await player.place('h8')
  // The game's clock stands while its page is closed.
  await player.page.evaluate(() => (location.hash = '/pages/friend/friend'))
  await player.says('#start', '开始新的一局')
  await player.page.waitForTimeout(500)
  const stored = () =>
    player.run(() =>
      wx
        .getStorageInfoSync()
        .keys.sort()
        .map((key) => [key, wx.getStorageSync(key)]),
    )
  const keys = await stored()
  const names = 'code name study list colour size rule moves index want edit all engine __proto__'.split(' ')
  const queries = ['__proto__', '<img/src=x/onerror=alert(1)>%E0%', '-1e99'].map((value) =>
    names.map((name) => `${name}=${value}`).join('&'),
  )
  const pages = pagesOf(readJson(`${MINIPROGRAM}/app.json`)).filter((path) => !path.endsWith('/play'))
  const code = Game.fromRecord(BLACK_WINS).shareCode()
  const links = [
    ...pages.flatMap((path) => ['', 'list=constructor', ...queries].map((query) => `/${path}?${query}`)),
    `/pages/review/review?code=${code}&name=1&side=white&opponent=person`,
    ...['replay/replay', 'retry/retry'].map((page) => `/pages/${page}?code=${code}&name=1&study=1&moves=99`),
  ]
  for (const link of links) {
    await player.page.evaluate(async (hash) => {
      location.hash = hash
      for (let frames = 0; frames < 6; frames++) await new Promise(requestAnimationFrame)
    }, link)
    if (link.includes('side=')) await player.says('#title', /^第 \d 手/)
    const look = () => [
      document.querySelectorAll('img').length,
      Boolean(
        document.querySelector('#bar :is(#back, #home):not([hidden]), [wx-route]:not([inert]) #restart'),
      ),
    ]
    assert.deepEqual([await player.run(look), player.errors], [[0, true], []], link)
  }
  assert.deepEqual(await stored(), keys)
  for (const hash of ['/../app', 'javascript:alert(1)', '//other.test/', '/constructor', '%']) {
    await player.page.evaluate((it) => (location.hash = it), hash)
    await player.isAt('play')
    await player.sees('h8')
  }
})
