// The app's one game on the play page, and the way to take up another position there.
const { Play } = require('../../controllers/play.js')
const { clock, random } = require('../../services/clock.js')
const { ask } = require('../../services/dialogs.js')
const { pick } = require('../../services/language.js')
const { returnTo } = require('../../services/navigation.js')
const { history, store } = require('../../services/store.js')
const { computer, load } = require('../../wuziqi/index.js')
const { savedSettings } = require('./settings.js')

const ABANDON = {
  zh: { title: '开始新的一局？', content: '正在下的那一局还没下完，不会保留。' },
  en: { title: 'Start a new game?', content: 'The game in progress is not finished, and will not be kept.' },
}

/** @type {Play | null} it outlives the play page, which a friend's card closes */
let play = null

/** @param {import('../../wuziqi/index.js').Wuziqi} wuziqi */
function currentPlay(wuziqi) {
  play = play || new Play({ wuziqi, clock, random, computer, store, history, settings: savedSettings })
  return play
}

/**
 * @param {Play} current
 * @param {() => void} start called at once, or when the player has agreed to lose an unfinished game
 */
function startAnother(current, start) {
  if (!current.isUnderWay()) start()
  else ask(pick(ABANDON)).then((agreed) => agreed && start())
}

/**
 * Opens the play page on a position, unless the player would rather keep the game that is there.
 * @param {import('../../wuziqi/game.js').Game} game it is copied, and may be freed at once
 * @param {object} how
 * @param {number} [how.count] how many of its moves to keep; all by default
 * @param {'person' | 'computer'} how.opponent
 * @param {number | null} [how.grade] the computer's; with no level either, the one last chosen
 * @param {number | null} [how.level]
 * @param {import('../../wuziqi/game.js').Colour | null} [how.side] the player's; the side to move by default
 */
function playOn(game, { count, opponent, grade, level, side }) {
  const { size, rule, setup } = game.info()
  const moves = game.moves().slice(0, count)
  const strength = level && !grade ? { level } : { grade: grade || savedSettings.all().grade }
  load().then((wuziqi) => {
    const current = currentPlay(wuziqi)
    startAnother(current, () => {
      const copy = new wuziqi.Game({ size, rule, setup, id: random() })
      moves.forEach((point) => copy.play(point))
      if (!copy.info().turn) copy.undo()
      const near = side || copy.info().turn || 'black'
      current.playOn(copy, Object.assign({ near }, opponent === 'computer' && strength))
      returnTo('/pages/play/play')
    })
  })
}

module.exports = { currentPlay, playOn, startAnother }
