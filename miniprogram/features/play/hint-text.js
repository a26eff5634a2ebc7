// What a hint says.
const { words } = require('../../locale/index.js')
const { otherSide } = require('../marks.js')

/**
 * @param {import('./hints.js').Hints} hints
 * @returns {{ text: string, again: string }} the reason, and what a second tap does; either may be empty
 */
function hintText(hints) {
  const [{ hint }, said, { pieces }] = [hints, words().hints, words().game]
  if (!hint) return { text: hints.hasFailed ? said.failed : '', again: '' }
  const { action, colour } = hint
  if (action.type !== 'place') {
    const [own, other, count] = [
      pieces[colour],
      pieces[otherSide(colour)],
      'count' in action ? action.count : 0,
    ]
    const { labels } = words().steps.own
    /** @type {Record<string, string>} */
    const buttons = {
      stay: labels.stay(own),
      swap: labels.swap(other),
      extend: labels.extend,
      declare: labels.declare(count),
    }
    return { text: said.step(buttons[action.type] || '', Math.round(100 * hint.chance)), again: '' }
  }
  const reason = said.reasons[hint.reason]({
    attack: hint.attack ? said.attacks[hint.attack] : '',
    isForced: hint.threats.some(({ kind }) => kind === 'four'),
    them: pieces[otherSide(colour)],
    isAhead: hint.danger !== null,
    chance: Math.round(100 * hint.chance),
  })
  const line = hint.reason === 'win' || hint.reason === 'lost' ? said.lines[hint.reason] : said.lines.guess
  return {
    text: hints.showsLine ? line : reason,
    again: hints.hasLine && !hints.showsLine ? said.again : '',
  }
}

module.exports = { hintText }
