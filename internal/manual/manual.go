// Package manual is the user's manual, as Markdown. The pages of rules are also
// built into the program, which shows them with a match's options in effect.
package manual

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"dominoes/internal/words"
	"dominoes/rules"
)

//go:embed *.md cards
var files embed.FS

// A Page is a page of rules, ready to be laid out.
type Page struct {
	title  string
	blocks []block
}

// newPage reads Markdown whose first line is its title.
func newPage(source string, o *rules.Options) Page {
	title, body, _ := strings.Cut(source, "\n")
	var known facts
	if o != nil {
		known = factsOf(o)
	}
	return Page{strings.TrimPrefix(title, "# "), parse(body, known)}
}

// Basics returns the page of what all the games share.
func Basics() Page {
	source, _ := read("basics")
	return newPage(source, nil)
}

// Rules returns a game's page. With the options of a match it states that
// match's rules, after the page of its preset if it has one, and with nil
// the defaults. A game that has no page of its own gets its pitch and its options.
func Rules(game *rules.Game, o *rules.Options) Page {
	source, ok := read(game.Name())
	if !ok {
		source = fallback(game)
	}
	prose, _, _ := strings.Cut(source, optionsHeading)
	if o == nil {
		return newPage(prose+optionsSection(game, nil), nil)
	}
	if preset, ok := presetOf(o); ok {
		return newPage(withPreset(prose, preset, o)+optionsSection(game, o), o)
	}
	page := newPage(prose+optionsSection(game, o), o)
	return Page{words.Title(o), slices.Insert(page.blocks, 1, block{kind: paragraph, text: thisMatch(o)})}
}

// Title returns the page's title.
func (p Page) Title() string { return p.title }

// read returns a page's Markdown, with the line ends of any checkout made plain.
func read(name string) (source string, ok bool) {
	data, err := files.ReadFile(name + ".md")
	return strings.ReplaceAll(string(data), "\r\n", "\n"), err == nil
}

func fallback(game *rules.Game) string {
	fewest, most := game.Players()
	return fmt.Sprintf("# %s\n\n%s For %d to %d players.\n\n"+
		"This game has no page of rules. The table marks what you may play, and says why when it refuses a move.\n\n",
		game, game.Pitch(), fewest, most)
}
