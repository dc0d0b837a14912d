package study

import (
	"context"
	"fmt"
	"os"
	"slices"

	"dominoes/internal/coach"
	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/lesson"
	"dominoes/internal/record"
	"dominoes/internal/store/disk"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A Round is a guided round at a real table, and its teacher. It is kept after every move
// until it is over, apart from the saves and so from the statistics.
type Round struct {
	Game    *hotseat.Client
	Opening string // to be said first

	desk *Desk
	part Part
	kept *record.Record // a copy of the table's
	last *rules.View    // as it was last followed
}

// Round takes up a guided round where it was left, or else deals it.
func (d *Desk) Round(p Part) *Round {
	r := &Round{Opening: p.Course.Guided.Opening, desk: d, part: p, kept: p.Course.Guided.Start()}
	// A file that cannot be played on is only a lost round.
	if left, err := record.ReadFile(r.path()); err == nil && left.Match.Status() == rules.Playing && left.Seats[lesson.Learner].IsPerson() {
		if r.kept = left; left.Match.MoveCount() > 0 {
			r.Opening = "Your guided round goes on from where you left it."
		}
	}
	r.Game = hotseat.Open(host.Adopt(r.kept.Fork(r.kept.Match.Table().Round(), r.kept.Match.MoveCount()), nil))
	_ = r.Game.Send(host.SetHelp{Help: record.HelpOn}) // The owner may always.
	r.last = r.Game.View
	return r
}

func (r *Round) path() string { return r.desk.file.RoundPath(r.part.Course.Name) }

// Title names the round.
func (r *Round) Title() string { return r.part.Course.Title + ": a guided round" }

// Forget drops what was kept of the round, so that it is dealt again.
func (r *Round) Forget() { _ = os.Remove(r.path()) } // At worst, it goes on.

// Objection comes before the teacher's advice.
const Objection = "Wait!"

// Remarks are what the teacher has to say about some moves.
type Remarks struct {
	Undone bool     // they were taken back
	Rules  []string // that came up for the first time
	// Judge, unless nil, weighs a choice of the learner's, on any goroutine. Its verdict
	// is zero unless another move was clearly better.
	Judge func(context.Context) coach.Verdict
}

// Follow takes up the table as it stands, and reports whether its moves have changed.
func (r *Round) Follow() (said Remarks, changed bool) {
	was, now := r.last, r.Game.View
	if now.MoveCount() == was.MoveCount() {
		return said, false
	}
	r.last = now
	if said.Undone = now.MoveCount() < was.MoveCount(); said.Undone {
		r.kept.Use(record.Undo)
	} else {
		said.Rules = r.part.Course.Guided.Captions(now.History(), len(was.History()))
		if made := now.Steps()[was.MoveCount()].Move; len(was.Legal()) > 1 {
			cast := r.Game.Cast
			said.Judge = func(ctx context.Context) coach.Verdict { return judge(ctx, was, made, cast) }
		}
	}
	r.keep()
	return said, true
}

func judge(ctx context.Context, view *rules.View, made rules.Move, cast words.Cast) coach.Verdict {
	d, err := coach.Judge(ctx, view, made, cast)
	if err != nil || d.Grade < coach.Mistake {
		return coach.Verdict{}
	}
	return d.Verdict
}

// keep stores the round, or once it is over that it is done.
func (r *Round) keep() {
	if r.last.Over() {
		r.Forget()
		r.desk.rounds[r.part.Course] = outcome(r.last, r.Game.Cast, slices.Concat(r.kept.Used, r.Game.Record().Used))
		r.desk.finish(r.part, false)
		return
	}
	match := r.kept.Match.Rewind(r.last.Round(), 0)
	for _, step := range r.last.Steps() {
		_, _ = match.Play(step.Move) // The table has accepted it.
	}
	r.kept.SetMatch(match)
	if err := disk.Update(r.path(), func() ([]byte, error) { return r.kept.Bytes(), nil }); err != nil {
		r.desk.Err = err
	}
}

// outcome says how a guided round went.
func outcome(view *rules.View, cast words.Cast, used []record.Aid) string {
	winners, o := view.Winners(), view.Options()
	var names []string
	for _, seat := range winners {
		names = append(names, cast.Name(seat))
	}
	switch shared := slices.ContainsFunc(winners, func(seat rules.Seat) bool { return !o.Allied(seat, winners[0]) }); {
	case shared || winners == nil:
		return "The guided round had no one winner."
	case !slices.Contains(winners, lesson.Learner):
		return words.List(names) + " won the guided round."
	}
	var aids []string
	if slices.Contains(used, record.Hints) {
		aids = append(aids, "help from the tips")
	}
	if slices.Contains(used, record.Undo) {
		aids = append(aids, "a second try at a move")
	}
	if aids != nil {
		return fmt.Sprintf("%s won the guided round, with %s.", words.List(names), words.List(aids))
	}
	return words.List(names) + " won the guided round!"
}

// Since tells all that the others have done since the learner last moved.
func (r *Round) Since() []string {
	view := r.Game.View
	if view.MoveCount() == 0 || view.Options().Has(rules.TraitPairs) { // There, remembering it is the game.
		return nil
	}
	return r.Game.Cast.Events(view.Since(lesson.Learner))
}
