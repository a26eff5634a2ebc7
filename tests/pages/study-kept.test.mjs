// Nothing that a player makes on the study board is lost.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { ROW } from '../support/driver.mjs'
import { loadModule } from '../support/module.mjs'
import { SCREENS } from '../support/phone.mjs'
import { BLACK_WINS } from '../support/points.mjs'
import { setReading } from '../support/reading.mjs'
import { STUDIES, openStudy, studyOf } from '../support/study-page.mjs'
import { assertUsable } from '../support/usable.mjs'

const { Game, Study } = await loadModule()

const linkOf = (record) => `/pages/replay/replay?code=${Game.fromRecord(record).shareCode()}`
const sharedGame = ({ path }) => Game.fromShareCode(path.split('code=')[1])

async function openFirst(t, sgf, options) {
  const phone = await openStudy(t, { path: STUDIES, storage: studyOf(sgf), ...options })
  await phone.openRow()
  return phone
}

async function openFile(phone, content) {
  await phone.offerFile('club.sgf', content)
  await phone.press('#import #file')
  await phone.untilShown('#study')
  await phone.tap('#study')
  await phone.untilShown('#tools')
}

async function write(phone, text) {
  await phone.more('写评注')
  await phone.type('#draft', text)
}

test('a card that is opened and kept twice has both notes', async (t) => {
  const path = linkOf(BLACK_WINS)
  const phone = await openStudy(t, { path, storage: {} })
  for (const [steps, note] of [
    ['#keep #first', '第一条'],
    ['#keep #last', '第二条'],
  ]) {
    await phone.untilShown('#tools')
    await phone.press(steps)
    await write(phone, note)
    await phone.tap('#comment-done')
    await phone.restart(path)
  }
  await phone.restart('/pages/history/history')
  assert.equal((await phone.titles()).length, 1)
  await phone.openRow()
  assert.match(await phone.exported(), /第一条.*第二条/s)
})

test('a card that has a study can still be kept in the history', async (t) => {
  const path = linkOf(BLACK_WINS)
  const phone = await openStudy(t, { path, storage: {} })
  await phone.untilShown('#tools')
  await write(phone, '先写评注')
  await phone.press('#comment-done #keep')
  assert.deepEqual([await phone.text('#notice'), await phone.has('#keep')], ['已存入历史棋谱', false])
})

test('a page follows what a page above it made of the same study, and stays on its move', async (t) => {
  const path = linkOf(BLACK_WINS)
  const phone = await openStudy(t, { path, storage: {} })
  await phone.untilShown('#tools')
  await phone.press('#back #back #back')
  await phone.place('a1')
  await write(phone, '下面')
  await phone.evaluate(({ wx }, url) => void wx.navigateTo({ url }), path)
  await phone.untilShown('#tools')
  await write(phone, '上面')
  await setReading(phone, 'slow')
  await phone.back()
  await phone.untilText('#progress', /正在读取/)
  assert.equal(await phone.has('#draft'), false)
  await setReading(phone, null)
  await phone.untilText('#remark', /下面/)
  await phone.place('b1')
  await phone.tap('#keep-variation')
  assert.match(await phone.exported(), /C\[上面\].*;B\[ao\]C\[下面\]\s*;W\[bo\]/s)
  assert.equal(Object.keys(await phone.storage()).filter((key) => key.startsWith('study.')).length, 1)
})

test('a tried line and a typed note outlast Back, a change of game and a kill in the background', async (t) => {
  const phone = await openFirst(t, '(;B[hh])(;B[aa])')
  await phone.place('a1')
  await phone.back()
  await phone.openRow()
  assert.equal(await phone.text('#count'), '2 / 2')
  await phone.place('b1')
  await phone.press('#games #game-1')
  await write(phone, '写到一半')
  await phone.tap('#comment-cancel')
  await phone.answer('接着写')
  await phone.hide()
  await phone.restart(STUDIES)
  await phone.openRow()
  await write(phone, '返回')
  await phone.back()
  await phone.openRow()
  assert.match(await phone.exported(), /;W\[ao\];B\[bo\]C\[返回\].*;B\[aa\]C\[写到一半\]/s)
})

test('a set-up position is kept on 退出 and on Back, and one that cannot be is asked about', async (t) => {
  const phone = await openStudy(t, { path: STUDIES, storage: {} })
  await phone.tap('#set-up')
  await phone.place('h8')
  const { setup } = sharedGame(await phone.share()).info()
  assert.equal(setup.black.length, 1)
  await phone.press('#leave #set-up')
  await phone.place('a1 b1')
  await phone.back()
  assert.deepEqual((await phone.titles()).sort(), ['局面', '局面 (2)'])

  await phone.tap('#set-up')
  await phone.place('a1 b1 c1 d1 e1')
  for (const leave of [() => phone.back(), () => phone.tap('#leave')]) {
    await leave()
    assert.match((await phone.lastModal()).content, /无法保存/)
    await phone.answer(false)
  }
  await phone.place('e1')
  await phone.back()
  assert.equal((await phone.titles()).length, 3)
})

test('a library of 300 KB keeps its edits, when it is imported again too, and the list gives its size', async (t) => {
  const lines = Array.from(
    { length: 14 },
    (_, col) => `(;W[${'abcdefghijklmn'[col]}a]C[${col}${'注'.repeat(7500)}])`,
  )
  const content = `(;CA[UTF-8];B[hh]${lines.join('')})`
  const phone = await openStudy(t, { path: STUDIES, storage: {} })
  for (const point of ['a1', 'b1']) {
    await openFile(phone, content)
    await phone.clearLogs()
    await phone.place(point)
    await phone.tap('#keep-variation')
    assert.deepEqual([await phone.log('fileWrite'), await phone.text('#notice')], [[], '已存入我的研究'])
    await phone.restart(STUDIES)
  }
  assert.equal((await phone.titles()).length, 1)
  assert.match(await phone.text(ROW), /17 手/)

  await phone.restart('/pages/history/history')
  await phone.tap('#export')
  await phone.untilGone('#progress')
  await phone.tap('#file')
  const other = await openStudy(t, { path: STUDIES, storage: {} })
  await other.offerFile('backup.txt', (await phone.log('file'))[0].text)
  await other.press('#import #file')
  await other.untilShown('#restore')
  await other.tap('#restore')
  await other.untilText('#contents', /研究\s*已恢复 1/)
  await other.restart(STUDIES)
  await other.openRow()
  assert.match(await other.exported(), /;W\[ao\].*;W\[bo\]/s)
})

for (const faults of [{ files: 'full' }, { fileWritesLeft: 0 }]) {
  test(`a study that cannot be stored says so on opening, and Back asks (${Object.keys(faults)})`, async (t) => {
    const phone = await openStudy(t, { ...SCREENS.small, path: STUDIES, storage: {}, faults })
    await openFile(phone, '(;B[hh](;W[hg])(;W[ig]))')
    assert.match(await phone.text('#trouble'), /可能存不下/)
    await phone.place('a1')
    await phone.tap('#keep-variation')
    assert.match(await phone.text('#trouble'), /导出棋谱/)
    await assertUsable(phone, 320)
    await phone.back()
    await phone.answer(false)
    await phone.fault({ files: null, fileWritesLeft: null })
    await phone.place('b1')
    await phone.tap('#keep-variation')
    assert.equal(await phone.has('#trouble'), false)
    await phone.restart(STUDIES)
    await phone.openRow()
    assert.match(await phone.exported(), /;W\[ao\];B\[bo\]/)
  })
}

test('the warning that a change is not stored goes once it is', async (t) => {
  const phone = await openFirst(t, '(;B[hh])')
  await phone.fault({ storage: 'full' })
  await phone.place('a1')
  await phone.tap('#keep-variation')
  await phone.answer(true)
  assert.match(await phone.text('#trouble'), /正在重试/)
  await phone.fault({ storage: null })
  await phone.advance(70000)
  assert.deepEqual([await phone.has('#trouble'), (await phone.status()).timers], [false, 0])
})

test('删除 takes only the moves that were added to a file’s line', async (t) => {
  const phone = await openFirst(t, '(;B[hh](;W[hg])(;W[ig];B[ii]))')
  await phone.place('i9 i7 a1 b1')
  await phone.press('#keep-variation #remove')
  await phone.answer(true)
  assert.match(await phone.exported(), /\(;W\[ig\];B\[ii\]\)\)/)
})

test('studies are told apart and renamed', async (t) => {
  const storage = Object.fromEntries(
    [1, 2, 3].map((id) => [`study.${id}`, { ...studyOf('(;B[hh])')['study.1'], time: id }]),
  )
  const phone = await openStudy(t, { ...SCREENS.small, path: STUDIES, storage })
  assert.deepEqual(await phone.titles(), ['研究 (3)', '研究 (2)', '研究'])
  await assertUsable(phone, 320)
  await phone.tap('text="✎"')
  await phone.answerText(' 花月 <b> ')
  await phone.restart(STUDIES)
  assert.deepEqual(await phone.titles(), ['花月 <b>', '研究 (2)', '研究'])
  await phone.openRow()
  assert.equal(await phone.text('#players'), '花月 <b>')
})

test('more studies are listed than one setData could hold', async (t) => {
  const game = new Game()
  for (let at = 0; at < 60; at += 1)
    game.play({ col: (7 * at) % 15, row: (4 * at + Math.floor(at / 15)) % 15 })
  const study = { ...studyOf('(;B[hh])')['study.1'], code: game.shareCode() }
  const storage = Object.fromEntries(Array.from({ length: 750 }, (_, id) => [`study.${id}`, study]))
  const phone = await openStudy(t, { path: STUDIES, storage })
  assert.equal(new Set(await phone.titles()).size, 750)
})

test('分享 sends the variation that is shown, and the rule can be changed', async (t) => {
  const phone = await openFirst(t, '(;RE[B+R];B[hh];W[hg];B[ig])')
  assert.equal(sharedGame(await phone.share('#share')).info().winner, 'black')
  await phone.press('#back #back')
  await phone.place('a1')
  assert.equal(
    sharedGame(await phone.share('#share'))
      .toRecord('text')
      .trim(),
    'h8 a1',
  )
  await phone.more('更改规则')
  await phone.answer('有禁手')
  await phone.untilText('#facts', /有禁手/)
  assert.equal(await phone.text('#count'), '2 / 2')
  await phone.restart(STUDIES)
  await phone.openRow()
  assert.match(await phone.exported(), /RU\[Renju\].*;W\[ao\]/s)
})

test('a problem set is listed by its titles, and each is solved as a puzzle', async (t) => {
  const sgf = '(;AB[fh][gh][hh]AW[aa][ca][ea]PL[B]C[第1题])(;AB[hh]AW[aa]PL[B]C[第2题])'
  const phone = await openFirst(t, sgf, SCREENS.small)
  assert.doesNotMatch((await phone.share('#share')).title, /0 手/)
  await phone.tap('#games')
  assert.deepEqual([await phone.text('#game-0'), await phone.text('#game-1')], ['1. 第1题', '2. 第2题'])
  await assertUsable(phone, 320)
  await phone.tap('#puzzle-1')
  await phone.answer(true)
  await phone.tap('#puzzle-0')
  await phone.until(async () => (await phone.route()) === 'pages/puzzle/puzzle')
})

test('a study goes out as RenLib, and each format says what it cannot hold', async (t) => {
  const phone = await openFirst(t, '(;RE[B+R];B[hh](;W[hg]C[直止])(;W[ig]))', SCREENS.small)
  await phone.exported()
  assert.equal(await phone.has('#drops'), false)
  await phone.tap('#form-psq')
  assert.match(await phone.text('#drops'), /psq 存不下结果.*评注、变化/)
  await phone.press('#form-lib #file')
  await assertUsable(phone, 320)
  assert.match((await phone.log('file'))[0].name, /\.lib$/)
  const bytes = await phone.evaluate(({ wx }) => [
    ...new Uint8Array(wx.getFileSystemManager().readFileSync(`${wx.env.USER_DATA_PATH}/export.txt`)),
  ])
  assert.match(Study.fromRecord(new Uint8Array(bytes)).toRecord('sgf'), /;W\[hg\]C\[直止\].*;W\[ig\]/s)
})

test('a long reading can be stopped, and a lack of memory is said in words', async (t) => {
  const phone = await openStudy(t, { path: STUDIES, storage: studyOf('(;B[hh])') })
  await phone.titles()
  await setReading(phone, 'slow')
  await phone.tap(ROW)
  await phone.untilText('#progress', /正在读取/)
  await phone.tap('#stop')
  assert.deepEqual([await phone.text('#refusal'), (await phone.status()).timers], ['已停止读取。', 0])
  await phone.back()
  await setReading(phone, 'out-of-memory')
  await phone.tap(ROW)
  await phone.untilText('#refusal', /内存不够/)
})
