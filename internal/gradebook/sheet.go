package gradebook

import (
	"context"
	"slices"

	"dominoes/internal/coach"
	"dominoes/internal/record"
	"dominoes/internal/store"
)

// A Sheet is what people decided in the finished rounds of a save. The grades are the
// expert's whoever the coach is, so that any two sheets can be compared.
type Sheet struct {
	Record    *record.Record
	Decisions []coach.Decision // those that are graded, in the order of play
	Ungraded  int              // how many others there are
}

var people = coach.Scope{People: true}

// Read returns a save's sheet as far as it is cached, and grades nothing. A damaged save
// counts as far as it is sound, so the error is for one with no match in it.
func Read(st *store.Store, e store.Entry) (Sheet, error) {
	r, err := record.ReadSound(e.Path)
	if r == nil {
		return Sheet{}, err
	}
	all := coach.Reviewer{Memory: Open(st, e.Path)}.Recall(r, people)
	graded := slices.DeleteFunc(all, func(d coach.Decision) bool { return !d.IsGraded() })
	return Sheet{r, graded, len(all) - len(graded)}, nil
}

// IsBlank reports whether a save's sheet has no decisions, graded or not. It is much
// quicker than [Read].
func IsBlank(e store.Entry) bool {
	r, _ := record.ReadSound(e.Path)
	return r == nil || !coach.HasDecision(r, people)
}

// Fill is like [Read], but first grades and caches what is missing, which takes some
// seconds for a match. On a server it does so only with time to spare.
func Fill(ctx context.Context, st *store.Store, e store.Entry) (Sheet, error) {
	r, err := record.ReadSound(e.Path)
	if r == nil {
		return Sheet{}, err
	}
	report, err := Open(st, e.Path).Review(ctx, coach.Reviewer{Unhurried: st.IsLent()}, r, people)
	return Sheet{Record: r, Decisions: report.Decisions}, err
}
