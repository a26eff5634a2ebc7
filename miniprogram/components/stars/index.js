// <ui-stars count="…">: so many of a puzzle's three stars. `--star` is the size of one.
Component({
  properties: {
    count: Number,
    /** For a screen reader. */
    label: String,
    /** They have just been earned, and land one after another. */
    arriving: Boolean,
  },
})
