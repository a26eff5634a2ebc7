// A live game's row in the list of games with friends.
const { gameOf, isFull, spelled } = require('../../features/live/state.js')
const { tournamentText } = require('../../features/play/conditions.js')
const { words } = require('../../locale/index.js')
const { dayText, joined, resultText } = require('../../locale/phrases.js')
const { using } = require('../../wuziqi/using.js')

/** @param {string} room @param {import('../../features/live/state.js').State | null} state */
function infoOf(room, state) {
  try {
    return state && using(gameOf(room, state), (game) => Object.assign(game.info(), { phase: game.phase() }))
  } catch (_error) {
    // It came from a damaged backup, and the server tells it again once it is opened.
    return null
  }
}

/** @param {import('../../features/live/rooms.js').Listed} listed */
function roomRow({ room, held: { state, unsent, time }, isGone }) {
  const [said, { states }, { lines, rules, moves }] = [words().live, words().friends, words().game]
  const [info, title] = [infoOf(room, state), said.room(spelled(room))]
  const row = { name: room, room, title, time, day: dayText(time), canRemove: true, isFiled: false }
  if (!state || !state.you || !info)
    return Object.assign(row, {
      stone: 'none',
      detail: '',
      waits: !isGone,
      status: isGone ? said.gone : said.unopened,
    })

  const side = info.seats[state.you]
  const asked = state.request && state.request.seat !== state.you && said.asked[state.request.what]
  const isOurs = isFull(state) && info.phase !== null && info.phase.seat === state.you
  const settled = state.ending
    ? resultText(info, side)
    : !isFull(state)
      ? said.inviting
      : states[isOurs ? 'yours' : 'waiting']
  return Object.assign(row, {
    stone: side,
    status: isGone ? said.gone : (unsent[0] && states.unsent) || asked || settled,
    detail: joined([lines(info.size), rules[info.rule], tournamentText(info), moves(info.moveCount)]),
    waits: !isGone && Boolean(unsent[0] || asked || isOurs),
    isFiled: Boolean(state.ending) && !asked,
    canRemove: !state.ending,
  })
}

module.exports = { roomRow }
