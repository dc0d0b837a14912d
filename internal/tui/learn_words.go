package tui

import (
	"regexp"
	"strconv"
	"strings"

	"dominoes/internal/render"
)

// inlineTile finds a tile of a set up to double-nine, written like [6|2].
var inlineTile = regexp.MustCompile(`\[(\d)\|(\d)\]`)

// withTiles returns text in a role, with the tiles in it drawn as tiles.
func withTiles(role render.Role, text string) render.Line {
	var line render.Line
	done := 0
	for _, at := range inlineTile.FindAllStringSubmatchIndex(text, -1) {
		left, _ := strconv.Atoi(text[at[2]:at[3]])
		right, _ := strconv.Atoi(text[at[4]:at[5]])
		line = append(append(line, render.Span{Text: text[done:at[0]], Role: role}), render.Halves(left, right)...)
		done = at[1]
	}
	return append(line, render.Span{Text: text[done:], Role: role})
}

// spoken styles a lesson's words, in which a new term is written like *this*.
func spoken(role render.Role, words string) render.Line {
	var line render.Line
	for i, part := range strings.Split(words, "*") {
		line = append(line, withTiles([]render.Role{role, render.Accent}[i%2], part)...)
	}
	return line
}

// pressSpace asks for Space, to do something.
func pressSpace(to string) render.Line {
	return render.Line{{Text: "Press ", Role: render.Dim}, {Text: "Space", Role: render.Accent}, {Text: " " + to + ".", Role: render.Dim}}
}
