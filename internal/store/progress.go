package store

import (
	"slices"

	"github.com/pelletier/go-toml/v2"

	"dominoes/internal/store/disk"
	"dominoes/internal/store/document"
	"dominoes/rules"
)

// Progress is how far someone has come in the walkthrough. It only ever grows. The
// zero Progress is a beginner's.
type Progress struct {
	Offered []string            `toml:"offered,omitempty"` // the games whose walkthrough has been offered
	Done    map[string][]string `toml:"done,omitempty"`    // the ids of finished steps, by course: a name like "five-up"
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
	offeredKey document.Key = "offered"
	doneKey    document.Key = "done"

	progressHeading = "# Progress in the dominoes walkthrough. Delete this file to start again.\n"
)

func progressPath(s *Store) string { return inside(s.dataDir, "progress.toml") }

// LoadProgress reads the progress. With an error it returns a beginner's.
func (s *Store) LoadProgress() (Progress, error) {
	d, err := document.Load(progressPath(s))
	return decodeProgress(d), err
}

// SaveProgress adds to the progress on disk, so that nothing done in another
// terminal is lost. A damaged file is left alone, and its error returned.
func (s *Store) SaveProgress(p Progress) error {
	return disk.Update(progressPath(s), func() ([]byte, error) {
		all, err := s.LoadProgress()
		if err != nil {
			return nil, err
		}
		all.Offered = union(all.Offered, p.Offered...)
		for course, steps := range p.Done {
			for _, step := range steps {
				all.MarkDone(course, step)
			}
		}
		data, err := toml.Marshal(all)
		return append([]byte(progressHeading), data...), err
	})
}

func decodeProgress(d *document.Document) (p Progress) {
	for _, f := range d.Fields {
		if f.Key == offeredKey {
			p.Offered = f.Words
		} else if table, course := f.Key.Split(); table == doneKey {
			for _, step := range f.Words {
				p.MarkDone(course, step)
			}
		}
	}
	return p
}
