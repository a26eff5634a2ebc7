const ZH = {
  board: '五子棋棋盘',
  loading: '棋盘加载中…',
  retry: '重试',
  failed: '棋盘没能加载',
  notBuilt: '还没有构建：请先在项目文件夹里运行 npm run build',
  noWasm: '微信版本太旧，请更新后再试',
}

/** @type {typeof ZH} */
const EN = {
  board: 'Gomoku board',
  loading: 'Loading the board…',
  retry: 'Try again',
  failed: 'The board did not load',
  notBuilt: 'Not built yet: run npm run build in the project folder',
  noWasm: 'This WeChat is too old. Please update it',
}

/** @returns {typeof ZH} in the phone's language */
function boardWords() {
  return /^zh/i.test(wx.getAppBaseInfo().language || 'zh') ? ZH : EN
}

module.exports = { boardWords }
