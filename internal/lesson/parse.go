package lesson

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dominoes/internal/coach/idea"
	"dominoes/internal/record"
	"dominoes/rules"
)

// A line is a keyword and its text, which goes on over any indented lines.
type line struct {
	number        int
	keyword, text string
}

func (l line) errorf(format string, args ...any) error {
	return fmt.Errorf("%d: %w", l.number, fmt.Errorf(format, args...))
}

func cutLines(source string) []line {
	var lines []line
	for i, text := range strings.Split(source, "\n") {
		switch trimmed := strings.TrimSpace(text); {
		case trimmed == "" || trimmed[0] == '#':
		case text[0] != trimmed[0] && lines != nil:
			lines[len(lines)-1].text += " " + trimmed
		default:
			keyword, rest, _ := strings.Cut(trimmed, " ")
			lines = append(lines, line{i + 1, keyword, strings.TrimSpace(rest)})
		}
	}
	return lines
}

// cutBefore parts lines before the first that has one of some keywords.
func cutBefore(lines []line, keywords ...string) (head, tail []line) {
	i := slices.IndexFunc(lines, func(l line) bool { return slices.Contains(keywords, l.keyword) })
	if i < 0 {
		return lines, nil
	}
	return lines[:i], lines[i:]
}

var sectionKeywords = []string{"step", "puzzle", "guided"}

// isLabel reports whether a line says what its step is about. It may stand anywhere in it.
func isLabel(l line) bool { return l.keyword == "teaches" || l.keyword == "idea" }

// Parse reads a course's file. Each section is a record and then its words, and
// the lines above the first section begin every record.
func (c *Course) Parse(source string) error {
	shared, lines := cutBefore(cutLines(source), sectionKeywords...)
	for lines != nil {
		head := lines[0]
		var section []line
		section, lines = cutBefore(lines[1:], sectionKeywords...)
		position, script := cutBefore(slices.DeleteFunc(slices.Clone(section), isLabel), "reply", "say", "rule")
		start, err := readRecord(head, slices.Concat(shared, position))
		if err != nil {
			return err
		}
		if head.keyword == "guided" {
			c.Guided, err = parseGuided(start, script)
		} else {
			err = c.addStep(head, start, slices.Concat(script, slices.DeleteFunc(slices.Clone(section), func(l line) bool { return !isLabel(l) })))
		}
		if err != nil {
			return err
		}
	}
	if c.Steps == nil || c.Guided == nil && !c.HowToWin {
		return errors.New("1: a course needs steps, and a guided round")
	}
	return nil
}

func readRecord(head line, lines []line) (*record.Record, error) {
	text := "dominoes 1\n"
	for _, l := range lines {
		text += l.keyword + " " + l.text + "\n"
	}
	r, err := record.Read(strings.NewReader(text))
	if bad, ok := errors.AsType[*record.Error](err); ok {
		if i := bad.Line - 2; 0 <= i && i < len(lines) {
			head = lines[i]
		}
		return nil, head.errorf("%w", bad.Err)
	}
	return r, err
}

func (c *Course) addStep(head line, start *record.Record, script []line) error {
	id, title, ok := strings.Cut(head.text, ": ")
	switch {
	case !ok:
		return head.errorf("write it like %q", head.keyword+" id: Title")
	case id == GuidedID || slices.ContainsFunc(c.Steps, func(s *Step) bool { return s.ID == id }):
		return head.errorf("the id %s is taken", id)
	}
	step := &Step{ID: id, Title: title, puzzle: head.keyword == "puzzle", start: start}
	var replies []string
	for _, l := range script {
		var err error
		switch {
		case isLabel(l):
			err = step.label(l)
		case l.keyword == "reply":
			replies = append(replies, strings.Fields(l.text)...)
		case l.keyword == "say":
			step.beats, replies = append(step.beats, &beat{replies: replies, words: l.text}), nil
		case step.beats == nil || replies != nil:
			err = fmt.Errorf("%s must follow a say line", l.keyword)
		default:
			err = step.beats[len(step.beats)-1].add(l)
		}
		if err != nil {
			return l.errorf("%w", err)
		}
	}
	switch {
	case step.puzzle && !slices.ContainsFunc(step.beats, (*beat).proved):
		return head.errorf("a puzzle has an ahead, a best or an ask line")
	case slices.ContainsFunc(step.beats, func(b *beat) bool { return b.asks() && b.goal != nil }):
		return head.errorf("one say line is followed by both play and ask")
	case step.beats == nil || replies != nil || step.beats[len(step.beats)-1].goal != nil || step.beats[len(step.beats)-1].asks():
		return head.errorf("a step ends with something to say")
	}
	c.Steps = append(c.Steps, step)
	return nil
}

func (s *Step) label(l line) error {
	for name := range strings.FieldsSeq(l.text) {
		if l.keyword == "teaches" {
			s.teaches = append(s.teaches, Topic(name))
			continue
		}
		named, ok := idea.Named(name)
		if !ok {
			return fmt.Errorf("the coach has no idea called %q", name)
		}
		s.Ideas = append(s.Ideas, named)
	}
	return nil
}

// add reads a line that follows the beat's words.
func (b *beat) add(l line) error {
	switch l.keyword {
	case "point":
		for name := range strings.FieldsSeq(l.text) {
			if err := b.marks.add(name); err != nil {
				return err
			}
		}
	case "play":
		b.goal = strings.Fields(l.text)
	case "ahead":
		var err error
		b.ahead, err = strconv.Atoi(l.text)
		return err
	case "screen":
		b.onScreen = l.text
	case "best":
		b.searched = true
	case "ask":
		b.ask.kind, b.ask.about, _ = strings.Cut(l.text, " ")
		if _, ok := kinds[b.ask.kind]; !ok {
			return fmt.Errorf("there is no question called %q", b.ask.kind)
		}
	case "nudge":
		b.nudge = l.text
	case "wrong":
		moves, words, _ := strings.Cut(l.text, ": ")
		fields := strings.Fields(moves)
		if len(fields) == 0 || words == "" {
			return errors.New(`write it like "wrong 5-5: Why."`)
		}
		b.mistakes = append(b.mistakes, mistake{move: fields[0], replies: fields[1:], words: words})
	default:
		return fmt.Errorf("a step has no %q line", l.keyword)
	}
	return nil
}

// add points at a tile, a cell, or a train written like "@m".
func (m *Marks) add(name string) error {
	spelled := name
	if strings.HasPrefix(name, "@") {
		spelled = "0-0" + name // A train has a spelling only within a move.
	}
	switch move, _ := rules.ParseMove(spelled); move.Kind() {
	case rules.KindLead:
		m.Tiles = m.Tiles.With(move.Tile())
	case rules.KindFlip:
		m.Cells = append(m.Cells, move.Cell())
	case rules.KindTrain:
		m.Trains = append(m.Trains, move.Train())
	default:
		return fmt.Errorf("%q is not a tile, a cell or a train", name)
	}
	return nil
}

func parseGuided(start *record.Record, script []line) (*Guided, error) {
	g := &Guided{start: start}
	for _, l := range script {
		topic, words, ok := strings.Cut(l.text, ": ")
		switch {
		case l.keyword == "say":
			g.Opening = l.text
		case l.keyword == "rule" && ok:
			g.captions = append(g.captions, caption{Topic(topic), words})
		default:
			return nil, l.errorf(`a guided round has a say line, and lines like "rule Drew: Words."`)
		}
	}
	return g, nil
}
