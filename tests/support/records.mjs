// A player at the friend, history and record pages.
import assert from 'node:assert/strict'
import { openPhone } from './phone.mjs'
import { at, nameOf } from './points.mjs'

export async function openPlayer(t, options) {
  const phone = await openPhone(t, options)
  const info = () => phone.evaluate(({ page }) => (page.open?.game ?? page.board.study.mainLine()).info())
  const centre = async (name) =>
    phone.evaluate(
      ({ page }, point) => (page.open?.game ?? page.board.study).centerOf(point),
      at(name, (await info()).size),
    )
  return Object.assign(phone, {
    info,
    place: async (name) => phone.tap('#board wx-canvas', await centre(name)),
    colourAt: async (name, right = 0, down = 0) => {
      const { x, y } = await centre(name)
      return (await phone.pixels()).at({ x: x + right, y: y + down })
    },
    async moves() {
      const { size } = await info()
      const moves = await phone.evaluate(({ page }) =>
        (page.open?.game ?? page.board.study.mainLine()).moves(),
      )
      return moves.map((point) => nameOf(point, size)).join(' ')
    },
    keys: async (prefix) => Object.keys(await phone.storage()).filter((key) => key.startsWith(prefix)),
    lastModal: async () => (await phone.log('modal')).at(-1),
    boxText: () => phone.find('#text textarea').inputValue(),
  })
}

/** Every control is labelled, at least 44 px each way, and no wider than the screen. */
export async function assertUsable(phone, width) {
  assert.equal(await phone.overflows(), false)
  const controls = await phone.find('[role=button], [role=radio], wx-button, wx-slider').all()
  assert.ok(controls.length > 0)
  for (const control of controls) {
    const [label, box] = [await control.getAttribute('aria-label'), await control.boundingBox()]
    assert.ok(label?.trim(), 'a control has no label')
    assert.ok(box.width >= 44 && box.height >= 44, `${label} is ${box.width} by ${box.height}`)
    assert.ok(box.x >= 0 && box.x + box.width <= width, `${label} is off the screen`)
  }
}
