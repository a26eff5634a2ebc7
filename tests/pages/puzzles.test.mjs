// Puzzles, by touch.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { MINIPROGRAM, filesIn } from '../../tools/build/project.mjs'
import { readPuzzles } from '../../tools/puzzles/set.mjs'
import { THUMBNAIL } from '../support/driver.mjs'
import { loadModule } from '../support/module.mjs'
import { SCREENS, openPhone } from '../support/phone.mjs'
import { nameOf } from '../support/points.mjs'
import { DEFENCE, FOUL_TRAP, NO_SOLUTION, OPEN_THREE } from '../support/puzzles.mjs'

const { Engine, Game, Puzzle } = await loadModule()
const engine = new Engine()
const HUB = '/pages/puzzles/puzzles'
const pathOf = (puzzle) => `/pages/puzzle/puzzle?code=${Puzzle.toCode(puzzle)}`

/** Waits for the page's words to fit, and gives the phone more time whenever it asks. */
const untilSaid = (phone, fits) =>
  phone.until(async () => {
    if (await phone.has('#longer')) await phone.tap('#longer')
    return fits(await phone.text('[role=status]'))
  })

async function openPuzzles(t, path, options) {
  const phone = await openPhone(t, { ...SCREENS.small, path, ...options })
  /** The puzzle on the board, as a friend would get it. */
  const code = async () => new URLSearchParams((await phone.share()).path.split('?')[1]).get('code')
  /** Plays a point, and waits for all that the phone does about it. A busy test machine may need longer. */
  async function play(name) {
    await phone.place(name)
    await untilSaid(phone, (words) => !/正在判断|Checking|算不清|hard to judge/.test(words))
    await phone.advance(6000)
  }
  async function solve() {
    await phone.untilShown('#rule')
    const { goal, moves } = Puzzle.fromCode(await code())
    while (!(await phone.has('#stars'))) {
      const game = Game.restore(await phone.board(({ shown }) => shown.save()))
      await play(nameOf(engine.answer(game, { goal, moves, millis: 15_000 }).line[0]))
    }
  }
  const stars = (place = '#stars') =>
    phone.look(`${place} .stars`, (row) => row.querySelectorAll('.won').length)
  return Object.assign(phone, { code, play, solve, stars })
}

test('a chapter: a solved puzzle gets its stars, leads to the next, and survives a kill', async (t) => {
  const phone = await openPuzzles(t, HUB)
  const chapter = '#list-win-1'
  await phone.tap(chapter)
  await phone.tap('#continue')
  await phone.solve()
  assert.deepEqual([await phone.stars(), await phone.overflows()], [3, false])
  const [stars, board] = [await phone.box('#stars'), await phone.box('wx-canvas')]
  assert.ok(stars.y >= board.y + board.height, 'the stars leave the board in view')
  await phone.doubleTap('#next')
  assert.deepEqual([await phone.text('#note'), await phone.moves()], ['第 2 题', ''])
  await phone.restart(HUB)
  assert.match(await phone.text(chapter), /\s1 \/ \d+\s+★ 3/)
  await phone.tap(chapter)
  assert.equal(await phone.stars('#tile-1'), 3)
})

test('one button continues where the player left the path, which a daily puzzle does not change', async (t) => {
  const phone = await openPuzzles(t, HUB)
  const place = async () => (await phone.text('#continue')).replace(/\s+/g, ' ').trim()
  await phone.untilText('#task', /先/)
  assert.match(await phone.style('#position', 'backgroundImage'), /svg/)
  await phone.tap('#daily')
  await phone.solve()
  await phone.back()
  assert.equal(await place(), '从这里开始 第 1 课 · 连成五个')
  await phone.tap('#continue')
  assert.equal(await phone.route(), 'pages/lesson/lesson')
  await phone.back()

  await phone.press('#list-defend-1 #tile-3')
  await phone.solve()
  await phone.restart(HUB)
  assert.equal(await place(), '继续 快挡住 · 第 4 题')
  assert.match(await phone.text('#list-defend-1'), /你在这里/)
  await phone.tap('#continue')
  await phone.untilText('#note', /第 4 题/)
  await phone.tap('#skip')
  await phone.tap('#hint')
  await phone.untilText('#detail', /答案在/)
  await phone.back()
  assert.equal(await place(), '继续 快挡住 · 第 5 题')
})

for (const [name, puzzle, task, wrong] of [
  ['a win', OPEN_THREE, '黑先，两步胜', 'f8'],
  ['a defence', DEFENCE, '白先，守住', 'b12'],
  ['a foul trap', FOUL_TRAP, '白先，两步胜', 'b12'],
]) {
  test(`${name} is failed, waits in the list to try again, and leaves it when solved`, async (t) => {
    const phone = await openPuzzles(t, pathOf(puzzle), { faults: { worker: 'failing' } })
    await phone.play(wrong)
    assert.deepEqual([await phone.text('#status'), await phone.moves()], [task, ''])
    assert.match(await phone.text('#detail'), /已经收回/)
    await phone.tap('#all')
    await phone.tap('#list-failed')
    await phone.tap(`text=${task}`)
    await phone.solve()
    await phone.back()
    assert.deepEqual([await phone.has('#empty'), (await phone.status()).timers], [true, 0])
  })
}

test('each step of a hint changes the board, and a second tap does not skip one', async (t) => {
  const phone = await openPuzzles(t, pathOf(OPEN_THREE), { language: 'en' })
  for (const words of [/marked points/, /target/, /Follow the marks/]) {
    const before = await phone.pixels()
    await phone.doubleTap('#hint')
    await phone.untilText('#detail', words)
    assert.notEqual(before.differences(await phone.pixels()), 0)
  }
  await phone.solve()
  assert.equal(await phone.stars(), 1)
})

test('the daily puzzle changes at midnight in China, and counts for the day on which it was opened', async (t) => {
  const phone = await openPuzzles(t, HUB)
  await phone.shiftClock(Date.UTC(2030, 4, 1, 15, 30) - Date.now())
  await phone.tap('#daily')
  const first = await phone.code()
  await phone.advance(3_600_000)
  await phone.solve()
  await phone.back()
  assert.match(await phone.text('#daily'), /5 月 2 日 · 还没做\s+连续 1 天/)
  await phone.tap('#daily')
  assert.notEqual(await phone.code(), first)
  await phone.solve()
  await phone.back()
  assert.match(await phone.text('#daily'), /已完成\s+连续 2 天/)
  await phone.advance(48 * 3_600_000)
  assert.deepEqual([/5 月 4 日/.test(await phone.text('#daily')), await phone.has('#streak')], [true, false])
})

test('a challenge goes to a friend without its answer, and the reply says how many tries it took', async (t) => {
  const mine = await openPuzzles(t, `${pathOf(OPEN_THREE)}&list=own`)
  await mine.untilShown('#rule')
  const unsolved = await mine.share('#share')
  await mine.solve()
  const card = await mine.share('#share')
  assert.deepEqual([card.title, card.path], ['黑先，两步胜，你能解吗？', pathOf(OPEN_THREE)])
  assert.ok(card.image.url === unsolved.image.url, 'the picture shows the first position')

  const theirs = await openPuzzles(t, card.path)
  await theirs.untilText('#note', /好友考你/)
  assert.equal(await theirs.text('#rule'), '你是黑棋 · 无禁手')
  await theirs.play('f8')
  await theirs.solve()
  const reply = await theirs.share('#share')
  assert.match(reply.title, /我试了 2 次就解出来了/)
  await mine.openCard(reply.path)
  assert.deepEqual([await mine.text('#note'), await mine.stars('#best')], ['对方试了 2 次解出', 3])

  await theirs.tap('#copy')
  await mine.setClipboard(await theirs.clipboard())
  await mine.tap('#all')
  await mine.tap('#paste')
  await mine.untilShown('#rule')
  assert.match(await mine.text('#note'), /对方试了 2 次/)
})

/** Taps a point of the board, and waits until the page says something. */
async function tryMove(phone, name, words) {
  await phone.place(name)
  await untilSaid(phone, (said) => words.test(said))
}

async function miss(phone, name) {
  await tryMove(phone, name, /看看对手/)
  await phone.advance(6000)
  await phone.untilText('#detail', /已经收回/)
}

const hold = (phone) => tryMove(phone, 'g8', /挡住了这次进攻/)

async function toTryAgain(phone) {
  await phone.restart(HUB)
  return (await phone.text('#list-failed')).match(/(\d+) 题/)[1]
}

test('leaving a puzzle earns no star: hints and mistakes count on the next visit', async (t) => {
  const phone = await openPuzzles(t, pathOf(DEFENCE))
  await phone.untilShown('#hint')
  for (const words of [/标出的点/, /准星/]) {
    await phone.tap('#hint')
    await phone.untilText('#detail', words)
  }
  assert.equal(await toTryAgain(phone), '1')
  await phone.openCard(pathOf(DEFENCE))
  await hold(phone)
  assert.deepEqual([await phone.stars(), await toTryAgain(phone)], [1, '1'])

  await phone.openCard(pathOf(DEFENCE))
  await miss(phone, 'b12')
  await phone.restart(pathOf(DEFENCE))
  await hold(phone)
  assert.equal(await phone.stars(), 2)
})

test('a wrong move in a puzzle that is solved changes nothing', async (t) => {
  const phone = await openPuzzles(t, pathOf(DEFENCE))
  await hold(phone)
  await phone.tap('#restart')
  await miss(phone, 'b12')
  await hold(phone)
  assert.deepEqual([await phone.stars(), await toTryAgain(phone)], [3, '0'])
})

test('a reply gives the tries of the first go, and its sender is not called "they"', async (t) => {
  const phone = await openPuzzles(t, pathOf(DEFENCE))
  await miss(phone, 'b12')
  await miss(phone, 'c12')
  await hold(phone)
  await phone.openCard(pathOf(DEFENCE))
  await hold(phone)
  const reply = await phone.share('#share')
  assert.match(reply.title, /^我试了 3 次/)
  await phone.openCard(reply.path)
  await phone.untilText('#note', /^你试了 3 次解出/)
})

test('only a defence that was analysed deeply is called held', async (t) => {
  const phone = await openPuzzles(t, '/pages/puzzle/puzzle?code=WZT1sZuLiK7GC5CEpi2haD2W3&list=failed')
  await tryMove(phone, 'b6', /没走错/)
  assert.equal(await phone.text('#status'), '挡住了这次进攻！')

  const { puzzle, answers } = (await readPuzzles()).find((entry) => entry.puzzle.goal === 'defend')
  await phone.openCard(pathOf(puzzle))
  await tryMove(phone, nameOf(answers[0]), /没走错/)
  assert.equal(await phone.text('#status'), '守住了！')
})

test('a move that wins in six is not said to fail, but only to fail within five', async (t) => {
  const phone = await openPuzzles(t, '/pages/puzzle/puzzle?code=WZT1eigIabOCNepH5LAz8e0')
  await tryMove(phone, 'g6', /这样在五步之内没有连续进攻的杀棋/)
  assert.equal(await phone.overflows(), false)
})

test('a made-up puzzle is said to have no solution, and a cut code is refused', async (t) => {
  const phone = await openPuzzles(t, pathOf(NO_SOLUTION))
  await phone.untilText('#detail', /没有解/)
  await phone.openCard(pathOf(OPEN_THREE).slice(0, -2))
  assert.match(await phone.text('#refusal'), /不完整/)
  assert.deepEqual(await phone.storage(), {})
})

test('a position that is lost already is said to be so, and makes no challenge', async (t) => {
  const phone = await openPuzzles(t, '/pages/studies/studies')
  await phone.tap('#set-up')
  for (const [colour, names] of Object.entries({ black: 'f8 g8 h8 i8', white: 'g7 c3 c5' })) {
    await phone.tap(`#brush-${colour}`)
    await phone.place(names)
  }
  await phone.tap('#challenge')
  await phone.untilText('#status', /不能出题/)
  assert.deepEqual(
    [await phone.text('#status'), await phone.has('#send'), await phone.overflows()],
    ['白棋已经输了：怎么下都挡不住，不能出题。', false, false],
  )
})

test("the player's own puzzle is listed with its picture, and can be removed", async (t) => {
  const entry = { stars: 0, isFailed: false, isOwn: true, time: 1 }
  const storage = { puzzles: { version: 1, days: [], puzzles: { [Puzzle.toCode(DEFENCE)]: entry } } }
  const phone = await openPuzzles(t, HUB, { storage })
  await phone.tap('#list-lessons')
  assert.equal(await phone.route(), 'pages/lesson/lesson')
  await phone.back()
  await phone.tap('#list-own')
  assert.deepEqual([await phone.title(), await phone.has(THUMBNAIL)], ['我的错题', true])
  await phone.tap('text="×"')
  await phone.answer(true)
  await phone.untilShown('#empty')
})

test('the first board needs nothing of the puzzles', async (t) => {
  const without = filesIn(MINIPROGRAM).filter((path) =>
    /(puzzles\/set|attempt|puzzles?.progress)\.js$/.test(path),
  )
  assert.equal(without.length, 3)
  const phone = await openPhone(t, { without })
  await phone.tap('wx-canvas')
  assert.equal(await phone.moves(), 'h8')
})
