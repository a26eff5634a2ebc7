// Starts a game with a friend, and lists those under way.
const { inspect, mustAsk } = require('../../features/friends/cards.js')
const { cardFaces } = require('../../features/friends/faces.js')
const { listHistory } = require('../../features/history/list.js')
const { roomIn } = require('../../features/live/state.js')
const {
  conditionsText,
  gameOptions,
  tournamentForm,
  tournamentText,
  withEffects,
} = require('../../features/play/conditions.js')
const { DEFAULTS, RULES, SIZES } = require('../../features/settings.js')
const { words } = require('../../locale/index.js')
const { dayText, gameNumber, joined, resultText } = require('../../locale/phrases.js')
const { askText, toast } = require('../../platform/dialogs.js')
const { openPage } = require('../../platform/navigation.js')
const { pasteCode } = require('../kit/codes.js')
const { thumbnailOf } = require('../kit/pictures.js')
const { go } = require('../kit/routes.js')
const { definePage } = require('../kit/screen.js')
const { roomRow } = require('./rooms.js')

// A rematch is usually wanted soon. The rest are in the history.
const FINISHED_SHOWN = 3
const LIMITS = /** @type {const} */ (['none', 'move-60s', 'game-10m'])
// While the list is in view, it follows the live games.
const REFRESH_MILLIS = 10000

/** @param {boolean} isLive only a server can keep clocks */
function choices(isLive) {
  const [{ groups, colours }, { lines, rules }] = [words().friends, words().game]
  /** @type {<Value>(name: keyof typeof groups, values: readonly Value[], label: (value: Value) => string) => object} */
  const choice = (name, values, label) => ({
    name,
    label: groups[name],
    options: values.map((value) => ({ id: `${name}-${value}`, value, label: label(value) })),
  })
  return [
    choice('colour', /** @type {const} */ (['black', 'white']), (colour) => colours[colour]),
    choice('size', SIZES, lines),
    choice('rule', RULES, (rule) => rules[rule]),
    ...(isLive ? [choice('limit', LIMITS, (limit) => words().live.limits[limit])] : []),
  ]
}

/** @param {Parts} app @param {import('../../features/friends/friends.js').Listed} listed */
function rowOf(app, { held, facts, waits }) {
  const [{ states }, { moves }] = [words().friends, words().game]
  const unsettled = (held.draft && !facts.isYours && states.unsent) || (mustAsk(held, facts) && states.asked)
  const settled = held.isFiled ? resultText(facts, facts.side) : waits ? states.yours : states.waiting
  return {
    name: held.name,
    code: held.code,
    picture: inspect(held.draft || held.code, (game) => thumbnailOf(app, game)),
    face: cardFaces(facts).friend,
    isNamed: Boolean(held.title),
    status: unsettled || settled,
    title: held.title || gameNumber(facts.id),
    detail: joined([conditionsText(facts), moves(facts.moves)]),
    time: held.time,
    day: dayText(held.time),
    waits,
    isFiled: held.isFiled,
    canRemove: !held.isFiled,
  }
}

class FriendPage {
  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen
    this.friends = screen.app.friends()
    this.rooms = screen.app.rooms()
    /** @type {import('../../features/settings.js').NewGame} */
    this.chosen = Object.assign({}, DEFAULTS)
    this.showsOptions = false
    this.showsTournament = false
    this.listed = {
      rows: /** @type {object[]} */ ([]),
      finished: /** @type {object[]} */ ([]),
      isFailing: false,
    }
    /** @type {import('../../features/live/rooms.js').Reach | null} none until it is known */
    this.reach = this.rooms.host.network.address() ? null : 'none'
    this.timer = 0
    this.isStarting = false
  }

  show() {
    const { screen } = this
    screen.untilHidden(this.friends.watch(() => this.reload()))
    screen.untilHidden(() => screen.work.stop())
    screen.untilHidden(() => screen.app.clock.clearTimeout(this.timer))
    this.reload()
    if (this.reach !== 'none') screen.whenLoaded(() => void this.followServer())
  }

  view() {
    const [chosen, { reach }, said] = [Object.assign({}, this.chosen), this, words().live]
    const [isLive, { title }] = [reach === 'live', words().tournament]
    const rules = tournamentText(Object.assign({}, chosen, !isLive && { hasOwnTime: false }))
    const { colour, size, rule, limit, hasOwnTime } = chosen
    const summary = joined([
      words().friends.colours[colour === 'white' ? colour : 'black'],
      words().game.lines(size),
      words().game.rules[rule],
      isLive && !hasOwnTime && limit !== 'none' && said.limits[/** @type {typeof LIMITS[number]} */ (limit)],
      rules,
    ])
    const foot = [{ id: 'done', label: words().sheets.foot.done, isMain: true }]
    return Object.assign(
      {
        chosen: Object.assign({}, chosen, chosen.hasOwnTime && { limit: null }),
        tournament: `${title}${rules ? ` · ${rules}` : ''} ›`,
        sheet: this.showsTournament && { title, foot, form: tournamentForm(chosen, isLive) },
        summary,
        showsOptions: this.showsOptions,
        choices: choices(isLive),
        rule: words().game.ruleLines[chosen.rule],
        how: !reach ? said.reaching : isLive ? said.how : words().friends.labels.how,
        why: reach && reach !== 'live' ? said.why[reach] : '',
        enter: isLive ? said.enter.title : '',
        isStarting: this.isStarting,
      },
      this.listed,
    )
  }

  async followServer() {
    const [{ screen, rooms }, { clock }] = [this, this.screen.app]
    this.reach = await rooms.reach()
    screen.refresh()
    const hasChanged = this.reach === 'live' && (await rooms.refresh().catch(console.warn))
    if (!screen.isShown || this.reach === 'none') return
    if (hasChanged) this.reload()
    clock.clearTimeout(this.timer)
    this.timer = clock.setTimeout(() => this.followServer(), REFRESH_MILLIS)
  }

  reload() {
    this.screen.whenLoaded(() => this.screen.work.run(this.list()))
  }

  *list() {
    const [{ friends, screen }, { history }] = [this, this.screen.app]
    const { games, unreadable, isComplete } = yield* friends.list()
    const rooms = this.rooms.list()
    /** @type {{ time: number, waits: boolean, isFiled: boolean }[]} */
    const all = []
    for (const listed of games) yield void all.push(rowOf(screen.app, listed))
    for (const listed of rooms) yield void all.push(roomRow(screen.app, listed))
    all.sort((a, b) => Number(b.waits) - Number(a.waits) || b.time - a.time)
    /** @type {object[]} */
    const rows = all.filter(({ isFiled }) => !isFiled)
    for (const { name, state } of unreadable) {
      rows.push({
        name,
        stone: 'none',
        status: words().friends.states.unreadable,
        title: '',
        canRemove: state !== 'failed',
      })
    }
    Object.assign(this.listed, { rows, isFailing: !isComplete })
    screen.refresh()
    // A room's row stands for all its games.
    const inRooms = new Set(/** @type {string[]} */ ([]).concat(...rooms.map(({ held }) => held.filed)))
    const filed = (yield* listHistory(history)).rows.filter(
      ([name, , , opponent]) => opponent === 'friend' && !inRooms.has(name),
    )
    const finished = all.filter(({ isFiled }) => isFiled)
    for (const [name] of filed.slice(0, FINISHED_SHOWN)) {
      const listed = friends.listed(friends.read(name, history.entries).held)
      if (listed) finished.push(rowOf(screen.app, listed))
    }
    this.listed.finished = finished.sort((a, b) => b.time - a.time).slice(0, FINISHED_SHOWN)
  }

  /** @param {{ name: string, value: unknown }} given */
  onChoose({ name, value }) {
    Object.assign(this.chosen, withEffects({ [name]: value }))
  }

  onOptions() {
    this.showsOptions = !this.showsOptions
  }

  /** @param {{ shows?: boolean }} given */
  onTournament({ shows = false }) {
    this.showsTournament = shows
  }

  onStart() {
    const [{ screen, rooms, reach }, { colour, size, rule, protocol, foulsLose }] = [this, this.chosen]
    const fouls = foulsLose ? 'lose' : undefined
    const byCard = () => go('card', { colour, size, rule, protocol: protocol || undefined, fouls })
    if (this.isStarting) return
    if (reach && reach !== 'live') return byCard()
    /** @param {string | null} room */
    const open = (room) => {
      this.isStarting = false
      if (!screen.isShown) return
      if (room) return go('card', { room })
      if (this.reach !== 'none' && screen.app.store.takesWrites()) toast(words().live.why.unreachable)
      byCard()
    }
    this.isStarting = true
    const options = gameOptions(this.chosen)
    Promise.resolve(reach || rooms.reach())
      .then((found) =>
        (this.reach = found) === 'live'
          ? rooms.create(colour === 'white' ? 'second' : 'first', options)
          : null,
      )
      .catch(() => null)
      .then(screen.later(open))
  }

  onEnter() {
    const { enter, badRoom } = words().live
    /** @param {string | null} text */
    const open = (text) => {
      const room = roomIn(text || '')
      if (room) go('card', { room })
      else if (text !== null) toast(badRoom)
    }
    askText(enter).then(this.screen.later(open))
  }

  onPaste() {
    pasteCode(openPage)
  }

  /** @param {{ code?: string, room?: string }} given */
  onOpen({ code, room }) {
    if (room || code) go('card', room ? { room } : { code })
  }

  /** @param {{ name: string, room?: string }} given */
  onRemove({ name, room }) {
    this.screen.ifAgreed(room ? words().live.remove : words().friends.remove, () => {
      if (room) this.rooms.saved.remove(room)
      else this.friends.delete(name)
      this.reload()
    })
  }
}

definePage(FriendPage, { words: 'friends' })
