// Preparing for a tournament, and looking back at its games, by touch.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { ROW } from '../support/driver.mjs'
import { loadModule } from '../support/module.mjs'
import { SCREENS } from '../support/phone.mjs'
import { openStudy } from '../support/study-page.mjs'
import { SOOSYRV, WITH_PASS, played } from '../support/tournament.mjs'
import { assertUsable } from '../support/usable.mjs'

const { Game } = await loadModule()

function openGame(t, game, options) {
  const { winner, ending, moveCount: moves } = game.info()
  const entry = { version: 1, opponent: 'computer', grade: 1, side: 'white', time: 1, winner, ending, moves }
  const storage = { 'history.1': { ...entry, code: game.shareCode() } }
  return openStudy(t, { path: '/pages/replay/replay?name=1', storage, ...options })
}

const soosyrv = () => played(Game, { protocol: 'soosyrv-8' }, SOOSYRV)
const redAt = async (phone, name) => (await phone.colourAt(name, { right: 0, down: 7 }))[0]
const isOffered = async (phone) => (await redAt(phone, 'k12')) < (await redAt(phone, 'k10')) - 40

test('the history, the replay, the review and the export tell of the opening', async (t) => {
  const phone = await openGame(t, soosyrv(), { path: '/pages/history/history' })
  await phone.untilShown(ROW)
  assert.match(await phone.text(ROW), /你输了.*索索夫/s)
  await phone.openRow()
  assert.match(await phone.text('#facts'), /索索夫/)
  await phone.press('#first #forward #forward #forward')
  assert.match(await phone.text('#log'), /^电脑.*黑棋。$/)
  assert.equal(await isOffered(phone), false)
  await phone.tap('#forward')
  const offer = await phone.text('#log')
  assert.match(offer, /G8 K12/)
  assert.equal(await isOffered(phone), true)
  await phone.place('g8')
  assert.match(await phone.text('#log'), /^你.*G8/)
  assert.deepEqual([await phone.text('#count'), await isOffered(phone)], ['5 / 9', false])

  await phone.tap('#review')
  await phone.untilShown('#graph')
  await phone.tap('#graph', { x: 0.45 * (await phone.box('#graph')).width, y: 10 })
  assert.deepEqual([await phone.text('#log'), await isOffered(phone)], [offer, true])
  await phone.tap('#retry')
  await phone.untilText('#status', '轮到白棋')
  assert.match(await phone.moves(), /^h8 h9 i8 a1 \w+$/)
  await phone.back()
  await phone.back()

  await phone.exported()
  await phone.tap('#form-psq')
  assert.match(await phone.text('#drops'), /索索夫/)
})

test('play goes on from after a pass with the right side to move', async (t) => {
  const phone = await openGame(t, played(Game, { rule: 'renju' }, WITH_PASS))
  await phone.press('#back #back #back')
  assert.equal(await phone.text('#log'), '你停了一手。')
  await phone.tap('#play-on')
  await phone.answer('双人接着下')
  await phone.untilShown('#near')
  const { turn, moveCount } = await phone.info()
  assert.deepEqual([turn, moveCount], ['black', 7])
})

test('ten fifth moves are ranked, and a tap on one tries it', async (t) => {
  const phone = await openGame(t, soosyrv(), SCREENS.small)
  await phone.press('#tools #first #forward #forward #forward')
  assert.equal(await phone.has('#fifths'), false)
  await phone.press('#forward #fifths')
  await phone.untilShown('#move-9')
  await assertUsable(phone, SCREENS.small.width)
  await phone.tap('#move-9')
  assert.deepEqual([await phone.has('#fifths'), await phone.text('#count')], [false, '5 / 5'])
})

test('the board is turned and mirrored as it is seen, and moves keep their names', async (t) => {
  const phone = await openGame(t, soosyrv())
  const places = {}
  for (const name of ['b15', 'o14', 'a14', 'n15']) places[name] = await phone.centre(name)
  await phone.tap('#tools')
  for (const [button, place] of [
    ['#turn-board', 'o14'],
    ['#mirror', 'a14'],
    ['#turn-board', 'n15'],
  ]) {
    await phone.tap(button)
    assert.deepEqual(await phone.centre('b15'), places[place])
  }
  await phone.press('#turn-board #back #back')
  await phone.touchStart(await phone.spot('c14'))
  await phone.touchMove(await phone.spot('b15'))
  await phone.rest()
  const patched = await phone.pixels()
  await phone.board(({ component, shown }) => component.apply(shown.redraw()))
  assert.equal(patched.differences(await phone.pixels()), 0)
  await phone.touchEnd()

  const turned = await phone.centre('b15')
  await phone.tap('#set-up')
  assert.deepEqual(await phone.centre('b15'), turned)
  await phone.tap('#leave')
  assert.match(await phone.exported(), /\(;W\[ba\]\)/)
})
