// A live game's row in the list of games with friends.
const { roomFaces } = require('../../features/friends/faces.js')
const { inspectRoom, waitsForPlayer } = require('../../features/live/rooms.js')
const { isFull, spelled } = require('../../features/live/state.js')
const { conditionsText } = require('../../features/play/conditions.js')
const { otherSeat } = require('../../features/play/match.js')
const { words } = require('../../locale/index.js')
const { dayText, joined, resultText } = require('../../locale/phrases.js')
const { thumbnailOf } = require('../kit/pictures.js')

/** @param {Parts} app @param {import('../../features/live/rooms.js').Listed} listed */
function roomRow(app, listed) {
  const { room, held, isGone } = listed
  const { state, unsent, time } = held
  const [said, { states }, { moves }] = [words().live, words().friends, words().game]
  const info = inspectRoom(listed, (game) => Object.assign(game.info(), { picture: thumbnailOf(app, game) }))
  const title = said.room(spelled(room))
  const row = { name: room, room, title, time, day: dayText(time), canRemove: true, isFiled: false }
  if (!state || !state.you || !info)
    return Object.assign(row, {
      face: 'nobody',
      detail: '',
      waits: !isGone,
      status: isGone ? said.gone : said.unopened,
    })

  const side = info.seats[state.you]
  const asked = state.request && state.request.seat !== state.you && said.asked[state.request.what]
  const waits = waitsForPlayer(listed)
  const settled = state.ending
    ? resultText(info, side)
    : !isFull(state)
      ? said.inviting
      : states[waits ? 'yours' : 'waiting']
  return Object.assign(row, {
    picture: info.picture,
    face: roomFaces(state)[otherSeat(state.you)] || 'nobody',
    status: isGone ? said.gone : (unsent[0] && states.unsent) || asked || settled,
    detail: joined([conditionsText(info), moves(info.moveCount)]),
    waits,
    isFiled: Boolean(state.ending) && !asked,
    canRemove: !state.ending,
  })
}

module.exports = { roomRow }
