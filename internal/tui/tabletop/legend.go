package tabletop

import (
	"slices"

	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
	"dominoes/rules"
)

// A mark is a sign on the table, and what it means.
type mark struct {
	role    styled.Role
	sign    string
	meaning string
}

var (
	anyMarks = []mark{
		{styled.Good, "★", "A lesson or a tip points at this. The tile is blue too."},
		{styled.Title, "▶", "It is this player's turn."},
		{styled.Title, "★ Ada", "Ada has won the match."},
	}
	handMarks = []mark{
		{styled.Title, "▲", "The cursor, under a tile that you may play. Three of them: it is picked up, and the arrows choose its place."},
		{styled.Dim, "△", "The cursor, under a tile that fits nowhere."},
		{styled.Good, "^", "You may play this tile too. Those that fit nowhere are dull."},
		{styled.Accent, "new", "You have just drawn this tile."},
		{styled.Strong, "• Ada", "Ada laid the last tile. Those laid since your turn stand out."},
	}
	placeMark  = mark{styled.Selected, "(1)", "A place for the chosen tile. Press that key to play it there."}
	foldMark   = mark{styled.Dim, "+4", "Four tiles are folded away here. Press z to see them."}
	shapeMarks = map[rules.Shape][]mark{
		rules.ShapeLayout: {
			{styled.Title, "‹4›", "An open end: a tile with a 4 may go here."},
			{styled.Dim, "·4·", "An end that must wait, until a double has its toes."},
			{styled.Normal, "~4~", "A spinner's tip. It takes a 4, and adds nothing to the count."},
			placeMark, foldMark,
		},
		rules.ShapeTrains: {
			{styled.Title, "‹4›", "This train needs a 4, and may be used now. A bare number: it is closed."},
			{styled.Good, "⚑", "A marker: anyone may play on this train."},
			{styled.Bad, "cover", "This double must be covered first."},
			placeMark, foldMark,
		},
		rules.ShapeTower: {
			{styled.Strong, "↑2", "This cell is 2 high."},
			{styled.Dim, "╱╱", "This cell is cut off: it can never be covered."},
			{styled.Selected, "‹› ↕", "Another place for the chosen tile, across or up and down."},
			{styled.Bad, "✗", "These two cells are level, but no tile in the hand matches them."},
		},
		rules.ShapeGrid: {{styled.Strong, "·", "A tile was taken from here, by the player of this colour."}},
	}
)

// Legend implements [widget.Marked], for the table that was drawn last.
func (s *Surface) Legend(w *widget.Window) widget.Screen {
	marks := anyMarks
	if view := s.film.scene.View; view != nil {
		if marks = slices.Concat(shapeMarks[view.Options().Game().Shape()], marks); view.Options().Has(rules.TraitHands) {
			marks = append(marks, handMarks...)
		}
	}
	return widget.NewPage(w, "The marks on the table", func(width int) (rows []styled.Line) {
		const signs = 8
		for _, m := range marks {
			lead := styled.Line{m.role.Span(m.sign), styled.Normal.Span(styled.Fit("", signs-styled.Width(m.sign)))}
			for _, row := range styled.Wrap(styled.Text(styled.Normal, m.meaning), max(width-signs, 1)) {
				rows = append(rows, append(lead, row...).Cut(width))
				lead = styled.Text(styled.Normal, styled.Fit("", signs))
			}
		}
		return rows
	})
}
