// Package stats works out each person's results from the saved matches and score pads.
package stats

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/rules"
)

// Stats are what the saves say of the people who played them.
type Stats struct {
	Standings []Standing    // by player, then in the order of the games
	Matches   []store.Entry // that count, in the order that they began
	Damaged   []error       // of saves that count only as far as they are sound, and pads that do not count
}

// A Tally counts finished matches. A shared win is a win.
type Tally struct{ Matches, Wins int }

func (t *Tally) add(won bool) {
	t.Matches++
	if won {
		t.Wins++
	}
}

// A Standing is one person's results in one game.
type Standing struct {
	Player string
	Game   *rules.Game
	Tally
	Assisted Tally    // the part of the tally with hints or undo
	Against  []Versus // the parts with each kind of opponent, people first

	Streak, BestStreak int // wins in a row: the latest run, and the longest

	Rounds    int // finished, in any match
	BestRound int // the best points of one of them: the fewest, where the lowest total wins

	Unfinished int
	HandedOver int // finished with a bot having shared the seat, and so not in the tally

	Pads Pads // in none of the figures above
}

// A Versus is the matches with at least one opponent of a level, or with
// [player.None] a person.
type Versus struct {
	Level player.Level
	Tally
}

// Load derives the statistics from a store's saves.
func Load(s *store.Store) (Stats, error) {
	entries, err := s.List()
	if err != nil {
		return Stats{}, err
	}
	pads, err := store.PadsOf(s).List()
	stats := Stats{Matches: distinct(entries)}
	stats.Standings = standings(stats.Matches, pads)
	for _, e := range entries {
		if e.Err != nil {
			stats.Damaged = append(stats.Damaged, e.Err)
		}
	}
	for _, e := range pads {
		if e.Err != nil {
			stats.Damaged = append(stats.Damaged, e.Err)
		}
	}
	if err != nil {
		stats.Damaged = append(stats.Damaged, err) // The saves count without the pads.
	}
	return stats, nil
}

// distinct takes entries, newest first, and returns one for each match in the order
// that they began. Of copies, the first to be finished stands for the match, so
// that playing it again changes nothing; until then, the longest does. Notes from a
// real table are left out.
func distinct(entries []store.Entry) []store.Entry {
	chosen := map[record.ID]store.Entry{}
	for _, e := range entries {
		newer, ok := chosen[e.Origin]
		if e.Game() != nil && !e.Notes && (!ok || e.Finished() || !newer.Finished() && e.Moves > newer.Moves) {
			chosen[e.Origin] = e
		}
	}
	return slices.SortedFunc(maps.Values(chosen), func(a, b store.Entry) int {
		return cmp.Or(a.Began().Compare(b.Began()), a.Modified.Compare(b.Modified), strings.Compare(a.Path, b.Path))
	})
}

func standings(matches []store.Entry, pads []store.PadEntry) []Standing {
	type key struct {
		player string
		game   int
	}
	games, table, spelling := rules.Games(), map[key]*Standing{}, map[string]string{}
	standing := func(name string, game *rules.Game) *Standing {
		k := key{strings.ToLower(name), slices.Index(games, game)}
		if table[k] == nil {
			table[k] = &Standing{Game: game}
		}
		spelling[k.player] = name
		return table[k]
	}
	addPads(pads, standing)
	for _, match := range matches {
		for _, p := range match.Players {
			if p.Person {
				standing(p.Name, match.Game()).add(match.Summary, p)
			}
		}
	}
	var all []Standing
	for _, k := range slices.SortedFunc(maps.Keys(table), func(a, b key) int {
		return cmp.Or(strings.Compare(a.player, b.player), cmp.Compare(a.game, b.game))
	}) {
		table[k].Player = spelling[k.player]
		all = append(all, *table[k])
	}
	return all
}

// add counts one more match, later than those before.
func (s *Standing) add(match store.Summary, p store.Player) {
	if !p.Reseated {
		s.addRounds(p.Points)
	}
	switch {
	case !match.Finished():
		s.Unfinished++
	case p.Reseated:
		s.HandedOver++
		s.Streak = 0 // Leaving a lost match does not save a run.
	default:
		s.addResult(match, p)
	}
}

func (s *Standing) addRounds(points []int) {
	for _, n := range points {
		if s.Rounds == 0 || (n < s.BestRound) == s.Game.LowestWins() {
			s.BestRound = n
		}
		s.Rounds++
	}
}

func (s *Standing) addResult(match store.Summary, p store.Player) {
	s.Tally.add(p.Won)
	if len(match.Used) > 0 {
		s.Assisted.add(p.Won)
	}
	if s.Streak++; !p.Won {
		s.Streak = 0
	}
	s.BestStreak = max(s.BestStreak, s.Streak)

	var met []player.Level
	for _, other := range match.Players {
		if other.Side == p.Side || other.Reseated || slices.Contains(met, other.Level) {
			continue
		}
		met = append(met, other.Level)
		i, ok := slices.BinarySearchFunc(s.Against, other.Level, func(v Versus, l player.Level) int { return v.Level.Compare(l) })
		if !ok {
			s.Against = slices.Insert(s.Against, i, Versus{Level: other.Level})
		}
		s.Against[i].add(p.Won)
	}
}
