// <ui-empty title="…" text="…">: says that a list has nothing in it, or with `refusal` why a page cannot open.
// Its slot is for the one thing to do next.
Component({
  properties: {
    title: String,
    text: String,
    refusal: String,
    /** 'board', 'shelf' or 'notes'. A refusal has its own. */
    picture: { type: String, value: 'board' },
    large: Boolean,
  },
})
