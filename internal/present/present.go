// Package present builds what every front end shows, as styled text: tips, the
// tracker, results, score sheets, reviews, saves and statistics. The table paints
// it, and plain mode and the commands print it without its roles. Where columns
// would not read aloud, the same parts also come as sentences.
//
// It starts from a [rules.View] or from findings, so it can show no hidden tile.
package present

import (
	"fmt"
	"math"

	"dominoes/internal/text/styled"
)

// A Panel is a few lines under a title.
type Panel struct {
	Title string
	Lines []styled.Line
}

// textWidth is the room for a line in a window of 80 columns.
const textWidth = 78

// widest returns the width of a column that holds some cells.
func widest(cells ...string) int {
	width := 0
	for _, cell := range cells {
		width = max(width, styled.Width(cell))
	}
	return width
}

// linef formats a line in the normal role.
func linef(format string, args ...any) styled.Line {
	return styled.Text(styled.Normal, fmt.Sprintf(format, args...))
}

// decimal writes an estimate of points as finely as it deserves, like "12.5" or
// "0.25".
func decimal(points float64) string {
	if math.Abs(points) < 1 {
		return fmt.Sprintf("%.2f", math.Round(points*100)/100+0) // Adding 0 drops the sign of -0.
	}
	return fmt.Sprintf("%.1f", points)
}

// signed is like [decimal], with a plus sign on a gain.
func signed(points float64) string {
	if math.Round(points*100) > 0 {
		return "+" + decimal(points)
	}
	return decimal(points)
}
