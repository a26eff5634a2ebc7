// The app's games with friends.
const { Friends } = require('../controllers/friends.js')
const { clock, random } = require('./clock.js')
const { history, store } = require('./store.js')

module.exports = { friends: new Friends({ store, history, clock, random }) }
