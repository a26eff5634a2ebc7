// Starts a game with a friend, and lists those under way.
const { ask } = require('../../services/dialogs.js')
const friends = require('../../services/friends.js')
const { openPage } = require('../../services/navigation.js')
const { cardPath } = require('../../services/sharing.js')
const { guardedPage } = require('../../services/taps.js')
const { load } = require('../../wuziqi/index.js')
const { pathOfPastedCode } = require('../shared/codes.js')
const { RULES } = require('../shared/options.js')
const { refusalText } = require('../shared/refusals.js')
const { dayText, gameNumber, gameWords, joined } = require('../shared/words.js')
const { friendWords } = require('./words.js')

/** @typedef {WechatMiniprogram.CustomEvent} PageEvent */

const SIZES = [9, 13, 15, 19]

function choices() {
  const [{ groups, colours }, { lines, rules }] = [friendWords(), gameWords()]
  return [
    {
      name: 'colour',
      label: groups.colour,
      options: Object.entries(colours).map(([value, text]) => ({ value, text })),
    },
    { name: 'size', label: groups.size, options: SIZES.map((value) => ({ value, text: lines(value) })) },
    { name: 'rule', label: groups.rule, options: RULES.map((value) => ({ value, text: rules[value] })) },
  ]
}

/**
 * @param {import('../../services/friends.js').Games} Game
 * @param {ReturnType<typeof friends.list>[number]} listed
 */
function rowOf(Game, { name, time, held }) {
  const { states } = friendWords()
  if (!held) return { name, url: '', stone: 'none', title: states.unreadable, detail: '', isUrgent: false }
  return friends.inspect(Game, held.draft || held.code, (game) => {
    const { id, sender, turn } = game.info()
    const settled = turn === sender ? states.yours : turn ? states.waiting : states.over
    return {
      name,
      url: cardPath(held.code),
      stone: sender,
      title: held.draft ? states.unsent : settled,
      detail: joined([gameNumber(id), gameWords().moves(game.moves().length), dayText(time)]),
      isUrgent: Boolean(held.draft) || turn === sender,
    }
  })
}

guardedPage({
  data: {
    chosen: { colour: 'black', size: 15, rule: 'freestyle' },
    rows: /** @type {ReturnType<typeof rowOf>[]} */ ([]),
    failure: '',
  },

  onLoad() {
    const { title, labels } = friendWords()
    wx.setNavigationBarTitle({ title })
    this.setData({ labels, rules: gameWords().ruleLines, choices: choices() })
  },

  onShow() {
    this.refresh()
  },

  refresh() {
    load().then(
      ({ Game }) =>
        this.setData({ rows: friends.list(Game).map((listed) => rowOf(Game, listed)), failure: '' }),
      (error) => this.setData({ failure: refusalText(error) }),
    )
  },

  /** @param {PageEvent} event */
  onChoose({ currentTarget: { dataset } }) {
    this.setData({ [`chosen.${dataset.name}`]: dataset.value })
  },

  onStart() {
    const { colour, size, rule } = this.data.chosen
    openPage(`/pages/card/card?colour=${colour}&size=${size}&rule=${rule}`)
  },

  onPaste() {
    pathOfPastedCode().then(openPage)
  },

  /** @param {PageEvent} event */
  onOpen({ currentTarget: { dataset } }) {
    if (dataset.url) openPage(dataset.url)
  },

  /** @param {PageEvent} event */
  onRemove({ currentTarget: { dataset } }) {
    ask(friendWords().remove).then((agreed) => {
      if (agreed) friends.remove(dataset.name)
      this.refresh()
    })
  },
})
