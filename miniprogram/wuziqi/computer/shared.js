// The one Computer of a mini-program. Every board and page shares it, because WeChat allows one worker.
const { failure } = require('../core.js')
const { Computer } = require('./index.js')

let script = ''

const computer = new Computer({
  createWorker: (options) => (script ? wx.createWorker(script, options) : null),
})

/**
 * Lets the shared computer think in a worker.
 * @param {string} path where the mini-program keeps its copy of the package's `worker.js`
 */
function useWorker(path) {
  if (typeof path !== 'string') throw failure('bad-option', "the worker's path must be text")
  // WeChat refuses a leading slash here, although it wants one in other paths.
  script = path.replace(/^\//, '')
}

module.exports = { computer, useWorker }
