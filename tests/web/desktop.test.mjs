// A mouse, a keyboard and a screen reader.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { loadModule } from '../support/module.mjs'
import { DESKTOP, openWeb } from '../support/player.mjs'
import { BLACK_WINS } from '../support/points.mjs'
import { OPEN_THREE } from '../support/puzzles.mjs'
import { TOP } from '../support/visitor.mjs'

const { Game, Puzzle } = await loadModule()
const CODE = Game.fromRecord(BLACK_WINS).shareCode()

async function keys({ page }, names) {
  for (const name of names.split(' '))
    await page.keyboard.press(name.replace(/^(Left|Right|Up|Down)$/, 'Arrow$1'))
}

async function tabTo(player, selector) {
  for (
    let stops = 0;
    !(await player.run((it) => document.activeElement.closest(it) !== null, selector));
    stops++
  ) {
    assert.ok(stops < 40, `Tab never reached ${selector}`)
    await keys(player, 'Tab')
  }
}

test('the mouse previews a stone, and a click places it', async (t) => {
  const player = await openWeb(t, DESKTOP)
  await player.sees('')
  const canvas = player.page.locator('#board canvas')
  const picture = () => canvas.evaluate((element) => element.toDataURL())
  const empty = await picture()
  await canvas.hover()
  await player.expect(async () => (await picture()) !== empty, true)
  await player.page.mouse.move(1, 1)
  await player.expect(async () => (await picture()) === empty, true)
  await player.place('h8 i9')
  await player.sees('h8', 'i9')
})

test('a whole game is played by keyboard, and each move is spoken', async (t) => {
  const player = await openWeb(t, { ...DESKTOP, locale: 'en-GB' })
  await player.sees('')
  await keys(player, 'Up Enter')
  await player.says('[aria-live]', 'Black H8')
  await keys(player, 'Down Space')
  await player.says('[aria-live]', 'White H7')
  await keys(player, `${'Up Right Enter Down Enter '.repeat(3)}Up Right Enter`)
  await player.says('[aria-live]', 'Black L8. Black wins')
  await player.says('[role=status] #toast', 'Black wins!', '')

  await tabTo(player, '#share')
  await keys(player, 'Enter')
  await player.isAsked(/Copy link/)
  await keys(player, 'Escape')
  await tabTo(player, '#again')
  await keys(player, 'Space')
  await player.sees('')
  // A screen reader sends a click and nothing else.
  await player.page.locator('#history').dispatchEvent('click')
  await player.isAt('history')
  await keys(player, 'Tab')
  assert.equal(await player.run((it) => document.activeElement.closest(it) !== null, TOP), true)
})

test('the arrow keys step through a replay, also after a click on its board', async (t) => {
  const player = await openWeb(t, { ...DESKTOP, path: `/pages/replay/replay?code=${CODE}` })
  await player.says('#count', '9 / 9')
  await player.place('d8')
  await keys(player, 'Left Left Left Right')
  await player.says('#count', '7 / 9')
  await keys(player, 'Home')
  await player.says('#count', '0 / 9')
  await keys(player, 'End')
  await player.says('#count', '9 / 9')
})

for (const [colorScheme, locale] of [
  ['light', 'zh-CN'],
  ['dark', 'en-GB'],
]) {
  test(`axe finds nothing serious on any page, ${colorScheme} and in ${locale}`, async (t) => {
    const player = await openWeb(t, { colorScheme, locale })
    const found = []
    async function look(...steps) {
      for (const step of steps) {
        if (step.startsWith('/'))
          await player.page.evaluate((hash) => (location.hash = hash), `/pages${step}`)
        else if (step) await player.press(step)
        await player.page.waitForTimeout(400)
        found.push(...(await player.barriers()).map((barrier) => `${step} ${barrier}`))
      }
    }
    await player.sees('')
    await look('', '#more', '#tab-preferences', '#done #opponent', '.foot-button')
    await player.place(BLACK_WINS)
    await look('', '#share')
    await keys(player, 'Escape')
    await look('#review', '#retry', '/history/history', '#export', '/friend/friend', '#start')
    await look(`/replay/replay?code=${CODE}`, '#tools #engine', '#set-up', '/studies/studies')
    await look('/puzzles/puzzles', '#list-win-1', `/puzzle/puzzle?code=${Puzzle.toCode(OPEN_THREE)}`)
    await look('/lesson/lesson', '/check/check', '/card/card?code=cut', '/import/import')
    await player.type('#text', '(;GM[4];B[hh])(;GM[4];B[aa])')
    await look('#open', '.item-body')
    assert.deepEqual(found, [])
  })
}
