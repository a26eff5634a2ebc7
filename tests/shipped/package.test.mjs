// The npm package, installed into an empty mini-program outside the checkout.
import assert from 'node:assert/strict'
import { cpSync, existsSync, readdirSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { ROOT, filesIn, findOnPath, npm, readJson } from '../../tools/build/project.mjs'
import { temporaryFolder } from '../support/folder.mjs'
import { loadModule } from '../support/module.mjs'
import { openPhone } from '../support/phone.mjs'

const EMPTY_APP = {
  'package.json': { private: true },
  'app.json': { pages: ['home/home'] },
  'app.js': 'App({})',
  'home/home.json': { usingComponents: { 'wuziqi-board': 'wuziqi/board/index' } },
  'home/home.wxml': '<wuziqi-board bind:end="onEnd" />',
  'home/home.js': `const { paint } = require('wuziqi')
    Page({
      onEnd({ detail }) { wx.showToast({ title: detail.winner + ' ' + typeof paint, icon: 'none' }) },
    })`,
}

/** Installs the package, then does what DevTools' "Build npm" does: copies its `miniprogram` folder. */
function install(t, source, env) {
  const folder = temporaryFolder(t, EMPTY_APP)
  npm(['install', '--no-audit', '--no-fund', source], { cwd: folder, env, stdio: 'pipe' })
  const installed = join(folder, 'node_modules', 'wuziqi')
  const { miniprogram } = readJson(join(installed, 'package.json'))
  cpSync(join(installed, miniprogram), join(folder, 'miniprogram_npm', 'wuziqi'), { recursive: true })
  return { folder, installed }
}

async function playGame(t, folder) {
  const phone = await openPhone(t, { folder })
  const { Game } = await loadModule()
  const ruler = new Game({ width: (await phone.box('wx-canvas')).width })
  for (let move = 0; move < 9; move++) {
    await phone.tap('wx-canvas', ruler.centerOf({ col: move >> 1, row: move % 2 }))
  }
  assert.deepEqual(await phone.toasts(), ['black function'])
}

test('the tarball installs with no Rust, holds only the package, and plays a game', async (t) => {
  const packed = temporaryFolder(t)
  npm(['pack', '--ignore-scripts', '--pack-destination', packed], { stdio: 'pipe' })
  // Rust may share a folder with Node, and then cannot be hidden.
  const hasRustOnly = (folder) => existsSync(join(folder, 'cargo')) && folder !== dirname(findOnPath('node'))
  const PATH = process.env.PATH.split(delimiter)
    .filter((folder) => !hasRustOnly(folder))
    .join(delimiter)
  const { folder, installed } = install(t, join(packed, readdirSync(packed)[0]), { ...process.env, PATH })

  const outside = filesIn(installed).filter((path) => !/^(miniprogram\/wuziqi|types)\//.test(path))
  assert.deepEqual(
    outside.filter((path) => !path.startsWith('README')),
    [
      'LICENSE',
      'miniprogram/workers/wuziqi/worker.d.ts',
      'miniprogram/workers/wuziqi/worker.js',
      'package.json',
    ],
  )
  assert.ok(existsSync(join(installed, readJson(join(installed, 'package.json')).types)))
  await playGame(t, folder)
})

const skip = !process.env.WUZIQI_TEST_GIT && 'compiles the last commit from nothing; set WUZIQI_TEST_GIT=1'

test('a git URL builds the package as it installs, and it plays a game', { skip }, async (t) => {
  await playGame(t, install(t, `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`).folder)
})
