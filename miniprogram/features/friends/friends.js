// All the games with friends that this phone knows. A finished one moves to the history.
const { DELETED, FRIEND, UNPLACED, advance, compare, describe, inspect, joined } = require('./cards.js')
const { addTo } = require('../lists.js')
const { runInSlices } = require('../../storage/slices.js')
const { digest, isSame } = require('../../storage/stored.js')

/** @typedef {import('./cards.js').Held} Held */
/** @typedef {Pick<Held, 'name' | 'isFiled' | 'isDeleted'>} Where */
/** @typedef {import('../../storage/store.js').Collection<any>} Place */
/** @typedef {ReturnType<typeof describe>} Facts */

/**
 * @typedef {{ held: Held, facts: Facts, waits: boolean }} Listed `waits` for the player
 * @typedef {{ games: Listed[], unreadable: { name: string, state: string }[], isComplete: boolean }} Listing
 */

/**
 * @typedef {object} Opening
 * @property {ReturnType<typeof compare>['verdict'] | 'others' | 'unplaced' | 'begun'} verdict 'others' for
 *   other people's finished game; 'unplaced' while storage cannot say whose; 'begun' for one that begins here
 * @property {Held} held
 * @property {boolean} [isUnsure] the games could not all be read
 * @property {{ rival: Held, differsAt: number, prefersRival: boolean }} [conflict] the rival is not yet saved
 */

/** @type {Kind<{ names: string[] }>} the games that wait, so that start-up reads one key */
const WAITING = {
  key: 'friends-waiting',
  version: 1,
  isCache: true,
  read: ({ names }) => ({ names: Array.from(/** @type {string[]} */ (names)) }),
  merge: (ours) => ours,
}

/** A friend's game is named by its id, a full stop and a mark, here and in the history. @param {string} name */
const idOf = (name) => name.slice(0, Math.max(0, name.indexOf('.')))

class Friends {
  /**
   * Every call needs the module to have loaded.
   * @param {object} host
   * @param {Store} host.store
   * @param {import('../history/history.js').History} host.history
   * @param {Clock} host.clock
   * @param {() => number} host.random
   */
  constructor(host) {
    this.host = host
    this.saved = host.store.open(FRIEND)
    this.deleted = host.store.open(DELETED)
    this.unplaced = host.store.open(UNPLACED)
    this.places = [host.history.entries, this.saved, this.deleted]
    this.waiting = host.store.open(WAITING)
    /** @type {Map<string, Facts | null>} by code, as decoding is the slow part of a list */
    this.facts = new Map()
    /** Whether `catchUp` has work. */
    this.isBehind = false
    this.watch(() => this.isBehind && runInSlices(host.clock, this.catchUp(), { onDone() {} }))
  }

  /** @param {string} code @returns {Held} not yet saved */
  hold(code) {
    const name = `${describe(code).id}.${this.host.random().toString(36)}`
    const time = this.host.clock.now()
    return { name, isFiled: false, time, code, draft: null, title: '', guessed: false, asked: null }
  }

  /**
   * Opens a card, and saves what is new in it. A result that cannot be stored waits for `catchUp`.
   * @param {string} text a share code, alone or in a message
   * @param {() => void} [onRecovery] follows an unsure opening
   * @returns {Opening}
   */
  receive(text, onRecovery) {
    const opening = this.match(text)
    const { held, conflict, isUnsure } = opening
    const isKept = !describe(text).turn && !conflict && (isUnsure || this.placeOf(held).isPending(held.name))
    if (isKept) this.note(this.unplaced, this.hold(text))
    if (isKept || isUnsure) {
      this.isBehind = true
      // Without it, the next start lists the games.
      this.waiting.remove()
    }
    this.onRecovery = isUnsure ? onRecovery : undefined
    return opening
  }

  /** @param {string} text @returns {Opening} */
  match(text) {
    const card = describe(text)
    const { games, isUnsure, isDamaged } = this.known(card.id)
    const { verdict, code, held: place, differsAt, prefersCard } = compare(text, games)
    const held = place === null ? null : games[place]
    // Whoever only looked at a game and deleted it has no part in its result.
    if (!held || (held.isDeleted && held.guessed && held.asked && verdict === 'overtaken' && !card.turn)) {
      // It may be the player's own card, of a game that the phone has lost.
      const guess = Object.assign(this.hold(code), { guessed: true, asked: card.side })
      if (card.turn || isDamaged) return { verdict, held: this.save(guess), isUnsure }
      return { verdict: isUnsure ? 'unplaced' : 'others', held: guess, isUnsure }
    }
    if (held.isDeleted) {
      this.save(held)
      return this.match(text)
    }
    if (verdict === 'same' || verdict === 'older') return { verdict, held, isUnsure }
    const next = Object.assign(advance(held, code, card.side), { time: this.host.clock.now() })
    if (differsAt === null) return { verdict, held: this.save(next), isUnsure }
    const rival = Object.assign(next, { name: this.hold(code).name, isFiled: false })
    return { verdict, held, isUnsure, conflict: { rival, differsAt, prefersRival: prefersCard } }
  }

  /**
   * @param {Held} held a deleted one comes back
   * @param {Held} [replaced] goes once this is stored
   * @returns {Held} with its name in the history, if it has moved there
   */
  save(held, replaced) {
    const isFiled = !describe(held.code).turn && !held.asked
    const name = isFiled ? this.file(held) : (held.isDeleted ? this.hold(held.code) : held).name
    const kept = Object.assign({}, held, { name, isFiled, isDeleted: false })
    if (!isFiled) this.saved.write(FRIEND.read(held, 1), name)
    const [key, listed] = [this.keyOf(kept), this.listed(kept)]
    for (const old of [held, replaced]) if (old && this.keyOf(old) !== key) this.remove(old, key)
    if (!isFiled) this.noteWaiting(name, Boolean(listed && listed.waits))
    return kept
  }

  /** @param {Held} held @returns {string} its name in the history */
  file({ name, isFiled, code, time, title }) {
    const { history } = this.host
    const filed = isFiled && history.read(name).value
    if (filed && filed.code === code) {
      history.amend(name, { title })
      return name
    }
    const about = Object.assign(
      { opponent: /** @type {const} */ ('friend'), side: describe(code).side, time },
      title && { title },
    )
    return inspect(code, (game) => history.keep(game, about).name)
  }

  /** An unfinished game. @param {string} name */
  delete(name) {
    const reading = this.read(name)
    if (/failed|absent/.test(reading.state)) return
    this.remove({ name, isFiled: false }, this.noteDeleted(name, reading))
  }

  /** Call before the player deletes a game. Of an unreadable one, only the id stays. @param {string} name */
  noteDeleted(name, { held, state } = this.read(name, this.host.history.entries)) {
    if (state === 'absent' || !idOf(name)) return ''
    return this.note(this.deleted, Object.assign({ name, code: '' }, held, { draft: null }))
  }

  /** @param {Place} place @param {{ name: string, code: string }} held @returns {string} the key */
  note(place, held) {
    const name = `${idOf(held.name)}.${digest(held.code)}`
    place.write(FRIEND.read(held, 1), name)
    return place.keyOf(name)
  }

  /**
   * @param {Where} held
   * @param {string} [successor] the key that must be stored first
   */
  remove(held, successor) {
    this.placeOf(held).remove(held.name, successor)
    if (!held.isFiled) this.noteWaiting(held.name, false)
  }

  /** @param {Where} held */
  placeOf({ isFiled, isDeleted }) {
    return isDeleted ? this.deleted : isFiled ? this.host.history.entries : this.saved
  }

  /** @param {Held} held */
  keyOf(held) {
    return this.placeOf(held).keyOf(held.name)
  }

  /** @param {string} name @param {Place} place @returns {{ held: Held | null, state: string }} */
  read(name, place = this.saved) {
    const { value, state } = place.read(name)
    const where = { name, isFiled: place === this.host.history.entries, isDeleted: place === this.deleted }
    if (value && where.isFiled && !(value.opponent === 'friend' && value.code))
      return { held: null, state: 'absent' }
    const isWhole = value && this.factsOf(value.code) && (!value.draft || this.factsOf(value.draft))
    return { held: isWhole ? Object.assign(where, FRIEND.read(value, 1)) : null, state }
  }

  /** @param {string} code @returns {Facts | null} `null` for a damaged one */
  factsOf(code) {
    try {
      if (!this.facts.has(code)) this.facts.set(code, describe(code))
    } catch (_error) {
      this.facts.set(code, null)
    }
    return this.facts.get(code) || null
  }

  /** @param {Held | null} held @returns {Listed | null} */
  listed(held) {
    const facts = held && this.factsOf(held.draft || held.code)
    return held && facts && { held, facts, waits: Boolean(held.draft || held.asked) || facts.isYours }
  }

  listPlaces() {
    const keys = this.saved.listKeys()
    return this.places.map((place) => place.names(keys))
  }

  /**
   * Every game of one id, with the deleted ones last. Two records of one game are joined on the way.
   * @param {number | string} id
   */
  known(id, listings = this.listPlaces()) {
    const found = []
    for (const [at, { names }] of listings.entries()) {
      for (const name of names) if (name.startsWith(`${id}.`)) found.push(this.read(name, this.places[at]))
    }
    let [isUnsure, isDamaged] = [listings.some(({ isComplete }) => !isComplete), false]
    /** @type {Held[]} */
    const games = []
    for (const { held, state } of found) {
      if (state === 'failed') isUnsure = true
      else if (!held && state !== 'absent') isDamaged = true
      if (!held) continue
      const { verdict, held: place } = compare(held.code, games)
      if (place === null || verdict === 'conflict' || games[place].isDeleted) games.push(held)
      else {
        const isLater = verdict === 'newer' || verdict === 'overtaken'
        const [later, earlier] = isLater ? [held, games[place]] : [games[place], held]
        games[place] = this.save(joined(later, earlier), earlier)
      }
    }
    return { games, isUnsure, isDamaged }
  }

  /** @returns {Steps<Listing>} those that wait for the player first, and then the latest first */
  *list() {
    const isDone = yield* this.catchUp()
    const { names, isComplete } = this.saved.names()
    /** @type {Listing} */
    const listing = { games: [], unreadable: [], isComplete: isComplete && isDone }
    for (const [index, name] of names.entries()) {
      const { held, state } = this.read(name)
      const listed = this.listed(held)
      if (listed) listing.games.push(listed)
      else if (state !== 'absent') listing.unreadable.push({ name, state })
      yield (index + 1) / names.length
    }
    listing.games.sort((a, b) => Number(b.waits) - Number(a.waits) || b.held.time - a.held.time)
    const isWhole = listing.isComplete && listing.unreadable.every(({ state }) => state !== 'failed')
    // While changes wait, a kill would leave work for the next start.
    if (isWhole && this.host.store.retry())
      this.setWaiting(listing.games.filter(({ waits }) => waits).map(({ held }) => held.name))
    return listing
  }

  /** @returns {Steps<boolean>} joins doubles and places cards; false if storage fails */
  *catchUp() {
    const listings = this.listPlaces()
    // Each id gets its own few names, or `known` would go through the whole history for each.
    /** @type {Map<string, { at: number, name: string }[]>} */
    const byId = new Map()
    for (const [at, { names }] of listings.entries()) {
      yield
      for (const name of names) addTo(byId, idOf(name), { at, name })
    }
    let isDone = listings.every(({ isComplete }) => isComplete)
    for (const [id, found] of byId) {
      if (!id || found.length === 1) continue
      const own = listings.map(({ isComplete }, place) => ({
        names: found.filter(({ at }) => at === place).map(({ name }) => name),
        isComplete,
      }))
      yield void (isDone = !this.known(id, own).isUnsure && isDone)
    }
    const { names, isComplete } = this.unplaced.names()
    isDone = names.map((name) => this.placeCard(name)).every(Boolean) && isComplete && isDone
    this.isBehind = !isDone
    if (isDone && this.onRecovery) this.onRecovery()
    return isDone
  }

  /** @param {string} name @returns {boolean} false if it must wait */
  placeCard(name) {
    const { held: card, state } = this.read(name, this.unplaced)
    if (!card) return state !== 'failed'
    const { held, conflict, isUnsure } = this.match(card.code)
    // Nobody is there to choose, so both sides of a conflict are kept.
    if (!isUnsure) this.unplaced.remove(name, this.keyOf(conflict ? this.save(conflict.rival) : held))
    return !isUnsure
  }

  /** @param {() => void} listener */
  watch(listener) {
    const stops = [...this.places, this.unplaced].map((place) => place.watch(listener))
    return () => stops.forEach((stop) => stop())
  }

  /** @param {(count: number) => void} answer how many games wait for the player; at once, but for the first time */
  countWaiting(answer) {
    const { value } = this.waiting.read()
    if (value) return answer(value.names.length)
    runInSlices(this.host.clock, this.list(), {
      onDone: ({ games }) => answer(games.filter(({ waits }) => waits).length),
    })
  }

  /**
   * @param {string} name
   * @param {boolean} waits
   */
  noteWaiting(name, waits) {
    const { value } = this.waiting.read()
    if (value) this.setWaiting(value.names.filter((other) => other !== name).concat(waits ? [name] : []))
  }

  /** @param {string[]} names */
  setWaiting(names) {
    if (!isSame(this.waiting.read().value, { names })) this.waiting.write({ names })
  }
}

module.exports = { Friends }
