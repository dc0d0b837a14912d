package store

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"dominoes/internal/store/disk"
	"dominoes/internal/store/document"
	"dominoes/internal/text"
	"dominoes/rules"
)

// Progress is how far someone has come in the walkthrough. It only ever grows. The
// zero Progress is a beginner's.
type Progress struct {
	Offered []string            `toml:"offered,omitempty"` // the games whose walkthrough has been offered
	Done    map[string][]string `toml:"done,omitempty"`    // the ids of finished steps, by course: a name like "five-up"
	Stars   map[string][]string `toml:"stars,omitempty"`   // likewise, of the puzzles that were solved at a first try
}

// IsDone reports whether a step of a course has been finished.
func (p Progress) IsDone(course, step string) bool { return slices.Contains(p.Done[course], step) }

// MarkDone notes that a step of a course has been finished.
func (p *Progress) MarkDone(course, step string) { note(&p.Done, course, step) }

// HasStar reports whether a puzzle of a course has earned its star.
func (p Progress) HasStar(course, step string) bool { return slices.Contains(p.Stars[course], step) }

// MarkStar notes that a puzzle of a course has earned its star.
func (p *Progress) MarkStar(course, step string) { note(&p.Stars, course, step) }

func note(byCourse *map[string][]string, course string, steps ...string) {
	if *byCourse == nil {
		*byCourse = map[string][]string{}
	}
	(*byCourse)[course] = union((*byCourse)[course], steps...)
}

// WasOffered reports whether a game's walkthrough has been offered.
func (p Progress) WasOffered(game *rules.Game) bool { return slices.Contains(p.Offered, game.Name()) }

// MarkOffered notes that a game's walkthrough has been offered.
func (p *Progress) MarkOffered(game *rules.Game) { p.Offered = union(p.Offered, game.Name()) }

// Add takes in some other progress.
func (p *Progress) Add(other Progress) {
	p.Offered = union(p.Offered, other.Offered...)
	for course, steps := range other.Done {
		note(&p.Done, course, steps...)
	}
	for course, steps := range other.Stars {
		note(&p.Stars, course, steps...)
	}
}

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
	starsKey   document.Key = "stars"

	progressHeading = "# Progress in the dominoes walkthrough. Delete this file to start again.\n"
)

// A ProgressFile keeps one learner's progress.
type ProgressFile struct{ path, heading string }

// ProgressOf returns the file of the learner with a name, in any letter case, or with
// "" of whoever has given none. Each has a file, since the keys of one are limited.
func ProgressOf(s *Store, learner string) ProgressFile {
	if learner == "" {
		return ProgressFile{inside(s.dataDir, "progress.toml"), progressHeading}
	}
	name := fmt.Sprintf("%.8x.toml", sha256.Sum256([]byte(text.Fold(learner)))) // nothing that was typed
	return ProgressFile{inside(inside(s.dataDir, "progress"), name), "# " + text.Clean(learner) + "\n" + progressHeading}
}

// RoundPath returns where the learner's unfinished guided round of a course is kept.
func (f ProgressFile) RoundPath(course string) string {
	return inside(strings.TrimSuffix(f.path, ".toml"), course+".dom")
}

// Load reads the progress. With an error it returns a beginner's.
func (f ProgressFile) Load() (Progress, error) {
	d, err := document.Load(f.path)
	return decodeProgress(d), err
}

// Save adds to the progress on disk, so that nothing done in another terminal is
// lost. A damaged file is left alone, and its error returned.
func (f ProgressFile) Save(p Progress) error {
	return disk.Update(f.path, func() ([]byte, error) {
		all, err := f.Load()
		if err != nil {
			return nil, err
		}
		all.Add(p)
		data, err := toml.Marshal(all)
		return append([]byte(f.heading), data...), err
	})
}

func decodeProgress(d *document.Document) (p Progress) {
	for _, f := range d.Fields {
		if f.Key == offeredKey {
			p.Offered = f.Words
		} else if table, course := f.Key.Split(); table == doneKey {
			note(&p.Done, course, f.Words...)
		} else if table == starsKey {
			note(&p.Stars, course, f.Words...)
		}
	}
	return p
}
