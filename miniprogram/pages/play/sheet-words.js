// The words of the ladder, and of 更多.
const { pick } = require('../../services/language.js')

/** @typedef {(name: string | number) => string} Phrase */

const zh = {
  labels: { ladder: '选一个对手', check: '手机自检' },
  foot: {
    done: '完成',
    cancel: '取消',
    back: '返回',
    start: '开始新的一局',
    'two-people': '双人对战',
    'no-opening': '不指定开局',
  },
  tabs: { game: '这一局', setup: '新的一局', preferences: '偏好' },
  grades: [
    '只顾自己连子，常常看不见你的活三',
    '会挡直着的活三，跳着的、斜着的常漏',
    '懂得好形，但从不往后想',
    '能想一两步，会做双三，偶尔走神',
    '能想好几步，很少漏看活三',
    '会用连续冲四取胜，几乎不走神',
    '不漏任何活三，有计划地进攻',
    '能算很长的连续进攻',
    '算得又深又准，很少判断失误',
    '全力以赴，用足每一秒',
  ],
  /** @type {(score: { near: number, far: number, draws: number }) => string} */
  record: ({ near, far, draws }) => `${near} 胜 ${far} 负${draws ? ` ${draws} 和` : ''}`,
  resign: '认输',
  resignFor: /** @type {Phrase} */ ((piece) => `${piece}认输`),
  draw: '求和',
  clearScore: '比分清零',
  titles: {
    opponent: '对手',
    colour: '你用',
    handicap: '让子',
    rule: '规则',
    size: '棋盘',
    limit: '限时',
    opening: '开局',
    theme: '样式',
  },
  person: '身边的人',
  /** @type {Record<string, Phrase>} */
  colours: { black: (piece) => `${piece}（先下）`, white: (piece) => `${piece}（后下）` },
  stones: /** @type {Phrase} */ ((count) => (count ? `${count} 子` : '不让')),
  handicapFor: { computer: '你先摆好这几个子再开始', person: '靠近你的一方执黑，先摆好这几个子' },
  /** @type {Record<string, string>} */
  limits: {
    none: '不限',
    'move-15s': '每步\n15 秒',
    'move-60s': '每步\n60 秒',
    'game-5m': '每人\n5 分钟',
    'game-10m': '每人\n10 分钟',
  },
  anyOpening: '不指定',
  openings: { direct: '直止开局', indirect: '斜止开局' },
  themes: { wood: '木棋盘', paper: '方格纸 ✕○' },
  /** @type {Record<string, string>} */
  switches: {
    threats: '标出对方的活三和四（算辅助）',
    confirm: '点两下才落子，防止点错',
    numbers: '棋子上显示第几步',
    animate: '动画',
    sound: '声音',
    vibrate: '落子振动',
  },
}

/** @type {typeof zh} */
const en = {
  labels: { ladder: 'Choose an opponent', check: 'Self-check' },
  foot: {
    done: 'Done',
    cancel: 'Cancel',
    back: 'Back',
    start: 'Start a new game',
    'two-people': 'Two players',
    'no-opening': 'No set opening',
  },
  tabs: { game: 'This game', setup: 'New game', preferences: 'Preferences' },
  grades: [
    'Chases its own line, and misses threes',
    'Misses split and diagonal threes',
    'Knows good shape, but never looks ahead',
    'Finds double threes, and still slips',
    'Looks a few moves ahead',
    'Wins by fours, and hardly ever slips',
    'Misses no three, and plans its attacks',
    'Works out long forcing lines',
    'Reads deeply, and seldom misjudges',
    'The full engine, using all its time',
  ],
  record: ({ near, far, draws }) => `${near} won, ${far} lost${draws ? `, ${draws} drawn` : ''}`,
  resign: 'Resign',
  resignFor: (piece) => `${piece} resigns`,
  draw: 'Agree a draw',
  clearScore: 'Clear the score',
  titles: {
    opponent: 'Against',
    colour: 'You',
    handicap: 'Handicap',
    rule: 'Rules',
    size: 'Board',
    limit: 'Time',
    opening: 'Opening',
    theme: 'Look',
  },
  person: 'Person',
  colours: { black: (piece) => `${piece} (first)`, white: (piece) => `${piece} (second)` },
  stones: (count) => (count ? `+${count}` : 'None'),
  handicapFor: {
    computer: 'You start with these extra stones',
    person: 'The near player is Black, with these extra stones',
  },
  limits: {
    none: 'None',
    'move-15s': '15 s\na move',
    'move-60s': '60 s\na move',
    'game-5m': '5 min\neach',
    'game-10m': '10 min\neach',
  },
  anyOpening: 'Any',
  openings: { direct: 'Direct openings', indirect: 'Indirect openings' },
  themes: { wood: 'Wood', paper: 'Paper ✕○' },
  switches: {
    threats: 'Mark threats (counts as help)',
    confirm: 'Tap twice to place',
    numbers: 'Show move numbers',
    animate: 'Animation',
    sound: 'Sound',
    vibrate: 'Vibration',
  },
}

module.exports = { sheetWords: () => pick({ zh, en }) }
