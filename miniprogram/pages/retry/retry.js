// Plays the reviewed game again from one of its positions (`?moves=`). Nothing here is saved or scored.
const { hintText } = require('../../features/play/hint-text.js')
const { LocalGame, playFrom } = require('../../features/play/local-game.js')
const { FACES } = require('../../features/play/talk.js')
const { words } = require('../../locale/index.js')
const { verdict } = require('../../locale/phrases.js')
const { goBack } = require('../../platform/navigation.js')
const { reviewedIn } = require('../kit/reviewed.js')
const { pathOf } = require('../kit/routes.js')
const { definePage } = require('../kit/screen.js')

class RetryPage {
  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen
    this.position = Object.assign({ count: Number(screen.query.moves) || 0 }, reviewedIn(screen))
    this.local = this.newGame()
  }

  newGame() {
    const { screen, position } = this
    const listener = Object.assign(screen.board.listener(), { onChange: () => screen.refresh() })
    return screen.own(new LocalGame(screen.app, playFrom(screen.app, position), listener))
  }

  start() {
    this.screen.board.listener().onMatch(this.local.match)
    this.local.showMarks()
  }

  show() {
    this.local.setPaused(false)
  }

  hide() {
    this.local.setPaused(true)
  }

  view() {
    const [{ board }, { game, match, hints }, said] = [this.screen, this.local, words().retry]
    const [info, { grade }, { pieces }] = [game.info(), this.local.standing(), words().game]
    const turn = info.turn && (match.awaitsTouch() ? said.turn(pieces[info.turn]) : said.thinking)
    const about = said.about(this.position.count + 1, grade ? words().game.grades[grade - 1] : null)
    return {
      board: Object.assign(board.properties(info.size), { movable: match.movable() }),
      near: this.seat('near'),
      far: this.seat('far'),
      isOver: !info.turn,
      status: turn || verdict(info, match.side()).title,
      detail: hints.isThinking ? said.seekingHint : hintText(hints).text || about,
      canHint: match.awaitsTouch(),
      hint: hints.hasLine && !hints.showsLine ? said.line : said.labels.hint,
    }
  }

  /** @param {'near' | 'far'} player */
  seat(player) {
    const [{ board }, standing, { turn, winner }] = [
      this.screen,
      this.local.standing(),
      this.local.game.info(),
    ]
    const [{ grade }, { colour }] = [standing, standing[player]]
    const [piece, isActive] = [words().game.pieces[colour], (turn || winner) === colour]
    const seat = { colour, isActive, theme: board.properties().theme, name: piece }
    if (!grade) return seat
    if (player === 'near') return Object.assign(seat, { name: words().play.you, note: piece })
    const name = words().game.grades[grade - 1]
    return Object.assign(seat, { name, note: piece, face: FACES[grade - 1], isThinking: turn === colour })
  }

  onRestart() {
    const last = this.local
    this.local = this.newGame()
    this.start()
    this.screen.drop(last)
    this.show()
  }

  onHint() {
    this.local.hint()
  }

  onLeave() {
    const { code, name } = this.screen.query
    goBack(pathOf('review', { code, name }))
  }
}

definePage(RetryPage, { words: 'retry', hasBoard: true })
