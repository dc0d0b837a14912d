package household

import (
	"cmp"

	"dominoes/internal/store"
)

// Learner returns who was last in the walkthrough, or else the first name, or else "".
func (h Household) Learner() string {
	names := Party(h.settings.Names)
	if len(names) == 0 {
		return ""
	}
	return names[max(names.index(h.settings.Learner), 0)]
}

// Progress returns how far someone has come in the walkthrough. What was done before
// there were several names counts for the first of them.
func (h Household) Progress(st *store.Store, name string) (store.Progress, error) {
	var own store.Progress
	var err error
	if isGiven(name) {
		own, err = store.ProgressOf(st, name).Load()
	}
	if names := Party(h.settings.Names); isGiven(name) && len(names) > 0 && names.index(name) != 0 {
		return own, err
	}
	unnamed, unreadable := store.ProgressOf(st, "").Load()
	own.Add(unnamed)
	return own, cmp.Or(err, unreadable)
}

// ProgressFile returns where someone's progress is added. While they are the only one
// here it is not tied to their name, which they may yet change.
func (h Household) ProgressFile(st *store.Store, name string) store.ProgressFile {
	if !isGiven(name) || len(h.settings.Names) < 2 {
		name = ""
	}
	return store.ProgressOf(st, name)
}
