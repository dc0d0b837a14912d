// Package lesson is the walkthrough: courses of small positions in which the
// learner makes the move, and the engine referees. A course is a text file in
// courses/, whose format is in the manual's page on learning. Nothing here knows
// about a screen.
package lesson

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"dominoes/internal/record"
	"dominoes/rules"
)

//go:embed courses/*.lesson
var files embed.FS

// Basics is the name of the course that belongs to no one game.
const Basics = "basics"

// Learner is the seat of the person who is learning.
const Learner rules.Seat = 0

// A Course teaches one game, what sets a preset apart from its game, or the basics.
type Course struct {
	Name   string        // of its file: [Basics], or a game's or a preset's name
	Title  string        // as people write it
	Game   *rules.Game   // nil for the basics
	Preset *rules.Preset // nil unless it is a preset's
	Steps  []*Step       // its puzzles too
	Guided *Guided       // the round that ends it
}

// A Step is one position, and what is said and done in it.
type Step struct {
	ID    string // never changes, as progress is stored by it
	Title string
	start *record.Record
	beats []*beat
}

// IsPuzzle reports whether the learner must find the move unaided.
func (s *Step) IsPuzzle() bool {
	return slices.ContainsFunc(s.beats, func(b *beat) bool { return b.ahead > 0 })
}

// A beat is one thing said. The learner then plays, or else goes on.
type beat struct {
	replies  []string // moves that are made for others before the words
	words    string
	marks    Marks
	goal     goal // empty if there is nothing to play
	ahead    int  // in a puzzle, over how many turns the goal is the best move
	nudge    string
	mistakes []mistake
}

// A mistake is a wrong move that a beat has an answer to.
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
// each followed by those of its presets.
func Courses() ([]*Course, error) {
	courses := []*Course{{Name: Basics, Title: "The basics"}}
	for _, game := range rules.Games() {
		courses = append(courses, &Course{Name: game.Name(), Title: game.String(), Game: game})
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
	if err := c.parse(strings.ReplaceAll(string(data), "\r\n", "\n")); err != nil {
		return fmt.Errorf("%s:%w", path(c.Name), err)
	}
	return nil
}
