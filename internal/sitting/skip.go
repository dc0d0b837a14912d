package sitting

import (
	"fmt"

	"dominoes/internal/words"
	"dominoes/rules"
)

// CanSkip reports whether to offer [Sitting.Skip]. It goes only by what is on
// the screen, so that the offer gives nothing away.
func (s *Sitting) CanSkip() bool {
	view := s.View()
	switch legal := view.Legal(); {
	case view.Over() || s.turned != nil || len(legal) > 1:
		return false
	case StuckFoot(view):
		return true
	case len(legal) == 1:
		return isIdle(legal[0]) && view.Passes() > 0
	default:
		return view.Passes() >= view.Options().Players()
	}
}

// StuckFoot reports whether the played tiles prove that the foot being built can
// never be finished.
func StuckFoot(view *rules.View) bool {
	if _, open := view.Layout().Foot(); !open {
		return false
	}
	for _, event := range view.History() {
		if _, ok := event.(rules.FootStuck); ok {
			return true
		}
	}
	return false
}

func isIdle(m rules.Move) bool { return m == rules.DrawMove() || m == rules.PassMove() }

// Skip makes every player's forced draws and passes until someone can lay a tile.
// At a foot that cannot be finished it lays forced tiles too, and stops at any
// real choice. It returns a sentence that says who drew how many.
func (s *Sitting) Skip() string {
	match, stuck := s.record.Match, StuckFoot(s.View())
	drew, moves := make([]int, s.Options().Players()), 0
	for m := s.onlyMove(); isIdle(m) || stuck && m.Lays(); m = s.onlyMove() {
		if m == rules.DrawMove() {
			drew[match.Turn()]++
		}
		s.force(m)
		moves++
	}
	if moves == 0 {
		return "There is nothing forced to skip."
	}
	s.redo = nil
	s.settle()

	var tally []string
	for seat := range s.Options().Seats() {
		if drew[seat] > 0 {
			tally = append(tally, fmt.Sprintf("%s drew %d", s.Seat(seat).Name, drew[seat]))
		}
	}
	if tally == nil {
		tally = []string{"nobody drew"}
	}
	return fmt.Sprintf("Skipped %s: %s.", words.Count(moves, "forced move"), words.List(tally))
}
