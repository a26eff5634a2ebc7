// The computer's thread. The build copies the package's worker script into this folder.
require('./wuziqi/worker.js')
