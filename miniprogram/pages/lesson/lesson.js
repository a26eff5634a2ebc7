// The lessons. It opens at the first that is not finished.
const { LESSON_LINES } = require('../../controllers/lesson-set.js')
const { Lesson } = require('../../controllers/lesson.js')
const { clock } = require('../../services/clock.js')
const { toast } = require('../../services/dialogs.js')
const { playSound, stonePlaced } = require('../../services/feedback.js')
const { replacePage, returnTo } = require('../../services/navigation.js')
const { store } = require('../../services/store.js')
const { guardedPage, ignoresTouch } = require('../../services/taps.js')
const { computer, load } = require('../../wuziqi/index.js')
const { attemptText } = require('../shared/puzzle-words.js')
const { boardSettings, settings } = require('../shared/settings.js')
const { gameWords } = require('../shared/words.js')
const { exerciseText, lessonWords } = require('./words.js')

/** @typedef {import('../../wuziqi/game.js').Frame} Frame */

const PUZZLES = '/pages/puzzles/puzzles'

/**
 * @param {Lesson} lesson
 * @param {import('../../controllers/attempt.js').Attempt} attempt
 */
function display(lesson, attempt) {
  const [words, { key, index, isLast, finished }, { state, verdict }] = [lessonWords(), lesson, attempt]
  const hasMore = lesson.nextKey() !== null
  const praise = state === 'solved' && isLast && (hasMore ? words.finished : words.allFinished)
  return {
    key,
    state,
    chips: Object.entries(words.lessons).map(([id, [label]], place) => {
      const isDone = finished.includes(id)
      return { id, label, sign: isDone ? '✓' : place + 1, spoken: isDone ? words.done(label) : label }
    }),
    step: `${index + 1} / ${lesson.count}`,
    text: exerciseText(key, index),
    side: attempt.puzzle.turn,
    feedback: praise || attemptText(attempt),
    tone: state === 'solved' ? 'good' : state === 'answering' && verdict === 'wrong' ? 'bad' : '',
    next: !isLast ? words.next.exercise : hasMore ? words.next.lesson : words.next.end,
  }
}

guardedPage({
  data: {},
  lesson: /** @type {Lesson | null} */ (null),
  isGone: false,

  onLoad() {
    const { title, labels } = lessonWords()
    wx.setNavigationBarTitle({ title })
    this.setData({ labels, look: boardSettings(LESSON_LINES) })
  },

  onUnload() {
    this.isGone = true
    if (this.lesson) this.lesson.close()
    this.lesson = null
  },

  onBoardReady() {
    load().then(({ Game }) => {
      if (this.isGone) return
      const board = this.selectComponent('#board')
      this.lesson = new Lesson({
        Game,
        computer,
        clock,
        store,
        onFrame: (frame) => board.apply(frame),
        onChange: () => this.refresh(),
        onOutcome: (outcome) => outcome === 'solved' && settings().sound && playSound('win'),
        onAttempt: (attempt) =>
          board.attach(attempt.game, {
            ignoresTouch: () => attempt.isBusy || ignoresTouch(),
            afterTouch: (/** @type {Frame} */ frame) => attempt.afterTouch(frame),
          }),
      })
      this.lesson.open()
    })
  },

  attempt() {
    return this.lesson && this.lesson.attempt
  },

  refresh() {
    const attempt = this.attempt()
    if (this.lesson && attempt) this.setData(display(this.lesson, attempt))
  },

  onMove() {
    stonePlaced(settings())
  },

  /** @param {WechatMiniprogram.CustomEvent} event */
  onNotice({ detail }) {
    const notice = gameWords().notices[detail.notice]
    if (notice) toast(notice)
  },

  /** @param {WechatMiniprogram.CustomEvent} event */
  onChoose({ currentTarget: { dataset } }) {
    if (this.lesson) this.lesson.open(dataset.key)
  },

  /** @param {WechatMiniprogram.CustomEvent<{}, {}, { call: 'hint' | 'restart' | 'takeBack' }>} event */
  onAttempt({ currentTarget: { dataset } }) {
    const attempt = this.attempt()
    if (attempt) attempt[dataset.call]()
  },

  onNext() {
    const { lesson } = this
    if (!lesson || !lesson.attempt || lesson.attempt.state !== 'solved' || lesson.next()) return
    if (getCurrentPages().some(({ route }) => `/${route}` === PUZZLES)) returnTo(PUZZLES)
    else replacePage(PUZZLES)
  },
})
