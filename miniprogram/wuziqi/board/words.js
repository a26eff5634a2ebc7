const { STEP_WORDS } = require('../step/words.js')

const ZH = {
  steps: STEP_WORDS.zh,
  board: '五子棋棋盘',
  loading: '棋盘加载中…',
  retry: '重试',
  failed: '棋盘没能加载',
  notBuilt: '还没有构建：请先在项目文件夹里运行 npm run build',
  noWasm: '微信版本太旧，请更新后再试',
  pieces: { black: '黑棋', white: '白棋' },
  // In words, since a screen reader may skip ✕ and ○, or call ✕ "times".
  paperPieces: { black: '叉方', white: '圈方' },
  lastMove: (/** @type {string} */ move) => `最后一手：${move}`,
  backTo: (/** @type {number} */ number, /** @type {string} */ move) => `退回第 ${number} 手：${move}`,
  backToStart: '退回开局',
  wins: (/** @type {string} */ piece) => `${piece}胜利`,
  draw: '和棋',
  point: (/** @type {string} */ name, /** @type {string} */ content) => `${name}，${content}`,
  empty: '空位',
  forbidden: '禁手',
  keys: '方向键移动，回车键落子',
  stop: '。',
}

/** @type {typeof ZH} */
const EN = {
  steps: STEP_WORDS.en,
  board: 'Gomoku board',
  loading: 'Loading the board…',
  retry: 'Try again',
  failed: 'The board did not load',
  notBuilt: 'Not built yet: run npm run build in the project folder',
  noWasm: 'This WeChat is too old. Please update it',
  pieces: { black: 'Black', white: 'White' },
  paperPieces: { black: 'Cross', white: 'Circle' },
  lastMove: (move) => `Last move: ${move}`,
  backTo: (number, move) => `Back to move ${number}: ${move}`,
  backToStart: 'Back to the start',
  wins: (piece) => `${piece} wins`,
  draw: 'Draw',
  point: (name, content) => `${name}, ${content}`,
  empty: 'empty',
  forbidden: 'forbidden',
  keys: 'Arrow keys move, Enter plays',
  stop: '. ',
}

/** @returns {typeof ZH} in the phone's language */
function boardWords() {
  return /^zh/i.test(wx.getAppBaseInfo().language || 'zh') ? ZH : EN
}

module.exports = { boardWords }
