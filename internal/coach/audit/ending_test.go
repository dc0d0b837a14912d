package audit

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/coach/choice"
	"dominoes/internal/coach/phrase"
	"dominoes/rules"
)

// These are the checks of what the coach says about how a round ends: by a block, or with best play.

const countPattern = ` blocks the round and (?:leaves you|(?P<verdict>wins|loses|ties) the count(?: (?P<chance>\d+%) of the time)?,) (?P<about>about )?(?P<ours>\d+) ` +
	`(?:points )?to (?:their )?(?P<theirs>\d+)(?: \(you hold (?P<held>\d+)\))?`

// checkBlocks returns how many blocks are on offer, and an error unless a text has the count of
// each. The one that it calls "it" is the better move.
func checkBlocks(tb testing.TB, m *rules.Match, text string, better rules.Move) (blocks int, err error) {
	tb.Helper()
	v := m.View(m.Turn())
	if !v.Options().Has(rules.TraitHands) {
		return 0, nil
	}
	choices := choice.Of(v)
	for _, move := range choices.Moves() {
		w := newWitness(m, move)
		if !w.blocks() {
			continue
		}
		var names []string
		for _, like := range v.Legal() {
			if choices.Same(like, move) {
				names = append(names, strings.NewReplacer("{", `\{`, "}", `\}`).Replace(string(phrase.Move(w.me, like))))
			}
		}
		if blocks++; choices.Same(move, better) {
			names = []string{"[Ii]t"}
		}
		f := filling{}
		if _, told := newTemplate(`\b(?:`+strings.Join(names, "|")+`)`+countPattern).fill(text, f); told {
			err = errors.Join(err, checkCount(playOut(tb, v, 120, move, move), w, f))
		} else {
			err = errors.Join(err, fmt.Errorf("the block by %v is not counted", move))
		}
	}
	if told := strings.Count(text, "blocks the round"); told != blocks {
		err = errors.Join(err, fmt.Errorf("%d blocks are told of, and %d are on offer", told, blocks))
	}
	return blocks, err
}

// counts returns the pips that stand for the player in a block that they make, and those against.
func (l *ledger) counts(p *playout) (ours, theirs float64) {
	pips, lock := p.result.Pips, l.opts.Value(rules.OptionLock)
	if l.opts.Game().LowestWins() {
		return -p.accounts[ownPenalty], p.accounts[theirPenalty]
	}
	if lock == "closer" {
		return float64(pips[l.me]), float64(pips[l.follower()])
	}
	ours, theirs = math.Inf(1), math.Inf(1)
	for seat := range l.opts.Seats() {
		count := float64(pips[seat])
		if l.opts.Teams() && lock == "side" {
			count += float64(pips[(seat+2)%4])
		}
		if l.opts.Allied(seat, l.me) {
			ours = min(ours, count)
		} else {
			theirs = min(theirs, count)
		}
	}
	return ours, theirs
}

func checkCount(l *ledger, w *witness, f filling) error {
	ours := l.read(0, func(p *playout) float64 { count, _ := l.counts(p); return count })
	theirs := l.read(0, func(p *playout) float64 { _, count := l.counts(p); return count })
	verdict := l.read(0, func(p *playout) float64 {
		return oneIf(map[string]bool{"": true, "wins": l.won(p), "loses": l.lost(p), "ties": p.result.Winner == rules.NoSeat}[f["verdict"]])
	})
	f["chance"] = cmp.Or(f["chance"], "100%")
	switch {
	case !l.bearsOut(f, "chance", verdict) || f["verdict"] == "" != l.opts.Game().LowestWins():
		return fmt.Errorf("%v %s the count %s of the time, and on other deals %.2f", w.move, f["verdict"], f["chance"], verdict.mean)
	case !l.bearsOut(f, "ours", ours) || !l.bearsOut(f, "theirs", theirs) || f["about"] == "" && ours.stdDev+theirs.stdDev > 1e-3:
		return fmt.Errorf("%v counts %s to %s, and on other deals %+v to %+v", w.move, f["ours"], f["theirs"], ours, theirs)
	case f["held"] != "" && f.int("held") != w.opts.HandCost(w.kept()):
		return fmt.Errorf("%v does not leave %s in the hand", w.move, f["held"])
	}
	return nil
}

var story = newTemplate(`^(?:(?P<nobody>the round is blocked)|<who> (?P<how>goe?s? out|wins? a block|reache?s? the target first|(?:are|is) the last one building))?` +
	`(?: and )?(?:(?:you )?(?P<sign>gain|lose) (?P<points>\d+|nothing)(?:, (?P<match>winning|losing) the match)?)?$`)

// checkStory returns an error unless some words tell how best play ends after one of a ledger's moves.
func (l *ledger) checkStory(move int, text string) error {
	f, p := filling{}, &l.after[move][0]
	if _, ok := story.fill(text, f); !ok || !l.solved {
		return fmt.Errorf("there is no check for %q", text)
	}
	ending := map[rules.Ending]string{rules.WentOut: "out", rules.Blocked: "block", rules.ReachedTarget: "first", rules.LastStanding: "building"}
	points, told := p.end, f.float("points")
	for a := range accountCount {
		points += p.accounts[a] * oneIf(a != theMatch)
	}
	if f["sign"] == "lose" {
		told = -told
	}
	switch {
	case f["how"] != "" && (!l.is(f, p.result.Winner) || !strings.HasSuffix(f["how"], ending[p.result.Ending])),
		f["nobody"] != "" && (p.result.Ending != rules.Blocked || p.result.Winner != rules.NoSeat && !l.opts.Game().LowestWins()),
		f["sign"] != "" && told != math.Round(points),
		f["match"] != "" && (len(p.winners) == 0 || slices.Contains(p.winners, l.me) != (f["match"] == "winning")):
		return fmt.Errorf("%q is not how it ends: %+v", text, p.result)
	}
	return nil
}
