const { pick } = require('../../services/language.js')

const zh = {
  title: '重下',
  labels: { hint: '提示', restart: '再试一次', leave: '回到复盘' },
  /** @type {(side: string) => string} */
  turn: (side) => `轮到${side}`,
  line: '看后续',
  thinking: '电脑思考中…',
  seekingHint: '正在想提示…',
  /** @type {(move: number, grade: string | null) => string} */
  about: (move, grade) => `从第 ${move} 手重下，${grade ? `对手是电脑 · ${grade}` : '两个人下'}，不计输赢`,
  gone: '这局打不开，请返回后再点“复盘”',
}

/** @type {typeof zh} */
const en = {
  title: 'Try again',
  labels: { hint: 'Hint', restart: 'Start over', leave: 'Back to review' },
  turn: (side) => `${side} to move`,
  line: 'The line',
  thinking: 'The computer is thinking…',
  seekingHint: 'Looking for a hint…',
  about: (move, grade) =>
    `From move ${move}, ${grade ? `against ${grade}` : 'for two people'}. It is not scored`,
  gone: 'This game cannot be opened. Go back, and tap Review again',
}

module.exports = { retryWords: () => pick({ zh, en }) }
