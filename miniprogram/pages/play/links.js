// The play page's ways to other pages. The first board needs none of their code, so it is required late.
const { gameWords } = require('../shared/words.js')
const { playWords } = require('./words.js')

/** @typedef {import('../../controllers/play.js').Play} Play */

/** @param {Play} play */
function review({ match, notes }) {
  const about = {
    name: notes.entry,
    side: match.side(),
    opponent: match.opponent.kind,
    grade: match.standing().grade || undefined,
  }
  require('../shared/open-review.js').openReview(match.game, about)
}

/** A finished game is shared as its replay, and anything else as the app. @param {Play | null} play */
function shareCard(play) {
  if (!play || play.match.game.info().turn) return { title: playWords().title, path: '/pages/play/play' }
  const { match } = play
  const { grade } = match.standing()
  const hasWon = grade && match.game.info().winner === match.side()
  const title = hasWon ? playWords().beat(gameWords().grades[grade - 1]) : undefined
  return require('../shared/pictures.js').resultCard(match.game, title)
}

/** @param {(badge: { count: number, label: string }) => void} show */
function waitingGames(show) {
  const { friends } = require('../../services/friends.js')
  friends.countWaiting((count) => show({ count, label: count > 0 ? playWords().waiting(count) : '' }))
}

const offersLessons = () => false
const openLessons = () => {}

module.exports = { offersLessons, openLessons, review, shareCard, waitingGames }
