package tui

import (
	"regexp"
	"strconv"
	"strings"

	"dominoes/internal/text/styled"
)

// inlineTile finds a tile of a set up to double-nine, written like [6|2].
var inlineTile = regexp.MustCompile(`\[(\d)\|(\d)\]`)

// withTiles returns text in a role, with the tiles in it drawn as tiles.
func withTiles(role styled.Role, text string) styled.Line {
	var line styled.Line
	done := 0
	for _, at := range inlineTile.FindAllStringSubmatchIndex(text, -1) {
		left, _ := strconv.Atoi(text[at[2]:at[3]])
		right, _ := strconv.Atoi(text[at[4]:at[5]])
		line = append(append(line, role.Span(text[done:at[0]])), styled.Halves(left, right)...)
		done = at[1]
	}
	return append(line, role.Span(text[done:]))
}

// spoken styles a lesson's words, in which a new term is written like *this*.
func spoken(role styled.Role, words string) styled.Line {
	var line styled.Line
	for i, part := range strings.Split(words, "*") {
		line = append(line, withTiles([]styled.Role{role, styled.Accent}[i%2], part)...)
	}
	return line
}

// pressSpace asks for Space, to do something.
func pressSpace(to string) styled.Line {
	return styled.Line{styled.Dim.Span("Press "), styled.Accent.Span("Space"), styled.Dim.Span(" " + to + ".")}
}
