// What <ui-versus> shows of a past game, and which grade of the computer played in it.
const { opponentText, playersText } = require('../../features/history/text.js')
const { otherSide } = require('../../features/marks.js')
const { FACES } = require('../../features/play/talk.js')
const { words } = require('../../locale/index.js')
const { endingText, resultText } = require('../../locale/phrases.js')

/** @typedef {import('../../features/review/review.js').About} About */
/** @typedef {import('../../locale/phrases.js').Result & { players?: Record<Colour, string> }} Played */

/** A link may hold anything. @param {Screen['query']} query @returns {About} */
function computerIn({ grade, computer }) {
  const isKnown = (computer === 'black' || computer === 'white') && FACES[Number(grade) - 1]
  return isKnown ? { grade: Number(grade), computer } : {}
}

/** @param {About} about @returns {Colour | undefined} */
const computerOf = ({ grade, side, computer }) => (grade && side ? otherSide(side) : computer)

/** @param {Played} info @param {About} about */
function whoText({ players }, about) {
  const [{ grade, computer, opponent }, said] = [about, words().replay]
  const entry = /** @type {import('../../features/history/history.js').Entry} */ (about)
  if (opponent) return opponentText(Object.assign({ players }, entry))
  if (!grade) return playersText(players)
  const [person, name] = [said.player, said.computer(words().game.grades[grade - 1])]
  return playersText(computer === 'black' ? { black: name, white: person } : { black: person, white: name })
}

/**
 * @param {Played} info
 * @param {About & { title?: string }} about
 * @param {string} [theme]
 */
function versusOf(info, about, theme) {
  const [{ winner, players }, { grade, side }] = [info, about]
  return {
    sides: ['black', 'white'].map((colour) => ({
      colour,
      face: grade && colour === computerOf(about) ? FACES[grade - 1] : '',
      hasWon: colour === winner,
    })),
    theme,
    title: resultText(info, side),
    about: whoText(info, about) || endingText(info),
    isOwnWords: Boolean(about.title || playersText(players)),
  }
}

module.exports = { computerIn, computerOf, versusOf }
