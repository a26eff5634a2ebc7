// Words match the look that is shown.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { openMiniprogram } from '../support/module.mjs'

const { require } = openMiniprogram()
const { followLook, setLanguage, words } = require('locale/index.js')
const { resultText } = require('locale/phrases.js')

/** Every text, and what each phrase's source has between quotes. */
function textsOf(part) {
  if (typeof part === 'string') return [part]
  if (typeof part === 'function')
    return String(part).replace(/\$\{[\w.]+\}/g, '').match(/'[^']*'|`[^`]*`/g) ?? []
  return Object.values(part ?? {}).flatMap(textsOf)
}

function matching(theme, pattern) {
  followLook(() => theme === 'paper')
  return ['zh', 'en'].flatMap((language) => {
    setLanguage(language)
    return textsOf(words()).filter((text) => pattern.test(text))
  })
}

test('no text names a mark by its colour, or by a shape that it has in only one look', () => {
  const pattern = /[红绿蓝灰][色圈叉点框]|圈[着出里]|\b(red|green|blue|grey|ring(s|ed)?|the cross(es)?)\b/i
  assert.deepEqual(matching('wood', pattern), [])
})

test('on paper no text says Black or White', () => {
  const pattern = /黑|(?<![明空])白|\b(black|white)\b/i
  assert.ok(matching('wood', pattern).length > 20)
  assert.deepEqual(matching('paper', pattern), [])
})

test('a result follows a change of look, both ways', () => {
  setLanguage('en')
  const said = [false, true, false].map((isPaper) => {
    followLook(() => isPaper)
    return resultText({ winner: 'white', ending: 'five' })
  })
  assert.deepEqual(said, ['White won', '○ won', 'White won'])
})
