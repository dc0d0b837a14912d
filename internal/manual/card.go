package manual

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"dominoes/internal/words"
	"dominoes/rules"
)

// cardRows is the height of a screen, less a row for the shell's prompt.
const cardRows = 23

// extras are the labels of a card's last entries, which state no rule, and are left
// off one that would be too tall with them.
var extras = []string{"Words", "Or"}

// fallbackCard is for a game that has no card of its own.
const fallbackCard = "## Deal\n{deal}\n\n## Match\n{match}\n"

// Card returns the rules of a table on one screen, for playing with real tiles. It
// also gives the deal of each of others that differs in no more than that.
func Card(o *rules.Options, others ...*rules.Options) Page {
	tables := []*rules.Options{o}
	for _, other := range others {
		if other.Players() != o.Players() && differsOnlyInDeal(o, other) {
			tables = append(tables, other)
		}
	}
	slices.SortFunc(tables, func(a, b *rules.Options) int { return a.Players() - b.Players() })
	title := fmt.Sprintf("%s for %s players", words.Title(o), sizes(tables))
	return newCard(title, cardSource(o.Game().Name()), cardFacts(tables))
}

// UsualCard returns the card of a game's default rules, or of a preset if that is not
// nil, for any number of players.
func UsualCard(game *rules.Game, preset *rules.Preset) Page {
	tables := defaultTables(game)
	if preset != nil {
		tables = everySize(game, func(players int) (*rules.Options, error) { return presetTable(preset, players) })
	}
	return Card(tables[0], tables...)
}

// BasicsCard returns what all the games share, on one screen.
func BasicsCard() Page { return newCard(Basics().title, cardSource("basics"), nil) }

// cardSource returns the Markdown of a card: that whose first line has a name.
func cardSource(name string) string {
	paths, _ := fs.Glob(files, "cards/*.md") // The pattern is well formed.
	for _, path := range paths {
		source, _ := read(strings.TrimSuffix(path, ".md"))
		if names, body, _ := strings.Cut(source, "\n"); slices.Contains(strings.Fields(names), name) {
			return body
		}
	}
	return fallbackCard
}

// newCard makes an entry of each heading that has words under it.
func newCard(title, source string, known facts) Page {
	card, label := Page{title: title}, ""
	for _, b := range parse(source, known) {
		switch last := len(card.blocks) - 1; {
		case b.kind == heading:
			label = b.text
		case last >= 0 && card.blocks[last].label == label:
			card.blocks[last].text += " " + b.text
		default:
			card.blocks = append(card.blocks, block{kind: entry, label: label, text: b.text})
		}
	}
	for card.isTall() && slices.Contains(extras, card.blocks[len(card.blocks)-1].label) {
		card.blocks = card.blocks[:len(card.blocks)-1]
	}
	return card
}

// isTall reports whether a card is over cardRows, with its title and a blank row.
func (p Page) isTall() bool { return len(p.Lines(maxWidth, true))+2 > cardRows }

func differsOnlyInDeal(a, b *rules.Options) bool {
	return !slices.ContainsFunc(a.Game().Options(), func(option rules.Option) bool {
		name := option.Name()
		return name != rules.OptionSet && name != rules.OptionHand && a.Value(name) != b.Value(name)
	})
}

// cardFacts returns the facts that some tables share, with "varies" for the others,
// and those that only cards ask about.
func cardFacts(tables []*rules.Options) facts {
	o := tables[0]
	known := factsOf(o)
	for _, other := range tables {
		for name, value := range factsOf(other) {
			if known[name] != value {
				known[name] = "varies"
			}
		}
	}
	if !o.Has(rules.TraitDrawing) {
		known["drawable"] = "0"
	}
	known["game"], known["deal"], known["match"] = o.Game().Name(), deals(tables), matchInBrief(o)
	switch preset := words.Preset(o); {
	case preset != nil:
		known["preset"] = preset.Name()
	case words.PlaysBy(o, nil):
		known["preset"] = "default"
	}
	return known
}

// deals says which set each size of table uses, and how many tiles its players take.
func deals(tables []*rules.Options) string {
	var sentences []string
	for _, sameSet := range runs(tables, (*rules.Options).Highest) {
		var hands []string
		for i, sameHand := range runs(sameSet, (*rules.Options).HandSize) {
			switch hand := sameHand[0].HandSize(); {
			case len(sameHand) == len(tables):
				hands = append(hands, fmt.Sprintf("take **%d** each", hand))
			case i == 0 && sentences == nil:
				hands = append(hands, fmt.Sprintf("**%d** each for %s players", hand, sizes(sameHand)))
			default:
				hands = append(hands, fmt.Sprintf("**%d** for %s", hand, sizes(sameHand)))
			}
		}
		sentences = append(sentences, setName(sameSet[0], sentences == nil)+": "+strings.Join(hands, ", ")+".")
	}
	return strings.Join(sentences, " ")
}

// setName names a table's tiles, in full or as one of a list.
func setName(o *rules.Options, inFull bool) string {
	switch top, tiles := o.Highest(), o.Tiles(); {
	case tiles.Without(0).Has(0): // It has a second 0-0.
		return fmt.Sprintf("Two double-%d sets (%d tiles)", top, tiles.Len())
	case inFull:
		return fmt.Sprintf("Double-%d set (%d tiles)", top, tiles.Len())
	default:
		return fmt.Sprintf("Double-%d (%d)", top, tiles.Len())
	}
}

// runs groups the neighbours among some tables that share a figure.
func runs(tables []*rules.Options, figure func(*rules.Options) int) (groups [][]*rules.Options) {
	for i, o := range tables {
		if i == 0 || figure(o) != figure(tables[i-1]) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], o)
	}
	return groups
}

// sizes gives the numbers of players of some tables in order, like "3" or "2-4".
func sizes(tables []*rules.Options) string {
	if len(tables) == 1 {
		return fmt.Sprint(tables[0].Players())
	}
	return fmt.Sprintf("%d-%d", tables[0].Players(), tables[len(tables)-1].Players())
}

// matchInBrief is like ending, in words that hold for any set.
func matchInBrief(o *rules.Options) string {
	limit := o.Value(rules.OptionRounds)
	switch best := bestTotal(o); {
	case o.LastRound() == 1:
		return fmt.Sprintf("Play **1 round**. The **%s** total wins.", best)
	case o.Target() == 0 && limit == "0":
		return fmt.Sprintf("Stop after the 0-0 round. The **%s** total wins.", best)
	case o.Target() == 0:
		return fmt.Sprintf("Stop after round **%s**, or the 0-0 round. The **%s** total wins.", limit, best)
	case o.Target() == 1 && o.Has(rules.TraitRoundsWon) && limit == "0":
		return "The first round won takes the match."
	case limit == "0":
		return fmt.Sprintf("Play until a round leaves someone with a total of **%d** or more. The **%s** wins; if that is a tie, play another round.",
			o.Target(), best)
	default:
		return fmt.Sprintf("Stop after round **%s**, or one that ends with a total of **%d** or more and no tie. The **%s** wins.",
			limit, o.Target(), best)
	}
}
