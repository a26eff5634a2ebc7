// What each sheet shows: the ladder, the three parts of 更多, the openings and the tournament rules.
const { tournamentForm, tournamentText } = require('../../features/play/conditions.js')
const { countGames } = require('../../features/play/scores.js')
const { FACES } = require('../../features/play/talk.js')
const { ALLOWED, SIZES, confirms } = require('../../features/settings.js')
const { words } = require('../../locale/index.js')
const { Openings } = require('../../wuziqi/openings.js')
const { gameText } = require('./display.js')

/** @typedef {import('../../features/play/play.js').Play} Play */
/** @typedef {import('../../features/settings.js').Choices} Choices */
/** @typedef {import('../../features/settings.js').NewGame} NewGame */
/** @typedef {{ play: Play, choices: Choices }} Subject */
/** @typedef {'ladder' | 'game' | 'setup' | 'preferences' | 'grades' | 'openings' | 'tournament'} SheetName */
/** @typedef {keyof ReturnType<typeof words>['sheets']['foot']} FootButton */

// An opening whose chances are this near to even is called level.
const LEVEL = 0.05

/**
 * A row of buttons, one for each value of a setting.
 * @template {keyof ReturnType<typeof words>['sheets']['titles']} Name
 * @param {Choices} choices
 * @param {Name} name
 * @param {(value: Choices[Name]) => string} label
 * @param {{ note?: string, values?: Choices[Name][] }} [extras]
 */
function row(choices, name, label, { note = '', values = ALLOWED[name] } = {}) {
  const options = values.map((value) => ({ value, label: label(value), isChosen: value === choices[name] }))
  return { name, title: words().sheets.titles[name], note, options }
}

/** @param {Subject} subject */
function ladder({ play, choices }) {
  const [said, record, even] = [words().sheets, play.record(), play.record(true)]
  const next = play.nextGrade()
  const rungs = ALLOWED.grade.map((grade) => ({
    grade,
    face: FACES[grade - 1],
    isNext: grade === next && even[grade].near === 0,
    isClimbed: grade < next || even[grade].near > 0,
    name: words().game.grades[grade - 1],
    line: said.grades[grade - 1],
    record: countGames([record[grade]]) > 0 ? said.record(record[grade]) : '',
    isBeaten: even[grade].near > 0,
    isChosen: choices.opponent === 'computer' && grade === choices.grade,
  }))
  return { rungs, climbed: said.climbed(rungs.filter(({ isBeaten }) => isBeaten).length, rungs.length) }
}

/** @param {Subject} subject */
function thisGame({ play, choices }) {
  const [{ game }, isShared] = [play.match, !play.match.side()]
  const [said, standing, { turn, moveCount, rule, protocol }] = [
    words().sheets,
    play.local.standing(),
    game.info(),
  ]
  const isOn = turn !== null && moveCount > 0
  /** @param {'near' | 'far'} player */
  const resign = (player) => ({
    id: player === 'near' ? 'resign' : 'resign-far',
    player,
    label: isShared ? said.resignFor(words().game.pieces[standing[player].colour]) : said.resign,
    isOn: isOn && standing[player].canResign,
  })
  const own = isShared ? 'faceToFace' : 'talk'
  const draw = { id: 'draw', label: said.draw, isOn }
  return {
    about: {
      title: gameText(game),
      rule: words().game.ruleLines[rule],
      protocol: protocol ? words().tournament.lines[protocol] : '',
    },
    pass: rule === 'renju' && { label: words().steps.pass, isOn: play.match.allows('pass') },
    endings: isShared ? [resign('near'), resign('far'), draw] : [resign('near')],
    switches: [{ name: own, label: said[own], isOn: choices[own] }],
    clearScore: said.clearScore,
  }
}

/** @param {Subject} subject */
function setup({ choices }) {
  const [said, { rules, ruleLines, grades }] = [words().sheets, words().game]
  const { opponent, grade, handicap, rule, size, opening, protocol, hasOwnTime } = choices
  const computer = `${words().play.computer(grades[grade - 1])} ›`
  const named = opening !== null && Openings.all(size)[opening]
  const rows = [
    row(choices, 'opponent', (kind) => (kind === 'person' ? said.person : computer)),
    opponent === 'computer' &&
      row(choices, 'colour', (colour) =>
        protocol ? said.seats[colour] : said.colours[colour](words().game.pieces[colour]),
      ),
    row(choices, 'handicap', said.stones, { note: handicap ? said.handicapFor[opponent] : '' }),
    row(choices, 'rule', (each) => rules[each], { note: ruleLines[rule] }),
    row(choices, 'size', (lines) => `${lines}×${lines}`, { values: SIZES }),
    row(Object.assign({}, choices, hasOwnTime && { limit: null }), 'limit', (limit) => said.limits[limit]),
  ]
  return {
    rows: rows.filter(Boolean),
    links: [
      {
        id: 'openings',
        title: said.titles.opening,
        label: named ? words().game.opening(named) : said.anyOpening,
      },
      {
        id: 'tournament',
        title: words().tournament.title,
        label: tournamentText(choices) || words().tournament.none,
      },
    ],
  }
}

/** @param {Subject} subject */
function preferences({ play, choices }) {
  const said = words().sheets
  /** @type {Record<string, unknown>} */
  const states = Object.assign({}, choices, { confirm: confirms(choices, play.match.game.info().size) })
  return {
    hasCheck: true,
    rows: [row(choices, 'theme', (theme) => said.themes[theme])],
    switches: Object.entries(said.switches).map(([name, label]) => ({ name, label, isOn: states[name] })),
  }
}

/** @param {Subject} subject */
function openings({ choices: { size, opening } }) {
  const { direct, indirect, about, level, better } = words().sheets.openings
  const all = Openings.all(size).map((named, index) => ({
    index,
    label: words().game.opening(named),
    isChosen: index === opening,
    isDirect: named.direct,
    chance: Math.round(100 * named.chance),
    standing:
      Math.abs(named.chance - 0.5) < LEVEL
        ? level
        : better(words().game.pieces[named.chance > 0.5 ? 'black' : 'white']),
    stones: named.moves.map(({ col, row }, move) => ({
      colour: move === 1 ? 'white' : 'black',
      right: col - named.moves[0].col,
      down: row - named.moves[0].row,
    })),
  }))
  return {
    estimates: about(words().game.pieces.black),
    groups: [
      { title: direct, openings: all.filter(({ isDirect }) => isDirect) },
      { title: indirect, openings: all.filter(({ isDirect }) => !isDirect) },
    ],
  }
}

/** @param {Subject} subject */
const tournament = ({ choices }) => ({ tournament: tournamentForm(choices, true) })

const CONTENTS = { ladder, grades: ladder, game: thisGame, setup, preferences, openings, tournament }

/**
 * @param {Play} play
 * @param {SheetName} name
 * @param {Partial<NewGame>} draft
 * @returns {FootButton[]}
 */
function footButtons(play, name, draft) {
  if (name === 'ladder') return play.match.side() ? ['cancel', 'two-people'] : ['cancel']
  if (name === 'grades') return ['back']
  if (name === 'tournament') return Object.keys(draft).length > 0 ? ['back', 'start'] : ['back']
  if (name === 'openings') return ['back', 'no-opening']
  return Object.keys(draft).length > 0 ? ['cancel', 'start'] : ['done']
}

/**
 * @param {Play} play
 * @param {SheetName} name
 * @param {Partial<NewGame>} draft what has been chosen for a game that has not begun
 */
function sheet(play, name, draft) {
  const { labels, tabs, foot } = words().sheets
  const choices = Object.assign(play.host.settings.all(), draft)
  const outline = {
    name,
    labels,
    tabs: name in tabs ? Object.entries(tabs).map(([id, label]) => ({ id, label })) : [],
    foot: footButtons(play, name, draft).map((id) => ({
      id,
      label: foot[id],
      isMain: id === 'start' || id === 'done',
    })),
  }
  return Object.assign(outline, CONTENTS[name]({ play, choices }))
}

module.exports = { sheet }
