// The first screen and its sheets, at every size.
import { walk } from '../support/legible.mjs'
import { openPlay, savedGame } from '../support/play.mjs'

walk('the first screen, with its sheets', async (t, options, check) => {
  const phone = await openPlay(t, options)
  await check('first', phone)
  await phone.tap('#more')
  await check('setup', phone)
  await phone.tap('#openings')
  await check('openings', phone)
  await phone.press('#back #tab-preferences #switch-faceToFace')
  await check('preferences', phone)
  await phone.press('#tab-setup #tournament #protocol-swap2 #switch-hasOwnTime')
  await check('tournament', phone)
  await phone.tap('#start')
  await phone.place('h8 i9 j7 a1')
  await check('step', phone)
  await phone.tap('#more')
  await check('this-game', phone)
})

walk('a game against the computer', async (t, options, check) => {
  const storage = await savedGame('h8 a1 i8 a3 j8 g8', { grade: 3, near: 'black' })
  const phone = await openPlay(t, { ...options, storage })
  await phone.untilShown('#speech')
  await check('talk', phone)
  await phone.tap('#hint')
  await phone.untilShown('.status.long')
  await check('hint', phone)
  await phone.kill()
  await phone.setStorage(await savedGame('h8 a1 i8 a3 j8 a5 k8 a7', { grade: 3, near: 'black' }))
  await phone.launch()
  await phone.place('l8')
  await phone.advance(9000)
  await check('first-win', phone)
  await phone.press('#again #opponent')
  await check('ladder', phone)
})
