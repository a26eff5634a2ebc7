// The buttons of a step from task.js. The `value` of the event `act` is an action.

// The classic rule: 五手两打.
const USUAL_COUNT = 2

Component({
  properties: { step: Object },
  data: { count: USUAL_COUNT },

  methods: {
    /** @param {WechatMiniprogram.TouchEvent} event */
    onCount(event) {
      const count = this.data.count + event.currentTarget.dataset.by
      if (count >= 1 && count <= this.data.step.counts.labels.length) this.setData({ count })
    },

    /** `tap` lets a page tell a second tap from a first. @param {WechatMiniprogram.TouchEvent} event */
    onAct({ currentTarget, timeStamp: stamp, changedTouches: [touch] = [] }) {
      const { action = { type: 'declare', count: this.data.count }, off } = currentTarget.dataset
      const tap = touch ? { stamp, x: touch.clientX, y: touch.clientY } : { stamp }
      if (!off) this.triggerEvent('act', { value: action, tap })
    },
  },
})
