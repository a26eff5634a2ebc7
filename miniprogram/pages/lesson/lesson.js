// The lessons. It opens at the first that is not finished.
const { Lesson } = require('../../features/lessons/lesson.js')
const { LESSON_LINES } = require('../../features/lessons/set.js')
const { AT_LESSONS, setBookmark } = require('../../features/puzzles/bookmark.js')
const { attemptText } = require('../../features/puzzles/text.js')
const { words } = require('../../locale/index.js')
const { openPaths, replacePage, returnTo } = require('../../platform/navigation.js')
const { ROUTES } = require('../kit/routes.js')
const { definePage } = require('../kit/screen.js')

class LessonPage {
  /** @param {Screen} screen */
  constructor(screen) {
    const [{ board }, { computer, clock, store }] = [screen, screen.app]
    this.screen = screen
    this.lesson = screen.own(
      new Lesson({
        computer,
        clock,
        store,
        onFrame: (frame) => board.paint(frame),
        onChange: () => screen.refresh(),
        onOutcome: (outcome) => {
          setBookmark(store, AT_LESSONS)
          if (outcome === 'solved') board.sound('win')
        },
        onAttempt: (attempt) => board.attach(attempt.game, attempt.hooks()),
      }),
    )
  }

  start() {
    this.lesson.start()
  }

  view() {
    const [{ lesson }, { board }, said] = [this, this.screen, words().lesson]
    const [{ key, index, isLast, finished, attempt, stage }, { state, verdict }] = [lesson, lesson.attempt]
    const hasMore = lesson.nextKey() !== null
    const praise = state === 'solved' && isLast && (hasMore ? said.finished : said.allFinished)
    const text =
      stage === 'set'
        ? said.lessons[key][index + 1]
        : stage === 'solved'
          ? said.morals[key]
          : said.stages[stage]
    return {
      key,
      state,
      board: board.properties(LESSON_LINES),
      chips: Object.entries(said.lessons).map(([id, [label]], place) => {
        const isDone = finished.includes(id)
        return { id, label, sign: isDone ? '✓' : place + 1, spoken: isDone ? said.done(label) : '' }
      }),
      step: `${index + 1} / ${lesson.count}`,
      text,
      side: attempt.puzzle.turn,
      feedback: praise || attemptText(attempt),
      tone: state === 'solved' ? 'good' : state === 'answering' && verdict === 'wrong' ? 'bad' : '',
      next: !isLast ? said.next.exercise : hasMore ? said.next.lesson : said.next.end,
    }
  }

  /** @param {{ key: string }} given */
  onChoose({ key }) {
    this.lesson.open(key)
  }

  /** @param {{ call: 'hint' | 'restart' | 'takeBack' }} given */
  onAttempt({ call }) {
    this.lesson.attempt[call]()
  }

  onNext() {
    if (this.lesson.attempt.state !== 'solved' || this.lesson.next()) return
    if (openPaths().includes(ROUTES.puzzles)) returnTo(ROUTES.puzzles)
    else replacePage(ROUTES.puzzles)
  }
}

definePage(LessonPage, { words: 'lesson', hasBoard: true })
