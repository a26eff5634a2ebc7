import assert from 'node:assert/strict'
import { test } from 'node:test'
import { openPlay, savedGame } from '../support/play.mjs'

for (const settings of [{ theme: 'wood' }, { theme: 'paper', numbers: true }]) {
  test(`on ${settings.theme}, fading, landing and a five leave exactly the still picture, and no timer`, async (t) => {
    const phone = await openPlay(t, { storage: await savedGame('d4 e4 e5 d5 f6 a1 g7 c1 o15', { settings }) })
    await phone.tap('#undo')
    await phone.place('h8')
    await phone.until(async () => (await phone.toasts()).length > 0)
    await phone.until(async () => (await phone.status()).timers === 0)
    const shown = await phone.pixels()
    await phone.hide()
    await phone.show()
    assert.equal((await phone.pixels()).differences(shown), 0)
  })
}
