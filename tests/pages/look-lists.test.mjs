// The history, the studies, the pages that move records, the self-check and the minimal page, at every size.
import { ROW } from '../support/driver.mjs'
import { walk } from '../support/legible.mjs'
import { openPhone } from '../support/phone.mjs'
import { sample } from '../support/store.mjs'
import { STUDIES, studyOf } from '../support/study-page.mjs'

const HISTORY = '/pages/history/history'
const SAMPLE = sample('history-1')
const WON = { ...SAMPLE['history.7'], level: null, assisted: false }
const LONG_NAME = 'Konstantin Rimsky-Korsakov'
const STUDY = { ...studyOf('(;B[hh])')['study.1'], code: WON.code, time: WON.time }
const KEPT = {
  ...SAMPLE,
  ...Object.fromEntries(
    [
      { grade: 10, side: 'white' },
      { grade: 3 },
      { opponent: 'person', side: null },
      { opponent: 'friend', title: LONG_NAME, winner: null, ending: 'agreed' },
      { grade: 5, side: 'white', assisted: true, unscored: true },
    ].map((game, at) => [`history.${at}`, { ...WON, time: WON.time + 6e7 - at * 6e6, ...game }]),
  ),
  'study.1': STUDY,
  'study.2': { ...STUDY, title: `${LONG_NAME} – 张三`, games: 12 },
  'study.3': { version: 99 },
}

walk('what is kept, with its backup', async (t, options, check) => {
  const phone = await openPhone(t, { ...options, path: HISTORY })
  await phone.untilShown('#play')
  await check('no-games', phone)
  await phone.tap('#studies')
  await phone.untilShown('#none')
  await check('no-studies', phone)

  await phone.setStorage({ ...KEPT, 'history.9': { version: 99 } })
  await phone.restart(STUDIES)
  await phone.untilShown(ROW)
  await check('studies', phone)
  await phone.restart(HISTORY)
  await phone.untilShown('#tidy')
  await phone.untilGone('#progress')
  await check('history', phone)

  await phone.tap('#export')
  await phone.until(() => phone.value('#text'))
  await phone.tap('#copy')
  await phone.tap('#form-games')
  await phone.untilShown('#warning')
  await check('export', phone)
  await phone.back()
  await phone.press('#import #paste #restore')
  await phone.untilShown('#done')
  await check('restored', phone)
})

walk('an import, in the paper look', async (t, options, check) => {
  const storage = { settings: { version: 1, theme: 'paper' } }
  const phone = await openPhone(t, { ...options, storage, path: '/pages/import/import' })
  async function offer(bytes, selector) {
    await phone.offerFile('club.sgf', Buffer.from(bytes, 'latin1'))
    await phone.tap('#file')
    await phone.untilShown(selector)
  }
  await check('paste', phone)
  await offer('(;B[hh];W[zz\xE5', '#encoding')
  await check('import', phone)

  const first = `(;PB[\xE5\x5C]PW[${LONG_NAME}]RE[B+R]DT[2026-01-02];B[hh](;W[ii])(;W[jj]))`
  await offer(`${first}(;GN[A trap at the edge]AB[hh][hi]AW[ii])(;B[bb])(;B[cc];W[cc])`, '#game-3')
  await phone.tap('#keep')
  await phone.untilShown('#outcome')
  await check('games', phone)
  await phone.tap('#game-0')
  await phone.untilShown('#result')
  await check('reading', phone)

  await phone.evaluate(async ({ require }, sgf) => {
    const { Game, Study } = await require('wuziqi/index.js').load()
    const parcel = { save: Game.fromRecord(sgf).save(), study: Study.fromRecord(sgf) }
    require('pages/kit/routes.js').go('export', {}, parcel)
  }, '(;PB[Ann]RE[B+R];B[hh]C[Centre](;W[ii])(;W[jj]))')
  await phone.tap('#form-text')
  await phone.untilShown('#drops')
  await check('one-game', phone)

  await phone.fault({ storage: 'full' })
  await phone.restart(HISTORY)
  await phone.untilShown('#warning')
  await phone.untilShown(ROW)
  await check('full', phone)
})

walk('the self-check, with the minimal page', async (t, options, check) => {
  const phone = await openPhone(t, { ...options, path: '/pages/check/check', faults: { audio: 'failing' } })
  await phone.until(async () => (await phone.has('.failed')) && !(await phone.has('.waiting')))
  await check('check', phone)
  await phone.restart('/pages/minimal/minimal')
  await check('minimal', phone)
})
