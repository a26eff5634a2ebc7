// What the game screen shows of a live game.
const { PICTURES, roomFaces } = require('../../features/friends/faces.js')
const { isFull, spelled } = require('../../features/live/state.js')
const { conditionsText, tournamentText } = require('../../features/play/conditions.js')
const { otherSeat } = require('../../features/play/match.js')
const { newsOf, stepOf } = require('../../features/play/step.js')
const { words } = require('../../locale/index.js')
const { clockText, endingText, joined, verdict } = require('../../locale/phrases.js')
const { passOf, sheetFoot } = require('./display.js')

/** @typedef {import('../../features/live/live-game.js').LiveGame} LiveGame */
/** @typedef {import('../../features/live/state.js').State} State */
/** @typedef {import('../kit/board.js').Board} Board */
/** @typedef {import('../../features/play/step.js').Step} Step */
/** @typedef {{ board: Board, open: LiveGame, state: State, match: Match, step: Step | null }} Shown */
/** @typedef {{ title: string, detail: string, isLong?: boolean }} Status */

const HURRIED_MILLIS = 10000

/** @param {LiveGame} open */
const invitation = ({ room, match }) => ({
  title: joined([words().live.invitation(spelled(room)), match && tournamentText(match.game.info())]),
  headline: words().card.headlines.invite,
})

/** The player's seat, or the one that is offered. @param {State} state */
const nearSeat = ({ you, seats }) => you || (seats.first && !seats.second ? 'second' : 'first')

/** Which buttons there are. @param {Shown} shown */
function stageOf({ open, state }) {
  const { you, request, ending } = state
  if (open.trouble === 'no-room') return 'gone'
  if (!you) return open.isInvited() && !ending ? 'invited' : ending ? 'watched' : 'watching'
  if (request && request.seat !== you && open.isLive) return 'asked'
  if (ending) return isFull(state) ? 'over' : 'watched'
  if (!isFull(state)) return 'inviting'
  return open.presence.mayClaim === you ? 'left' : 'playing'
}

/** The size, the rule, any tournament's and the time limit. @param {State} state @param {Match} match */
function termsOf({ options }, match) {
  const [said, { perMove, perGame, increment }] = [words().live, options.timeLimit]
  const minutes = Math.round((perGame || 0) / 60000)
  const ofGame = increment ? words().tournament.time(minutes, increment / 1000) : said.perGame(minutes)
  const limit = perMove ? said.perMove(perMove / 1000) : Boolean(perGame) && ofGame
  return joined([conditionsText(match.game.info()), limit])
}

/** @param {Shown} shown @param {ReturnType<typeof stageOf>} stage @returns {Status} */
function statusOf({ board, open, state, match, step }, stage) {
  const [said, { pieces }, info] = [words().live, words().game, match.game.info()]
  const { you, request } = state
  const [{ watchers }, isOurs] = [open.presence, match.awaitsTouch()]
  // For those without a seat, the terms stand beside the tools.
  const facts = joined([you && conditionsText(info), watchers > 0 && said.watchers(watchers)])
  const own = request && request.seat === you ? said.asking[request.what] : open.asking && said.sending
  if (stage === 'asked' && request) return { title: said.asked[request.what], detail: facts }
  if (state.ending) return { title: verdict(info, match.side()).title, detail: own || endingText(info) }
  if (open.unsent.length > 0 && !isOurs)
    return { title: said.sending, detail: open.isMarked ? said.unsent : facts }
  if (stage === 'invited')
    return {
      title: said.invited,
      detail: said.willPlay(pieces[info.seats[state.seats.first ? 'second' : 'first']]),
    }
  if (stage === 'inviting') {
    const [title, detail] = [said.inviting, said.room(spelled(open.room))]
    return step && isOurs
      ? { title: step.text, detail: joined([title, detail]), isLong: true }
      : { title, detail }
  }
  if (stage === 'left') return said.left
  const turn = you
    ? words().friends.states[isOurs ? 'yours' : 'waiting']
    : words().play.turn(pieces[info.turn || 'black'])
  const [title, news] = [step ? step.text : turn, newsOf(match)]
  const isPlacing = isOurs && !(step && step.isAsked)
  const hint = isPlacing && board.properties(info.size).confirm ? words().card.tapTwice : facts
  const detail = you ? own || news || hint : joined([said.watching, news || facts])
  return { title, detail, isLong: Boolean(step) }
}

/** @param {Shown} shown @param {import('../../features/live/state.js').Seat} seat */
function playerOf({ board, open, state, match }, seat) {
  const [said, { seats }, taken] = [words().live, match.game.info(), state.seats[seat]]
  const [colour, phrase] = [seats[seat], open.phraseOf(seat)]
  const [clock, phase] = [open.clockOf(seat), match.game.phase()]
  const isInviter = open.isInvited() && !state.ending && Boolean(taken)
  const own = state.you || (open.isInvited() && !state.ending && nearSeat(state))
  const name = !own ? words().game.pieces[colour] : seat === own ? said.you : said.friend
  const presence = !taken ? 'free' : !open.isLive ? 'unknown' : open.presence[seat] ? 'here' : 'away'
  const isMissing = presence === 'away' || (presence === 'free' && seat !== own)
  const standing = isFull(state) ? said.wins(state.score[seat]) : words().game.pieces[colour]
  return {
    id: seat === nearSeat(state) ? 'near' : 'far',
    colour,
    presence,
    theme: board.properties().theme,
    face: roomFaces(state)[seat],
    name,
    speech: (phrase !== null && said.phrases[phrase]) || (isInviter ? words().card.greeting : ''),
    note: isMissing ? said.presence[presence] : standing,
    spoken: `${name} ${said.presence[presence]}`,
    clockLabel: words().play.timeLeft,
    clock: clock ? clockText(Math.ceil(clock.left / 1000)) : '',
    isHurried: clock !== null && clock.left < HURRIED_MILLIS && clock.isRunning,
    isActive: phase ? phase.seat === seat && Boolean(taken) && !isInviter : state.winner === colour,
  }
}

/** @param {Board} board @param {LiveGame} open @returns {import('../kit/changes.js').Data} */
function liveDisplay(board, open) {
  const [{ labels, troubles, offline }, { state, match, isLive, trouble }] = [words().live, open]
  const problem = trouble ? troubles[trouble] : !isLive && offline
  if (!state || !match) {
    const { title, detail } = problem || offline
    const live = { labels, stage: 'connecting', isSeated: false }
    return { title, detail, live, players: [], board: Object.assign(board.properties(), { movable: 'none' }) }
  }

  const shown = { board, open, state, match, step: stepOf(match) }
  const stage = stageOf(shown)
  const [info, near, status] = [match.game.info(), nearSeat(state), statusOf(shown, stage)]
  const isFree = isLive && open.unsent.length === 0 && !open.asking && !state.request
  const isSeated = Boolean(state.you) && stage !== 'gone'
  // A result stays true, but nothing else may look alive without the server.
  /** @type {Status} */
  const {
    title,
    detail,
    isLong = false,
  } = problem && state.ending ? { title: status.title, detail: problem.title } : problem || status
  return {
    title,
    detail,
    isLong,
    players: [near, otherSeat(near)].map((seat) => playerOf(shown, seat)),
    facts: termsOf(state, match),
    welcome: stage === 'invited' ? words().play.goals[info.rule] : '',
    step: stage === 'playing' || stage === 'inviting' ? shown.step : null,
    pass: stage === 'playing' ? passOf(match) : '',
    state: stage === 'over' ? 'over' : 'live',
    tone: state.ending && stage !== 'asked' ? verdict(info, match.side()).tone : '',
    board: Object.assign(board.properties(info.size), { movable: isSeated ? match.movable() : 'none' }),
    live: {
      labels,
      stage,
      isSeated,
      canUndo: isFree && match.game.canTakeBack(near),
      canDraw: isFree && info.moveCount > 0,
    },
  }
}

/** What is seldom needed. @param {LiveGame} open */
function liveSheet({ room, state, match, trouble }) {
  const [said, you] = [words().live, trouble !== 'no-room' && state && state.you]
  const faces = state && roomFaces(state)
  const canResign = you && state && isFull(state) && !state.ending
  const entries = [
    trouble !== 'no-room' && { id: 'copy', label: said.labels.copy, tap: 'onCopy' },
    canResign && { id: 'resign', label: said.labels.resign, tap: 'onResign' },
    { id: 'games', label: words().card.labels.games, tap: 'onGames' },
  ]
  return {
    title: said.room(spelled(room)),
    terms: state && match ? termsOf(state, match) : '',
    pictures:
      you &&
      faces &&
      PICTURES.map((name) => ({
        name,
        label: said.pictures[name],
        isChosen: name === faces[you],
        isTaken: name === faces[otherSeat(you)],
      })),
    entries: entries.filter(Boolean),
    foot: sheetFoot(),
  }
}

module.exports = { invitation, liveDisplay, liveSheet }
