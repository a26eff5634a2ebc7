// The live games in which this phone has a seat. A finished game also goes to the history.
const { runInSlices } = require('../../storage/slices.js')
const { fieldsOf, isCount, isObject } = require('../../storage/stored.js')
const { failure } = require('../../wuziqi/core.js')
const { Game } = require('../../wuziqi/game.js')
const { using } = require('../../wuziqi/using.js')
const { PICTURES } = require('../friends/faces.js')
const { otherSeat } = require('../play/match.js')
const { gameOf, isFull, settled } = require('./state.js')

/** @typedef {import('./state.js').State} State */

/**
 * @typedef {object} Held
 * @property {string} token the seat's secret
 * @property {number} time of the last change
 * @property {State | null} state the latest that this phone has seen
 * @property {import('./state.js').Unsent[]} unsent in the order taken
 * @property {string[]} filed the history's name for each round that is there
 */

/** @typedef {{ room: string, held: Held, isGone: boolean }} Listed */
/** @typedef {'live' | 'none' | 'unreachable'} Reach */

const ROOMS_IN_A_REQUEST = 50

/** A backup may hold anything. The server tells it again, so one that is not whole is dropped. @param {unknown} state */
function isWhole(state) {
  const { actions, version, round, options, seats, score, clocks } = fieldsOf(state)
  const { black, white } = fieldsOf(clocks)
  const parts = [fieldsOf(options).timeLimit, seats, score, black, white]
  return Array.isArray(actions) && [version, round].every(isCount) && parts.every(isObject)
}

/** @param {Held} held */
const progressOf = ({ state }) => (state && state.you ? state.version : -1)

/** @type {Kind<Held>} */
const ROOM = {
  key: 'room',
  version: 2,
  read({ token, time, state, unsent, filed }) {
    if (typeof token !== 'string' || !/^[0-9a-f]{32}$/.test(token)) throw new Error('not a seat')
    return /** @type {Held} */ ({
      token,
      time: isCount(time) ? time : 0,
      state: isWhole(state) ? state : null,
      // Version 1 holds one action, or null.
      unsent: (Array.isArray(unsent) ? unsent : [unsent]).filter((each) => fieldsOf(each).action),
      filed: Array.isArray(filed) ? filed.map((name) => String(name || '')) : [],
    })
  },
  merge: (ours, theirs) =>
    (ours.token === theirs.token || progressOf(ours) < 0) && progressOf(theirs) > progressOf(ours)
      ? theirs
      : ours,
  // One person may hold both seats, on two phones.
  keepsBoth: (ours, theirs) =>
    ours.token !== theirs.token && progressOf(ours) >= 0 && progressOf(theirs) >= 0,
}

/** @typedef {{ picture: number, isMuted: boolean }} Profile */

/** @type {Kind<Profile>} */
const PROFILE = {
  key: 'profile',
  version: 1,
  read: ({ picture, isMuted }) => ({ picture: isCount(picture) ? picture : 0, isMuted: isMuted === true }),
  merge: (ours) => ours,
}

/**
 * @template Value
 * @param {Listed} listed
 * @param {(game: Game) => Value} use
 * @returns {Value | null} none until the server has told of the room
 */
function inspectRoom({ room, held: { state } }, use) {
  try {
    return state && using(gameOf(room, state), use)
  } catch (_error) {
    // It came from a damaged backup, and the server tells it again once it is opened.
    return null
  }
}

/** Whether the player is known to have a move to make or to send, or a request to answer. @param {Listed} listed */
function waitsForPlayer(listed) {
  const { state, unsent } = listed.held
  if (listed.isGone || !state || !state.you) return false
  if (unsent[0] || (state.request && state.request.seat !== state.you)) return true
  const phase = isFull(state) && !state.ending && inspectRoom(listed, (game) => game.phase())
  return phase ? phase.seat === state.you : false
}

class Rooms {
  /**
   * Every call but `reach` needs the module to have loaded.
   * @param {object} host
   * @param {Store} host.store
   * @param {import('../history/history.js').History} host.history
   * @param {import('./connection.js').Network} host.network
   * @param {Clock} host.clock
   * @param {() => number} host.random
   */
  constructor(host) {
    this.host = host
    this.saved = host.store.open(ROOM)
    this.profiles = host.store.open(PROFILE)
    this.firstProfile = { picture: host.random() % PICTURES.length, isMuted: false }
    /** @type {Set<string>} those that the server does not know. A seat stays, as it may be for another server */
    this.gone = new Set()
  }

  /** @returns {Profile} */
  profile() {
    return this.profiles.read().value || this.firstProfile
  }

  /** @param {Partial<Profile>} changes */
  setProfile(changes) {
    this.profiles.write(Object.assign({}, this.profile(), changes))
  }

  /** @returns {Promise<Reach>} */
  async reach() {
    const { network } = this.host
    if (!network.address()) return 'none'
    const { status, body } = await network.request('/api/health').catch(() => ({ status: 0, body: '' }))
    // A static host has no such page, or gives its front page for it.
    if (status === 404 || (status === 200 && /^\s*</.test(String(body)))) return 'none'
    return status === 200 ? 'live' : 'unreachable'
  }

  /**
   * @param {import('./state.js').Seat} seat
   * @param {State['options']} options
   * @returns {Promise<string>} the room
   */
  async create(seat, options) {
    const { network } = this.host
    const token = await network.newToken()
    const post = () =>
      network.request('/api/rooms', { token, seat, options, picture: this.profile().picture })
    const { room, code } = fieldsOf((await post().catch(post)).body)
    if (typeof room !== 'string' || !/^\d{12}$/.test(room)) throw failure(String(code), 'no room was made')
    if (!this.hold(room, token)) throw failure('storage-failing', 'the seat was not stored')
    return room
  }

  /** @param {string} room @param {string} token @returns {boolean} false if a kill would lose it */
  hold(room, token) {
    if (this.profiles.read().state === 'absent') this.setProfile({})
    const held = { token, time: this.host.clock.now(), state: null, unsent: [], filed: [] }
    const isStored = this.saved.write(held, room) === 'stored'
    if (!isStored) this.saved.remove(room)
    return isStored
  }

  /**
   * Does nothing where this phone has no token.
   * @param {string} room
   * @param {State} state
   * @param {Held['unsent']} unsent
   */
  update(room, state, unsent) {
    const held = this.saved.read(room).value
    // A seat that is known is never written over by what a watcher is told.
    if (!held || (!state.you && held.state && held.state.you)) return
    const isNews = !held.state || held.state.version !== state.version
    const [time, filed] = [isNews ? this.host.clock.now() : held.time, held.filed.slice()]
    if (state.ending && state.you && !filed[state.round])
      filed[state.round] = this.file(room, state, state.you)
    this.saved.write({ token: held.token, time, state, unsent, filed }, room)
  }

  /** @private @param {string} room @param {State} state @param {import('./state.js').Seat} seat */
  file(room, state, seat) {
    return using(gameOf(room, state), (played) => {
      if (played.moves().length === 0) return ''
      const side = played.info().seats[seat]
      // As a card of the player's own, which is how the history knows a friend's game.
      const { name, isStored } = using(Game.fromShareCode(played.shareCode({ sender: side })), (game) =>
        this.host.history.keep(game, { opponent: 'friend', side }),
      )
      return isStored ? name : ''
    })
  }

  /** @returns {Listed[]} the latest first. A room whose seats went to others is left out */
  list() {
    /** @type {Listed[]} */
    const listed = []
    for (const room of this.saved.names().names.filter((name) => /^\d+$/.test(name))) {
      const held = this.saved.read(room).value
      if (held && !(held.state && !held.state.you && isFull(held.state)))
        listed.push({ room, held, isGone: this.gone.has(room) })
    }
    return listed.sort((a, b) => b.held.time - a.held.time)
  }

  /** @param {(count: number) => void} answer how many rooms wait for the player, as far as storage knows */
  countWaiting(answer) {
    // Whoever has held a seat has a profile, so nobody else pays for a listing.
    if (this.profiles.read().state === 'absent') return answer(0)
    const listed = this.list()
    function* count() {
      let total = 0
      for (const each of listed) yield void (total += Number(waitsForPlayer(each)))
      return total
    }
    runInSlices(this.host.clock, count(), { onDone: answer })
  }

  /**
   * Asks the server how the latest rooms stand. It rejects if no answer comes.
   * @returns {Promise<boolean>} whether any has changed
   */
  async refresh() {
    const isOver = (/** @type {Listed} */ { held }) => Boolean(held.state && held.state.ending)
    const listed = this.list().filter(({ isGone }) => !isGone)
    const rooms = [...listed.filter((each) => !isOver(each)), ...listed.filter(isOver)]
      .slice(0, ROOMS_IN_A_REQUEST)
      .map(({ room }) => room)
    if (rooms.length === 0) return false
    let changed = rooms.length
    const states = fieldsOf(fieldsOf((await this.host.network.request('/api/states', { rooms })).body).states)
    for (const room of rooms) {
      const [held, told] = [this.saved.read(room).value, /** @type {State | null} */ (states[room])]
      const known = held && held.state
      if (told === null && held && known && held.filed[known.round]) this.saved.remove(room)
      else if (told === null) this.gone.add(room)
      else if (held && known && known.you && told && told.version > known.version) {
        // Each rematch exchanges the seats.
        const you = (told.round - known.round) % 2 ? otherSeat(known.you) : known.you
        const state = Object.assign(told, { you })
        this.update(room, state, settled(held.unsent, state).waiting)
      } else changed -= 1
    }
    return changed > 0
  }
}

module.exports = { PROFILE, ROOM, Rooms, inspectRoom, waitsForPlayer }
