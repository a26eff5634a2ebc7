import assert from 'node:assert/strict'
import { test } from 'node:test'
import { SCREENS } from '../support/phone.mjs'
import { openPlay } from '../support/play.mjs'
import { controlsOf } from '../support/usable.mjs'

const PARTS = ['#status', '#far', 'wx-canvas', '#near', '#more']

/** The box of the panel or the toolbar that has this in it: the most around it that takes in no other part. */
const areaAround = (phone, part) =>
  phone.look(
    part,
    (element, parts) => {
      let area = element
      while (area.parentElement.querySelectorAll(parts).length === 1) area = area.parentElement
      return probe.box(area)
    },
    PARTS.join(),
  )

async function assertFits(phone, { width, height, safeArea }) {
  assert.equal(await phone.overflows(), false)
  const boxes = await Promise.all(
    PARTS.map((part) => (/status|more/.test(part) ? areaAround(phone, part) : phone.box(part))),
  )
  boxes.forEach((box, index) => {
    const isInside =
      box.x >= 0 &&
      box.x + box.width <= width &&
      box.y >= safeArea.top + 44 &&
      box.y + box.height <= height - safeArea.bottom + 0.5
    assert.ok(isInside, `${PARTS[index]} is at ${JSON.stringify(box)}`)
    for (const other of boxes.slice(index + 1)) {
      const overlap = (start, side) =>
        Math.min(box[start] + box[side], other[start] + other[side]) - Math.max(box[start], other[start])
      assert.ok(overlap('x', 'width') <= 0.5 || overlap('y', 'height') <= 0.5, `${PARTS[index]} overlaps`)
    }
  })
}

async function assertControlsAreUsable(phone) {
  const controls = await controlsOf(phone, ['button', 'radio', 'switch', 'tab'])
  assert.ok(controls.length >= 7)
  assert.deepEqual(
    controls.filter(
      ({ label, width, height, isCut }) => !label || Math.round(Math.min(width, height)) < 44 || isCut,
    ),
    [],
  )
}

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`the page fits a ${name} screen, and its corners can be played`, async (t) => {
    const phone = await openPlay(t, screen)
    await assertFits(phone, screen)
    if (screen.width < 400) assert.ok((await phone.box('wx-canvas')).width >= screen.width - 8)
    await phone.place('a1 o1 a15 o15')
    assert.equal(await phone.moves(), 'a1 o1 a15 o15')
    assert.ok((await phone.pixels()).width <= 1365)
  })
}

for (const language of ['zh_CN', 'en']) {
  test(`on the smallest screen, in ${language}, controls are labelled, whole and 44 px`, async (t) => {
    const phone = await openPlay(t, { ...SCREENS.small, language })
    await assertControlsAreUsable(phone)
    for (const button of [
      '#more',
      '#opponent-computer',
      '#grade-10',
      '#handicap-3',
      '#tab-game',
      '#tab-preferences',
    ]) {
      await phone.tap(button)
      await assertControlsAreUsable(phone)
      assert.ok(
        !(await phone.overflows('#sheet wx-scroll-view')),
        `after ${button}, the sheet needs no scrolling`,
      )
    }
    const canvas = await phone.look('wx-canvas', (it) => probe.box(it))
    assert.ok(canvas.x + canvas.width <= 0, 'the canvas is out from under the sheet')
  })
}

test('a resized window keeps the game and fits again', async (t) => {
  const phone = await openPlay(t, SCREENS.pc)
  await phone.place('h8')
  for (const [width, height, name] of [
    [414, 736, 'o1'],
    [700, 400, 'a15'],
    [500, 520, 'o15'],
  ]) {
    await phone.resize(width, height)
    await assertFits(phone, { ...SCREENS.pc, width, height })
    await phone.place(name)
  }
  assert.equal(await phone.moves(), 'h8 o1 a15 o15')
})

test('nothing is upside down until two people ask to sit face to face', async (t) => {
  const phone = await openPlay(t)
  const turn = () =>
    phone.look('#far .name', (name) => {
      let turned = new DOMMatrix()
      for (let part = name; part; part = part.parentElement)
        turned = turned.multiply(new DOMMatrix(getComputedStyle(part).transform))
      return turned.isIdentity ? 'none' : String(turned)
    })
  assert.equal(await turn(), 'none')
  await phone.press('#more #tab-game #switch-faceToFace #done')
  assert.equal(await turn(), 'matrix(-1, 0, 0, -1, 0, 0)')
  await phone.challenge(1)
  assert.equal(await turn(), 'none')
})

for (const pixelRatio of [1, 2, 2.75, 3]) {
  test(`at ratio ${pixelRatio} every line is equally thick, and sharp`, async (t) => {
    const phone = await openPlay(t, { pixelRatio })
    const picture = await phone.pixels()
    assert.ok(Math.abs(picture.scale - pixelRatio) < 0.001, 'one backing pixel to a device pixel')
    const [first, second, last] = await Promise.all(['a15', 'b14', 'o1'].map((name) => phone.centre(name)))
    const between = Math.round(((first.x + second.x) / 2) * pixelRatio)
    const [from, to] = [Math.floor((first.x - 3) * pixelRatio), Math.ceil((last.x + 3) * pixelRatio)]
    for (const read of [(along) => picture.pixel(along, between), (along) => picture.pixel(between, along)]) {
      const reds = Array.from({ length: to - from }, (_, index) => read(from + index)[0])
      const strip = reds.map((red) => (red === Math.min(...reds) ? '#' : red > 210 ? ' ' : '?')).join('')
      const lines = strip.trim().split(/ +/)
      assert.equal(lines.length, 15)
      assert.match(lines[0], /^#+$/)
      assert.equal(new Set(lines).size, 1)
    }
  })
}
