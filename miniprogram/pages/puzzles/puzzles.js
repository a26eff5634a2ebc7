// The way in to lessons and puzzles: today's puzzle, a button that continues, the player's own lists, and the path.
const { finishedLessons } = require('../../features/lessons/progress.js')
const { LESSONS } = require('../../features/lessons/set.js')
const { gameOf } = require('../../features/puzzles/attempt.js')
const { AT_LESSONS, placeToContinue } = require('../../features/puzzles/bookmark.js')
const { DAY_MILLIS, dayOf, millisToMidnight, streakOf } = require('../../features/puzzles/daily.js')
const { codesOf, puzzleOfDay, tally } = require('../../features/puzzles/lists.js')
const { starsOf } = require('../../features/puzzles/progress.js')
const { taskText } = require('../../features/puzzles/text.js')
const { words } = require('../../locale/index.js')
const { joined } = require('../../locale/phrases.js')
const { openPage } = require('../../platform/navigation.js')
const { Puzzle } = require('../../wuziqi/puzzle.js')
const { using } = require('../../wuziqi/using.js')
const { pasteCode } = require('../kit/codes.js')
const { thumbnailOf } = require('../kit/pictures.js')
const { go } = require('../kit/routes.js')
const { definePage } = require('../kit/screen.js')
const { stagesOf } = require('./path.js')

/** The style that enlarges a thumbnail to the square around its stones. @param {PuzzleData} puzzle */
function closeUp({ size, black, white }) {
  const stones = black.concat(white)
  const axes = [stones.map(({ col }) => col), stones.map(({ row }) => row)]
  const ranges = axes.map((axis) => [Math.min(...axis), Math.max(...axis)])
  // A thumbnail has a margin of one cell, and the close-up leaves a little more.
  const whole = size + 1
  const side = Math.min(whole, Math.max(...ranges.map(([from, to]) => to - from)) + 3)
  const shares = ranges.map(([from, to]) => (1 + (from + to - side) / 2) / (whole - side || 1))
  const position = shares.map((share) => `${100 * Math.min(1, Math.max(0, share))}%`).join(' ')
  return `background-size: ${(100 * whole) / side}%; background-position: ${position}`
}

class PuzzlesPage {
  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen
    this.app = screen.app
    this.listed = {}
    this.position = { style: '', task: '' }
  }

  show() {
    this.screen.untilHidden(this.app.puzzles().watch(this.screen.later(() => this.reload())))
    this.awaitMidnight()
  }

  awaitMidnight() {
    const [{ screen }, { clock }] = [this, this.app]
    const timer = clock.setTimeout(
      screen.later(() => this.awaitMidnight()),
      millisToMidnight(clock.now()),
    )
    screen.untilHidden(() => clock.clearTimeout(timer))
    this.reload()
  }

  view() {
    return Object.assign({ position: this.position }, this.listed)
  }

  reload() {
    const [said, done, today] = [words().puzzles, this.app.puzzles().read(), dayOf(this.app.clock.now())]
    const [date, streak, isDone] = [
      new Date(today * DAY_MILLIS),
      streakOf(done.days, today),
      done.days.includes(today),
    ]
    const code = puzzleOfDay(today)
    this.screen.whenLoaded(() => this.draw(Puzzle.fromCode(code)))
    this.listed = {
      next: this.nextStep(done),
      stages: stagesOf(this.app.store, done),
      daily: {
        title: said.lists.daily,
        detail: joined([
          said.date(date.getUTCMonth() + 1, date.getUTCDate()),
          said.today[isDone ? 'done' : 'open'],
        ]),
        streak: streak > 0 ? said.streak(streak) : '',
        stars: isDone ? starsOf(done, code) : 0,
      },
      lists: ['own', 'failed'].map((key) => ({
        key,
        name: said.lists[key],
        detail: said.count(tally(key, done).total),
      })),
    }
  }

  /** @param {PuzzleData} puzzle today's */
  draw(puzzle) {
    const picture = using(gameOf(puzzle), (game) => thumbnailOf(this.app, game))
    this.position = { style: `background-image: url(${picture}); ${closeUp(puzzle)}`, task: taskText(puzzle) }
  }

  /** What the button that continues says. @param {import('../../features/puzzles/progress.js').Progress} done */
  nextStep(done) {
    const [{ store }, { puzzles: said, lesson }] = [this.app, words()]
    const place = placeToContinue(store, done)
    if (!place) return null
    const { list, code } = place
    if (code) {
      const detail = joined([said.stops[list], said.number(codesOf(list, done).indexOf(code) + 1)])
      return { list, title: said.labels.goOn, detail }
    }
    const [keys, finished] = [Object.keys(LESSONS), finishedLessons(store)]
    const index = keys.findIndex((key) => !finished.includes(key))
    const detail = joined([said.lesson(index + 1), lesson.lessons[keys[index]][0]])
    return { list, title: finished.length > 0 ? said.labels.goOn : said.labels.begin, detail }
  }

  onContinue() {
    const place = placeToContinue(this.app.store, this.app.puzzles().read())
    if (place && place.code) go('puzzle', { code: place.code, list: place.list })
    else go('lesson')
  }

  onDaily() {
    go('puzzle', { code: puzzleOfDay(dayOf(this.app.clock.now())), list: 'daily' })
  }

  /** @param {{ list: string }} given */
  onList({ list }) {
    if (list === AT_LESSONS.list) go('lesson')
    else go('puzzleList', { list })
  }

  onPaste() {
    pasteCode(openPage)
  }
}

definePage(PuzzlesPage, { words: 'puzzles' })
