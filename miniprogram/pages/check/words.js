const { pick } = require('../../services/language.js')

const zh = {
  title: '五子棋自检',
  labels: {
    about: '遇到问题时，请复制这份报告，连同问题一起反馈。报告里没有你的对局或个人信息。',
    again: '再测一次',
    copy: '复制报告',
  },
  names: {
    wasm: 'WebAssembly',
    canvas: '画布',
    worker: '后台线程',
    page: '页面线程',
    storage: '存储',
    sound: '声音',
  },
  loaded: '已加载，胜负判断正确',
  painted: '右边应该有一颗黑子',
  /** @type {(nodes: number) => string} */
  speed: (nodes) => `每秒 ${nodes} 个节点`,
  /** @type {(millis: number, nodes: number, isExperimental: boolean) => string} */
  worker: (millis, nodes, isExperimental) =>
    `启动用了 ${millis} 毫秒，每秒 ${nodes} 个节点（${isExperimental ? '实验' : '普通'}线程）`,
  noWorker: '没有启动，电脑改在页面线程里思考',
  /** @type {(used: number, limit: number) => string} */
  used: (used, limit) => `读写正常，已用 ${used} / ${limit} KB`,
  played: '应该听到五个音。没听到请检查静音开关',
  noCanvas: '找不到画布',
  wrongResult: '没有报错，但结果不对',
  cannotCopy: '无法复制，请截图',
}

/** @typedef {typeof zh} Words */

/** @type {Words} */
const en = {
  title: 'Gomoku self-check',
  labels: {
    about: 'If something is wrong, copy this into your bug report. It holds nothing about you or your games.',
    again: 'Check again',
    copy: 'Copy the report',
  },
  names: {
    wasm: 'WebAssembly',
    canvas: 'Canvas',
    worker: 'Worker',
    page: 'Page thread',
    storage: 'Storage',
    sound: 'Sound',
  },
  loaded: 'It loaded, and judged a game correctly',
  painted: 'You should see a black stone on the right',
  speed: (nodes) => `${nodes} nodes a second`,
  worker: (millis, nodes, isExperimental) =>
    `Started in ${millis} ms; ${nodes} nodes a second (${isExperimental ? 'experimental' : 'plain'} worker)`,
  noWorker: 'It did not start, so the computer thinks on the page thread',
  used: (used, limit) => `It reads and writes; ${used} of ${limit} KB used`,
  played: 'You should hear five notes. If not, check the silent switch',
  noCanvas: 'The canvas was not found',
  wrongResult: 'There was no error, but the result was wrong',
  cannotCopy: 'Cannot copy. Please take a screenshot',
}

const checkWords = () => pick({ zh, en })

module.exports = { checkWords }
