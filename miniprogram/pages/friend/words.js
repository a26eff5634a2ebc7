const { pick } = require('../../services/language.js')

const zh = {
  title: '和好友下',
  labels: {
    how: '你落一子，把卡片发给好友；好友落一子，再发回来。不用同时在线。',
    start: '开始新的一局',
    paste: '粘贴好友发来的口令',
    games: '进行中的对局',
    remove: '删除',
    finished: '最近下完',
    failing: '存储出了故障，暂时读不到对局。',
  },
  groups: { colour: '谁先下', size: '棋盘大小', rule: '规则' },
  colours: { black: '我先下', white: '好友先下' },
  states: {
    yours: '轮到你了',
    unsent: '还没发给好友',
    waiting: '等好友落子',
    asked: '请确认你执哪一方',
    unreadable: '无法读取',
  },
  remove: { title: '删除这局？', content: '删除后，点开好友发来的卡片仍可以接着下。' },
}

/** @type {typeof zh} */
const en = {
  title: 'Play a friend',
  labels: {
    how: 'Make a move and send the card. Your friend moves and sends one back, whenever suits them.',
    start: 'Start a new game',
    paste: 'Paste a code from a friend',
    games: 'Games under way',
    remove: 'Delete',
    finished: 'Lately finished',
    failing: 'Storage is failing, so the games cannot be read just now.',
  },
  groups: { colour: 'Who starts', size: 'Board size', rule: 'Rule' },
  colours: { black: 'I start', white: 'My friend starts' },
  states: {
    yours: 'Your turn',
    unsent: 'Not sent yet',
    waiting: 'Waiting for your friend',
    asked: 'Which side?',
    unreadable: 'Cannot be read',
  },
  remove: { title: 'Delete this game?', content: 'Opening a card from your friend will bring it back.' },
}

module.exports = { friendWords: () => pick({ zh, en }) }
