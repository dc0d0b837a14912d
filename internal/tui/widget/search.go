package widget

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/search"

	"dominoes/internal/text"
	"dominoes/internal/text/styled"
)

// A stretch is the bytes from one offset up to another.
type stretch struct{ from, to int }

// A finder looks for some words in the rows of a page. It ignores letter case and
// accents, and finds a phrase that is wrapped over two rows.
type finder struct {
	words   string
	rows    []styled.Line
	offsets []int // where each row would start in the joined text, indent and all
	matches []stretch
	current int
}

// newFinder returns a finder of what was typed, or nil if that is nothing.
func newFinder(typed string) *finder {
	words := strings.Join(strings.Fields(text.Fold(typed)), " ")
	if words == "" {
		return nil
	}
	return &finder{words: words}
}

// scan finds the matches in rows.
func (f *finder) scan(rows []styled.Line) {
	f.rows, f.offsets, f.matches = rows, nil, nil
	var b strings.Builder
	for _, row := range styled.Plain(rows) {
		bare := strings.TrimLeft(row, " ")
		f.offsets = append(f.offsets, b.Len()-(len(row)-len(bare)))
		b.WriteString(bare + " ")
	}
	joined, pattern := b.String(), search.New(language.English, search.Loose).CompileString(f.words)
	for done := 0; ; {
		from, to := pattern.IndexString(joined[done:])
		if from >= to {
			break
		}
		f.matches, done = append(f.matches, stretch{done + from, done + to}), done+to
	}
	f.current = min(f.current, max(len(f.matches)-1, 0))
}

// within returns the part of a match that is in a row, as offsets in that row.
func (f *finder) within(row int, match stretch) (part stretch, ok bool) {
	plain := f.rows[row].String()
	indent := len(plain) - len(strings.TrimLeft(plain, " "))
	part = stretch{max(match.from-f.offsets[row], indent), min(match.to-f.offsets[row], len(strings.TrimRight(plain, " ")))}
	return part, part.from < part.to
}

// row returns the row in which the current match starts, or -1 if there is none.
func (f *finder) row() int {
	if f.matches == nil {
		return -1
	}
	for row := range f.rows {
		if _, ok := f.within(row, f.matches[f.current]); ok {
			return row
		}
	}
	return -1
}

// step goes some matches on or back, round the ends of the page.
func (f *finder) step(by int) { f.current = Cycle(f.current, by, max(len(f.matches), 1)) }

// seek goes to the first match at or below a row, or else to the page's first.
func (f *finder) seek(row int) {
	row = min(row, len(f.offsets)-1)
	f.current = max(slices.IndexFunc(f.matches, func(m stretch) bool { return m.from >= f.offsets[row] }), 0)
}

// marginWidth is the room that marked rows need for their signs.
const marginWidth = 2

// marked returns the rows with the matches highlighted. So that they show without
// colour too, they are in capitals, and have a sign in the margin.
func (f *finder) marked() []styled.Line {
	rows := make([]styled.Line, len(f.rows))
	for i, row := range f.rows {
		sign := styled.Normal.Span("  ")
		for n, match := range slices.Backward(f.matches) { // Capitals may move what follows them.
			part, ok := f.within(i, match)
			switch {
			case !ok:
			case n == f.current:
				row, sign = highlight(row, part, styled.Selected), styled.Accent.Span("> ")
			default:
				if row = highlight(row, part, styled.Accent); sign.Role == styled.Normal {
					sign = styled.Dim.Span("* ")
				}
			}
		}
		rows[i] = append(styled.Line{sign}, row...)
	}
	return rows
}

// highlight puts a part of a line in a role, and in capitals.
func highlight(line styled.Line, part stretch, role styled.Role) (lit styled.Line) {
	for _, span := range line {
		size := len(span.Text)
		if from, to := max(part.from, 0), min(part.to, size); from < to {
			lit = append(lit, span.Role.Span(span.Text[:from]), role.Span(strings.ToUpper(span.Text[from:to])))
			span.Text = span.Text[to:]
		}
		lit, part = append(lit, span), stretch{part.from - size, part.to - size}
	}
	return lit
}

// status says how the search has gone.
func (f *finder) status() styled.Line {
	words := `"` + styled.Shorten(text.Clean(f.words), 40) + `"`
	if f.matches == nil {
		return styled.Text(styled.Bad, "Nothing on this page says "+words+".")
	}
	return styled.Text(styled.Accent, fmt.Sprintf("Found %s: %d of %d.", words, f.current+1, len(f.matches)))
}
