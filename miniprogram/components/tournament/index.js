// <ui-tournament form="…" bindchoose="…">: the form for tournament rules. Its event has a `name` and a `value`.
const { words } = require('../../locale/index.js')
const { tapOf } = require('../../platform/taps.js')

Component({
  properties: {
    /** From `tournamentForm` in features/play/conditions.js. */
    form: Object,
  },
  data: { labels: {}, typed: {} },

  lifetimes: {
    attached() {
      this.setData({ labels: words().tournament.labels })
    },
  },

  methods: {
    /** @param {WechatMiniprogram.TouchEvent} event */
    onChoose(event) {
      const { name, value } = event.currentTarget.dataset
      this.triggerEvent('choose', {
        name,
        value: value || (name === 'protocol' ? null : false),
        tap: tapOf(event),
      })
    },

    /** The field keeps what is typed until it is left, and then shows what counts. @param {WechatMiniprogram.Input} event */
    onType({ currentTarget: { dataset }, detail: { value: text } }) {
      this.setData({ typed: { [dataset.name]: { text } } })
      const typed = parseFloat(text.normalize('NFKC'))
      const value = Math.max(dataset.least, Math.min(Math.round(typed), dataset.most))
      if (!Number.isNaN(value)) this.triggerEvent('choose', { name: dataset.name, value })
    },

    onLeave() {
      this.setData({ typed: {} })
    },
  },
})
