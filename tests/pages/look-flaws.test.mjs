// The search for flaws finds those that are planted, and the styles keep to the tokens.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { MINIPROGRAM, filesIn } from '../../tools/build/project.mjs'
import { temporaryFolder } from '../support/folder.mjs'
import { findFlaws } from '../support/legible.mjs'
import { openPhone } from '../support/phone.mjs'

test('clipped, overlapping, faint and tiny text are found, and sound text is not', async (t) => {
  const folder = temporaryFolder(t, {
    'app.js': 'App({})',
    'app.json': { pages: ['flaws'] },
    'flaws.json': {},
    'flaws.js': 'Page({})',
    'flaws.wxss': '.cut { width: 80px; overflow: hidden; white-space: nowrap; }',
    'flaws.wxml': `
      <view>sound</view>
      <view class="cut">wider than its box</view>
      <view class="cut own-words">a long name that a player typed</view>
      <view class="cut own-words" style="width: 20px">squeezed</view>
      <view aria-role="button" style="width: 30px">spilling</view>
      <view style="height: 4px">upper</view><view>lower</view>
      <view style="color: #999">pale</view>
      <view style="opacity: 0.3">ghostly</view>
      <view style="font-size: 9px">small</view>
      <scroll-view scroll-y="{{true}}" style="height: 10px"><view>slit</view></scroll-view>`,
  })
  const phone = await openPhone(t, { folder })
  assert.deepEqual(await phone.look('wx-page', findFlaws), [
    'clipped: wider than its box',
    'clipped: squeezed',
    'clipped: spilling',
    'faint: pale',
    'faint: ghostly',
    'tiny: small',
    'no room to read: slit',
    'overlap: upper and lower',
  ])
})

test('every colour, space, size of type and duration is a token', () => {
  // The package and the minimal page stand alone.
  const sheets = filesIn(MINIPROGRAM).filter((path) =>
    /^(pages(?!\/minimal)|components)\/.*\.wxss$/.test(path),
  )
  const raw = [
    /:.*(#[0-9a-f]{3,8}\b|rgba?\()/,
    /^ *(font-size|--button-text):.*\dpx/,
    /^ *(margin|padding|grid-gap)[\w-]*:.*(?<![\d.])([4-9]|\d\d+)px/,
    /^ *(animation|transition):(?!.*var\(--motion\)).*\ds/,
  ]
  const lines = sheets.flatMap((path) =>
    readFileSync(join(MINIPROGRAM, path), 'utf8')
      .split('\n')
      .filter((line) => !/url\(|[{,]$/.test(line) && raw.some((pattern) => pattern.test(line)))
      .map((line) => `${path}: ${line.trim()}`),
  )
  assert.ok(sheets.length > 20)
  assert.deepEqual(lines, [])
})
