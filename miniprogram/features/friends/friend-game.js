// One game with a friend while it is on the board: a turn is a draft until it is sent.
// A turn is all that a seat does until the other is to act.
const { Game } = require('../../wuziqi/game.js')
const { using } = require('../../wuziqi/using.js')
const { otherSide } = require('../marks.js')
const { Match, seatOf } = require('../play/match.js')
const { answered, cleanTitle, describe, factsOf, mustAsk } = require('./cards.js')

/** @typedef {import('./cards.js').Held} Held */
/** @typedef {import('./friends.js').Friends} Friends */
/** @typedef {'unplaced' | 'conflict' | 'inviting' | 'yours' | 'unsent' | 'waiting' | 'over'} State */

/**
 * @typedef {import('../play/match.js').Listener & { onMatch: (match: Match) => void }} Listener `onMatch` is given
 *   each new match before the last one is closed
 */

class FriendGame {
  /**
   * @param {Friends} friends
   * @param {import('./friends.js').Opening} opening
   * @param {Listener} listener
   */
  constructor(friends, { verdict, held, conflict }, listener) {
    this.friends = friends
    this.listener = listener
    /** The game as this phone had it, and the card's. One of the two is shown until the player chooses. */
    this.conflict = conflict ? Object.assign({ own: held }, conflict) : null
    this.held = conflict && conflict.prefersRival ? conflict.rival : held
    /** A game that begins here is not saved until something is played or sent. */
    this.isSaved = verdict !== 'begun'
    this.isUnplaced = verdict === 'unplaced'
    this.isNews = verdict === 'new' || verdict === 'newer' || verdict === 'overtaken'
    this.match = this.newMatch()
  }

  get game() {
    return this.match.game
  }

  /**
   * @param {Friends} friends
   * @param {{ side: Colour, title?: string } & import('../../wuziqi/game.js').GameOptions} choices `side` is the
   *   colour begun with
   * @returns {import('./friends.js').Opening}
   */
  static begin(friends, { side, size, rule, protocol, foulsLose, title = '', id = friends.host.random() }) {
    const code = using(new Game({ size, rule, protocol, foulsLose, id }), (game) =>
      game.shareCode({ sender: side }),
    )
    return { verdict: 'begun', held: Object.assign(friends.hold(code), { title }) }
  }

  /** Puts the game on the board. What a card has brought is played out, so that it draws the eye. */
  start() {
    const { game, match, listener } = this
    const [last, { ending }] = [game.actions().pop(), game.info()]
    const news = this.isNews && (ending === 'resign' || !game.isDeclared()) && last
    if (news) game.undo()
    const phase = game.phase()
    listener.onMatch(match)
    if (news && phase) match.act(('seat' in news && news.seat) || phase.seat, news, 'card')
  }

  close() {
    this.match.close()
  }

  /** The colour that this phone plays. */
  side() {
    return this.game.info().sender || 'black'
  }

  seat() {
    return seatOf(this.game, this.side())
  }

  /** @returns {State} */
  state() {
    if (this.isUnplaced) return 'unplaced'
    if (this.conflict) return 'conflict'
    if (this.match.awaitsTouch()) return 'yours'
    if (this.held.draft) return 'unsent'
    if (!this.game.phase()) return 'over'
    return this.isSaved ? 'waiting' : 'inviting'
  }

  isAsking() {
    if (this.conflict || this.isUnplaced) return false
    return mustAsk(this.held, factsOf(this.game))
  }

  canResign() {
    return this.isSaved && !this.held.draft && ['yours', 'waiting'].includes(this.state())
  }

  /** Takes back the draft's last action. An offer's points stay marked, so that one of them can be changed. */
  takeBack() {
    const { game, match, listener } = this
    const last = this.held.draft && game.actions().pop()
    match.ask({ seat: this.seat(), type: 'undo' })
    if (last && last.type === 'offer' && match.awaitsTouch()) {
      listener.paint(game.markOffers(last.points))
      listener.onChange()
    }
  }

  resign() {
    if (this.canResign()) this.match.act(this.seat(), { type: 'resign' })
  }

  /**
   * Makes the draft final. WeChat does not say whether a card really went, so it is taken that it did.
   * @returns {string | null} the code to send; none while the player has yet to finish their turn or to choose
   */
  send() {
    const state = this.state()
    if (['yours', 'conflict', 'unplaced'].includes(state)) return null
    const { draft } = this.held
    if (draft) this.save({ code: draft, draft: null, guessed: false, asked: null })
    else if (!this.isSaved) this.save({})
    return this.held.code
  }

  /** @param {string} text */
  rename(text) {
    const title = cleanTitle(text)
    if (this.conflict || title === this.held.title) return
    this.held = Object.assign({}, this.held, { title })
    if (this.isSaved) this.friends.save(this.held)
  }

  /** @param {boolean} isOwn whether the player sent the card that they were asked about */
  answer(isOwn) {
    if (this.conflict || this.isUnplaced || !this.held.asked) return
    this.show(this.friends.save(answered(this.held, isOwn)))
  }

  /** @param {'own' | 'rival'} which of the two positions in a conflict */
  preview(which) {
    if (this.conflict) this.show(this.conflict[which])
  }

  /**
   * Ends a conflict in favour of the position that is shown. A finished game is kept in any case.
   * @param {boolean} keepsBoth
   */
  settle(keepsBoth) {
    if (!this.conflict) return
    const { own, rival } = this.conflict
    this.conflict = null
    if (this.held !== own) this.show(this.friends.save(rival, keepsBoth || own.isFiled ? undefined : own))
    else {
      if (keepsBoth) this.friends.save(rival)
      this.listener.onChange()
    }
  }

  /**
   * The next game, in which the other player begins. Its id follows from this one's, so that two friends who both
   * ask for it begin the same game. It passes over ids that have been used.
   * @returns {import('./friends.js').Opening | null} none while storage cannot say which those are
   */
  rematch() {
    const { id: first, size, rule, protocol, foulsLose, begunAs } = describe(this.held.code)
    let [side, { title }] = [begunAs, this.held]
    for (let id = (first + 1) >>> 0; ; id = (id + 1) >>> 0) {
      const { games, isUnsure, isDamaged } = this.friends.known(id)
      const [held] = games
      if (isUnsure) return null
      side = held ? describe(held.code).begunAs : otherSide(side)
      if (!held && !isDamaged)
        return FriendGame.begin(this.friends, { id, size, rule, protocol, foulsLose, side, title })
      if (held && !held.isFiled && !held.isDeleted) return { verdict: 'same', held }
      if (held) title = held.title
    }
  }

  /** The friend's seat is filled by their cards, so they are always away. @private */
  newMatch() {
    const game = Game.fromShareCode(this.held.draft || this.held.code)
    /** @type {import('../play/match.js').Occupant[]} the friend cannot mind the undo of a move that is not sent */
    const [finger, card] = [
      { kind: 'finger', consider: () => false },
      { kind: 'card', consider: ({ type }) => type === 'undo' && Boolean(this.held.draft) && !this.conflict },
    ]
    /** @type {Listener['onPlay']} */
    const onPlay = (frame, by) => {
      this.listener.onPlay(frame, by)
      if (by === 'finger') this.saveDraft()
    }
    const seat = seatOf(game, game.info().sender || 'black')
    const listener = Object.assign({}, this.listener, { onPlay })
    return new Match(this.friends.host.clock, { game, seat, occupants: [finger, card] }, listener)
  }

  /** @private */
  saveDraft() {
    const shown = this.game.shareCode({ sender: this.side() })
    this.save({ draft: shown === this.held.code ? null : shown })
  }

  /** @param {Partial<Held>} changes */
  save(changes) {
    this.held = this.friends.save(
      Object.assign({}, this.held, changes, { time: this.friends.host.clock.now() }),
    )
    this.isSaved = true
    this.listener.onChange()
  }

  /** @param {Held} held */
  show(held) {
    const last = this.match
    this.held = held
    this.match = this.newMatch()
    this.listener.onMatch(this.match)
    last.close()
    this.listener.onChange()
  }
}

module.exports = { FriendGame }
