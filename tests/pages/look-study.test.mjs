// The replay, the study's tools, the review and the retry, at every size.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { walk } from '../support/legible.mjs'
import { loadModule } from '../support/module.mjs'
import { SCREENS } from '../support/phone.mjs'
import { openPlay, savedGame } from '../support/play.mjs'
import { at, points } from '../support/points.mjs'
import { openStudy, studyOf } from '../support/study-page.mjs'

const { Game } = await loadModule()

const REPLAY = '/pages/replay/replay'
const code = Game.fromRecord('h8 h9 i9 a1 j10 c1 k11 e1 l12').shareCode()
const review = {
  version: 1,
  millis: 56_000,
  chances: [0.5, 0.5, 0.7, 0.7, 0.8, 0.8, 1, 1, 1, 1],
  notes: [
    { move: 6, kind: 'losing-move', better: at('k11'), line: points('k11 l12 g7') },
    { move: 2, kind: 'mistake', better: at('i9'), line: points('i9') },
  ],
}
const about = { opponent: 'computer', grade: 7, side: 'white', time: 1, winner: 'black', ending: 'five' }
const LOST = { 'history.1': { version: 1, ...about, moves: 9, code, review } }
const FILE = studyOf(
  `(;PB[Alexandra Konstantinopolskaya]PW[欧阳长风];B[hh];W[hg];B[ih]C[A quiet move. 稳健的一手。](;W[gh])(;W[jh]))
   (;AB[fh][gh][hh]AW[aa][ca][ea]PL[B]C[第1题])(;B[aa])`,
)

/** Those of these that cannot be seen whole in their scroll-view. */
const outOfView = async (phone, selector) =>
  (
    await phone.lookAtAll(selector, (element) => {
      const [box, frame] = [element, element.closest('wx-scroll-view')].map((it) =>
        it.getBoundingClientRect(),
      )
      return box.bottom > frame.bottom + 1 || box.right > frame.right + 1 ? element.id : ''
    })
  ).filter(Boolean)

/** A hidden page rests its engine, so the moves stay as they are. */
async function untilResting(phone, move) {
  await phone.untilShown(move)
  await phone.hide()
  await phone.show()
}

walk('the replay and the study’s tools', async (t, options, check) => {
  const path = `${REPLAY}?code=${code}&grade=7&computer=white`
  const phone = await openStudy(t, { ...options, path, storage: FILE })
  await phone.untilShown('#play-own')
  await check('shared', phone)
  await phone.press('#tools #back #back #back #solve #engine')
  await untilResting(phone, '#move-0')
  await check('engine', phone)
  await phone.restart(`${REPLAY}?study=1`)
  await phone.untilShown('#remark')
  await phone.place('j8')
  await phone.press('#tools #fifths')
  await untilResting(phone, '#move-9')
  await check('fifths', phone)
  await phone.tap('#comment')
  await check('comment', phone)
  await phone.tap('#games')
  await check('games', phone)
  await phone.press('#close-games #set-up')
  await phone.place('a1 c1')
  await check('editor', phone)
})

walk('the review and the retry', async (t, options, check) => {
  const phone = await openStudy(t, { ...options, path: `${REPLAY}?name=1`, storage: LOST })
  await phone.untilShown('#review')
  await check('own', phone)
  await phone.place('a15')
  await phone.untilShown('#notice')
  await check('notice', phone)
  await phone.press('#review #note-6')
  await check('review', phone)
  await phone.tap('#retry')
  await phone.untilShown('#far')
  await check('retry', phone)

  await phone.kill()
  await phone.setStorage({ settings: { version: 1, theme: 'paper' } })
  await phone.launch(`${REPLAY}?name=1`)
  await phone.untilShown('.paper')
  await phone.press('#review #note-2')
  await check('paper', phone)
})

test('a shared result tells a friend who played and who won, and leads to a game', async (t) => {
  const player = await openPlay(t, {
    storage: await savedGame('h8 a1 i8 a3 j8 a5 k8 a7', { grade: 3, near: 'black' }),
  })
  await player.place('l8')
  await player.advance(9000)
  const friend = await openStudy(t, { path: (await player.share('#share')).path, storage: {} })
  await friend.untilShown('.has-face .duck')
  assert.deepEqual(await friend.texts('#result, #players'), ['黑棋胜', '玩家 – 电脑（入门）'])
  assert.deepEqual([await friend.has('.has-face .white'), await friend.has('.black + .medal')], [true, true])
  await friend.press('#back #review')
  await friend.untilShown('.head .duck')
  await friend.press('#back #retry')
  await friend.untilShown('#far .duck')
  await friend.back()
  await friend.back()
  await friend.tap('#play-own')
  await friend.untilShown('#opponent')
  assert.deepEqual([await friend.moves(), await friend.keys('history.')], ['', []])

  await friend.restart(`${REPLAY}?code=${code}&grade=11&computer=white`)
  await friend.untilShown('#play-own')
  assert.deepEqual([await friend.text('#players'), await friend.has('.has-face')], ['五子连珠', false])
})

test('on the smallest phone, in English, a name and all the engine’s buttons stay in view', async (t) => {
  const phone = await openStudy(t, {
    ...SCREENS.small,
    language: 'en',
    path: `${REPLAY}?study=1`,
    storage: FILE,
  })
  const board = await phone.box('wx-canvas')
  assert.ok((await phone.box('#players')).width > 200)
  await phone.place('j8')
  await phone.press('#tools #engine')
  await untilResting(phone, '#move-2')
  assert.deepEqual(await outOfView(phone, '.move, #fifths'), [])
  await phone.tap('#fifths')
  await untilResting(phone, '#move-9')
  assert.deepEqual([await phone.count('.move'), await outOfView(phone, '.move')], [12, []])
  assert.deepEqual(await phone.box('wx-canvas'), board)
})

test('on a phone on its side, the review’s explanation is whole, and its spots differ in shape', async (t) => {
  const options = { ...SCREENS.small, width: 844, height: 390, language: 'en' }
  const phone = await openStudy(t, { ...options, path: '/pages/review/review?name=1', storage: LOST })
  await phone.tap('#note-6')
  assert.deepEqual([await phone.has('#remark'), await outOfView(phone, '#title, #remark')], [true, []])
  const corners = await phone.lookAtAll('#graph .spot', (spot) => getComputedStyle(spot).borderRadius)
  assert.deepEqual(corners.sort(), ['0px', '50%'])
})

test('a second tap moves neither the slider nor the graph that the first one uncovered', async (t) => {
  const phone = await openStudy(t, { path: `${REPLAY}?study=1`, storage: studyOf('(;B[hh];W[hg];B[ih])') })
  await phone.place('a1')
  await phone.doubleTap('#keep-variation')
  assert.deepEqual([await phone.text('#count'), await phone.value('#slider')], ['4 / 4', '4'])
  assert.deepEqual([await phone.text('#notice'), await phone.toasts()], ['已存入我的研究', []])

  await phone.stopClock()
  await phone.tap('#review')
  await phone.untilText('#title', '第 4 手')
  const start = await phone.pointOn('#graph', { x: 2, y: 20 })
  await phone.tapAtOnce(start)
  assert.equal(await phone.text('#title'), '第 4 手')
  await phone.advance(400)
  await phone.tapAtOnce(start)
  assert.equal(await phone.text('#title'), '开局')
})
