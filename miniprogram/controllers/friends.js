// All the games with friends that this phone knows. A finished one moves to the history.
const { FRIEND, advance, compare, describe, inspect, joined } = require('./cards.js')
const { runInSlices } = require('./slices.js')
const { isSame } = require('./stored.js')

/** @typedef {import('./cards.js').Held} Held */
/** @typedef {ReturnType<typeof describe>} Facts */
/** @template Result @typedef {import('./slices.js').Steps<Result>} Steps */

/**
 * @typedef {{ held: Held, facts: Facts, waits: boolean }} Listed `waits` for the player
 * @typedef {{ games: Listed[], unreadable: { name: string, state: string }[], isComplete: boolean }} Listing
 */

/**
 * @typedef {object} Opening
 * @property {ReturnType<typeof compare>['verdict'] | 'others' | 'begun'} verdict 'others' for other people's
 *   finished game; 'begun' for a game that begins on this phone
 * @property {Held} held
 * @property {{ rival: Held, differsAt: number, prefersRival: boolean }} [conflict] the rival is not yet saved
 */

/** @type {import('./store.js').Kind<{ names: string[] }>} the games that wait, so that start-up reads one key */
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
   * @param {import('./store.js').Store} host.store
   * @param {import('./history.js').History} host.history
   * @param {import('../services/clock.js').Clock} host.clock
   * @param {() => number} host.random
   */
  constructor(host) {
    this.host = host
    this.saved = host.store.open(FRIEND)
    this.waiting = host.store.open(WAITING)
    /** @type {Map<string, Facts | null>} by code, as decoding is the slow part of a list */
    this.facts = new Map()
  }

  /** @param {string} code @returns {Held} not yet saved */
  hold(code) {
    const name = `${describe(code).id}.${this.host.random().toString(36)}`
    const time = this.host.clock.now()
    return { name, isFiled: false, time, code, draft: null, title: '', guessed: false, asked: null }
  }

  /**
   * Opens a card, and saves what is new in it.
   * @param {string} text a share code, alone or in a message
   * @returns {Opening}
   */
  receive(text) {
    const card = describe(text)
    const games = this.known(card.id)
    const { verdict, code, held: place, differsAt, prefersCard } = compare(text, games)
    if (place === null) {
      // It may be the player's own card, of a game that the phone has lost.
      const held = Object.assign(this.hold(code), { guessed: true, asked: card.side })
      return card.turn ? { verdict, held: this.save(held) } : { verdict: 'others', held }
    }
    const held = games[place]
    if (verdict === 'same' || verdict === 'older') return { verdict, held }
    const next = Object.assign(advance(held, code, card.side), { time: this.host.clock.now() })
    if (differsAt === null) return { verdict, held: this.save(next) }
    const rival = Object.assign(next, { name: this.hold(code).name, isFiled: false })
    return { verdict, held, conflict: { rival, differsAt, prefersRival: prefersCard } }
  }

  /**
   * @param {Held} held
   * @param {Held} [replaced] goes once this is stored
   * @returns {Held} with its name in the history, if it has moved there
   */
  save(held, replaced) {
    const { name, isFiled, time, code, draft, title, guessed, asked } = held
    const isOver = !describe(code).turn && !asked
    const kept = isOver ? Object.assign({}, held, { name: this.file(held), isFiled: true }) : held
    if (!isOver) this.saved.write({ time, code, draft, title, guessed, asked }, name)
    const successor = this.placeOf(kept).keyOf(kept.name)
    if (kept.name !== name || kept.isFiled !== isFiled) this.remove(held, successor)
    if (replaced && replaced.name !== kept.name) this.remove(replaced, successor)
    if (!isOver) this.noteWaiting(name, Object(this.listed(held)).waits)
    return kept
  }

  /** @param {Held} held @returns {string} its name in the history */
  file({ name, isFiled, code, time, title }) {
    const { history } = this.host
    const filed = isFiled && history.read(name).value
    const kept =
      filed && filed.code === code
        ? name
        : inspect(
            code,
            (game) => history.keep(game, { opponent: 'friend', side: game.info().sender, time }).name,
          )
    if (title || filed) history.amend(kept, { title })
    return kept
  }

  /**
   * @param {Pick<Held, 'name' | 'isFiled'>} held
   * @param {string} [successor] the key that must be stored first
   */
  remove(held, successor) {
    this.placeOf(held).remove(held.name, successor)
    if (!held.isFiled) this.noteWaiting(held.name, false)
  }

  /** @param {Pick<Held, 'isFiled'>} held */
  placeOf({ isFiled }) {
    return isFiled ? this.host.history.entries : this.saved
  }

  /**
   * @param {string} name
   * @returns {Held | null} a finished game, if the history has one with a friend by that name
   */
  readFiled(name) {
    const { value } = this.host.history.read(name)
    if (!value || value.opponent !== 'friend' || !value.code || !this.factsOf(value.code)) return null
    const { time, code, title = '' } = value
    return { name, isFiled: true, time, code, title, draft: null, guessed: false, asked: null }
  }

  /** @param {string} name @returns {{ held: Held | null, state: string }} */
  read(name) {
    const { value, state } = this.saved.read(name)
    const isWhole = value && this.factsOf(value.code) && (!value.draft || this.factsOf(value.draft))
    return { held: isWhole ? Object.assign({ name, isFiled: false }, value) : null, state }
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
    return (
      held && facts && { held, facts, waits: Boolean(held.draft || held.asked) || facts.turn === facts.side }
    )
  }

  /**
   * Every game of one id, finished or not. Two records of one game are joined on the way.
   * @param {number | string} id
   * @returns {Held[]}
   */
  known(id, filed = this.host.history.entries.names().names, open = this.saved.names().names) {
    /** @param {string} name */
    const hasId = (name) => name.startsWith(`${id}.`)
    const found = [
      ...filed.filter(hasId).map((name) => this.readFiled(name)),
      ...open.filter(hasId).map((name) => this.read(name).held),
    ]
    /** @type {Held[]} */
    const games = []
    for (const held of found) {
      if (!held) continue
      const { verdict, held: place } = compare(held.code, games)
      if (place === null || verdict === 'conflict') games.push(held)
      else {
        const isLater = verdict === 'newer' || verdict === 'overtaken'
        const [later, earlier] = isLater ? [held, games[place]] : [games[place], held]
        games[place] = this.save(joined(later, earlier), earlier)
      }
    }
    return games
  }

  /** @returns {Steps<Listing>} those that wait for the player first, and then the latest first */
  *list() {
    yield* this.joinDoubles()
    const { names, isComplete } = this.saved.names()
    /** @type {Listing} */
    const listing = { games: [], unreadable: [], isComplete }
    for (const [index, name] of names.entries()) {
      const { held, state } = this.read(name)
      const listed = this.listed(held)
      if (listed) listing.games.push(listed)
      else if (state !== 'absent') listing.unreadable.push({ name, state })
      yield (index + 1) / names.length
    }
    listing.games.sort((a, b) => Number(b.waits) - Number(a.waits) || b.held.time - a.held.time)
    const isWhole = isComplete && listing.unreadable.every(({ state }) => state !== 'failed')
    if (isWhole) this.setWaiting(listing.games.filter(({ waits }) => waits).map(({ held }) => held.name))
    return listing
  }

  /** @returns {Steps<void>} */
  *joinDoubles() {
    /** @type {Map<string, [string[], string[]]>} */
    const byId = new Map()
    for (const [place, collection] of [this.host.history.entries, this.saved].entries()) {
      for (const name of collection.names().names) {
        const group = byId.get(idOf(name)) || [[], []]
        group[place].push(name)
        byId.set(idOf(name), group)
      }
      yield
    }
    for (const [id, [filed, open]] of byId) {
      if (id && filed.length + open.length > 1) yield void this.known(id, filed, open)
    }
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
