package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dominoes/internal/arena"
	"dominoes/internal/player"
	"dominoes/rules"
)

// A series is some deals at a table.
type series struct {
	table
	deals  int
	seed   uint64
	folder string // where results are kept, or "" for nowhere
}

// A score is how the one level of a contest did on a deal.
type score struct{ first, margin float64 }

// standing returns how the one level did in a contest.
func (s series) standing(c contest) (arena.Standing, error) {
	scores, err := s.scores(contest{one: c.one, rest: c.rest, length: c.length})
	less := make([]score, s.deals)
	if c.less != player.None && err == nil {
		less, err = s.scores(contest{one: c.less, rest: c.rest, length: c.length})
	}
	if err != nil {
		return arena.Standing{}, err
	}
	standing := arena.Standing{Level: c.one}
	for i, score := range scores {
		standing.First.Add(score.first - less[i].first)
		standing.Margin.Add(score.margin - less[i].margin)
	}
	return standing, nil
}

// scores returns one for each deal: those that were kept, and then the rest as they are played.
func (s series) scores(c contest) ([]score, error) {
	o, err := rules.NewOptions(s.game, s.players, s.settings...)
	if err != nil {
		return nil, err
	}
	levels := slices.Repeat([]player.Level{c.rest}, s.players)
	for seat := range o.Seats() {
		if o.Allied(0, seat) {
			levels[seat] = c.one
		}
	}
	var scores []score
	kept := io.Discard
	if s.folder != "" {
		file, err := s.open(c)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }() // Each line has been written, and checked, by then.
		if scores, err = readScores(file); err != nil {
			return nil, fmt.Errorf("%s: %w", file.Name(), err)
		}
		kept = file
	}
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	_, err = arena.Contest{
		Options: o, Players: levels, Deals: s.deals, Length: c.length, Seed: s.seed, Skip: len(scores),
		Played: func(first, margin []float64) {
			scores = append(scores, score{first[0], margin[0]})
			if _, err := fmt.Fprintln(kept, first[0], margin[0]); err != nil {
				stop(err)
			}
		},
	}.Run(ctx, func(int) {})
	if err := errors.Join(context.Cause(ctx), err); err != nil {
		return nil, err
	}
	return scores[:s.deals], nil
}

// open opens a contest's file, which has a line for each deal so far.
func (s series) open(c contest) (*os.File, error) {
	if err := os.MkdirAll(s.folder, 0o755); err != nil {
		return nil, err
	}
	name := fmt.Sprintf("%s.%s.%d.txt", s.name, strings.ReplaceAll(c.String(), "/", "."), s.seed)
	return os.OpenFile(filepath.Join(s.folder, name), os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o644)
}

func readScores(r io.Reader) (scores []score, err error) {
	for {
		var s score
		switch _, err := fmt.Fscanln(r, &s.first, &s.margin); {
		case errors.Is(err, io.EOF):
			return scores, nil
		case err != nil:
			return nil, fmt.Errorf("line %d: %w", len(scores)+1, err)
		}
		scores = append(scores, s)
	}
}
