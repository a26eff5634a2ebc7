// What all pages stand on: the catalogues, the routes, the order of imports, and sending changes.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { test } from 'node:test'
import { MINIPROGRAM, filesIn } from '../../tools/build/project.mjs'
import { pagesOf } from '../../web/runtime/paths.mjs'
import { loadModule } from '../support/module.mjs'
import { seeded } from '../support/points.mjs'
import { plain } from '../support/store.mjs'

const { Game, require } = await loadModule()
const read = (path) => readFileSync(join(MINIPROGRAM, path), 'utf8')
const sources = filesIn(MINIPROGRAM).filter((path) => !/generated|^workers/.test(path))

test('the catalogues have the same entries, and English has no Chinese in it', () => {
  const entries = (value, path) =>
    typeof value === 'object'
      ? Object.entries(value).flatMap(([key, part]) => entries(part, `${path}.${key}`))
      : [`${path}: ${typeof value}`]
  const [zh, en] = ['zh', 'en'].map((language) => entries(require(`locale/${language}.js`), '').sort())
  assert.deepEqual(en, zh)
  assert.doesNotMatch(read('locale/en.js'), /\p{Script=Han}/u)
})

test('what the web app says instead replaces words of the same kind', () => {
  const strays = (changes, words, path) =>
    Object.entries(changes).flatMap(([key, value]) => {
      if (typeof value !== typeof words[key]) return `${path}.${key}`
      return typeof value === 'object' ? strays(value, words[key], `${path}.${key}`) : []
    })
  const words = require('locale/zh.js')
  assert.deepEqual(strays(words.web.instead, words, ''), [])
})

test('no file but a catalogue holds words for the player', () => {
  // The package stands alone, and so does the minimal page. The check stores a text and reads it back.
  const own = /^(locale\/zh\.js|wuziqi\/(board|step)\/words\.js|pages\/minimal\/|platform\/checks\.js)/
  const withoutComments = (path) => read(path).replace(/\/\*[^]*?\*\/|\/\/.*|<!--[^]*?-->/g, '')
  const scripts = sources.filter((path) => /\.(js|wxml)$/.test(path) && !own.test(path))
  assert.deepEqual(
    scripts.filter((path) => /\p{Script=Han}/u.test(withoutComments(path))),
    [],
  )
})

test('every label that a template shows is in the catalogue', () => {
  const words = require('locale/zh.js')
  const pages = sources.filter((path) => path.endsWith('.js') && /^definePage/m.test(read(path)))
  for (const path of pages) {
    const [, part] = /^definePage[^]*?words: '(\w+)'/m.exec(read(path))
    const used = [...read(path.replace(/js$/, 'wxml')).matchAll(/(?<![.\w])labels\.(\w+)/g)].map(
      ([, name]) => name,
    )
    assert.deepEqual(
      used.filter((name) => !(name in words[part].labels)),
      [],
      path,
    )
  }
  assert.equal(pages.length, Object.keys(require('pages/kit/routes.js').ROUTES).length)
})

test('a refusal names the move as the record spells it, in either language', () => {
  const [{ setLanguage }, { refusalText }] = [require('locale/index.js'), require('locale/phrases.js')]
  const said = { en: 'Move 3 ("H8") is on an occupied point.', zh_TW: '第 3 手“H8”下在了已有棋子的地方。' }
  for (const [language, text] of Object.entries(said)) {
    setLanguage(language)
    assert.throws(
      () => Game.fromRecord('h8 i9 H8'),
      (error) => refusalText(error) === text,
    )
  }
})

test('every page has a route, and the paths that live in chats are unchanged', () => {
  const { ROUTES } = require('pages/kit/routes.js')
  const pages = pagesOf(JSON.parse(read('app.json'))).map((path) => `/${path}`)
  assert.deepEqual([...Object.values(ROUTES), '/pages/minimal/minimal'].sort(), pages.sort())
  for (const name of ['card', 'puzzle', 'replay']) assert.equal(ROUTES[name], `/pages/${name}/${name}`)
})

test('every subpackage is fetched ahead, and no file outside one refers to a file in it', () => {
  const { subpackages, preloadRule } = JSON.parse(read('app.json'))
  const roots = subpackages.map(({ root }) => root)
  assert.deepEqual(preloadRule['pages/play/play'], { network: 'all', packages: roots })
  const rootOf = (path) => roots.find((root) => path.startsWith(`${root}/`))
  const reference = /(?:require\('|@import '|src="|": ")([./][^'"]+)/g
  let count = 0
  for (const path of filesIn(MINIPROGRAM).filter((each) => /\.(js|json|wxml|wxss)$/.test(each))) {
    for (const [, other] of read(path).matchAll(reference)) {
      const root = rootOf(posix.resolve('/', posix.dirname(path), other).slice(1))
      if (root) assert.equal(rootOf(path), root, `${path} refers to ${other}`)
      if (root) count += 1
    }
  }
  assert.ok(count > 5)
})

test('no file requires itself through others', () => {
  const checked = new Set()
  function visit(path, trail) {
    assert.ok(!trail.includes(path), [...trail, path].join(' → '))
    if (checked.has(path) || !sources.includes(path)) return
    for (const [, other] of read(path).matchAll(/require\('(\.[^']+)'\)/g))
      visit(posix.join(posix.dirname(path), other), [...trail, path])
    checked.add(path)
  }
  for (const path of sources.filter((each) => each.endsWith('.js'))) visit(path, [])
  assert.ok(checked.size > 100)
})

test('the changes sent rebuild any data, in calls that WeChat takes, and nothing is sent twice', () => {
  const { Changes } = require('pages/kit/changes.js')
  const [{ below }, changes, shown] = [seeded(22), new Changes(), {}]
  const items = Array.from({ length: 5 }, (_, id) => ({ id, picture: '棋'.repeat(id * 9000) }))
  for (let round = 0; round < 40; round += 1) {
    const rows = below(5) ? Array.from({ length: below(30) }, () => items[below(5)]) : undefined
    const data = { rows, title: { text: String(below(2)) } }
    for (const batch of changes.toShow(data)) {
      assert.ok(Buffer.byteLength(JSON.stringify(batch)) < 1024 * 1024)
      for (const [path, value] of Object.entries(plain(batch))) {
        const [key, index] = path.match(/\w+/g)
        if (index) shown[key][index] = value
        else shown[key] = value
      }
    }
    assert.deepEqual(shown, { ...data, rows: rows ?? null })
    assert.equal(changes.toShow(structuredClone(data)).length, 0)
  }
})
