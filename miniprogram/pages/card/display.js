// What the card page shows of a game, and what its card is called.
const { boardSettings } = require('../shared/settings.js')
const { endingText, gameNumber, gameWords, joined, resultText } = require('../shared/words.js')
const { cardWords } = require('./words.js')

/** @param {import('./correspondence.js').Correspondence} open */
function display(open) {
  const [words, { pieces, lines, rules }] = [cardWords(), gameWords()]
  const [info, state] = [open.game.info(), open.state()]
  const { confirm } = boardSettings(info.size)
  const result = {
    title: resultText(info, open.side),
    detail: state === 'over' ? endingText(info) : words.sendResult,
  }
  const status = state === 'over' || !info.turn ? result : words.states[state]
  const sendLabels = Object({
    inviting: words.labels.invite,
    waiting: words.labels.sendAgain,
    over: words.labels.sendAgain,
  })
  return {
    state,
    confirm,
    side: open.side,
    title: status.title,
    detail: state === 'yours' && confirm ? words.tapTwice : status.detail,
    youPlay: words.youPlay(pieces[open.side]),
    facts: joined([gameNumber(info.id), lines(info.size), rules[info.rule]]),
    sendLabel: sendLabels[state] || words.labels.send,
    canResign: open.isStored && Boolean(info.turn),
    mustSend: state === 'unsent' || state === 'inviting',
  }
}

/** @param {import('../../wuziqi/game.js').Game} game */
function cardTitle(game) {
  const [info, { app, pieces }] = [game.info(), gameWords()]
  const news = info.turn
    ? [cardWords().cardTurn(pieces[info.turn], game.moves().length + 1)]
    : [resultText(info), endingText(info)]
  return joined([`${app} ${gameNumber(info.id)}`, ...news])
}

module.exports = { cardTitle, display }
