package present

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"dominoes/internal/coach/tracker"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// Holders lists each unseen tile under whoever is likeliest to have it, with the chance.
// Where that is too tall it says less of the hands, and may still need scrolling.
//
//	Noor      5 tiles, about 31 pips, no 3 or 4
//	          sure: 6-6 6-5  80%: 2-1  60%: 5-1 5-0
//	boneyard  3 tiles, about 17 pips
//	          sure: 4-3 3-3
//	toss-up   Noor or boneyard 50%: 2-2 1-0
func Holders(t tracker.Tracker, cast words.Cast, width, height int) Panel {
	cast = words.SpeakingTo(cast.You, cast)
	entries := append(holderEntries(t, cast), tossUps(t, cast))
	lines := layOut(entries, width, false)
	if len(lines) > height {
		lines = layOut(entries, width, true)
	}
	return Panel{unseenTitle(t) + ": who is likeliest to have each", lines}
}

func unseenTitle(t tracker.Tracker) string {
	return words.Count(t.Unseen.Len(), "tile") + " unseen, " + words.Count(t.Pips, "pip")
}

// An entry is what the tracker says of one holder.
type entry struct {
	name         string
	about, brief string // the hand as a whole, and what must be said of it
	groups       []group
}

// A group is some tiles with one chance.
type group struct {
	label string
	tiles []rules.Tile
}

func (e *entry) add(label string, tile rules.Tile) {
	i := slices.IndexFunc(e.groups, func(g group) bool { return g.label == label })
	if i < 0 {
		i, e.groups = len(e.groups), append(e.groups, group{label: label})
	}
	e.groups[i].tiles = append(e.groups[i].tiles, tile)
	slices.SortFunc(e.groups[i].tiles, func(a, b rules.Tile) int { return int(b) - int(a) })
}

func holderEntries(t tracker.Tracker, cast words.Cast) (entries []entry) {
	for _, h := range t.Holders {
		e, about := entry{name: holderName(t, h.Seat, cast)}, ""
		sure := 0
		for _, g := range t.Guesses {
			if len(g.Holders) == 1 && g.Holders[0] == h.Seat {
				if e.add(chanceOf(g), g.Tile); g.Chance == 1 {
					sure++
				}
			}
		}
		if sure < h.Tiles {
			about = "about "
		}
		e.about = words.Count(h.Tiles, "tile") + ", " + about + words.Count(int(math.Round(h.Pips)), "pip")
		if h.Lacks != 0 {
			e.brief = "no " + h.Lacks.String()
			e.about += ", " + e.brief
		}
		entries = append(entries, e)
	}
	return entries
}

// tossUps gathers the tiles that are as likely in one place as another.
func tossUps(t tracker.Tracker, cast words.Cast) entry {
	const worthNaming = 0.38 // Less leaves a fair chance for someone else.
	e := entry{name: "toss-up"}
	for _, g := range t.Guesses {
		switch seats := slices.Sorted(slices.Values(g.Holders)); {
		case len(seats) == 2 && g.Chance >= worthNaming:
			e.add(fmt.Sprintf("%s or %s %s", holderName(t, seats[1], cast), holderName(t, seats[0], cast), chanceOf(g)), g.Tile)
		case len(seats) > 1:
			e.add(chanceOf(g)+" each", g.Tile)
		}
	}
	return e
}

func holderName(t tracker.Tracker, seat rules.Seat, cast words.Cast) string {
	switch {
	case seat != tracker.Boneyard:
		return cast.Name(seat)
	case t.Options.Has(rules.TraitRefill):
		return "stock"
	default:
		return "boneyard"
	}
}

// chanceOf gives a chance no more finely than it is known.
func chanceOf(g tracker.Guess) string {
	if g.Chance == 1 {
		return "sure"
	}
	return fmt.Sprintf("%.0f%%", 5*math.Round(20*g.Chance))
}

// layOut puts the names in a column, with the rest wrapped beside them. A label stays with
// its first tile.
func layOut(entries []entry, width int, briefly bool) (lines []styled.Line) {
	entries = slices.DeleteFunc(slices.Clone(entries), func(e entry) bool {
		return e.groups == nil && e.brief == "" && (briefly || e.about == "")
	})
	column := 0
	for _, e := range entries {
		column = max(column, styled.Width(e.name)+1)
	}
	for _, e := range entries {
		rows := []styled.Line{styled.Text(styled.Strong, styled.Fit(e.name, column))}
		newRow := func() { rows = append(rows, styled.Text(styled.Normal, strings.Repeat(" ", column))) }
		put := func(gap string, item ...styled.Span) {
			if used := rows[len(rows)-1].Width(); used == column {
				gap = " "
			} else if used+len(gap)+styled.Line(item).Width() > width {
				newRow()
				gap = " "
			}
			rows[len(rows)-1] = slices.Concat(rows[len(rows)-1], styled.Text(styled.Normal, gap), item)
		}
		about := e.about
		if briefly {
			about = e.brief
		}
		for word := range strings.FieldsSeq(about) {
			put(" ", styled.Dim.Span(word))
		}
		if !briefly && about != "" && e.groups != nil {
			newRow()
		}
		for _, g := range e.groups {
			put("  ", styled.Accent.Span(g.label+":"), styled.Normal.Span(" "+g.tiles[0].String()))
			for _, tile := range g.tiles[1:] {
				put(" ", styled.Normal.Span(tile.String()))
			}
		}
		lines = append(lines, rows...)
	}
	return lines
}
