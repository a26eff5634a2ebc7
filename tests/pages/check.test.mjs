// The self-check page.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { openPhone } from '../support/phone.mjs'

const path = '/pages/check/check'

/** Each row's sign, once every check has one. */
const results = (phone) =>
  phone.until(async () => {
    const signs = (await phone.texts('[id^=row-]')).map(([sign]) => sign).join('')
    return !signs.includes('…') && signs
  })

test('a healthy phone passes, and its report gives the device and the speeds', async (t) => {
  const phone = await openPhone(t, { path, faults: { worker: 'no-experimental' } })
  assert.equal(await results(phone), '✓✓✓✓✓✓')
  await phone.tap('#copy')
  const report = await phone.clipboard()
  assert.match(report, /SDK 2\.32\.3/)
  assert.match(report, /✓ 后台线程: 启动用了 \d+ 毫秒，每秒 [1-9]\d* 个节点（普通线程）\ncreateWorker:fail/)
  assert.match(report, /✓ 页面线程: 每秒 [1-9]\d* 个节点/)
  assert.deepEqual([(await phone.log('sound')).length, await phone.storage()], [1, {}])

  await phone.hide()
  await phone.show()
  await phone.until(async () => (await phone.pixels()).pixel(2, 2)[0] > 200)
})

test('a broken phone fails each check with its cause', async (t) => {
  const faults = {
    wasm: 'failing',
    canvas: 'failing',
    storage: 'full',
    audio: 'failing',
    clipboard: 'denied',
  }
  const phone = await openPhone(t, { path, faults, language: 'en' })
  assert.equal(await results(phone), '✕✕✕✕✕✕')
  assert.match(await phone.text('#row-wasm'), /did not load/)
  assert.match(await phone.text('#row-sound'), /createWebAudioContext:fail/)
  await phone.tap('#copy')
  assert.deepEqual(await phone.toasts(), ['Cannot copy. Please take a screenshot'])
})

test('leaving the page ends the checks', async (t) => {
  const phone = await openPhone(t, { path, faults: { worker: 'silent' } })
  await phone.until(async () => (await phone.status()).worker)
  await phone.openCard('/pages/minimal/minimal')
  assert.equal((await phone.status()).timers, 0)
})
