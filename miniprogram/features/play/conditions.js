// A game's conditions: which choices go together, the options that they make, and the form for tournament rules.
const { words } = require('../../locale/index.js')
const { joined } = require('../../locale/phrases.js')
const { ALLOWED, TIME_LIMITS } = require('../settings.js')

/** @typedef {import('../settings.js').NewGame} NewGame */
/** @typedef {Pick<NewGame, 'size' | 'rule' | 'limit' | 'protocol' | 'foulsLose' | 'hasOwnTime' | 'minutes' | 'increment'>} Conditions */

/**
 * A choice, with what it brings about. A game starts from a handicap, an opening or a protocol, and never from two.
 * @param {Partial<NewGame>} choice
 * @returns {Partial<NewGame>}
 */
function withEffects(choice) {
  const { handicap, opening, protocol, foulsLose, limit } = choice
  return Object.assign(
    {},
    (handicap || protocol || typeof opening === 'number') && { handicap: 0, opening: null, protocol: null },
    (foulsLose || (protocol && protocol !== 'swap2')) && { rule: /** @type {const} */ ('renju') },
    limit && { hasOwnTime: false },
    choice,
  )
}

/** The options of a Game or of a live room. @param {Conditions} conditions */
function gameOptions({ size, rule, limit, protocol, foulsLose, hasOwnTime, minutes, increment }) {
  const timeLimit = hasOwnTime
    ? { perMove: null, perGame: minutes * 60000, increment: increment * 1000 }
    : TIME_LIMITS[limit]
  return { size, rule, protocol, foulsLose, timeLimit }
}

/**
 * The tournament rules in force, in a few words. It is empty if there are none.
 * @param {Pick<Conditions, 'rule' | 'protocol' | 'foulsLose'> & Partial<Conditions>} conditions or a game's `info()`
 */
function tournamentText({ rule, protocol, foulsLose, hasOwnTime, minutes = 0, increment = 0 }) {
  const { game, tournament } = words()
  return joined([
    protocol && game.protocols[protocol],
    foulsLose && rule === 'renju' && tournament.switches.foulsLose[0],
    hasOwnTime && tournament.time(minutes, increment),
  ])
}

/** The size, the rule and any tournament's. @param {Parameters<typeof tournamentText>[0] & { size: number }} conditions */
function conditionsText(conditions) {
  const { lines, rules } = words().game
  return joined([lines(conditions.size), rules[conditions.rule], tournamentText(conditions)])
}

/**
 * What <ui-tournament> shows.
 * @param {Conditions} conditions
 * @param {boolean} hasClock a game by card has none
 */
function tournamentForm(conditions, hasClock) {
  const { game, tournament: said } = words()
  const isOn = {
    foulsLose: conditions.foulsLose && conditions.rule === 'renju',
    hasOwnTime: conditions.hasOwnTime,
  }
  /** @param {keyof typeof isOn} name */
  const toggle = (name) => ({
    name,
    label: said.switches[name][0],
    line: said.switches[name][1],
    isOn: isOn[name],
  })
  /** @param {'minutes' | 'increment'} name */
  const field = (name) => {
    const [least, most] = [Math.min(...ALLOWED[name]), Math.max(...ALLOWED[name])]
    return { name, label: said.fields[name], text: String(conditions[name]), least, most }
  }
  return {
    protocols: ALLOWED.protocol.map((value) => ({
      id: `protocol-${value || 'none'}`,
      value,
      name: value ? game.protocols[value] : said.none,
      line: said.lines[value || 'none'],
      isChosen: value === conditions.protocol,
    })),
    switches: hasClock ? [toggle('foulsLose'), toggle('hasOwnTime')] : [toggle('foulsLose')],
    fields: hasClock && conditions.hasOwnTime ? [field('minutes'), field('increment')] : [],
  }
}

module.exports = { conditionsText, gameOptions, tournamentForm, tournamentText, withEffects }
