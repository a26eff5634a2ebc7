// One puzzle, from a list or from a friend's card.
const { Attempt } = require('../../features/puzzles/attempt.js')
const { setBookmark } = require('../../features/puzzles/bookmark.js')
const { dayOf, streakOf } = require('../../features/puzzles/daily.js')
const {
  chapterOf,
  codesOf,
  isList,
  isShipped,
  nextAfter,
  puzzleOfDay,
} = require('../../features/puzzles/lists.js')
const { entryOf } = require('../../features/puzzles/progress.js')
const text = require('../../features/puzzles/text.js')
const { words } = require('../../locale/index.js')
const { joined } = require('../../locale/phrases.js')
const { returnTo, setTitle } = require('../../platform/navigation.js')
const { boardUncovered, isJustNow } = require('../../platform/taps.js')
const { Puzzle } = require('../../wuziqi/puzzle.js')
const { copyCode } = require('../kit/codes.js')
const { challengeCard } = require('../kit/pictures.js')
const { ROUTES } = require('../kit/routes.js')
const { definePage } = require('../kit/screen.js')

class PuzzlePage {
  /** @param {Screen} screen */
  constructor(screen) {
    const { code = '', list = '' } = screen.query
    this.screen = screen
    this.progress = screen.app.puzzles()
    this.visit = this.visitOf(code, ['daily', 'file'].includes(list) || isList(list) ? list : '')
    this.place = this.findPlace()
    this.hintedAt = -Infinity
  }

  /**
   * @param {string} given a puzzle's code, or a reply's
   * @param {string} list the one that it is opened from, or 'daily' or 'file'; empty for a challenge
   */
  visitOf(given, list) {
    const [{ screen }, { computer, clock }, puzzle] = [this, this.screen.app, Puzzle.fromCode(given)]
    const [code, today] = [text.challengeCode(puzzle), dayOf(clock.now())]
    /** @type {Attempt} */
    const attempt = new Attempt(puzzle, {
      computer,
      clock,
      spent: entryOf(this.progress.read(), code).spent,
      onFrame: (frame) => screen.board.paint(frame),
      onChange: () => screen.refresh(),
      onOutcome: (outcome) => this.keep(outcome),
    })
    // Today's puzzle counts from a friend's card too, and still counts if midnight passes meanwhile.
    const day = code === puzzleOfDay(today) ? today : undefined
    return { attempt: screen.own(attempt), code, list, day, isShipped: isShipped(code) }
  }

  /** What changes only when a puzzle is opened or solved. */
  findPlace() {
    const [{ attempt, code, list, day }, done, said] = [this.visit, this.progress.read(), words().puzzles]
    const [chapter, { tries }, { stars, first, hasReplied }] = [
      chapterOf(list),
      attempt.puzzle,
      entryOf(done, code),
    ]
    const streak = day === undefined ? 0 : streakOf(done.days, dayOf(this.screen.app.clock.now()))
    // A code does not say who sent it.
    const isOwnReply = hasReplied && first && first.mistakes + 1 === tries
    const note = joined([
      chapter && said.number(codesOf(list, done).indexOf(code) + 1),
      tries ? said[isOwnReply ? 'yours' : 'theirs'](tries) : !list && said.dared,
      list && streak > 0 && said.streak(streak),
    ])
    const title = chapter ? said.stops[list] : said.lists[list || 'challenge']
    return {
      title,
      emblem: list || 'challenge',
      note: note || title,
      stars,
      starsLabel: said.stars(stars),
      next: nextAfter(list, done, code),
    }
  }

  start() {
    const { attempt } = this.visit
    setTitle(this.place.title)
    boardUncovered()
    this.screen.board.attach(attempt.game, attempt.hooks())
  }

  view() {
    const [{ board }, { attempt }, said] = [this.screen, this.visit, words().puzzles]
    const { state, verdict, puzzle, solutions } = attempt
    const isSolved = state === 'solved'
    const isAlarming = state === 'unsolvable' || (state === 'answering' && verdict === 'wrong')
    return {
      state,
      board: board.properties(puzzle.size),
      place: this.place,
      title: isSolved ? text.attemptText(attempt, this.visit.isShipped) : text.taskText(puzzle),
      detail: isSolved ? said.praise[attempt.stars - 1] : text.attemptText(attempt),
      kind: isSolved ? 'good' : isAlarming ? 'bad' : '',
      stars: isSolved ? attempt.stars : 0,
      starsLabel: isSolved ? said.stars(attempt.stars) : '',
      side: puzzle.turn,
      rule: joined([said.youPlay(words().game.pieces[puzzle.turn]), words().game.rules[puzzle.rule]]),
      hint: said.hintLabels[solutions.hint === 'failed' ? 0 : solutions.hintStep],
      share: this.isReply() ? said.reply : said.challenge,
    }
  }

  address() {
    const { code, list } = this.visit
    return Boolean(list) && { code, list }
  }

  share() {
    return challengeCard(this.screen.app, this.visit.attempt.puzzle, this.takeReply())
  }

  /** @param {import('../../features/puzzles/attempt.js').Outcome} outcome */
  keep(outcome) {
    const { attempt, code, list, day } = this.visit
    if (chapterOf(list)) setBookmark(this.screen.app.store, { list, code })
    if (outcome !== 'solved') return this.progress.spend(code, attempt.spent)
    if (!attempt.wasSolved) this.progress.solve(code, attempt, day)
    this.screen.board.sound('win')
    this.place = this.findPlace()
  }

  /** Whether sharing tells the sender how it went. */
  isReply() {
    return this.visit.attempt.state === 'solved' && !this.visit.list
  }

  /** Call when the puzzle is sent. Once a friend's challenge is solved, it says how the first go went. */
  takeReply() {
    const { attempt, code } = this.visit
    if (!this.isReply()) return null
    const { mistakes, hint } = entryOf(this.progress.read(), code).first || attempt.spent
    this.progress.reply(code)
    return { tries: mistakes + 1, isHinted: hint > 0 }
  }

  onHint() {
    // Each step costs a star, so a second tap must not take another.
    if (isJustNow(this.hintedAt)) return
    this.visit.attempt.hint()
    this.hintedAt = this.screen.app.clock.now()
  }

  /** @param {{ call: 'restart' | 'takeBack' | 'thinkLonger' }} given */
  onAttempt({ call }) {
    this.visit.attempt[call]()
  }

  onNext() {
    const [{ next }, { attempt: last }] = [this.place, this.visit]
    if (!next) return
    try {
      this.visit = this.visitOf(next.code, next.list)
    } catch (error) {
      return this.screen.refuse(error)
    }
    this.place = this.findPlace()
    this.start()
    this.screen.drop(last)
  }

  onCopy() {
    const [{ puzzle }, reply] = [this.visit.attempt, this.takeReply()]
    copyCode(text.challengeTitle(puzzle, reply), 'puzzle', text.challengeCode(puzzle, reply))
  }
}

definePage(PuzzlePage, {
  words: 'puzzles',
  hasBoard: true,
  home: 'puzzles',
  always: { onAll: () => returnTo(ROUTES.puzzles) },
})
