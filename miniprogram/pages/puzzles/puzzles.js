// The way in to lessons and puzzles: today's puzzle, the player's own lists, and the chapters.
const { DAY_MILLIS, dayOf, millisToMidnight, streakOf } = require('../../controllers/daily.js')
const { lessonsDone } = require('../../controllers/lesson-progress.js')
const { CHAPTERS, puzzleOfDay, tally } = require('../../controllers/puzzle-lists.js')
const { PuzzleProgress } = require('../../controllers/puzzle-progress.js')
const { clock } = require('../../services/clock.js')
const { openPage } = require('../../services/navigation.js')
const { store } = require('../../services/store.js')
const { guardedPage } = require('../../services/taps.js')
const { puzzlePath } = require('../shared/challenge.js')
const { pasteCode } = require('../shared/codes.js')
const { joined } = require('../shared/words.js')
const { chapterName, pageWords } = require('./words.js')

const progress = new PuzzleProgress({ store, clock })

guardedPage({
  midnight: 0,
  unwatch: () => {},

  onLoad() {
    const { title, labels } = pageWords()
    wx.setNavigationBarTitle({ title })
    this.setData({ labels })
  },

  onShow() {
    this.unwatch = progress.watch(() => this.refresh())
    this.refresh()
  },

  onHide() {
    this.unwatch()
    clock.clearTimeout(this.midnight)
  },

  onUnload() {
    this.onHide()
  },

  refresh() {
    const [words, done, today] = [pageWords(), progress.read(), dayOf(clock.now())]
    const [date, streak, isDone] = [
      new Date(today * DAY_MILLIS),
      streakOf(done.days, today),
      done.days.includes(today),
    ]
    this.setData({
      lessons: lessonsDone(store),
      daily: {
        title: words.lists.daily,
        detail: joined([
          words.date(date.getUTCMonth() + 1, date.getUTCDate()),
          words.today[isDone ? 'done' : 'open'],
        ]),
        streak: streak > 0 ? words.streak(streak) : '',
        isDone,
      },
      lists: ['own', 'failed'].map((key) => ({
        key,
        name: words.lists[key],
        detail: words.count(tally(key, done).total),
      })),
      chapters: CHAPTERS.map((chapter) =>
        Object.assign({ key: chapter.key, name: chapterName(chapter) }, tally(chapter.key, done)),
      ),
    })
    clock.clearTimeout(this.midnight)
    this.midnight = clock.setTimeout(() => this.refresh(), millisToMidnight(clock.now()))
  },

  onDaily() {
    openPage(puzzlePath(puzzleOfDay(dayOf(clock.now())), 'daily'))
  },

  onLessons() {
    openPage('/pages/lesson/lesson')
  },

  /** @param {WechatMiniprogram.CustomEvent} event */
  onList({ currentTarget: { dataset } }) {
    openPage(`/pages/puzzle-list/puzzle-list?list=${dataset.key}`)
  },

  onPaste() {
    pasteCode(openPage)
  },
})
