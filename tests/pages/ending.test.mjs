// The end of a game, and the hints on the way to it.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { SCREENS } from '../support/phone.mjs'
import { openPlay, savedGame } from '../support/play.mjs'

const BLACK_HAS_FOUR = 'd8 d1 e8 e1 f8 f1 g8 a5'
// Move 7 lets White's open three become an open four.
const WHITE_HAS_OPEN_FOUR = 'h8 h9 g7 i9 a1 j9 c1 k9'

const isGreen = ([red, green]) => green > 1.5 * red
const against = async (t, moves, { settings, ...options } = {}) =>
  openPlay(t, { ...options, storage: await savedGame(moves, { grade: 1, settings }) })

/** The nearest thing behind the status that has a background. */
const resultPanel = (phone) =>
  phone.look('#status', (status) => {
    let panel = status
    const backgroundOf = (element) => getComputedStyle(element).background
    while (backgroundOf(panel).startsWith('rgba(0, 0, 0, 0) none')) panel = panel.parentElement
    return { background: backgroundOf(panel), ...probe.box(panel) }
  })

test('the five comes first, then a toast that a second tap does not replace, then the five again', async (t) => {
  const phone = await against(t, BLACK_HAS_FOUR)
  await phone.stopClock()
  await phone.doubleTap('wx-canvas', await phone.centre('h8'))
  assert.deepEqual([await phone.toasts(), (await phone.log('sound')).length], [[], 2])
  await phone.rest()
  await phone.place('h8')
  assert.deepEqual(await phone.log('toast'), [{ title: '你赢了', icon: 'success' }])
  const still = await phone.pixels()
  await phone.advance(1200)
  await phone.until(async () => {
    await phone.advance(250)
    return (await phone.pixels()).differences(still) > 0
  })
  await phone.rest()
  assert.equal((await phone.pixels()).differences(still), 0)
  assert.equal((await phone.log('toast')).length, 1)
  assert.deepEqual([(await phone.log('sound')).length, (await phone.status()).timers], [3, 0])
})

test('nothing of an announcement follows an undo, a new game or leaving the page', async (t) => {
  const hide = (phone) => phone.hide()
  const leavings = [(phone) => phone.tap('#undo'), (phone) => phone.tap('#again'), hide]
  for (const [animate, toasts] of [
    [false, 0],
    [true, 1],
  ]) {
    for (const leave of leavings) {
      const phone = await openPlay(t, { storage: await savedGame(BLACK_HAS_FOUR, { settings: { animate } }) })
      await phone.stopClock()
      await phone.place('h8')
      if (animate) await phone.rest()
      await leave(phone)
      await phone.rest()
      assert.equal((await phone.log('toast')).length, toasts)
      if (leave === hide) assert.equal((await phone.status()).timers, 0)
    }
  }
})

test('when the system asks for less motion the board is still, and the toast waits all the same', async (t) => {
  const phone = await openPlay(t, { storage: await savedGame(BLACK_HAS_FOUR) })
  t.after(() => phone.page.emulateMedia({ reducedMotion: null }))
  await phone.stopClock()
  for (const reducedMotion of ['reduce', 'no-preference']) {
    await phone.page.emulateMedia({ reducedMotion })
    await phone.hide()
    await phone.show()
    const toasts = (await phone.log('toast')).length
    await phone.place('h8')
    const first = await phone.pixels()
    await phone.advance(300)
    assert.equal((await phone.log('toast')).length, toasts)
    await phone.rest()
    assert.equal((await phone.log('toast')).length, toasts + 1)
    assert.equal((await phone.pixels()).differences(first) === 0, reducedMotion === 'reduce')
    await phone.tap('#undo')
    await phone.rest()
  }
})

test('with animation off the toast still comes, and a loss looks and sounds unlike a win', async (t) => {
  const endings = []
  for (const moves of [BLACK_HAS_FOUR, WHITE_HAS_OPEN_FOUR]) {
    const phone = await against(t, moves)
    await phone.choose('#switch-animate')
    await phone.place('c8')
    await phone.untilShown('#again')
    await phone.rest()
    const { background } = await resultPanel(phone)
    endings.push({
      toasts: await phone.log('toast'),
      sound: Math.max(...(await phone.log('sound')).map(({ seconds }) => seconds)),
      background,
    })
  }
  const [win, loss] = endings
  assert.deepEqual(
    [win.toasts, loss.toasts],
    [[{ title: '你赢了', icon: 'success' }], [{ title: '你输了', icon: 'none' }]],
  )
  assert.notEqual(win.sound, loss.sound)
  assert.notEqual(win.background, loss.background)
})

test('the result leaves the board in view, names the losing move, and leads on', async (t) => {
  const phone = await against(t, WHITE_HAS_OPEN_FOUR, SCREENS.small)
  const board = await phone.box('wx-canvas')
  await phone.place('g9')
  await phone.untilText('#detail', '第 7 手是败着')
  assert.deepEqual(await phone.box('wx-canvas'), board)
  assert.ok((await resultPanel(phone)).y >= board.y + board.height)

  await phone.tap('#review')
  assert.equal(await phone.route(), 'pages/review/review')
  await phone.back()
  const card = await phone.share('#share')
  assert.ok(card.imageUrl)
  await phone.tap('#again')
  assert.deepEqual([await phone.moves(), await phone.has('#again')], ['', false])
  await phone.openCard(card.path)
  assert.deepEqual([await phone.route(), await phone.text('#count')], ['pages/replay/replay', '10 / 10'])
})

test('a hint says why, a second tap shows the line, and the win is assisted', async (t) => {
  const phone = await against(t, 'h8 a1 i8 c1 j8 e1')
  await phone.tap('#hint')
  await phone.untilText('#status', /^必胜.*活四$/)
  assert.match(await phone.text('#detail'), /^再点一次/)
  const ring = await phone.pixels()
  const [best] = (
    await Promise.all(['g8', 'k8'].map(async (name) => isGreen(await phone.colourAt(name)) && name))
  ).filter(Boolean)
  await phone.tap('#hint')
  assert.match(await phone.text('#status'), /照着数字下/)
  assert.ok((await phone.pixels()).differences(ring) > 0)

  await phone.place(best)
  await phone.untilMoves(8)
  const free = async (name) => !(await phone.moves()).split(' ').includes(name)
  const [one, other] = best === 'g8' ? ['f8', 'k8'] : ['g8', 'l8']
  await phone.place((await free(one)) ? one : other)
  assert.deepEqual(
    [await phone.text('#detail'), await phone.has('#offer')],
    ['第一次赢了启蒙！ · 有辅助', false],
  )
  await phone.tap('#history')
  assert.match(await phone.text(), /你赢了[^]*辅助/)
})

test('in a lost position a hint says so, and goes back to the last one that could be held', async (t) => {
  const phone = await against(t, WHITE_HAS_OPEN_FOUR, SCREENS.small)
  // A busy test machine may not find that position in the time that one hint takes.
  await phone.until(async () => {
    await phone.tap('#hint')
    await phone.untilText('#status', /白棋必胜/)
    return (await phone.has('text=退回重下第 7 手')) || phone.restart()
  })
  await phone.tap('text=退回重下第 7 手')
  assert.deepEqual(
    [await phone.moves(), await phone.text('#status')],
    ['h8 h9 g7 i9 a1 j9', '轮到你了（黑棋）'],
  )
})

test('two people have hints, and the aid marks a three as it appears', async (t) => {
  const phone = await openPlay(t, { storage: await savedGame('h8 a1 i8 c1') })
  await phone.choose('#switch-threats', '#switch-animate')
  const before = await phone.colourAt('h8', { right: 8 })
  await phone.place('j8')
  const marked = await phone.pixels()
  await phone.choose('#switch-threats')
  assert.deepEqual(await phone.colourAt('h8', { right: 8 }), before)
  assert.ok((await phone.pixels()).differences(marked) > 100)
  await phone.tap('#hint')
  await phone.untilText('#status', /黑棋有活三/)
})
