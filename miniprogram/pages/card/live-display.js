// What the game screen shows of a live game.
const { PICTURES } = require('../../features/live/rooms.js')
const { isFull, spelled } = require('../../features/live/state.js')
const { tournamentText } = require('../../features/play/conditions.js')
const { otherSeat } = require('../../features/play/match.js')
const { newsOf, stepOf } = require('../../features/play/step.js')
const { words } = require('../../locale/index.js')
const { clockText, endingText, joined, verdict } = require('../../locale/phrases.js')
const { passOf } = require('./display.js')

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

/** @param {Shown} shown @param {ReturnType<typeof stageOf>} stage @returns {Status} */
function statusOf({ board, open, state, match, step }, stage) {
  const [said, { rules, lines }, info, pieces] = [
    words().live,
    words().game,
    match.game.info(),
    board.pieces(),
  ]
  const { you, request, options } = state
  const [{ watchers }, tournament, isOurs] = [open.presence, tournamentText(info), match.awaitsTouch()]
  const facts = joined([
    lines(options.size),
    rules[options.rule],
    stage !== 'invited' && tournament,
    watchers > 0 && stage !== 'invited' && said.watchers(watchers),
  ])
  const own = request && request.seat === you ? said.asking[request.what] : open.asking && said.sending
  if (stage === 'asked' && request) return { title: said.asked[request.what], detail: facts }
  if (state.ending)
    return { title: verdict(info, match.side(), pieces).title, detail: own || endingText(info, pieces) }
  if (open.unsent.length > 0 && !isOurs)
    return { title: said.sending, detail: open.isMarked ? said.unsent : facts }
  if (stage === 'invited') {
    const { perMove, perGame, increment } = options.timeLimit
    const minutes = Math.round((perGame || 0) / 60000)
    const ofGame = increment ? words().tournament.time(minutes, increment / 1000) : said.perGame(minutes)
    const limit = perMove ? said.perMove(perMove / 1000) : Boolean(perGame) && ofGame
    return {
      title: joined([said.invited, tournament]),
      detail: joined([facts, limit]),
      isLong: Boolean(tournament),
    }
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
  const [title, news] = [step ? step.text : turn, newsOf(match, pieces)]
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
  const name = !state.you ? board.pieces()[colour] : seat === state.you ? said.you : said.friend
  const presence = !taken ? 'free' : !open.isLive ? 'unknown' : open.presence[seat] ? 'here' : 'away'
  return {
    id: seat === (state.you || 'first') ? 'near' : 'far',
    colour,
    presence,
    picture: taken ? PICTURES[(taken.picture || 0) % PICTURES.length] : '',
    name,
    phrase: (phrase !== null && said.phrases[phrase]) || '',
    note: presence === 'away' || presence === 'free' ? said.presence[presence] : said.wins(state.score[seat]),
    spoken: said.presence[presence],
    clock: clock ? clockText(Math.ceil(clock.left / 1000)) : '',
    isHurried: clock !== null && clock.left < HURRIED_MILLIS && clock.isRunning,
    isActive: phase !== null && phase.seat === seat,
  }
}

/** @param {Board} board @param {LiveGame} open @returns {import('../kit/changes.js').Data} */
function liveDisplay(board, open) {
  const [{ labels, troubles, offline }, { state, match, isLive, trouble }] = [words().live, open]
  const problem = trouble ? troubles[trouble] : !isLive && offline
  if (!state || !match) {
    const { title, detail } = problem || offline
    const live = { labels, stage: 'connecting', players: [], isSeated: false }
    return { title, detail, live, board: Object.assign(board.properties(), { movable: 'none' }) }
  }

  const shown = { board, open, state, match, step: stepOf(match, board.pieces()) }
  const stage = stageOf(shown)
  const [info, near, status] = [match.game.info(), state.you || 'first', statusOf(shown, stage)]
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
    step: stage === 'playing' || stage === 'inviting' ? shown.step : null,
    pass: stage === 'playing' ? passOf(match) : '',
    state: stage === 'over' ? 'over' : 'live',
    tone: state.ending && stage !== 'asked' ? verdict(info, match.side(), board.pieces()).tone : '',
    board: Object.assign(board.properties(info.size), { movable: isSeated ? match.movable() : 'none' }),
    live: {
      labels,
      stage,
      isSeated,
      players: [near, otherSeat(near)].map((seat) => playerOf(shown, seat)),
      canUndo: isFree && match.game.canTakeBack(near),
      canDraw: isFree && info.moveCount > 0,
    },
  }
}

module.exports = { invitation, liveDisplay }
