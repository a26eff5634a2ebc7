// <wuziqi-board> in somebody else's mini-program.
import assert from 'node:assert/strict'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { MINIPROGRAM } from '../../tools/build/project.mjs'
import { keys, narration, send } from '../support/desktop.mjs'
import { temporaryFolder } from '../support/folder.mjs'
import { openPhone } from '../support/phone.mjs'
import { isPale } from '../support/play.mjs'
import { BLACK_WINS, at, points } from '../support/points.mjs'

const EVENTS = ['ready', 'error', 'move', 'end', 'notice', 'change', 'choose', 'action']
  .map((name) => `bind${name}="note"`)
  .join(' ')

const board = (id, attributes = '') =>
  `<view style="width: 320px"><wuziqi-board id="${id}" wasm-path="/lib/generated/wuziqi.wasm" ${EVENTS} ${attributes} /></view>`

async function openHost(t, wxml, { data = {}, ...options } = {}) {
  const folder = temporaryFolder(t, {
    'app.js': 'App({})',
    'app.json': { pages: ['host'] },
    'host.json': { usingComponents: { 'wuziqi-board': '/lib/board/index' } },
    'host.wxml': wxml,
    'host.js': `Page({
      data: ${JSON.stringify(data)},
      onLoad() { this.heard = [] },
      note({ type, target, detail }) { this.heard.push({ type, id: target.id, detail }) },
    })`,
  })
  cpSync(join(MINIPROGRAM, 'wuziqi'), join(folder, 'lib'), { recursive: true })
  const phone = await openPhone(t, { folder, ...options })
  return Object.assign(phone, {
    set: (values) => phone.evaluate(({ page }, given) => page.setData(given), values),
    heard: async (type) =>
      (await phone.evaluate(({ page }) => page.heard))
        .filter((event) => event.type === type)
        .map(({ id, detail }) => ({ id, ...detail })),
    async place(names, { id = 'one', size = 15 } = {}) {
      for (const { col, row } of points(names, size)) {
        await phone.tap(`#${id} wx-canvas`, {
          x: ((col + 1) * 320) / (size + 1),
          y: ((row + 1) * 320) / (size + 1),
        })
      }
    },
  })
}

const played = async (phone) => (await phone.heard('move')).map(({ point }) => point)

test('one tag is a whole game, told in plain events', async (t) => {
  const phone = await openHost(t, board('one'))
  await phone.place(`${BLACK_WINS} a1`)
  const standing = { id: 'one', turn: null, winner: 'black', over: true, ending: 'five', moveNumber: 9 }
  assert.deepEqual(await phone.heard('ready'), [{ id: 'one' }])
  assert.deepEqual((await phone.heard('move')).at(-1), { ...standing, point: at('h8'), colour: 'black' })
  assert.equal((await phone.heard('move'))[1].colour, 'white')
  assert.deepEqual(await phone.heard('end'), [standing])
  assert.deepEqual(await phone.heard('notice'), [{ id: 'one', notice: 'game-over' }])

  await phone.evaluate(({ page }) =>
    ['undo', 'reset'].forEach((method) => page.selectComponent('#one')[method]()),
  )
  assert.deepEqual(
    (await phone.heard('change')).slice(-3).map(({ moveNumber }) => moveNumber),
    [9, 8, 0],
  )
})

test('a property of the view keeps the game, and one of the rules starts another', async (t) => {
  const attributes =
    'size="{{size}}" rule="{{rule}}" theme="{{theme}}" confirm="{{confirm}}" read-only="{{readOnly}}"'
  const data = { size: 15, rule: 'freestyle', theme: 'wood', confirm: false, readOnly: false }
  const phone = await openHost(t, board('one', attributes), { data })
  await phone.place('h8')
  await phone.set({ theme: 'paper', readOnly: true, size: 15 })
  assert.ok(isPale((await phone.pixels()).pixel(2, 2)))
  await phone.place('a1')
  await phone.set({ readOnly: false, confirm: true })
  await phone.place('b2 b2')
  await phone.set({ size: 9, rule: 'renju', confirm: false })
  await phone.place('i1', { size: 9 })
  assert.deepEqual(
    (await phone.heard('move')).map(({ moveNumber }) => moveNumber),
    [1, 2, 1],
  )
  assert.deepEqual(
    (await phone.heard('notice')).map(({ notice }) => notice),
    ['read-only', 'confirm'],
  )
  assert.deepEqual((await played(phone)).at(-1), { col: 8, row: 8 })
})

test('a bad property is an error event, and a good one mends it', async (t) => {
  const phone = await openHost(t, board('one', 'size="{{size}}" theme="{{theme}}"'), {
    data: { size: 99, theme: 'wood' },
  })
  await phone.place('h8')
  await phone.set({ size: 15 })
  await phone.place('h8')
  await phone.set({ theme: 'marble' })
  await phone.place('h9')
  const errors = await phone.heard('error')
  assert.deepEqual(
    errors.map(({ code }) => code),
    ['bad-option', 'bad-option'],
  )
  assert.match(errors[1].message, /theme.*marble/)
  assert.deepEqual(
    (await phone.heard('move')).map(({ moveNumber }) => moveNumber),
    [1, 2],
  )
})

test('calls made before ready wait their turn', async (t) => {
  const phone = await openHost(t, board('one'), { faults: { wasm: 'slow' } })
  await phone.evaluate(({ page }, moves) => {
    const one = page.selectComponent('#one')
    moves.forEach((point) => one.play(point))
    one.undo()
  }, points('h8 h8 i9'))
  assert.deepEqual(await played(phone), [])
  await phone.fault({ wasm: null })
  await phone.until(async () => (await phone.heard('ready')).length > 0)
  assert.deepEqual([await played(phone), (await phone.heard('error'))[0].code], [points('h8 i9'), 'occupied'])
  assert.equal((await phone.heard('change')).at(-1).moveNumber, 1)
})

test('a lent game keeps its own options, and outlives the board', async (t) => {
  const phone = await openHost(t, `<block wx:if="{{shown}}">${board('one')}</block>`, {
    data: { shown: true },
  })
  await phone.evaluate(async ({ page, require }) => {
    page.game = new (await require('lib/index.js').load()).Game({ size: 9, movable: 'black' })
    page.selectComponent('#one').attach(page.game)
  })
  await phone.place('e5 a1', { size: 9 })
  await phone.evaluate(({ page }) => page.selectComponent('#one').apply(page.game.resign('white')))
  assert.deepEqual(
    [(await phone.heard('notice'))[0].notice, (await phone.heard('end'))[0].ending],
    ['not-your-turn', 'resign'],
  )
  await phone.set({ shown: false })
  assert.deepEqual(await phone.evaluate(({ page }) => page.game.moves()), [{ col: 4, row: 4 }])
})

test('two boards share one wasm instance and nothing else', async (t) => {
  const phone = await openHost(t, board('one') + board('two', 'size="{{9}}"'))
  const before = await phone.pixels('#two wx-canvas')
  await phone.place('h8')
  assert.equal((await phone.pixels('#two wx-canvas')).differences(before), 0)
  await phone.place('e5', { id: 'two', size: 9 })
  assert.deepEqual(
    (await phone.heard('move')).map(({ id, colour }) => [id, colour]),
    [
      ['one', 'black'],
      ['two', 'black'],
    ],
  )
  assert.equal((await phone.status()).wasmInstances, 1)
})

test('a detached board frees its game, and makes none if it was still loading', async (t) => {
  const wxml = `<block wx:if="{{shown}}">${board('one')}</block>`
  const phone = await openHost(t, wxml, { data: { shown: true }, faults: { wasm: 'slow' } })
  await phone.evaluate(({ page, require }) => {
    const { games } = require('lib/core.js')
    const give = games.give.bind(games)
    page.made = []
    games.give = (game, handle) => page.made.push(game) && give(game, handle)
    page.alive = () => page.made.map((game) => games.has(game))
  })
  const alive = () => phone.evaluate(({ page }) => page.alive())
  await phone.set({ shown: false })
  await phone.fault({ wasm: null })
  await phone.set({ shown: true })
  await phone.until(async () => (await phone.heard('ready')).length > 0)
  assert.deepEqual(await alive(), [true])
  await phone.set({ shown: false })
  assert.deepEqual([await alive(), (await phone.heard('ready')).length], [[false], 1])
})

for (const touches of [null, 'client-only']) {
  test(`taps land after the board moves and the page scrolls (${touches ?? 'usual'} touches)`, async (t) => {
    const wxml = `<view style="height: {{gap}}px" />${board('one')}<view id="foot" style="height: 2000px" />`
    const phone = await openHost(t, wxml, { data: { gap: 100 }, faults: { touches } })
    await phone.place('h8')
    await phone.set({ gap: 200 })
    await phone.place('a1 o1 a15 o15')
    const { y } = await phone.box('wx-canvas')
    await phone.scrollBy(100)
    assert.equal((await phone.box('wx-canvas')).y, y - 100)
    await phone.evaluate(({ page }) => page.selectComponent('#one').reset())
    await phone.place('a1 o1 a15 o15')
    assert.deepEqual(await played(phone), points('h8 a1 o1 a15 o15 a1 o1 a15 o15'))
  })
}

const call = (phone, method, id = 'one') =>
  phone.evaluate(({ page }, [name, selector]) => page.selectComponent(selector)[name](), [method, `#${id}`])
const untilMoves = (phone, count, id) =>
  phone.until(async () => (await call(phone, 'moves', id)).length === count)

test('the computer blocks, keeps the finger from its stones, and gives a whole turn back', async (t) => {
  const record = 'h8 g8 i8 a1 j8 c1'
  const phone = await openHost(t, board('one', `computer="white" level="2" record="${record}"`))
  await phone.hide()
  await phone.evaluate(({ page }, point) => page.selectComponent('#one').play(point), at('k8'))
  await phone.place('o15')
  assert.deepEqual(
    [(await phone.heard('notice'))[0].notice, (await phone.status()).timers],
    ['not-your-turn', 0],
  )
  await phone.show()
  await untilMoves(phone, 8)
  assert.deepEqual(await played(phone), points('k8 l8'))
  await call(phone, 'undo')
  assert.deepEqual(await call(phone, 'moves'), points(record))
  await phone.place('k8')
  await call(phone, 'reset')
  await phone.advance(2000)
  assert.deepEqual([await call(phone, 'moves'), (await phone.status()).timers], [points(record), 0])
})

test('two boards think at once, by level or by grade, and bad settings are error events', async (t) => {
  const wxml =
    board('one', 'computer="{{side}}" grade="{{grade}}"') + board('two', 'computer="black" level="1"')
  const phone = await openHost(t, wxml, { data: { side: 'red', grade: 11 } })
  await phone.set({ side: 'black' })
  await phone.until(async () => (await phone.heard('error')).length === 2)
  const [side, grade] = await phone.heard('error')
  assert.match(`${side.code} ${side.message} ${grade.message}`, /bad-option computer.*red.*grade/)
  await phone.set({ grade: 1 })
  await untilMoves(phone, 1)
  await untilMoves(phone, 1, 'two')
})

test('a record starts a game in silence, a bad one loses nothing, and a save comes back', async (t) => {
  const phone = await openHost(t, board('one', 'record="{{record}}"'), {
    data: { record: '(;SZ[9];B[ee])' },
    faults: { wasm: 'slow' },
  })
  assert.deepEqual([await phone.text('.loading'), await call(phone, 'moves')], ['棋盘加载中…', []])
  await phone.fault({ wasm: null })
  await untilMoves(phone, 1)
  await phone.place('a1', { size: 9 })
  const save = await call(phone, 'save')
  await phone.set({ record: 'h8 h8' })
  assert.deepEqual([(await phone.heard('error')).length, await call(phone, 'save')], [1, save])
  await phone.set({ record: '' })
  assert.deepEqual(await call(phone, 'moves'), [])
  await phone.set({ record: save })
  assert.deepEqual([await call(phone, 'moves'), await played(phone)], [points('e5 a1', 9), points('a1', 9)])
  assert.equal(await phone.has('.loading'), false)
})

test('marks stay through a move, and the coordinates can be hidden', async (t) => {
  const wxml = board('one', 'marks="{{marks}}" coordinates="{{coordinates}}"')
  const phone = await openHost(t, wxml, { data: { marks: [{ col: 2, row: 2 }], coordinates: true } })
  await phone.place('h8')
  const marked = await phone.pixels()
  await phone.set({ marks: [] })
  const plain = await phone.pixels()
  await phone.set({ coordinates: false })
  assert.ok(marked.differences(plain) > 0 && plain.differences(await phone.pixels()) > 0)
  await phone.set({ marks: [{ col: 20, row: 2 }] })
  await phone.place('a1')
  assert.equal((await phone.heard('error')).length, 1)
})

test('an attached Diagram reports the chosen point, and the hooks see each touch', async (t) => {
  const phone = await openHost(t, board('one'))
  await phone.evaluate(async ({ page, require }) => {
    let touches = 0
    page.chosen = []
    page.selectComponent('#one').attach(new (await require('lib/index.js').load()).Diagram(), {
      ignoresTouch: () => touches++ === 0,
      afterTouch: ({ chosen }) => chosen && page.chosen.push(chosen),
    })
  })
  await phone.place('a1 h8')
  assert.deepEqual(await phone.heard('choose'), [{ id: 'one', point: at('h8') }])
  assert.deepEqual([await phone.evaluate(({ page }) => page.chosen), await played(phone)], [[at('h8')], []])
  await assert.rejects(call(phone, 'undo'), /not showing a Game/)
})

test("the computer's move and an undo are said, and a read-only board is only a picture", async (t) => {
  const attributes =
    'computer="white" level="1" theme="paper" record="h8 h9" confirm read-only="{{readOnly}}"'
  const phone = await openHost(t, board('one', attributes), { data: { readOnly: false } })
  const role = () => phone.look('wx-canvas', (canvas) => canvas.role)
  await phone.until(async () => (await narration(phone)) === '最后一手：圈方 H9')
  await send(phone, 'focus')
  await keys(phone, 'Left Enter')
  await phone.until(async () => /^圈方 [A-O]\d+$/.test(await narration(phone)))
  assert.deepEqual((await played(phone))[0], at('g9'))
  await call(phone, 'undo')
  assert.deepEqual([await narration(phone), await role()], ['退回第 2 手：圈方 H9', 'application'])
  await phone.set({ readOnly: true })
  assert.equal(await role(), 'img')
})

test('the keyboard follows what is attached, and the hooks take a key for a tap', async (t) => {
  const phone = await openHost(t, board('one'))
  await send(phone, 'focus')
  await phone.evaluate(async ({ page, require }) => {
    Object.assign(page, { lib: await require('lib/index.js').load(), calls: [], isBusy: true })
    page.diagram = new page.lib.Diagram()
    page.selectComponent('#one').attach(page.diagram, {
      ignoresTouch: () => page.isBusy,
      beforeMove: () => page.calls.push('before'),
      afterTouch: ({ chosen }) => page.calls.push(chosen),
    })
  })
  await keys(phone, 'Right Right Enter')
  const busy = await phone.pixels()
  await send(phone, 'hover', { x: 40, y: 40 })
  assert.equal(busy.differences(await phone.pixels()), 0)
  await phone.evaluate(({ page }) => {
    page.isBusy = false
    page.selectComponent('#one').apply(page.diagram.show({ size: 5 }))
  })
  await keys(phone, 'Enter')
  assert.deepEqual(await phone.evaluate(({ page }) => page.calls), ['before', at('c3', 5)])

  await phone.evaluate(({ page }) => {
    page.study = page.lib.Study.fromRecord('(;B[hh];W[hg])')
    page.study.showMove(0)
    page.selectComponent('#one').attach(page.study)
  })
  for (const [move, said] of [
    [1, '黑棋 H8'],
    [2, '白棋 H9'],
    [0, '退回开局'],
  ]) {
    await phone.evaluate(({ page }, to) => page.selectComponent('#one').apply(page.study.showMove(to)), move)
    assert.equal(await narration(phone), said)
  }
  assert.deepEqual(await phone.heard('error'), [])
})

test('a protocol needs no code from the page: its steps appear below the board', async (t) => {
  const phone = await openHost(t, board('one', 'protocol="yamaguchi"'))
  await phone.untilText('#task', /第 1 子/)
  await phone.place('h8 h9 h7')
  await phone.doubleTap('#declare')
  await phone.advance(400)
  await phone.tap('#swap')
  await phone.place('h10 g8 i8')
  assert.match(await phone.text('#task'), /标 2 个.*和虚线里的点对称/s)
  await phone.place('g7')
  await phone.tap('#send-offer')
  await phone.place('g7')
  const types = (await phone.heard('action')).map(({ action }) => action.type)
  assert.equal(types.join(' '), 'place place place declare swap place offer pick')
  const save = await phone.evaluate(({ page }) => page.selectComponent('#one').save())
  assert.deepEqual([await phone.has('#task'), JSON.parse(save).data.rule], [false, 'renju'])
})

test('the computer lays an opening, and keeps its seat when the person takes its colour', async (t) => {
  const phone = await openHost(t, board('one', 'protocol="swap2" computer="black" grade="2"'))
  await phone.untilShown('#swap')
  await phone.tap('#swap')
  await phone.until(async () => (await phone.heard('move')).length === 4)
  const phase = await phone.evaluate(({ page }) => page.selectComponent('#one').phase())
  assert.deepEqual([phase.seat, (await phone.heard('move'))[3].colour], ['second', 'white'])
})
