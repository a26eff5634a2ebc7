// <ui-face name="…">: a round picture from faces.wxss, as large as the tag. Without a name it is an empty chair.
Component({ properties: { name: String } })
