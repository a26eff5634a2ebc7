const { load, useWorker } = require('./wuziqi/index.js')

// The module compiles while the first page's scripts load. If this fails, the page tries again and says why.
load().catch(() => {})
useWorker('workers/search.js')

App({
  // A mini-program in the background may be ended without warning.
  onHide() {
    require('./services/store.js').store.retry()
  },
})
