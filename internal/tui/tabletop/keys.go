package tabletop

import "dominoes/internal/tui/widget"

// The keys that mean the same wherever a table is shown.
var (
	KeyType   = widget.NewKey(":", "type a move", ":").Explained("Type a move as a record spells it: 4-2@6-2, 9-4@m, 2-5@c4d4, b3, draw or pass.")
	KeyRules  = widget.NewKey("r", "rules", "r")
	KeyScores = widget.NewKey("s", "scores", "s")
	KeyPast   = widget.NewKey("p", "past moves", "p")
	KeyTip    = widget.NewKey("t", "tip", "t").Explained("Suggests a move and says why. A second press ranks the others.")
	KeyOut    = widget.NewKey("w", "what's out", "w").Explained("The tiles that you have not seen, and who is likeliest to have each. Again lists them by number.")
	KeyUndo   = widget.NewKey("u", "undo", "u")
	KeyRedo   = widget.NewKey("U", "redo", "U")

	keyFlip   = widget.NewKey("f", "flip", "f")
	keyUnfold = widget.NewKey("z", "unfold", "z").Explained("Shows every tile on the table, and lets the arrow keys scroll.")
)
