require('./wuziqi/index.js').useWorker('workers/search.js')

App({})
