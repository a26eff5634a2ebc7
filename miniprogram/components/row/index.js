// <ui-row bindopen="…" bindremove="…">: one item of a list. Its slots are `text` and `aside`.
const { relay } = require('../relay.js')

Component({
  options: { multipleSlots: true },
  properties: {
    picture: String,
    /** A name from <ui-face>, or 'nobody'. With a picture, it sits on that picture's corner. */
    face: String,
    /** Shown where there is no picture, on the face if there is one: 'black', 'white' or 'none', and then the look. */
    stone: String,
    /** What its × does, for a screen reader. Without it there is none. */
    removal: String,
  },
  methods: { relay },
})
