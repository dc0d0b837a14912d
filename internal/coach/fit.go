package coach

import (
	"fmt"
	"math"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"dominoes/internal/words"
)

// The room that the table has for the coach's words at 80 × 24.
const (
	reasonRows    = 2
	reasonColumns = 78
	nameColumns   = 12
)

// fits reports whether a reason fits its rows once it is wrapped.
func fits(reason string) bool {
	rows, used := 1, len("Tip:") // The table puts a label first.
	for word := range strings.FieldsSeq(reason) {
		width := ansi.StringWidth(word)
		if used += 1 + width; used > reasonColumns {
			rows, used = rows+1, width
		}
	}
	return rows <= reasonRows
}

// brief shortens a cast's names, so that they leave room for the facts.
func brief(cast words.Cast) words.Cast {
	names := make([]string, len(cast.Names))
	for i, name := range cast.Names {
		names[i] = ansi.Truncate(name, nameColumns, "…")
	}
	cast.Names = names
	return cast
}

// pad fills text out to a width with spaces.
func pad(text string, width int) string {
	return text + strings.Repeat(" ", max(width-ansi.StringWidth(text), 0))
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
