// Package lesson is the walkthrough: courses of small positions in which the
// learner makes the move, and the engine referees. A course is a text file in
// courses/, whose format is in the manual's page on learning. Nothing here knows
// about a screen.
package lesson

import (
	"embed"
	"errors"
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

// A Course teaches one game, or the basics.
type Course struct {
	Name   string      // of its file: [Basics] or a game's name
	Title  string      // as people write it
	Game   *rules.Game // nil for the basics
	Steps  []*Step     // its puzzles too
	Guided *Guided     // the round that ends it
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

// Courses returns every course: the basics, then those of the games that have one.
func Courses() ([]*Course, error) {
	basics, err := load(Basics, "The basics", nil)
	if err != nil {
		return nil, err
	}
	courses := []*Course{basics}
	for _, game := range rules.Games() {
		switch course, err := load(game.Name(), game.String(), game); {
		case err == nil:
			courses = append(courses, course)
		case !errors.Is(err, fs.ErrNotExist):
			return nil, err
		}
	}
	return courses, nil
}

// Teaches reports whether a game has a course.
func Teaches(game *rules.Game) bool {
	_, err := fs.Stat(files, path(game.Name()))
	return err == nil
}

func path(name string) string { return "courses/" + name + ".lesson" }

func load(name, title string, game *rules.Game) (*Course, error) {
	data, err := files.ReadFile(path(name))
	if err != nil {
		return nil, err
	}
	course := &Course{Name: name, Title: title, Game: game}
	if err := course.parse(strings.ReplaceAll(string(data), "\r\n", "\n")); err != nil {
		return nil, fmt.Errorf("%s:%w", path(name), err)
	}
	return course, nil
}
