// Every mark, painted in a browser on the smallest board, in each look.
import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { MINIPROGRAM } from '../../tools/build/project.mjs'
import { loadModule } from '../support/module.mjs'
import { openPhone } from '../support/phone.mjs'
import { at, points } from '../support/points.mjs'

const { Diagram, Game } = await loadModule()
const PAINTER = readFileSync(join(MINIPROGRAM, 'wuziqi/paint.js'), 'utf8')
const TONES = ['good', 'bad', 'info', 'muted']
const STYLES = ['wood', 'paper'].flatMap((theme) => [false, true].map((dark) => ({ theme, dark })))
const VIEW = { width: 320, pixelRatio: 2 }
const HERE = at('f6')
// A black stone here would make two threes.
const THREES = points('d6 e6 f7 f8')

const marked = (shape, more) => ({ marks: [{ ...HERE, shape, ...more }] })
const toned = (shape) => TONES.map((tone) => [`${tone} ${shape}`, marked(shape, { tone })])
const NUMBERED = { moves: [HERE, at('a1')], numbers: true }

/** All the texts are alike, so that only what is around them can tell them apart. */
const ON_EMPTY = Object.fromEntries([
  ['nothing', {}],
  ['black', { setup: { black: [HERE] } }],
  ['white', { setup: { white: [HERE] } }],
  ['last move', { moves: [HERE] }],
  ['number', NUMBERED],
  ['forbidden', { rule: 'renju', setup: { black: THREES, turn: 'black' } }],
  ['ghost', marked('stone', { text: '1' })],
  ['offer', marked('offer', { text: '1' })],
  ['warning', marked('warning', { tone: 'bad' })],
  ...['plate', 'label'].flatMap((shape) =>
    ['good', 'info'].map((tone) => [`${tone} ${shape}`, marked(shape, { tone, text: '1' })]),
  ),
  ...['ring', 'cross', 'dot'].flatMap(toned),
])
const ON_NUMBER = { number: NUMBERED, 'last number': { moves: [HERE], numbers: true } }
// The measure must find these alike.
const ONE_SHAPE = { nothing: {}, ...Object.fromEntries(toned('warning').slice(0, 2)) }
const onStone = (colour) =>
  Object.fromEntries(
    [['nothing', {}], ['warning', marked('warning', { tone: 'bad' })], ...toned('ring')].map(([name, sign]) => [
      name,
      { ...sign, setup: { [colour]: [HERE] } },
    ]),
  )

/** Runs in the browser. Paints each list of frames on a canvas of its own. */
function paintAll({ painter, pictures, square }) {
  const module = {}
  new Function('module', painter)(module)
  return pictures.map((frames) => {
    const { pixels, scale } = frames[0].canvas
    const canvas = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels })
    const ctx = canvas.getContext('2d', { willReadFrequently: true })
    ctx.scale(scale, scale)
    for (const { commands } of frames) module.exports.paint(ctx, commands)
    return square ? [...ctx.getImageData(...square).data] : canvas.toDataURL()
  })
}

/** The lightness of each pixel of the point's square, for each sign. */
async function greys(page, style, signs) {
  const diagram = new Diagram({ ...VIEW, ...style })
  const pictures = Object.values(signs).map(({ numbers = false, ...shown }) => {
    diagram.show({ size: 15, ...shown })
    return [diagram.configure({ numbers })]
  })
  const [{ x, y }, next] = [HERE, at('g6')].map((point) => diagram.centerOf(point))
  const cell = next.x - x
  const square = [x - cell / 2, y - cell / 2, cell, cell].map((css) => Math.round(css * VIEW.pixelRatio))
  const tiles = await page.evaluate(paintAll, { painter: PAINTER, pictures, square })
  return tiles.map((rgba) =>
    Array.from({ length: rgba.length / 4 }, (_, i) => 0.3 * rgba[4 * i] + 0.59 * rgba[4 * i + 1] + 0.11 * rgba[4 * i + 2]),
  )
}

/** Whether each pixel is lighter or darker than with no mark, so that two colours of one shape come out alike. */
const shapeOf = (tile, bare) =>
  tile.map((grey, i) => (Math.abs(grey - bare[i]) < 20 ? 0 : Math.sign(grey - bare[i])))

for (const style of STYLES) {
  const look = `${style.dark ? 'dark ' : ''}${style.theme}`

  test(`on ${look}, any two marks differ in shape, with no colour to go by`, async (t) => {
    const { page } = await openPhone(t)
    const alike = []
    for (const signs of [ON_EMPTY, onStone('black'), onStone('white'), ON_NUMBER, ONE_SHAPE]) {
      const [names, tiles] = [Object.keys(signs), await greys(page, style, signs)]
      const shapes = tiles.map((tile) => shapeOf(tile, tiles[0]))
      shapes.forEach((one, index) =>
        shapes.slice(0, index).forEach((other, earlier) => {
          const share = one.filter((side, i) => side !== other[i]).length / one.length
          if (share < 0.04) alike.push(`${names[earlier]} and ${names[index]}`)
        }),
      )
    }
    assert.deepEqual(alike, ['good warning and bad warning'])
  })

  test(`on ${look}, marks, a foul's rows and a five come and go as in a full redraw`, async (t) => {
    const { page } = await openPhone(t)
    const game = new Game({ ...VIEW, ...style, rule: 'renju', numbers: true, animate: true })
    const [frames, pictures] = [[game.redraw()], []]
    const step = (...made) => {
      frames.push(...made, game.animate(1e6))
      pictures.push([...frames], [game.redraw()])
    }
    step(...points('d2 j4 e2 l4 f3 j2 f4 l2').map((point) => game.play(point)))
    const shapes = ['ring', 'cross', 'dot', 'warning', 'label', 'plate', 'stone', 'offer']
    const texts = { label: ['A', '12', '妙', 'long'], plate: ['65%', '0%', '100%', '7%'], offer: [...'ABCD'] }
    const marks = shapes.flatMap((shape, row) =>
      TONES.map((tone, i) => ({ col: 1 + 2 * i, row, shape, tone, text: texts[shape]?.[i] })),
    )
    const onStones = game.moves().map((point, i) => ({ ...point, shape: shapes[i < 6 ? 0 : 3], tone: TONES[(i + 3) % 4] }))
    step(game.showMarks([...marks, ...onStones]))
    step(game.showMarks([]))
    const foul = game.centerOf(at('f2'))
    step(game.touchStart(foul), game.touchEnd(foul))
    step(...points('f5 a9 f6 a11 f7').map((point) => game.play(point)))
    step(game.showFive(), game.animate(300))

    const urls = await page.evaluate(paintAll, { painter: PAINTER, pictures })
    const { WUZIQI_SHOTS: folder } = process.env
    if (folder) mkdirSync(folder, { recursive: true })
    for (let index = 0; index < urls.length; index += 2) {
      if (folder) writeFileSync(join(folder, `marks-${index / 2}-${look}.png`), urls[index].split(',')[1], 'base64')
      assert.ok(urls[index] === urls[index + 1], `step ${index / 2}`)
    }
  })
}

test('on paper no mark has a circle or a slanting cross, and none is in the colour of the piece under it', () => {
  for (const dark of [false, true]) {
    const diagram = new Diagram({ ...VIEW, theme: 'paper', dark })
    const { x, y } = diagram.centerOf(HERE)
    const drawn = (shown) => {
      diagram.show({ size: 15 })
      return diagram.show({ size: 15, ...shown }).commands.filter(({ op }) => op !== 'rects')
    }
    const slantsFromCentre = ({ op, x0, y0, x1, y1 }) =>
      op === 'line' && x0 !== x1 && y0 !== y1 && Math.abs((x0 - x) * (y1 - y) - (x1 - x) * (y0 - y)) < 0.01
    assert.ok(drawn(ON_EMPTY.black).some(slantsFromCentre))
    for (const [name, sign] of ['ring', 'cross'].flatMap(toned))
      assert.ok(!drawn(sign).some((command) => command.op === 'ring' || slantsFromCentre(command)), name)

    const isRed = (hex) => parseInt(hex.slice(1, 3), 16) > 1.3 * parseInt(hex.slice(3, 5), 16)
    const [nought, ...ring] = drawn(onStone('white')['bad ring'])
    assert.deepEqual([isRed(nought.colour), ring.length > 0, ring.some(({ colour }) => isRed(colour))], [true, true, false])
  }
})
