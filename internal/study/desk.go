// Package study is one person's way through the walkthrough: what they have done and
// earned, what comes next, and their guided rounds. The screens and plain mode are two
// skins on it.
package study

import (
	"fmt"
	"slices"

	"dominoes/internal/lesson"
	"dominoes/internal/store"
	"dominoes/internal/words"
	"dominoes/rules"
)

// People says whose progress is kept where.
type People interface {
	Progress(st *store.Store, name string) (store.Progress, error)
	ProgressFile(st *store.Store, name string) store.ProgressFile
}

// A Desk is the courses, and how far one learner has come in them.
type Desk struct {
	Courses []*lesson.Course
	Err     error // why the courses or the progress could not be read or saved

	store    *store.Store
	file     store.ProgressFile
	progress store.Progress
	runs     map[Part]*lesson.Run      // the latest go at each step
	rounds   map[*lesson.Course]string // how each guided round that was finished here went
}

// A Library gives the courses, as [lesson.Courses] does.
type Library func() ([]*lesson.Course, error)

// Open returns the desk of the learner with a name, or with "" of whoever has given none.
func Open(library Library, st *store.Store, people People, name string) *Desk {
	d := &Desk{store: st, file: people.ProgressFile(st, name), runs: map[Part]*lesson.Run{}, rounds: map[*lesson.Course]string{}}
	if d.Courses, d.Err = library(); d.Err == nil {
		d.progress, d.Err = people.Progress(st, name)
	}
	return d
}

// Course returns the course with a name, or nil.
func (d *Desk) Course(name string) *lesson.Course {
	if i := slices.IndexFunc(d.Courses, func(c *lesson.Course) bool { return c.Name == name }); i >= 0 {
		return d.Courses[i]
	}
	return nil
}

// Trouble says why progress is not being kept, or is "".
func (d *Desk) Trouble() string {
	if d.Err == nil {
		return ""
	}
	return "Progress is not being kept: " + d.store.Discreetly(d.Err).Error()
}

// IsDone reports whether a step or a guided round has been finished.
func (d *Desk) IsDone(p Part) bool {
	return p.Kind() < Card && d.progress.IsDone(p.Course.Name, p.id())
}

// HasStar reports whether a puzzle has been solved at a first try.
func (d *Desk) HasStar(p Part) bool {
	return p.Kind() == Step && d.progress.HasStar(p.Course.Name, p.id())
}

// Start begins a step. At one desk, every go at it counts as the same try.
func (d *Desk) Start(p Part) *lesson.Run {
	if earlier := d.runs[p]; earlier != nil {
		d.runs[p] = earlier.Again()
	} else {
		d.runs[p] = p.Step().Start()
	}
	return d.runs[p]
}

// Note keeps what a go at a step has earned, once it is done.
func (d *Desk) Note(p Part, run *lesson.Run) {
	if run.Phase() == lesson.Done {
		d.finish(p, run.EarnsStar())
	}
}

func (d *Desk) finish(p Part, star bool) {
	if d.IsDone(p) && (!star || d.HasStar(p)) {
		return
	}
	if d.progress.MarkDone(p.Course.Name, p.id()); star {
		d.progress.MarkStar(p.Course.Name, p.id())
	}
	if p.Course.Game != nil {
		MarkOffered(d.store, p.Course.Game)
	}
	d.Err = d.file.Save(d.progress)
}

// MarkOffered notes that a game's course is not to be offered again, to anyone.
func MarkOffered(st *store.Store, game *rules.Game) {
	var progress store.Progress
	progress.MarkOffered(game)
	_ = store.ProgressOf(st, "").Save(progress) // At worst, it is offered again.
}

// A Standing is how far the learner has come in a course.
type Standing struct {
	Done, Tasks    int // its steps, its puzzles and its guided round
	Stars, Puzzles int
}

// Standing counts what has been done and earned in a course.
func (d *Desk) Standing(course *lesson.Course) Standing {
	s := Standing{Tasks: tasks(course)}
	for _, p := range Parts(course) {
		if d.IsDone(p) {
			s.Done++
		}
		if p.Kind() == Step && p.Step().IsPuzzle() {
			if s.Puzzles++; d.HasStar(p) {
				s.Stars++
			}
		}
	}
	return s
}

// Finished reports whether everything has been done.
func (s Standing) Finished() bool { return s.Done == s.Tasks }

// String returns "finished", or a count like "3 of 12".
func (s Standing) String() string {
	if s.Finished() {
		return "finished"
	}
	return fmt.Sprintf("%d of %d", s.Done, s.Tasks)
}

// Earned counts the stars, like "2 of 6 stars".
func (s Standing) Earned() string {
	return fmt.Sprintf("%d of %s", s.Stars, words.Count(s.Puzzles, "star"))
}

// NextPart returns the first part of a course that is still to be done, or else the
// first puzzle without a star, or else its last part.
func (d *Desk) NextPart(course *lesson.Course) Part {
	parts := Parts(course)
	i := slices.IndexFunc(parts[:tasks(course)], func(p Part) bool { return !d.IsDone(p) })
	if i < 0 {
		i = slices.IndexFunc(parts[:len(course.Steps)], func(p Part) bool { return p.Step().IsPuzzle() && !d.HasStar(p) })
	}
	if i < 0 {
		i = len(parts) - 1
	}
	return parts[i]
}

// NextCourse returns the course to take next: one that has been begun; or else how to
// win at a game that has been learnt; or else the first whose rules are new. It is nil
// only if there are no courses.
func (d *Desk) NextCourse() *lesson.Course {
	knows := func(game *rules.Game) bool { return d.Standing(d.Course(game.Name())).Finished() }
	begun := slices.ContainsFunc(d.Courses, func(c *lesson.Course) bool { return d.Standing(c).Done > 0 })
	for _, wanted := range []func(*lesson.Course) bool{
		func(c *lesson.Course) bool { return d.Standing(c).Done > 0 || !begun },
		func(c *lesson.Course) bool { return c.HowToWin && knows(c.Game) },
		func(c *lesson.Course) bool { return c.Game != nil && c.Preset == nil && !c.HowToWin },
		func(*lesson.Course) bool { return true },
	} {
		for _, c := range d.Courses {
			if !d.Standing(c).Finished() && wanted(c) {
				return c
			}
		}
	}
	if len(d.Courses) == 0 {
		return nil
	}
	return d.Courses[0]
}

// HowToWin returns the course on how to win at a course's game, or nil if there is no
// other.
func (d *Desk) HowToWin(course *lesson.Course) *lesson.Course {
	for _, c := range d.Courses {
		if c.HowToWin && c.Game == course.Game && c != course {
			return c
		}
	}
	return nil
}
