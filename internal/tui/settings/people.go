package settings

import (
	"dominoes/internal/household"
	"dominoes/internal/player"
	"dominoes/rules"
)

// Household returns the people who play here.
func (s *Settings) Household() household.Household { return household.In(&s.Settings) }

// Gather keeps the people in some seats as those of the last game.
func (s *Settings) Gather(seats []player.Seat) {
	if s.Household().Gather(seats) {
		s.save()
	}
}

// Reseated keeps what has changed about a table's people since they sat down.
func (s *Settings) Reseated(game *rules.Game, before, after []player.Seat) {
	changed := false
	for i, now := range after {
		was := before[i]
		if was.Name != now.Name || was.Level != now.Level {
			changed = true
			s.Household().Rename(was.Name, now.Name)
		}
		if was.Open != now.Open || was.NoHelp != now.NoHelp {
			changed = true
			s.Household().Note(game, now)
		}
	}
	if changed {
		s.Gather(after)
	}
}

// NextColour is [household.Household.NextColour].
func (s *Settings) NextColour(seats []player.Seat, seat int) {
	s.Household().NextColour(seats, seat)
	s.save()
}

// SetLearner says who is in the walkthrough, and adds their name if it is new.
func (s *Settings) SetLearner(name string) {
	if s.Learner = name; !household.Party(s.Names).Has(name) {
		s.Names = append(s.Names, name)
	}
	s.save()
}
