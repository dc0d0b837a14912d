package store

import (
	"maps"
	"slices"

	"dominoes/rules"
)

// Progress is how far someone has come in the walkthrough. It only ever grows. The
// zero Progress is a beginner's.
type Progress struct {
	Done    map[string][]string // the ids of finished steps, by course: a name like "five-up"
	Offered []string            // the games whose walkthrough has been offered
}

// IsDone reports whether a step of a course has been finished.
func (p Progress) IsDone(course, step string) bool { return slices.Contains(p.Done[course], step) }

// MarkDone notes that a step of a course has been finished.
func (p *Progress) MarkDone(course, step string) {
	if p.Done == nil {
		p.Done = map[string][]string{}
	}
	p.Done[course] = union(p.Done[course], step)
}

// WasOffered reports whether a game's walkthrough has been offered.
func (p Progress) WasOffered(game *rules.Game) bool { return slices.Contains(p.Offered, game.Name()) }

// MarkOffered notes that a game's walkthrough has been offered.
func (p *Progress) MarkOffered(game *rules.Game) { p.Offered = union(p.Offered, game.Name()) }

func union(list []string, more ...string) []string {
	list = slices.Clip(list)
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

const (
	offeredKey key = "offered"
	doneKey    key = "done"

	freshProgress = "# Progress in the dominoes walkthrough. Delete this file to start again.\n"
)

func (s *Store) progressPath() string { return inside(s.dataDir, "progress.toml") }

// LoadProgress reads the progress. With an error it returns a beginner's.
func (s *Store) LoadProgress() (Progress, error) {
	d, _, err := loadDocument(s.progressPath(), "")
	if err != nil {
		return Progress{}, err
	}
	return decodeProgress(d), nil
}

// SaveProgress adds to the progress on disk, so that nothing done in another
// terminal is lost. A damaged file is left alone, and its error returned.
func (s *Store) SaveProgress(p Progress) error {
	return editDocument(s.progressPath(), freshProgress, func(d *document) (changes []pair, _ error) {
		add := func(k key, stored, more []string) {
			if all := union(stored, more...); len(all) > len(stored) {
				changes = append(changes, pair{k, listed(all, quoted)})
			}
		}
		stored := decodeProgress(d)
		add(offeredKey, stored.Offered, p.Offered)
		for _, course := range slices.Sorted(maps.Keys(p.Done)) {
			add(doneKey.child(course), stored.Done[course], p.Done[course])
		}
		return changes, nil
	})
}

func decodeProgress(d *document) (p Progress) {
	for _, f := range d.fields {
		if f.key == offeredKey {
			p.Offered = f.words
		} else if table, course := f.key.split(); table == doneKey {
			for _, step := range f.words {
				p.MarkDone(course, step)
			}
		}
	}
	return p
}
