// Each lesson has its name, and then a text for each of its exercises.
const { pick } = require('../../services/language.js')
const { pieces } = require('../shared/result.js')

const zh = {
  title: '入门课',
  labels: { hint: '提示', restart: '重来', takeBack: '收回这一步' },
  next: { exercise: '下一题', lesson: '下一课', end: '去做残局' },
  finished: '这一课学完了！',
  allFinished: '全部学完了！',
  /** @type {(name: string) => string} */
  done: (name) => `${name}，已学完`,
  /** @type {Record<string, string[]>} */
  lessons: {
    five: [
      '连成五个',
      '横、竖、斜都行，谁先把五个棋子连成一条线，谁就赢。你下黑棋，点一下绿圈。',
      '斜着连也算。找到能连成五个的地方。',
      '中间空了一格也没关系，补上它。',
    ],
    'block-four': [
      '挡住冲四',
      '再下一步就成五的四个子叫“冲四”。白棋冲四了，马上挡在绿圈！',
      '冲四的空位也可能在中间。挡住它。',
      '双方都有四个子，现在轮到你。还需要挡吗？',
    ],
    'open-four': [
      '活四',
      '两头都空着的四个子叫“活四”：挡住一头，还有另一头。做出活四，再连成五个。',
      '下哪一头，四个子的两头才都是空的？',
      '你有两条三个子的线，只有一条能变成活四。',
    ],
    'open-three': [
      '活三',
      '下一步能变成活四的三个子叫“活三”。看到对方的活三，就要紧挨着挡住一头。',
      '斜着的活三最容易看漏。挡住它。',
      '已经被挡住一头的三个子不急，先挡活三。',
    ],
    'split-three': [
      '跳活三',
      '中间空一格的三个子也是活三，补上空位就成了活四。挡在中间或两头都行。',
      '找到白棋的跳活三，挡住它。',
      '这回是你有跳活三。把它变成活四，赢下来。',
    ],
    'double-three': [
      '双活三',
      '一步做出两个活三，对方只挡得住一个。先下绿圈，再把另一个变成活四。',
      '找到两条线交叉的那个点。',
      '白棋下一步就能做出双活三。提前破坏它。',
    ],
    'four-three': [
      '四三',
      '一步同时做出冲四和活三叫“四三”。对方必须挡冲四，你的活三就能变成活四。',
      '白棋有活三，可是你的四三更快。',
    ],
    fours: [
      '连续冲四',
      '每一步都冲四，对方只能跟着挡，有活三也来不及下。从绿圈开始，一直冲到赢。',
      '这次要多冲几步。先想好：每次冲四，给下一步添了哪个子？',
    ],
    counter: [
      '以攻为守',
      '白棋有两个活三，光挡来不及。先用冲四挡住一个，趁白棋应一步，再挡另一个。',
      '哪一步既是冲四，又能挡住一个活三？',
    ],
    fouls: [
      '禁手',
      '“有禁手”的规则里，黑棋不能一步下出六连、两个四或两个活三。避开红叉，正好连成五个。',
      '这回你下白棋，白棋没有禁手。冲四，让黑棋要挡的点正好是三三禁手。',
      '还是白棋。这个禁手点是四四，再用一次。',
    ],
  },
}

/** @type {typeof zh} */
const en = {
  title: 'Lessons',
  labels: { hint: 'Hint', restart: 'Restart', takeBack: 'Take it back' },
  next: { exercise: 'Next', lesson: 'Next lesson', end: 'To the puzzles' },
  finished: 'You have finished this lesson!',
  allFinished: 'You have finished every lesson!',
  done: (name) => `${name}, finished`,
  lessons: {
    five: [
      'Five in a row',
      'Five stones in a line win: across, down or slanting. You are Black. Tap the green ring.',
      'A slanting line counts too. Find the point that makes five.',
      'There may be a gap in the middle. Fill it.',
    ],
    'block-four': [
      'Block a four',
      'A “four” needs one more stone to make five. White has one, so block it on the green ring!',
      'The gap in a four may be in the middle. Block it.',
      'Both sides have a four, and it is your turn. Do you need to block?',
    ],
    'open-four': [
      'The open four',
      'An “open four” is free at both ends, so one block cannot stop it. Make one, and then make five.',
      'Which end leaves your four free on both sides?',
      'You have two lines of three. Only one can become an open four.',
    ],
    'open-three': [
      'The open three',
      'An “open three” can become an open four. When your opponent has one, block one end at once.',
      'A slanting three is easy to miss. Block it.',
      'A three that is blocked at one end can wait. Stop the open one.',
    ],
    'split-three': [
      'The split three',
      'Three stones with a gap can become an open four too. Block in the gap, or at either end.',
      'Find White’s split three, and block it.',
      'Now the split three is yours. Make it an open four, and win.',
    ],
    'double-three': [
      'Double three',
      'Make two open threes with one stone. White can block only one, and the other becomes an open four.',
      'Find the point where your two lines cross.',
      'White is about to make a double three. Spoil it first.',
    ],
    'four-three': [
      'Four-three',
      'Make a four and an open three at once. White must block the four, and your three then wins.',
      'White has an open three, but your four-three is faster.',
    ],
    fours: [
      'Four after four',
      'Each four must be blocked, so White never has time for its three. Begin on the green ring.',
      'This one takes more fours. Each adds a stone that the next one needs.',
    ],
    counter: [
      'Counter-threat',
      'White has two open threes. Block one with a four. White must answer, and you block the other.',
      'Which move makes a four, and also blocks a three?',
    ],
    fouls: [
      'Renju fouls',
      'In renju, Black may not make six, two fours or two open threes. Avoid the crosses: make exactly five.',
      'Now you are White, who has no fouls. Make a four that Black could only block with a double three.',
      'You are White again. This forbidden point is a double four. Use it.',
    ],
  },
}

const lessonWords = () => pick({ zh, en })

/** An exercise's text, with the sides called as on the chosen board. @param {string} key @param {number} index */
const exerciseText = (key, index) =>
  lessonWords()
    .lessons[key][index + 1].replace(/黑棋|Black/g, pieces().black)
    .replace(/白棋|White/g, pieces().white)

module.exports = { exerciseText, lessonWords }
