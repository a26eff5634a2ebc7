const { load, useWorker } = require('./wuziqi/index.js')

// The module compiles while the first page's scripts load. If this fails, the page tries again and says why.
load().catch(() => {})
useWorker('workers/search.js')

App({})
