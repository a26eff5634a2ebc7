// The main jobs in real WebKit and Firefox.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { BROWSERS } from '../support/browsers.mjs'
import { until } from '../support/driver.mjs'
import { BLACK_WINS, nameOf } from '../support/points.mjs'
import { TOP, Visitor, serveWatched } from '../support/visitor.mjs'

const EMPTY = { black: [], white: [] }
/** WebKit's driver waits for ever on a browser that hangs. */
const HUNG_MILLIS = 240_000

for (const { name, missing, open } of BROWSERS) {
  test(`the built app in ${name}`, { skip: !process.env.CI && missing, timeout: HUNG_MILLIS }, (t) => {
    assert.ok(!missing, missing)
    return visit(t, open)
  })
}

/** Each step goes on from the one before, since a browser takes seconds to start. */
async function visit(t, open) {
  const url = await serveWatched(t)
  const player = new Visitor(await open(t))
  const status = () => player.text(`${TOP} #status`)
  const stones = () => player.stones()
  let position

  await t.test('two people play to a five', async () => {
    await player.tab.open(url)
    await player.expect(stones, EMPTY)
    await player.place(BLACK_WINS)
    await player.expect(() => player.recorded('toasts'), ['Black wins!'])
    assert.equal(await status(), 'Black wins!')
    await player.click(`${TOP} #restart`)
    await player.expect(stones, EMPTY)
  })

  await t.test('the computer answers from a worker', async () => {
    const replies = () => player.recorded('replies')
    await player.click(`${TOP} #opponent`)
    await player.click(`${TOP} #grade-1`)
    // The page takes a search back from a worker that is slow to start.
    await player.expect(async () => (await replies()).some(({ type }) => type === 'ready'), true)
    await player.place('h8')
    // The worker has also reviewed the first game.
    const isMove = ({ type, value }) => type === 'done' && value.type === 'place'
    const { value } = await until(async () => (await replies()).find(isMove))
    position = { black: ['h8'], white: [nameOf(value.point)] }
    await player.expect(stones, position)
    await player.expect(status, 'Your move (Black)')
  })

  await t.test('a reload keeps the game', async () => {
    await player.tab.reload()
    await player.expect(stones, position)
    // Grade 1 may have played anywhere.
    const free = position.white.includes('a1') ? 'a2' : 'a1'
    await player.place(free)
    await player.expect(async () => (await stones()).white.length, 2)
    await player.expect(async () => (await stones()).black, [free, 'h8'])
  })

  await t.test('a card’s link opens the game in a fresh profile', async (withFriend) => {
    await player.click(`${TOP} #friend`)
    await player.click(`${TOP} #start`)
    await player.expect(status, 'Your turn')
    await player.place('g7')
    await player.expect(status, 'Now send your move')
    await player.click(`${TOP} #send`)
    const link = await until(() => player.run(() => document.querySelector('#dialog[open] input')?.value))
    assert.ok(link.startsWith(`${url}#/pages/card/card?code=`), link)

    const friend = new Visitor(await open(withFriend))
    await friend.tab.open(link)
    await friend.expect(() => friend.stones(), { black: ['g7'], white: [] })
    assert.equal(await friend.text(`${TOP} #near .score`), 'White')
    await friend.place('h8')
    await friend.expect(() => friend.stones(), { black: ['g7'], white: ['h8'] })
    assert.deepEqual(await friend.recorded('errors'), [])
  })

  await t.test('nothing has failed or broken the policy, which is in force', async () => {
    assert.deepEqual(await player.recorded('errors'), [])
    await player.run(() =>
      document.body.append(Object.assign(document.createElement('script'), { text: '0' })),
    )
    await player.expect(() => player.recorded('errors'), ['Refused by script-src-elem: inline'])
  })
}
