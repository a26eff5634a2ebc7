// <ui-seat seat="…">: one player, with their picture, colour, score and clock. Its slot follows them.
Component({
  properties: {
    /**
     * It has a `name`, a `colour` and a `theme`. It may have a `face` from <ui-face> or an empty one, a `note`, a
     * `clock` with its `clockLabel`, a `presence`, and `isActive`, `isHurried`, `isThinking`, `isTurned` and `hasMedal`.
     * `spoken` describes the picture. In a window too low for the page's bubble, `speech` takes the name's place.
     */
    seat: Object,
  },
})
