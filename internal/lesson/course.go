// Package lesson is the walkthrough: courses of small positions in which the
// learner makes the move, and the engine referees. A course is a text file in
// courses/, whose format is in the manual's page on writing. Nothing here knows
// about a screen.
package lesson

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"dominoes/internal/coach/idea"
	"dominoes/internal/record"
	"dominoes/internal/text"
	"dominoes/rules"
)

//go:embed courses/*.lesson
var files embed.FS

// Basics is the name of the course that belongs to no one game.
const Basics = "basics"

// Learner is the seat of the person who is learning.
const Learner rules.Seat = 0

// winSuffix ends the name of a course on how to win.
const winSuffix = "-win"

// A Course teaches one game, how to win at it, what sets a preset apart from its
// game, or the basics.
type Course struct {
	Name     string        // of its file: [Basics], a game's or a preset's name, or one like "draw-win"
	Title    string        // as people write it
	Game     *rules.Game   // nil for the basics
	Preset   *rules.Preset // nil unless it is a preset's
	HowToWin bool          // it is its game's second course
	Steps    []*Step       // its puzzles too
	Guided   *Guided       // the round that ends it; nil if a course on how to win has none
}

// A Step is one position, and what is said and done in it.
type Step struct {
	ID      string // never changes, as progress is stored by it
	Title   string
	Ideas   []idea.Idea // of the coach's, that this is a lesson on
	puzzle  bool
	teaches []Topic
	start   *record.Record
	beats   []*beat
}

// IsPuzzle reports whether the learner must find the answer unaided.
func (s *Step) IsPuzzle() bool { return s.puzzle }

// A beat is one thing said. The learner then plays or answers, or else goes on.
type beat struct {
	replies  []string // moves that are made for others before the words
	words    string
	onScreen string // more words, about keys or the look of the screen
	marks    Marks
	goal     goal // empty if there is nothing to play
	ask      ask  // zero if there is nothing to answer
	ahead    int  // in a puzzle, over how many turns the goal is the best move
	searched bool // in a puzzle, the expert's search finds the goal clearly best
	nudge    string
	mistakes []mistake
}

// An ask is a question as a course writes it.
type ask struct{ kind, about string }

func (b *beat) asks() bool { return b.ask != ask{} }

// proved reports whether the beat has an answer that its writer did not just choose.
func (b *beat) proved() bool { return b.ahead > 0 || b.searched || b.asks() }

// A mistake is a wrong move or answer that a beat has words for.
type mistake struct {
	move    string
	replies []string // that show what a legal one leads to
	words   string
}

// Marks are what a beat points at.
type Marks struct {
	Tiles  rules.TileSet
	Cells  []rules.Cell
	Trains []rules.Train
}

// Courses returns every course: the basics, then those of the games that have one,
// each followed by that on how to win and those of its presets. They never change.
func Courses() ([]*Course, error) { return loadOnce() }

var loadOnce = sync.OnceValues(loadAll)

func loadAll() ([]*Course, error) {
	courses := []*Course{{Name: Basics, Title: "The basics"}}
	for _, game := range rules.Games() {
		courses = append(courses, &Course{Name: game.Name(), Title: game.String(), Game: game},
			&Course{Name: game.Name() + winSuffix, Title: "How to win at " + game.String(), Game: game, HowToWin: true})
		for _, preset := range rules.Presets() {
			if preset.Game() == game {
				courses = append(courses, &Course{Name: preset.Name(), Title: preset.String(), Game: game, Preset: preset})
			}
		}
	}
	courses = slices.DeleteFunc(courses, func(c *Course) bool { return !Exists(c.Name) })
	for _, course := range courses {
		if err := course.load(); err != nil {
			return nil, err
		}
	}
	return courses, nil
}

// ForIdea finds the lesson on an idea: a course, and the index of its step. It prefers
// one that is played in a game, which may be nil.
func ForIdea(wanted idea.Idea, game *rules.Game) (course *Course, step int, ok bool) {
	courses, _ := Courses() // The walkthrough's own menus report a fault.
	for _, c := range courses {
		i := slices.IndexFunc(c.Steps, func(s *Step) bool { return slices.Contains(s.Ideas, wanted) })
		if i >= 0 && (course == nil || c.Game == game && (course.Game != game || c.HowToWin)) {
			course, step = c, i
		}
	}
	return course, step, course != nil
}

// Find returns the course that goes by a name or a title, however that is spaced or
// capitalised, or nil.
func Find(courses []*Course, typed string) *Course {
	for _, c := range courses {
		if letters := text.Letters(typed); letters == text.Letters(c.Name) || letters == text.Letters(c.Title) {
			return c
		}
	}
	return nil
}

// FindIdea returns the idea with a name or a title, however it is spaced, hyphenated or
// capitalised, if there is a lesson on it.
func FindIdea(name string) (idea.Idea, bool) {
	for _, i := range idea.All() {
		if letters := text.Letters(name); letters == text.Letters(string(i)) || letters == text.Letters(i.Title()) {
			_, _, taught := ForIdea(i, nil)
			return i, taught
		}
	}
	return "", false
}

// NameOf returns the name of the course for a game, or with a preset for that.
func NameOf(game *rules.Game, preset *rules.Preset) string {
	if preset != nil {
		return preset.Name()
	}
	return game.Name()
}

// Exists reports whether there is a course with a name.
func Exists(name string) bool {
	_, err := fs.Stat(files, path(name))
	return err == nil
}

func path(name string) string { return "courses/" + name + ".lesson" }

func (c *Course) load() error {
	data, err := files.ReadFile(path(c.Name))
	if err != nil {
		return err
	}
	if err := c.Parse(strings.ReplaceAll(string(data), "\r\n", "\n")); err != nil {
		return fmt.Errorf("%s:%w", path(c.Name), err)
	}
	return nil
}
