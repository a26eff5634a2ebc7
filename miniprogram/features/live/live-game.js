// One live game while it is on the board. The board is always the server's actions, and then the player's unsent ones.
const { besides } = require('../friends/faces.js')
const { otherSide } = require('../marks.js')
const { Match, otherSeat } = require('../play/match.js')
const { Connection } = require('./connection.js')
const { ALL_TIME_MILLIS, gameOf, isFull, keyOf, settled } = require('./state.js')

/** @typedef {import('./state.js').Action} Action */
/** @typedef {import('./state.js').State} State */
/** @typedef {import('./state.js').Seat} Seat */
/** @typedef {'move-lost' | 'too-late' | 'declined' | 'seat-taken' | 'no-seat' | 'offline'} News */

/**
 * @typedef {import('../friends/friend-game.js').Listener & { onNews: (news: News) => void }} Listener `onNews`
 *   tells of something that the player did and that came to nothing
 */

const PHRASE_MILLIS = 4000
const NOBODY = { first: false, second: false, watchers: 0, mayClaim: /** @type {Seat | null} */ (null) }
// The server has changed nothing, and the same message may do later.
const PASSING = ['storage', 'too-fast', 'full']

class LiveGame {
  /**
   * @param {import('./rooms.js').Rooms} rooms
   * @param {string} room
   * @param {Listener} listener
   */
  constructor(rooms, room, listener) {
    const held = rooms.saved.read(room).value
    this.rooms = rooms
    this.room = room
    this.listener = listener
    /** @type {State | null} until the server speaks, it is the one that was saved */
    this.state = held && held.state
    /** When the state's clocks were read; `null` for those that were saved. @type {number | null} */
    this.toldAt = null
    /** A seat may act several times running, and need not wait for the server. */
    this.unsent = held ? held.unsent : []
    this.knownToken = held && held.token
    /** @type {{ message: Record<string, any>, from: State } | null} it is sent until a state settles it */
    this.asking = null
    /** Whether the state has come by this connection. */
    this.isLive = false
    /** @type {'no-room' | 'full' | 'storage' | null} */
    this.trouble = null
    this.isAccepting = false
    /** Whether the token has been sent. */
    this.hasJoined = false
    this.isMarked = false
    this.presence = NOBODY
    /** @type {Partial<Record<Seat, { phrase: number, time: number }>>} */
    this.phrases = {}
    /** @type {Match | null} */
    this.match = null
    /** What the match was made for, and the keys of its actions. */
    this.shown = { table: '', keys: /** @type {string[]} */ ([]) }
    this.connection = new Connection(rooms.host, room, {
      onOpen: () => this.enter(),
      onMessage: (message) => this.receive(message),
      onBeat: () => this.beat(),
      onLost: () => this.goOffline(),
    })
  }

  /** Shows the game as it was saved. */
  start() {
    try {
      this.show()
    } catch (error) {
      console.warn('the saved room is damaged', error)
      Object.assign(this, { state: null, unsent: [] })
    }
  }

  /** A hidden app may be suspended with its socket half open, so it leaves at once. @param {boolean} isShown */
  setShown(isShown) {
    if (isShown && this.trouble !== 'no-room') this.connection.open()
    else this.connection.close()
    this.goOffline()
  }

  close() {
    this.connection.close()
    if (this.match) this.match.close()
    this.match = null
  }

  /** Whether the player may take the free seat. */
  isInvited() {
    return Boolean(this.state && !this.state.you && !isFull(this.state))
  }

  /** The token is stored before the server hears of it, so that no kill loses the seat. */
  async accept() {
    const { rooms, room } = this
    if (this.isAccepting || !this.isInvited()) return
    this.isAccepting = true
    const token = await rooms.host.network.newToken().catch(() => null)
    const { state } = rooms.saved.read(room)
    this.isAccepting = Boolean(this.token() || (token && state === 'absent' && rooms.hold(room, token)))
    if (this.isAccepting) this.enter()
    else this.listener.onNews('no-seat')
  }

  /** @param {import('./state.js').Wish} what */
  ask(what) {
    this.request({ type: 'ask', what })
  }

  /** @param {boolean} agrees */
  answer(agrees) {
    const request = this.state && this.state.request
    if (request) this.request({ type: 'answer', what: request.what, agrees })
  }

  claim() {
    this.request({ type: 'claim' })
  }

  /** Unlike a request, it holds whatever the other seat does meanwhile. */
  resign() {
    this.asking = null
    this.request({ type: 'act', action: { type: 'resign' } })
  }

  /** @param {number} phrase */
  say(phrase) {
    this.connection.send({ type: 'say', phrase })
  }

  /** @param {Seat} seat @returns {number | null} what it has just said */
  phraseOf(seat) {
    const [said, { rooms, state }] = [this.phrases[seat], this]
    if (!said || Math.abs(rooms.host.clock.now() - said.time) >= PHRASE_MILLIS) return null
    const isOwn = state && state.you === seat
    return isOwn || !rooms.profile().isMuted ? said.phrase : null
  }

  /** @param {Seat} seat @returns {{ left: number, isRunning: boolean } | null} none with no limit, or until it is known */
  clockOf(seat) {
    const { state, match, toldAt } = this
    if (!state || !match || toldAt === null) return null
    // The server names a clock by its colour, and knows of no unsent swap.
    const next = this.unsent.length > 0 && match.game.log()[state.actions.length]
    const colour = !next
      ? match.game.info().seats[seat]
      : next.seat === seat
        ? next.colour
        : otherSide(next.colour)
    const [{ left }, isRunning] = [state.clocks[colour], state.running === colour]
    const elapsed = isRunning ? Math.max(0, this.rooms.host.clock.now() - toldAt) : 0
    return left === null ? null : { left: Math.max(0, left - elapsed), isRunning }
  }

  /** Asks for the whole state, and gives the player's picture. Without a token it takes no seat. */
  enter() {
    const [token, picture] = [this.token(), this.picture()]
    this.hasJoined = Boolean(token)
    this.connection.send(token ? { type: 'join', token, picture } : { type: 'watch' })
  }

  /** The player's own, unless the friend had it first. @private */
  picture() {
    const [{ state }, { picture }] = [this, this.rooms.profile()]
    if (!state) return picture
    const { you, seats } = state
    const [own, friend] = you ? [seats[you], seats[otherSeat(you)]] : [null, seats.first || seats.second]
    return friend && !(own && own.picture === picture) ? besides(picture, friend.picture || 0) : picture
  }

  /** Once it has been read, storage that fails cannot take it away. @private */
  token() {
    const held = this.knownToken ? null : this.rooms.saved.read(this.room).value
    return held ? (this.knownToken = held.token) : this.knownToken
  }

  /** @private @param {Record<string, any>} message */
  request(message) {
    const { state } = this
    if (!state || this.asking) return
    if (!this.isLive) return this.listener.onNews('offline')
    if (message.type === 'ask' && state.request && state.request.seat === state.you) return
    this.asking = { message, from: state }
    this.sendWaiting()
  }

  /** Only the first unsent action goes, so that no later one can follow another phone's in its place. @private */
  sendWaiting() {
    const { state, unsent, asking, connection } = this
    if (!state || !this.isLive) return
    if (unsent[0]) connection.send(Object.assign({ type: 'act' }, unsent[0]))
    if (asking)
      connection.send(Object.assign({ seq: state.actions.length, epoch: state.epoch }, asking.message))
  }

  /** Whatever has not been answered is sent again. @private */
  beat() {
    // A token may also come late, from storage that was failing.
    const isUnheard = (this.isInvited() || !this.hasJoined) && this.token()
    if (!this.isLive || isUnheard) this.enter()
    else this.sendWaiting()
  }

  /** @private */
  goOffline() {
    Object.assign(this, { isLive: false, presence: NOBODY })
    this.listener.onChange()
  }

  /** @private @param {any} message */
  receive(message) {
    const { state, isLive } = this
    const { type, version } = message
    // A new connection's state stands even if it is older, as after the server's backup was restored.
    if (type === 'state' && !(state && isLive && version < state.version)) this.take(message)
    else if (type === 'presence') this.presence = message
    else if (type === 'refused') this.refused(message)
    else if (type === 'said')
      this.phrases[/** @type {Seat} */ (message.seat)] = {
        phrase: message.phrase,
        time: this.rooms.host.clock.now(),
      }
    else if (state && isLive && version > state.version) {
      const isNext = type === 'acted' && version === state.version + 1 && message.seq === state.actions.length
      if (isNext) this.take(afterAction(state, message))
      else this.enter()
    }
    this.listener.onChange()
  }

  /** @private @param {{ code: string, of: string }} refusal */
  refused({ code, of }) {
    const { asking, listener } = this
    if (code === 'no-room') {
      this.trouble = code
      this.rooms.gone.add(this.room)
      return this.setShown(false)
    }
    if (of === 'say') return
    if (code === 'storage' || code === 'full') this.trouble = code
    if (PASSING.includes(code) || !this.isLive) return
    if (asking && asking.message.type === of && of !== 'act') {
      this.asking = null
      listener.onNews('too-late')
    }
    if (of === 'act' && code === 'illegal' && this.unsent[0]) {
      this.unsent = []
      listener.onNews('move-lost')
    }
    // The state says what became of a move.
    if (of === 'act') this.enter()
  }

  /** @private @param {State} state */
  take(state) {
    const { state: last, unsent, asking, isLive, listener } = this
    Object.assign(this, { state, toldAt: this.rooms.host.clock.now(), isLive: true })
    if (!isLive || !last || last.version !== state.version) this.trouble = null
    const { waiting, isLost } = settled(unsent, state)
    this.unsent = waiting
    if (isLost) listener.onNews('move-lost')
    const fate = asking && fateOf(asking, state)
    if (fate) this.asking = null
    if (fate === 'too-late') listener.onNews(fate)
    if (state.declined && state.declined.seat === state.you && last && last.version !== state.version)
      listener.onNews('declined')
    if (this.isAccepting && !this.isInvited()) {
      this.isAccepting = false
      if (!state.you) listener.onNews('seat-taken')
    }
    this.show()
    this.rooms.update(this.room, state, this.unsent)
    if (!isLive || (waiting[0] && waiting[0] !== unsent[0])) this.sendWaiting()
  }

  /** Brings the board to the state. Only the last new action is played out. @private */
  show() {
    const { state, unsent, shown } = this
    if (!state) return
    const actions = [...state.actions, ...unsent.map(({ action }) => action)]
    const [table, keys] = [`${state.round} ${state.you}`, actions.map(keyOf)]
    const isOnward = table === shown.table && shown.keys.every((key, at) => key === keys[at])
    const added = isOnward ? keys.length - shown.keys.length : 0
    const match =
      this.match && isOnward && added <= 1
        ? this.match
        : this.newMatch(state, added ? actions.slice(0, -1) : actions)
    this.shown = { table, keys }
    if (added) match.follow((game) => game.act(actions[actions.length - 1]))
    if (state.ending === 'time' && match.game.phase()) match.follow((game) => game.tick(ALL_TIME_MILLIS))
    this.markUnsent(match)
  }

  /** @private @param {Match} match */
  markUnsent({ game }) {
    /** @type {Mark[]} */
    const marks = []
    for (const { action } of this.unsent)
      if ('point' in action) marks.push({ col: action.point.col, row: action.point.row, tone: 'info' })
    if (marks.length > 0 || this.isMarked) this.listener.paint(game.showMarks(marks))
    this.isMarked = marks.length > 0
  }

  /**
   * The server keeps the clocks and carries the requests, so both seats stay away in the match.
   * @private
   * @param {State} state
   * @param {Action[]} actions
   */
  newMatch(state, actions) {
    const [last, { listener }] = [this.match, this]
    /** @type {[import('../play/match.js').Occupant, import('../play/match.js').Occupant]} */
    const occupants = [
      { kind: state.you ? 'finger' : 'socket', consider: () => null },
      { kind: 'socket', consider: () => null },
    ]
    /** @type {Listener['onPlay']} */
    const onPlay = (frame, by) => {
      listener.onPlay(frame, by)
      if (by === 'finger' && frame.action) this.queue(frame.action)
    }
    const table = { game: gameOf(this.room, state, actions), seat: state.you || 'first', occupants }
    this.match = new Match(this.rooms.host.clock, table, Object.assign({}, listener, { onPlay }))
    listener.onMatch(this.match)
    if (last) last.close()
    return this.match
  }

  /** @private @param {Action} action */
  queue(action) {
    const { state, match } = this
    if (!state || !match) return
    const seq = state.actions.length + this.unsent.length
    this.unsent = [...this.unsent, { seq, epoch: state.epoch, action }]
    this.shown.keys.push(keyOf(action))
    if (this.unsent.length === 1) this.sendWaiting()
    this.markUnsent(match)
    this.rooms.update(this.room, state, this.unsent)
  }
}

/**
 * What has become of a message that was sent in an earlier state.
 * @param {NonNullable<LiveGame['asking']>} asking
 * @param {State} state
 * @returns {'done' | 'too-late' | null} `null` while it may yet count
 */
function fateOf({ message: { type, agrees }, from }, state) {
  if (type === 'act') return state.ending || state.round !== from.round ? 'done' : null
  if (state.version === from.version) return null
  const isGranted = state.epoch !== from.epoch || (state.ending === 'agreed' && !from.ending)
  const isHeard = [state.request, state.declined].some((request) => request && request.seat === state.you)
  const isDone =
    type === 'claim' ? state.ending : isGranted || (type === 'ask' ? isHeard : !agrees && !state.request)
  if (isDone) return 'done'
  return state.actions.length !== from.actions.length || state.ending !== from.ending ? 'too-late' : null
}

/** @param {State} state @param {any} acted @returns {State} */
function afterAction(state, { action, clocks, running, winner, ending, score, epoch, version }) {
  const changes = { clocks, running, winner, ending, score, epoch, version, request: null, declined: null }
  return Object.assign({}, state, changes, { actions: [...state.actions, action] })
}

module.exports = { LiveGame }
