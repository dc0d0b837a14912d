package store

import (
	"time"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/rules"
)

// A Summary is what lists and statistics need to know of a match. It holds
// nothing hidden.
type Summary struct {
	Title    string
	GameName string
	Rules    []rules.Setting // those that differ from the defaults
	Players  []Player
	Status   rules.Status
	Round    int
	Turn     rules.Seat
	Moves    int       // in all rounds
	Date     time.Time // when the match began, if the record says
	Origin   record.ID
	Used     []record.Aid
	// Notes says that some hands were not seen. Such a round has no result to count,
	// and its scores leave out those hands' pips.
	Notes bool
}

// A Player is a seat in a [Summary].
type Player struct {
	Name     string
	Level    player.Level // who has the seat now
	Reseated bool         // the seat has changed hands
	Person   bool         // a person had it at the start, or has it now
	Side     int          // the same for partners
	Score    int
	Won      bool
	Points   []int // of each finished round
}

func summarise(r *record.Record) Summary {
	m, table := r.Match, r.Now().Table()
	o, results := m.Options(), m.Results()
	s := Summary{
		GameName: o.Game().Name(), Rules: o.Changed(), Status: table.Status(), Round: table.Round(), Turn: table.Turn(),
		Title: r.Title, Date: r.Date, Origin: r.Origin(), Used: r.Used, Notes: r.Notes != nil,
	}
	for _, round := range r.Moves() {
		s.Moves += len(round)
	}
	for seat := range o.Seats() {
		p := Player{
			Name: r.Seats[seat].Name, Level: r.Seats[seat].Level, Score: table.Total(seat),
			Reseated: r.Reseated(seat), Person: r.LevelAt(seat, 0, 0) == player.None || r.Seats[seat].Level == player.None,
		}
		if !p.Reseated { // Whoever sat down after the end had no part in it.
			p.Level = r.LevelAt(seat, 0, 0)
			p.Person = p.Level == player.None
		}
		for !o.Allied(seat, rules.Seat(p.Side)) {
			p.Side++
		}
		for _, result := range results {
			p.Points = append(p.Points, result.Points[seat])
		}
		s.Players = append(s.Players, p)
	}
	for _, seat := range table.Winners() {
		s.Players[seat].Won = true
	}
	return s
}

// Game returns the game that was played, or nil if that could not be read.
func (s Summary) Game() *rules.Game {
	game, _ := rules.GameNamed(s.GameName)
	return game
}

// Options returns the terms of the match, or nil if they could not be read.
func (s Summary) Options() *rules.Options {
	if s.Game() == nil {
		return nil
	}
	o, _ := rules.NewOptions(s.Game(), len(s.Players), s.Rules...) // They came from options.
	return o
}

// Finished reports whether the match is over.
func (s Summary) Finished() bool { return s.Status == rules.MatchOver }
