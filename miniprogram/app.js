require('./wuziqi/index.js').useWorker('workers/search.js')

App({
  // A mini-program in the background may be ended without warning.
  onHide() {
    require('./services/store.js').store.retry()
  },
})
