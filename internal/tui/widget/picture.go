package widget

import (
	"image"
	"slices"
	"strings"

	"dominoes/internal/text/styled"

	"github.com/charmbracelet/x/ansi"
)

// The room for a picture beside a menu's labels.
const (
	pictureLabels = 20 // columns
	pictureRows   = 22 // at most
)

// illustrate returns the picture of the item under the cursor, if it has one that fits
// beside the labels in an area. The picture takes the place of the items' values, so
// the item then begins what it is about with its own.
func illustrate(items []Item, it Item, area image.Rectangle) (picture []string, _ []Item, _ Item) {
	if it.Picture != nil {
		picture = it.Picture(area.Dx()-pictureLabels, min(area.Dy()-aboutRows-1, pictureRows))
	}
	if picture == nil {
		return nil, items, it
	}
	items = slices.Clone(items)
	for i := range items {
		items[i].Value = ""
	}
	if it.About = it.Value + " " + it.About; styled.Width("> "+it.Label+" ") >= pictureLabels {
		it.About = it.Label + ": " + it.About // Its row has no room for all of it.
	}
	return picture, items, it
}

// beside puts a picture to the right of painted labels.
func (w *Window) beside(labels, picture []string) []string {
	rows := make([]string, max(len(labels), len(picture)))
	copy(rows, labels)
	for i, row := range picture {
		gap := strings.Repeat(" ", max(pictureLabels-ansi.StringWidth(rows[i]), 0))
		rows[i] += w.Theme.Paint(styled.Text(styled.Normal, gap)) + row
	}
	return rows
}
