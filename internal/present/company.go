package present

import (
	"fmt"
	"slices"

	"dominoes/internal/host"
	"dominoes/internal/player"
	"dominoes/internal/store"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// Gathered says in a line what is played at a shared table, and by whom, like
// "Cuban: Ada and Grace, 2 seats free".
func Gathered(table *rules.Table, seats []player.Seat, guests map[rules.Seat]store.Identity) string {
	var names []string
	free := 0
	for seat := range table.Options().Seats() {
		if holder, kept := guests[seat]; kept && holder == "" {
			free++
		} else {
			names = append(names, seats[seat].Name)
		}
	}
	state := fmt.Sprint("round ", table.Round())
	if free > 0 {
		state = words.Count(free, "seat") + " free"
	} else if table.Status() == rules.MatchOver {
		state = "over"
	}
	line := words.Title(table.Options()) + ", " + state
	if names != nil {
		line += ": " + words.List(names)
	}
	return line
}

// Remark returns a line of table talk.
func Remark(r host.Remark) styled.Line {
	if r.Name == "" {
		return styled.Text(styled.Accent, r.Text)
	}
	return styled.Line{styled.Strong.Span(r.Name + ": "), styled.Normal.Span("“" + r.Text + "”")}
}

// Invitation says how to join a table, with each way whole on a line of its own.
func Invitation(i host.Invitation) []styled.Line {
	lines := []styled.Line{{styled.Normal.Span("In a terminal:  "), styled.Title.Span(i.SSH)}}
	if i.Web != "" {
		lines = append(lines, styled.Line{styled.Normal.Span("On a phone:     "), styled.Title.Span(i.Web)})
	}
	return lines
}

// Comeback tells a guest who has no key how to be known again, if there is a command
// for that.
func Comeback(command string) []styled.Line {
	if command == "" {
		return nil
	}
	return []styled.Line{
		styled.Text(styled.Normal, "You have no ssh key. To come back as yourself, keep this, and keep it secret:"),
		styled.Text(styled.Strong, command),
	}
}

// Sitters says who is at each seat of a shared table.
func Sitters(co *host.Company, seats []player.Seat) (lines []styled.Line) {
	for i, sitter := range seats {
		line := styled.Line{styled.Dim.Span(fmt.Sprintf("%2d  ", i+1)), styled.Strong.Span(sitter.Name)}
		switch {
		case co.Seats[i] == host.Free:
			line[1] = styled.Accent.Span("free")
		case co.Seats[i] == host.Away:
			line = append(line, styled.Bad.Span(", away"))
		case !sitter.IsPerson():
			line = append(line, styled.Dim.Span(", "+sitter.Level.String()+" bot"))
		case slices.Contains(co.Yours, rules.Seat(i)):
			line = append(line, styled.Dim.Span(", you"))
		}
		lines = append(lines, line)
	}
	if co.Watchers > 0 {
		lines = append(lines, styled.Text(styled.Dim, fmt.Sprintf("    and %d watching", co.Watchers)))
	}
	return lines
}

// Awaited says whom a shared table is waiting for, and why, or returns "" if that is
// only a player who is thinking.
func Awaited(co *host.Company, turn rules.Seat, cast words.Cast) string {
	var names []string
	for _, seat := range co.Awaited {
		names = append(names, cast.Name(seat))
	}
	switch {
	case names != nil:
		return "Waiting for " + words.List(names) + "."
	case turn == rules.NoSeat || co.Seats[turn] != host.Away:
		return ""
	case co.Deadline.IsZero():
		return cast.Name(turn) + " is away, and the table waits."
	default:
		return cast.Name(turn) + " is away, so a bot will stand in."
	}
}
