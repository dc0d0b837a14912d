// Package describe puts a table into lines of text, for plain mode.
package describe

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"dominoes/internal/player"
	"dominoes/internal/present"
	"dominoes/internal/words"
	"dominoes/rules"
)

// Events tells the events of a view's round, but for those already told. Unlike a
// log, it names the tiles that are turned up in Concentration: here that is how
// they are shown.
func Events(cast words.Cast, view *rules.View, told int) []string {
	o, history := view.Options(), view.History()
	if !o.Has(rules.TraitPairs) {
		return cast.Events(history[min(told, len(history)):])
	}
	var lines []string
	var up []rules.TurnedUp // in this turn
	for i, event := range history {
		said := cast.Events(history[i : i+1])
		switch e := event.(type) {
		case rules.TurnedUp:
			if up = append(up, e); i == len(history)-1 {
				said = []string{cast.TurnedUp(up, o.PairTotal())}
			}
		case rules.Paired, rules.Missed:
			said, up = []string{cast.TurnedUp(up, o.PairTotal())}, nil
		}
		if i >= told {
			lines = append(lines, said...)
		}
	}
	return lines
}

// BareEvents is like [Events], but leaves what a face-up tile needs for a learner to work out.
func BareEvents(cast words.Cast, view *rules.View, told int) []string {
	lines, history := Events(cast, view, told), view.History()
	if len(lines) == 0 {
		return nil
	}
	if up, waits := history[len(history)-1].(rules.TurnedUp); waits {
		lines[len(lines)-1] = fmt.Sprintf("Face up: %s on %s.", up.Tile, up.Cell)
	}
	return lines
}

// Sides says who are partners, and what totals a match began with.
func Sides(view *rules.View, cast words.Cast) (lines []string) {
	var sides, starts []string
	before := present.NewScoreSheet(view, cast).Before()
	for _, side := range words.Sides(view.Options()) {
		names, begin := cast.Name(side[0]), "begins"
		if len(side) > 1 {
			names, begin = names+" and "+cast.Name(side[1]), "begin"
		} else if names == "You" {
			begin = "begin"
		}
		if sides = append(sides, names); before[side[0]] > 0 {
			starts = append(starts, fmt.Sprintf("%s %s on %d", names, begin, before[side[0]]))
		}
	}
	if view.Options().Teams() {
		lines = append(lines, "Partners: "+strings.Join(sides, " against ")+".")
	}
	if starts != nil {
		lines = append(lines, "Head start: "+strings.Join(starts, "; ")+".")
	}
	return lines
}

// Table says what is on the table, and how everyone stands.
func Table(view *rules.View, cast words.Cast) []string {
	var standings []string
	for seat := range view.Options().Seats() {
		standings = append(standings, fmt.Sprintf("%s %s, %s", cast.Name(seat),
			words.Count(view.Total(seat), "point"), words.Count(view.Held(seat), "tile")))
	}
	lines := []string{strings.Join(standings, "; ") + "."}
	if view.Drawable() > 0 {
		lines[0] += " " + words.Sentence(words.Undealt(view.Options())+" "+words.Count(view.Boneyard(), "tile"))
	}
	switch view.Options().Game().Shape() {
	case rules.ShapeTrains:
		return append(lines, ofTrains(view, cast)...)
	case rules.ShapeTower:
		return append(lines, ofTower(view.Tower(), true)...)
	case rules.ShapeGrid:
		return lines // The moves list the tiles that are face down.
	default:
		return append(lines, ofLayout(view)...)
	}
}

// BareTable says only what real tiles would show, for a learner to work the rest out.
func BareTable(view *rules.View, cast words.Cast, withEnds bool) []string {
	var standings, laid []string
	for seat := range view.Options().Seats() {
		standing := cast.Name(seat) + " " + words.Count(view.Held(seat), "tile")
		if before := view.Total(seat) - view.Points(seat); before > 0 {
			standing += ", and " + words.Count(before, "point") + " before this round"
		}
		if view.Trains().HasMarker(rules.TrainOf(seat)) {
			standing += ", and a marker"
		}
		standings = append(standings, standing)
	}
	for _, step := range view.Steps() {
		switch m := step.Move; m.Kind() {
		case rules.KindLead:
			laid = append(laid, m.Tile().String())
		case rules.KindJoin:
			laid = append(laid, m.Tile().String()+" against "+m.Onto().String())
		case rules.KindTrain:
			laid = append(laid, m.Tile().String()+" on "+cast.Train(m.Train()))
		}
	}
	lines := []string{strings.Join(standings, "; ") + "."}
	if laid != nil {
		lines = append(lines, "On the table: "+strings.Join(laid, ", ")+".")
	}
	if view.Options().Game().Shape() == rules.ShapeTower {
		return append(lines, ofTower(view.Tower(), false)...)
	}
	if ends := openEnds(view); ends != nil && withEnds && !view.Over() {
		lines = append(lines, "Open ends: "+strings.Join(ends, ", ")+".")
	}
	return lines
}

func openEnds(view *rules.View) (ends []string) {
	for end := range view.Layout().Ends() {
		ends = append(ends, fmt.Sprintf("%d on %s", end.Number, end.Tile))
	}
	return ends
}

func ofLayout(view *rules.View) []string {
	ends := openEnds(view)
	if ends == nil {
		return []string{"The table is empty."}
	}
	lines := []string{"Open ends: " + strings.Join(ends, ", ") + "."}
	if view.Options().Has(rules.TraitCount) {
		lines[0] += " The count is " + words.Ends(words.LastCount(view)) + "."
	}
	if foot, ok := view.Layout().Foot(); ok {
		lines = append(lines, words.Sentence(rules.FootFirst{Foot: foot}.Error()))
	}
	if view.FootStuck() {
		lines = append(lines, "It can never be finished. Type skip to make the forced moves.")
	}
	return lines
}

func ofTrains(view *rules.View, cast words.Cast) []string {
	trains := view.Trains()
	engine, running := trains.Engine()
	if !running {
		return []string{"The table is empty."}
	}
	var all []rules.Train
	for seat := range view.Options().Seats() {
		all = append(all, rules.TrainOf(seat))
	}
	lines := []string{"Engine " + engine.String() + "."}
	for _, train := range append(all, rules.Mexican) {
		line := fmt.Sprintf("%s needs %s", cast.Train(train), words.Number(trains.End(train)))
		if trains.HasMarker(train) {
			line += ", and has a marker"
		}
		lines = append(lines, "  "+line+ofDouble(trains, train)+".")
	}
	return lines
}

// ofDouble says when a train's open double must be covered, if it has one.
func ofDouble(trains *rules.Trains, train rules.Train) string {
	open := trains.OpenDoubles()
	place := slices.Index(open, train)
	switch _, binds := trains.OpenDouble(); {
	case place < 0:
		return ""
	case !binds:
		return "; its double is open, but can wait"
	case len(open) == 1:
		return "; its double must be covered"
	case place == 0:
		return "; its double is the oldest, and must be covered first"
	default:
		return "; its double must be covered after " + words.Count(place, "older one")
	}
}

func ofTower(tower *rules.Tower, cutOff bool) []string {
	rows := make([][]string, rules.TowerSize)
	for c := range tower.Cells() {
		cell := fmt.Sprintf("%s shows %d, %d high", c, tower.Number(c), tower.Height(c))
		if tower.Height(c) == 0 {
			cell = c.String() + " empty"
		} else if cutOff && tower.IsCutOff(c) {
			cell += ", cut off"
		}
		rows[c.Row()] = append(rows[c.Row()], cell)
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = "  " + strings.Join(row, "; ") + "."
	}
	return lines
}

// Result tells the end of a round, after an empty line.
func Result(view *rules.View, cast words.Cast) []string {
	return append([]string{""}, present.NewResult(view, cast).Sentences()...)
}

// Tiles lists tiles as they are typed.
func Tiles(tiles []rules.Tile) string {
	names := make([]string, len(tiles))
	for i, t := range tiles {
		names[i] = t.String()
	}
	return strings.Join(names, " ")
}

var bracketedTile = regexp.MustCompile(`\[(\d+)\|(\d+)\]`)

// Aloud respells a lesson's words for the ear: tiles as they are typed, and no stars.
func Aloud(said string) string {
	if said = strings.ReplaceAll(said, "*", ""); strings.Contains(said, "] + ") || strings.Contains(said, "+ [") {
		return said // In a sum, 5-5 would be heard as a subtraction.
	}
	return bracketedTile.ReplaceAllString(said, "$1-$2")
}

// Moves numbers a viewer's legal moves, with or without what each would do.
func Moves(view *rules.View, cast words.Cast, forecast bool) (lines []string) {
	const mostExplained = 15 // more moves than this are listed several to a line
	legal := view.Legal()
	var items []string
	for i, m := range legal {
		item := fmt.Sprintf("%d) %s", i+1, m)
		if len(legal) > mostExplained || !m.Lays() {
			items = append(items, item)
			continue
		}
		item += ": " + cast.Move(m)
		if effect, _ := cast.Preview(view.Preview(m)); effect != "" && forecast {
			item += "; it " + effect
		}
		lines = append(lines, "  "+item)
	}
	return append(lines, columns(items)...)
}

// columns sets items several to a line.
func columns(items []string) (lines []string) {
	const width = 78
	for _, item := range items {
		if lines == nil || len(lines[len(lines)-1])+2+len(item) > width {
			lines = append(lines, "")
		}
		lines[len(lines)-1] += "  " + item
	}
	return lines
}

// Match names a game and its players, and any rules that are not its usual ones.
func Match(o *rules.Options, seats []player.Seat) []string {
	var players []string
	for _, seat := range seats {
		if level := seat.Level.String(); level != "" {
			seat.Name += " (" + level + " bot)"
		}
		players = append(players, seat.Name)
	}
	lines := []string{fmt.Sprintf("%s, %s. Players: %s.", words.Title(o), words.Goal(o), words.List(players))}
	if changed := words.InForce(o, o.Changed()); changed != nil {
		lines = append(lines, words.Settings(o.Game(), changed))
	}
	return lines
}
