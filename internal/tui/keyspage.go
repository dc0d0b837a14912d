package tui

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
)

// A keysPage lists every key of the screen under it. Choosing one presses it, so
// the mouse can reach the keys that the help bar has no room for.
type keysPage struct{ *menu }

// explanations say more about a key than the help bar can.
var explanations = map[string]string{
	keyEnter.Help().Key:     "Enter takes what is highlighted. At the table it is the key that makes moves.",
	keySpace.Help().Key:     "Space goes on, and never makes a move.",
	keysAcross.Help().Key:   "The arrow keys choose. So do h, j, k and l, Tab, and the mouse.",
	keyType.Help().Key:      "Type a move as a record spells it: 4-2@6-2, 9-4@m, 2-5@c4d4, b3, draw or pass.",
	keyOrder.Help().Key:     "Each press sorts your hand another way.",
	keyTileLeft.Help().Key:  "Moves the tile under the cursor within your hand. The < key does the same.",
	keyTileRight.Help().Key: "Moves the tile under the cursor within your hand. The > key does the same.",
	keyUnfold.Help().Key:    "Shows every tile on the table, and lets the arrow keys scroll.",
	keySkip.Help().Key:      "Makes everyone's forced moves, and stops at the first real choice.",
	keyTip.Help().Key:       "Suggests a move and says why. A second press ranks the others.",
	keyOut.Help().Key:       "The tiles that you have not seen, and the numbers that each player lacks.",
	keyQuit.Help().Key:      "A match is saved after every move, so you can leave at any time.",
}

func newKeysPage(a *app) *keysPage {
	keys := a.top().keys()
	if _, ok := a.top().(quitter); ok && !slices.ContainsFunc(keys, func(b key.Binding) bool { return key.Matches(keyOf(keyQuit), b) }) {
		keys = append(keys, keyQuit)
	}
	items := make([]item, len(keys))
	for i, b := range keys {
		items[i] = item{
			label: b.Help().Key, value: b.Help().Desc, about: explanations[b.Help().Key], verb: "press it",
			choose: func() tea.Cmd { return tea.Batch(a.pop(), a.press(keyOf(b))) },
		}
	}
	return &keysPage{newMenu(a, "Keys", func() []item { return items })}
}
