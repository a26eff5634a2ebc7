// Games with friends, by card and live, at every size.
import assert from 'node:assert/strict'
import { ROW } from '../support/driver.mjs'
import { walk } from '../support/legible.mjs'
import { loadModule } from '../support/module.mjs'
import { openPhone } from '../support/phone.mjs'
import { WHITE_WINS } from '../support/points.mjs'
import { startServer } from '../support/server.mjs'

const { Game } = await loadModule()
const cardOf = (moves, id = 7) => `/pages/card/card?code=${Game.fromRecord(moves, { id }).shareCode()}`

walk('a game by card, and the list', async (t, options, check) => {
  const phone = await openPhone(t, { ...options, path: cardOf('h8', 123456) })
  await phone.untilShown('#far-says .bubble')
  await check('invited', phone)
  await phone.tap('#more')
  await phone.type('#name', 'Aunt Wilhelmina, Sun')
  await check('more', phone)
  await phone.openCard(cardOf('g7 g8', 123456))
  await check('conflict', phone)

  await phone.openCard(cardOf(WHITE_WINS.split(' ', 8).join(' ')))
  await check('asking', phone)
  await phone.tap('#sent-by-friend')
  await phone.place('o15 o14')
  await check('unsent', phone)
  await phone.share('#send')
  await phone.openCard(cardOf(WHITE_WINS))
  await phone.advance(9000)
  await phone.untilText('#detail', /\d/)
  await check('lost', phone)
  await phone.resize(320, 568)
  const [panel, text] = [await phone.box('.message'), await phone.box('.said')]
  assert.ok(text.x - panel.x >= 8 && text.y - panel.y >= 2, 'the result keeps clear of its panel’s edges')

  await phone.openCard('/pages/card/card?colour=black&size=15&rule=renju&protocol=soosyrv-8&fouls=lose')
  await phone.place('h8 h9 j10')
  const { path } = await phone.share('#send')
  const friend = await openPhone(t, { ...options, path })
  await friend.untilShown('#swap')
  await check('step', friend)
  await phone.press('#more #games')
  await phone.until(async () => (await phone.count(ROW)) === 3)
  await check('list', phone)
  await phone.openCard(cardOf('h8 i9').slice(0, -3))
  await check('refused', phone)
})

walk('a live game', async (t, options, check) => {
  const server = await startServer(t)
  const open = (path, more) =>
    openPhone(t, { ...options, texts: { 'config.js': `exports.server = '${server.url}/'` }, path, ...more })
  const host = await open('/pages/friend/friend')
  await host.untilShown('#enter')
  await host.press('#options #limit-game-10m')
  await check('options', host)
  await host.tap('#start')
  await host.untilShown('#send')
  await check('inviting', host)

  const guest = await open('')
  await guest.press('#more #tab-preferences #theme-paper')
  await guest.openCard((await host.share('#send')).path)
  await guest.untilShown('#accept')
  await check('accept', guest)
  await guest.tap('#accept')
  await host.untilShown('#undo')
  await host.place('h8')
  await guest.until(async () => (await guest.moves()) === 'h8')
  await host.tap('#more')
  await check('pictures', host)
  await host.tap('#done')
  await host.untilShown('#draw[aria-disabled=false]')
  await check('playing', host)
})
