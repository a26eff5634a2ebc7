// <ui-versus versus="…">: who played a game, and who won.
Component({
  properties: {
    /** From pages/kit/versus.js. */
    versus: Object,
    /** Without the players' pictures. */
    brief: Boolean,
  },
})
