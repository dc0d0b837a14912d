package present

import (
	"fmt"

	"dominoes/internal/stats"
	"dominoes/internal/text/styled"
)

// mostTallied is how many players an evening's line names, unless more have won.
const mostTallied = 5

// Evening gives an evening's tally, like "Wins tonight, in 3 matches: Ada 2, Noor 1",
// or nil while there has been just one match.
func Evening(e stats.Evening) styled.Line {
	if e.Matches < 2 {
		return nil
	}
	when := "tonight"
	if hour := e.Ended.Hour(); 5 <= hour && hour < 17 {
		when = "today"
	}
	line := styled.Text(styled.Normal, fmt.Sprintf("Wins %s, in %d matches:", when, e.Matches))
	for i, p := range e.Players {
		if p.Wins == 0 && len(e.Players) > mostTallied {
			break
		}
		if i > 0 {
			line = append(line, styled.Normal.Span(","))
		}
		line = append(line, styled.Strong.Span(" "+p.Name), styled.Accent.Span(fmt.Sprint(" ", p.Wins)))
	}
	return line
}
