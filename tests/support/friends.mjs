// A phone that plays friends through the controllers, with no page.
import { fakeStorage, finish, openStore } from './store.mjs'
import { at } from './points.mjs'

const NOBODY = { onMatch() {}, paint() {}, onPlay() {}, onChange() {} }

export function friendPhone(require, storage = fakeStorage(), launch = openStore(require, storage)) {
  const { FriendGame } = require('features/friends/friend-game.js')
  const show = (opening) => {
    phone.open?.close()
    phone.open = new FriendGame(launch.friends, opening, NOBODY)
    phone.open.start()
    phone.verdict = opening.verdict
    return opening.verdict
  }
  const phone = {
    ...launch,
    open: null,
    verdict: null,
    begin: (choices) =>
      show(FriendGame.begin(launch.friends, { side: 'black', size: 15, rule: 'freestyle', ...choices })),
    /** Like the page, it opens the card again once storage has recovered, if that card is still shown. */
    receive(code) {
      const verdict = show(launch.friends.receive(code, () => phone.open === open && phone.receive(code)))
      const { open } = phone
      return verdict
    },
    rematch() {
      const opening = phone.open.rematch()
      return opening && show(opening)
    },
    /** Deletes as the history page does. */
    deleteFiled(names) {
      const { friends, history } = launch
      const { removeGames } = require('features/history/list.js')
      finish(removeGames(history, names, (name) => friends.noteDeleted(name)))
    },
    place(point) {
      const { match, game } = phone.open
      match.hooks().afterTouch(game.play(typeof point === 'string' ? at(point) : point))
    },
    /** A stone goes through the board, and any other action has a button. */
    act(action) {
      const { match, game } = phone.open
      if (action.point) match.hooks().afterTouch(game.act(action))
      else match.choose(action)
    },
    /** Places a stone, and gives the card. */
    move: (point) => (phone.place(point), phone.open.send()),
    games: () => [...finish(launch.friends.list()).games],
    keys: (prefix) => [...storage.data.keys()].filter((key) => key.startsWith(prefix)),
  }
  return phone
}
