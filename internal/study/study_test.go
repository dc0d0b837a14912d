package study_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/household"
	"dominoes/internal/lesson"
	"dominoes/internal/store"
	"dominoes/internal/study"
	"dominoes/internal/testkit/lessontest"
	"dominoes/rules"
)

func open(t *testing.T, library study.Library, st *store.Store) *study.Desk {
	t.Helper()
	settings, err := st.LoadSettings(nil)
	if err != nil {
		t.Fatal(err)
	}
	people := household.In(&settings)
	desk := study.Open(library, st, people, people.Learner())
	if desk.Err != nil {
		t.Fatal(desk.Err)
	}
	return desk
}

// solve does a step with the answers that another go at it is given.
func solve(t *testing.T, desk *study.Desk, p study.Part) {
	t.Helper()
	run, helped := p.Step().Start(), p.Step().Start()
	for run.Phase() != lesson.Done {
		helped.Help()
		_, move := helped.Help()
		answer := helped.Solution()
		for _, r := range []*lesson.Run{run, helped} {
			switch r.Phase() {
			case lesson.Acting:
				r.Try(move)
			case lesson.Asking:
				r.Answer(answer)
			default:
				if err := r.GoOn(); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
	desk.Note(p, run)
}

func part(desk *study.Desk, course string, index int) study.Part {
	return study.Part{Course: desk.Course(course), Index: index}
}

func TestTheReleasesProgressIsKept(t *testing.T) {
	for _, settings := range []string{"format1", "remembered1"} {
		data, config := t.TempDir(), t.TempDir()
		if err := os.CopyFS(data, os.DirFS("../store/testdata/format1")); err != nil {
			t.Fatal(err)
		}
		if err := os.CopyFS(config, os.DirFS("../store/testdata/"+settings)); err != nil {
			t.Fatal(err)
		}
		st := store.At(data, config)
		chosen, _ := st.LoadSettings(nil)
		people, first := household.In(&chosen), chosen.Names[0]
		desk := study.Open(lessontest.Courses, st, people, first)
		solve(t, desk, part(desk, "five-up", 3))

		desk = study.Open(lessontest.Courses, st, people, first)
		if got, want := desk.Standing(desk.Course("five-up")), (study.Standing{Done: 2, Tasks: 5, Stars: 1, Puzzles: 1}); got != want || desk.Err != nil {
			t.Errorf("with %s, the standing is %#v, want %#v: %v", settings, got, want, desk.Err)
		}
		if all, _ := people.Progress(st, first); !slices.Equal(all.Done["basics"], []string{"tiles", "pips"}) || !all.WasOffered(rules.Draw) {
			t.Errorf("with %s, the progress is %v", settings, all)
		}
	}
}

func TestWhatComesNext(t *testing.T) {
	st := store.At(t.TempDir(), t.TempDir())
	desk := open(t, lesson.Courses, st)
	finish := func(name string) {
		var done store.Progress
		for _, step := range desk.Course(name).Steps {
			done.MarkDone(name, step.ID)
		}
		done.MarkDone(name, lesson.GuidedID)
		if err := store.ProgressOf(st, "").Save(done); err != nil {
			t.Fatal(err)
		}
		desk = open(t, lesson.Courses, st)
	}
	want := func(name string) {
		t.Helper()
		if got := desk.NextCourse().Name; got != name {
			t.Errorf("%s comes next, want %s", got, name)
		}
	}
	want(lesson.Basics)
	finish(lesson.Basics)
	want(rules.Games()[0].Name())
	if next := desk.NextPart(desk.Course(lesson.Basics)); !next.Step().IsPuzzle() {
		t.Errorf("%s comes next, with stars still to earn", next.Title())
	}
	solve(t, desk, part(desk, "block", 0))
	want("block")

	desk = open(t, lessontest.Courses, st)
	for i := range 4 {
		solve(t, desk, part(desk, "five-up", i))
	}
	want("five-up")
	playOut(t, desk.Round(part(desk, "five-up", 4)), "")
	want("five-up-win")
}

// playOut plays some moves of the learner's, and then the first that is legal to the end.
func playOut(t *testing.T, round *study.Round, moves string) {
	t.Helper()
	game, typed := round.Game, strings.Fields(moves)
	defer func() { _, _ = game.Close() }()
	for round.Follow(); !game.View.Over(); round.Follow() {
		var err error
		switch {
		case game.Phase == hotseat.Waiting:
			err = game.Send(host.Step{})
			if game.News != nil {
				<-game.News
			}
			game.Refresh()
		case len(typed) == 0:
			err = game.Play(game.View.Legal()[0])
		case typed[0] == "quit":
			return
		case typed[0] == "undo":
			err, typed = game.Undo(), typed[1:]
		default:
			move, _ := rules.ParseMove(typed[0])
			err, typed = game.Play(move), typed[1:]
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestTheClosingWordsAreTrueOfWhatWasDone(t *testing.T) {
	const winning = "6-6@6-3 6-4@6-6"
	for _, c := range []struct {
		steps               int
		moves, title, words string
	}{
		{0, winning, "Not finished yet", `You won the guided round! You have done 1 of the 5 steps. Still to do: "Add up the ends", "Count them", "Score the round" and 1 more.`},
		{3, "6-4@6-3 undo " + winning, "Not finished yet", `You won the guided round, with a second try at a move. You have done 4 of the 5 steps. Still to do: "Puzzle: The biggest score".`},
		{4, "quit", "Not finished yet", `You have done 4 of the 5 steps. Still to do: "A guided round". You have every star.`},
		{4, "6-4@6-3", "Course finished", "won the guided round. You have done every step, so you know how to play Five-Up. You have every star."},
	} {
		desk := open(t, lessontest.Courses, store.At(t.TempDir(), t.TempDir()))
		for i := range c.steps {
			solve(t, desk, part(desk, "five-up", i))
		}
		playOut(t, desk.Round(part(desk, "five-up", 4)), c.moves)
		if title, said := desk.Closing(desk.Course("five-up")); title != c.title || !strings.HasSuffix(said, c.words) {
			t.Errorf("after %d steps and %s: %s: %s", c.steps, c.moves, title, said)
		}
	}
}

func TestARoundIsKeptUntilItIsOver(t *testing.T) {
	data := t.TempDir()
	st := store.At(data, t.TempDir())
	resume := func() *study.Round {
		desk := open(t, lessontest.Courses, st)
		return desk.Round(part(desk, "five-up", 4))
	}
	left := resume()
	dealt := left.Game.View.MoveCount()
	playOut(t, left, "6-6@6-3 quit")
	round := resume()
	if got, want := round.Game.View.MoveCount(), left.Game.View.MoveCount(); got != want || want == dealt {
		t.Errorf("it goes on after %d moves, and was left after %d", got, want)
	}
	playOut(t, round, "")
	playOut(t, resume(), "6-6@6-3 quit")
	if err := os.WriteFile(filepath.Join(data, "progress", "five-up.dom"), []byte("dominoes 1\ngame \x1b"), 0o600); err != nil {
		t.Fatal(err)
	}
	round = resume()
	if round.Game.View.MoveCount() != dealt {
		t.Errorf("a damaged round goes on after %d moves", round.Game.View.MoveCount())
	}
	playOut(t, round, "")
	if files, _ := filepath.Glob(filepath.Join(data, "*", "*.dom")); files != nil {
		t.Errorf("%v are left", files)
	}
}

func TestEveryGuidedRoundHasTips(t *testing.T) {
	desk := open(t, lesson.Courses, store.At(t.TempDir(), t.TempDir()))
	for _, course := range desk.Courses {
		if course.Guided != nil {
			game := desk.Round(study.Part{Course: course, Index: len(course.Steps)}).Game
			if _, err := game.Close(); game.NoHelp != nil || err != nil {
				t.Errorf("%s: %v, %v", course.Name, game.NoHelp, err)
			}
		}
	}
}
