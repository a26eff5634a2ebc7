// What the play page asks the player, and what it suggests.
const { words } = require('../../locale/index.js')
const { ask, tell } = require('../../platform/dialogs.js')
const { go } = require('../kit/routes.js')

/** @typedef {import('../../features/play/local-game.js').Player} Player */
/** @typedef {Partial<import('../../features/settings.js').NewGame>} Changes */
/** @typedef {{ label: string, take: () => void }} Offer */

const HANDICAPS = [1, 2, 3]

class Questions {
  /**
   * @param {Screen} screen
   * @param {import('../../features/play/play.js').Play} play
   */
  constructor(screen, play) {
    this.screen = screen
    this.play = play
  }

  /**
   * @param {Parameters<typeof ask>[0]} question
   * @param {() => void} then not called if another game has taken this one's place meanwhile
   */
  ifAgreed(question, then) {
    const { match } = this.play
    this.screen.ifAgreed(question, () => this.play.match === match && then())
  }

  /** @param {Changes} changes @param {() => void} [then] */
  restart(changes, then) {
    this.screen.ifAgreed(this.play.isUnderWay() && words().play.questions.abandon, () => {
      this.play.restart(changes)
      if (then) then()
    })
  }

  /**
   * Where the other person must agree, a dialog asks them.
   * @param {Player} player who asks
   * @param {'undo' | 'draw'} type
   * @param {{ to?: number, then?: () => void }} [more]
   */
  request(player, type, { to, then } = {}) {
    const [{ local, match }, { questions }] = [this.play, words().play]
    const request = { seat: local.seat(player), type, to }
    match.ask(request)
    if (match.request !== request) return
    const [asker, other] = [this.pieceOf(player), this.pieceOf(player === 'near' ? 'far' : 'near')]
    ask(type === 'draw' ? questions.draw : questions.undo(asker, other)).then((agreed) => {
      match.answer(request, agreed)
      if (agreed && then) this.screen.later(then)()
    })
  }

  /** @param {Player} player @param {() => void} then */
  resign(player, then) {
    const { local, match } = this.play
    this.ifAgreed(words().play.questions.resign(this.pieceOf(player)), () => {
      match.act(local.seat(player), { type: 'resign' })
      then()
    })
  }

  /** Offers back each healthy save that was set aside. */
  offerLostSave() {
    const { findLostSave, recover } = require('../../features/play/lost-save.js')
    const [{ play }, lost, { questions }] = [this, findLostSave(this.play), words().play]
    if (!lost) return
    /** @param {boolean} resumes */
    const settle = (resumes) => {
      recover(play, lost.saved, resumes)
      this.offerLostSave()
    }
    if (lost.moves > 0)
      ask(questions.lostGame(lost.moves, play.isUnderWay(), lost.saved.isRestored)).then(settle)
    else {
      tell(questions.lostScore)
      settle(false)
    }
  }

  /** The one suggestion that may stand beside the status line. @returns {Offer | null} */
  offer() {
    const { local, match } = this.play
    const [{ turn, moveCount }, { hint }] = [match.game.info(), local.hints]
    if (!turn) return this.afterGame()
    if (hint) {
      const [{ backTo: to }, { near, fixedMoves }] = [hint, local.standing()]
      if (to === null || to < fixedMoves) return null
      const take = () => this.request(near.colour === turn ? 'near' : 'far', 'undo', { to })
      return { label: words().hints.back(to + 1), take }
    }
    const take = () => {
      this.play.lessonsOfferedIn = null
      go('lesson')
    }
    return moveCount === 0 && this.play.offersLessons() ? { label: words().play.offers.lessons, take } : null
  }

  /** @private @returns {Offer | null} */
  afterGame() {
    const [{ local, match }, { offers }, { grades }] = [this.play, words().play, words().game]
    const { advice, grade } = local.standing()
    if (!grade) return null
    // The settings may name another opponent, if this game came from a backup.
    /** @param {Changes} changes */
    const restart = (changes) => this.play.restart(Object.assign({ opponent: 'computer', grade }, changes))
    if (advice === 'harder')
      return { label: offers.harder(grades[grade]), take: () => restart({ grade: grade + 1 }) }
    if (advice === 'easier') {
      /** @type {[string, Changes][]} */
      const ways = HANDICAPS.map((handicap) => [offers.stones(handicap), { handicap, opening: null }])
      if (grade > 1) ways.unshift([offers.lowerGrade(grades[grade - 2]), { grade: grade - 1 }])
      return {
        label: offers.easier,
        take: () =>
          this.screen.choose(
            ways,
            ([label]) => label,
            ([, way]) => restart(way),
          ),
      }
    }
    const handicap = match.game.handicap()
    if (!handicap || match.game.info().winner !== match.side()) return null
    return { label: offers.fewerStones, take: () => restart({ handicap: handicap.stones - 1 }) }
  }

  /** @private @param {Player} player */
  pieceOf(player) {
    return words().game.pieces[this.play.local.standing()[player].colour]
  }
}

module.exports = { Questions }
