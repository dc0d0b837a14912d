// Package progress says how well each person plays each game, and how that has changed:
// the points that they give away at a decision, the level of bot that does the same, and
// the ideas that they miss. It is all derived from the cached reviews of their saves.
package progress

import (
	"context"
	"fmt"
	"hash/fnv"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dominoes/internal/coach/idea"
	"dominoes/internal/gradebook"
	"dominoes/internal/store"
	"dominoes/internal/store/disk"
	"dominoes/rules"
)

// A Survey is what has been graded of some saved matches. It never changes.
type Survey struct {
	store   *store.Store
	matches []store.Entry
	digests []digest // one for each
}

// A digest is all that progress needs of one save.
type digest struct {
	Partners bool
	Rounds   []played
	Ungraded bool // some decisions are left out
}

// A played round is one seat's decisions in it.
type played struct {
	Seat      int
	Deal      uint64 // tells it from any other
	Decisions int
	// Loss and Typical, a round's margin, are in points of the game's own scoring.
	Loss, Typical float64
	Converted     bool        // the table had other points
	Missed        []idea.Idea // each as often as it was
}

// A stamp tells one state of a save and its review from another.
type stamp struct {
	Name           string
	Moves          int
	Modified       int64
	ReviewSize     int64
	ReviewModified int64
}

func stampOf(st *store.Store, e store.Entry) stamp {
	s := stamp{Name: filepath.Base(e.Path), Moves: e.Moves, Modified: e.Modified.UnixNano()}
	if review, err := os.Stat(store.ReviewPathOf(st, e)); err == nil {
		s.ReviewSize, s.ReviewModified = review.Size(), review.ModTime().UnixNano()
	}
	return s
}

// cacheOf returns the file that spares a survey from playing every save again.
func cacheOf(st *store.Store) disk.Cache[map[stamp]digest] {
	const layout, limit = 2, 32 << 20 // Raise the first when a save would be digested differently.
	return disk.Cache[map[stamp]digest]{Path: st.Folder("digests.cache"), Version: gradebook.Edition ^ layout, Limit: limit}
}

// Take surveys some of a store's matches, which are in the order that they began. It
// grades nothing. The only error is that of ctx.
func Take(ctx context.Context, st *store.Store, matches []store.Entry) (Survey, error) {
	s := Survey{store: st}
	known, fresh := cacheOf(st).Load(), map[stamp]digest{}
	changed := false
	for _, e := range matches {
		if ctx.Err() != nil || !slices.ContainsFunc(e.Players, func(p store.Player) bool { return p.Person && len(p.Points) > 0 }) {
			continue
		}
		stamp := stampOf(st, e)
		d, had := known[stamp]
		if !had && stamp.ReviewSize == 0 {
			d, changed = digest{Ungraded: !gradebook.IsBlank(e)}, true
		} else if !had {
			sheet, _ := gradebook.Read(st, e) // A save that has gone since has no decisions.
			d, changed = digestOf(sheet), true
		}
		s.matches, s.digests, fresh[stamp] = append(s.matches, e), append(s.digests, d), d
	}
	if (changed || len(fresh) != len(known)) && ctx.Err() == nil && store.HasRoom(st) {
		cacheOf(st).Store(fresh)
		store.TidyReviews(st)
	}
	return s, ctx.Err()
}

func digestOf(sheet gradebook.Sheet) digest {
	if sheet.Record == nil {
		return digest{}
	}
	m := sheet.Record.Match
	d, log := digest{Partners: m.Options().Teams(), Ungraded: sheet.Ungraded > 0}, m.Log()
	for _, decision := range sheet.Decisions {
		hash, deal := fnv.New64a(), log[decision.Round-m.FirstRound()].Deal
		fmt.Fprint(hash, deal.Hands, deal.Boneyard)
		round := played{Seat: int(decision.Seat), Deal: hash.Sum64(), Typical: decision.Stakes.Typical / decision.Stakes.Scale}
		i := slices.IndexFunc(d.Rounds, func(p played) bool { return p.Seat == round.Seat && p.Deal == round.Deal })
		if i < 0 {
			i, d.Rounds = len(d.Rounds), append(d.Rounds, round)
		}
		p := &d.Rounds[i]
		p.Decisions, p.Loss = p.Decisions+1, p.Loss+decision.Loss/decision.Stakes.Scale
		p.Converted = p.Converted || decision.Stakes.Scale != 1
		p.Missed = append(p.Missed, decision.Ideas...)
	}
	return d
}

// Ungraded counts the matches in which some of people's decisions are yet to be graded.
func (s Survey) Ungraded() (matches int) {
	for _, d := range s.digests {
		if d.Ungraded {
			matches++
		}
	}
	return matches
}

// UngradedOf is like [Survey.Ungraded] for one person's matches of a game.
func (s Survey) UngradedOf(name string, game *rules.Game) (matches int) {
	for i, e := range s.matches {
		if s.digests[i].Ungraded && e.GameName == game.Name() &&
			slices.ContainsFunc(e.Players, func(p store.Player) bool { return p.Person && strings.EqualFold(p.Name, name) }) {
			matches++
		}
	}
	return matches
}

// GradeOne returns the survey with the latest of its ungraded matches graded, which takes
// some seconds. The only error is that of ctx.
func (s Survey) GradeOne(ctx context.Context) (Survey, error) {
	for i, d := range slices.Backward(s.digests) {
		if !d.Ungraded {
			continue
		}
		sheet, _ := gradebook.Fill(ctx, s.store, s.matches[i]) // A save that has gone since has no decisions.
		if ctx.Err() == nil {
			s.digests = slices.Clone(s.digests)
			s.digests[i] = digestOf(sheet)
		}
		break
	}
	return s, ctx.Err()
}
