// <ui-status title="…" detail="…" notice="{{notice}}">: what is happening on the board, said beside it.
Component({
  properties: {
    title: String,
    detail: String,
    /** Why a touch was refused. It takes the detail's place. */
    notice: String,
    /** 'long' for a title that is a sentence, 'calm', 'good' or 'bad'. */
    kind: String,
  },
})
