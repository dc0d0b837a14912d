package lesson

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"dominoes/internal/words"
	"dominoes/rules"
)

func courses(t *testing.T) []*Course {
	t.Helper()
	all, err := Courses()
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func eachStep(t *testing.T, test func(*testing.T, *Step)) {
	t.Helper()
	for _, course := range courses(t) {
		for _, step := range course.Steps {
			t.Run(course.Name+"/"+step.ID, func(t *testing.T) { test(t, step) })
		}
	}
}

func (r *Run) fork() *Run {
	fork := *r
	fork.match = clone(r.match)
	return &fork
}

func (r *Run) watch(t *testing.T) {
	t.Helper()
	for r.Phase() == Watching {
		if err := r.GoOn(); err != nil {
			t.Fatal(err)
		}
	}
}

// walk visits each beat of a run, by way of every move that reaches a goal.
func walk(t *testing.T, r *Run, visit func(*Run)) {
	t.Helper()
	if r.watch(t); r.Phase() == Asking {
		if _, err := pose(r); err != nil {
			t.Fatalf("ask %s: %v", r.current().ask.kind, err)
		}
	}
	visit(r.fork())
	switch r.Phase() {
	case Reading:
		if err := r.GoOn(); err != nil {
			t.Fatal(err)
		}
		walk(t, r, visit)
	case Asking:
		if refusal := r.Answer(r.Solution()); refusal != "" {
			t.Fatalf("the right answer is refused: %s", refusal)
		}
		walk(t, r, visit)
	case Acting:
		solutions := r.current().goal.solutions(r.match)
		if r.match.Turn() != Learner || solutions == nil {
			t.Fatalf("the learner cannot play %v: %s may play %v", r.current().goal, r.match.Turn(), r.match.Legal())
		}
		for _, move := range solutions {
			next := r.fork()
			if refusal := next.Try(move); refusal != "" || next.beat != r.beat+1 {
				t.Fatalf("%s does not reach the goal: %s", move, refusal)
			}
			walk(t, next, visit)
		}
	}
}

// checkWords holds words to the three rows of 78 columns that the table has for them.
func checkWords(t *testing.T, text string) {
	t.Helper()
	checkRows(t, text, 3)
}

func checkRows(t *testing.T, text string, most int) {
	t.Helper()
	rows := strings.Split(ansi.Wordwrap(strings.ReplaceAll(text, "*", ""), 78, ""), "\n")
	if text == "" || len(rows) > most || strings.Count(text, "*")%2 != 0 {
		t.Errorf("words are missing, too long or badly marked: %q", rows)
	}
}

func eachCourse(t *testing.T, test func(*testing.T, *Course)) {
	t.Helper()
	for _, course := range courses(t) {
		t.Run(course.Name, func(t *testing.T) { test(t, course) })
	}
}

func TestACourseMakesTheLearnerThink(t *testing.T) {
	eachCourse(t, func(t *testing.T, course *Course) {
		t.Helper()
		var puzzles, toPlay, questions int
		for _, step := range course.Steps {
			if step.puzzle {
				puzzles++
			} else if puzzles > 0 && !course.HowToWin {
				t.Errorf("the step %s comes after a puzzle", step.ID)
			}
			if step.puzzle && slices.ContainsFunc(step.beats, func(b *beat) bool { return b.proved() && !b.asks() }) {
				toPlay++
			}
			if slices.ContainsFunc(step.beats, (*beat).asks) {
				questions++
			}
			if course.HowToWin && step.Ideas == nil {
				t.Errorf("%s names no idea", step.ID)
			}
		}
		want := [3]int{6, 4, 3}
		switch {
		case course.HowToWin:
			want = [3]int{2, 2, 0}
		case course.Preset != nil:
			want = [3]int{0, 0, 1}
		case course.Game == nil:
			want = [3]int{2, 2, 3}
		}
		if puzzles < want[0] || toPlay < want[1] || questions < want[2] {
			t.Errorf("it has %d puzzles, %d of them to play, and %d steps that ask; want at least %v", puzzles, toPlay, questions, want)
		}
	})
}

func TestEveryPresetHasAShortCourse(t *testing.T) {
	all := courses(t)
	for _, preset := range rules.Presets() {
		i := slices.IndexFunc(all, func(c *Course) bool { return c.Preset == preset })
		if i < 0 || len(all[i].Steps) < 3 || len(all[i].Steps) > 12 {
			t.Errorf("%s has no course of 3 to 12 steps", preset)
		}
	}
}

// taught returns the settings that a course is about, apart from the hand.
func taught(t *testing.T, course *Course, players int) []rules.Setting {
	t.Helper()
	if course.Preset == nil {
		return nil
	}
	o, err := rules.NewOptions(course.Game, players, course.Preset.Settings(players)...)
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(o.Changed(), isHand)
}

func TestEveryStepIsPlayedByItsCoursesRules(t *testing.T) {
	for _, course := range courses(t) {
		for _, step := range course.Steps {
			o := step.start.Match.Options()
			if course.Game != nil && o.Game() != course.Game {
				t.Errorf("%s/%s is a game of %s", course.Name, step.ID, o.Game())
			}
			if !course.HowToWin && !slices.Equal(slices.DeleteFunc(o.Changed(), isHand), taught(t, course, o.Players())) {
				t.Errorf("%s/%s changes more of its rules than the hand: %v", course.Name, step.ID, o.Changed())
			}
			if !slices.ContainsFunc(step.beats, func(b *beat) bool { return b.goal != nil || b.asks() }) {
				t.Errorf("%s/%s gives the learner nothing to do", course.Name, step.ID)
			}
		}
	}
}

func TestEveryStepCanBeFinishedWithHelp(t *testing.T) {
	eachStep(t, func(t *testing.T, step *Step) {
		t.Helper()
		finished := false
		walk(t, step.Start(), func(r *Run) {
			checkWords(t, r.Words())
			finished = finished || r.Phase() == Done
			if r.Phase() == Asking {
				t.Logf("%s: %s", r.current().ask.kind, r.Solution())
				checkWords(t, r.current().nudge)
				checkRows(t, r.Words(), 2) // The answer takes a row.
			}
			if r.Phase() != Acting {
				return
			}
			nudge, none := r.Help()
			told, move := r.Help()
			checkWords(t, nudge)
			checkWords(t, told)
			if refusal := r.Try(move); none != (rules.Move{}) || refusal != "" || r.retry != nil {
				t.Errorf("help gave %s and then %s: %s", none, move, refusal)
			}
		})
		if !finished {
			t.Error("the step never ends")
		}
	})
}

func TestStepsPointAtWhatTheLearnerCanSee(t *testing.T) {
	eachStep(t, func(t *testing.T, step *Step) {
		t.Helper()
		walk(t, step.Start(), func(r *Run) {
			v := r.View()
			if hidden := r.Marks().Tiles.Minus(v.Hand(Learner)).Minus(v.Played()); !hidden.IsEmpty() {
				t.Errorf("%s is neither in the hand nor on the table", hidden)
			}
			if v.Options().HandSize() > 0 && rules.NewTileSet(r.Hand()...) != v.Hand(Learner) {
				t.Errorf("the hand is shown as %v, and is %s", r.Hand(), v.Hand(Learner))
			}
		})
	})
}

// answers tries every legal move, and every listed illegal one, and returns what
// each wrong one is told.
func answers(t *testing.T, r *Run) []string {
	t.Helper()
	if q := r.Question(); q != nil {
		return wrongAnswers(t, r, q)
	}
	var told []string
	for _, w := range r.current().mistakes {
		move, err := rules.ParseMove(w.move)
		if err == nil && r.View().Check(move) != nil {
			told = append(told, r.Try(move))
		}
	}
	if r.Phase() != Acting {
		return told
	}
	for _, move := range r.match.Legal() {
		try := r.fork()
		if refusal := try.Try(move); refusal != "" {
			t.Fatal(refusal)
		}
		if try.retry == nil {
			continue
		}
		try.watch(t)
		told = append(told, try.Words())
		if err := try.GoOn(); err != nil || try.Phase() != Acting || *try.match.Round() != *r.match.Round() {
			t.Errorf("after %s there is not another go: %v", move, err)
		}
	}
	return told
}

// wrongAnswers gives each listed wrong answer, and each that is one choice away from
// the right one, and returns what they are told.
func wrongAnswers(t *testing.T, r *Run, q *Question) (told []string) {
	t.Helper()
	tries := []string{"999"}
	if q.Choices != nil {
		tries = nil
	}
	for _, w := range r.current().mistakes {
		if q.Choices == nil && w.move != "any" {
			tries = append(tries, w.move)
		}
	}
	for _, c := range q.Choices {
		others := slices.DeleteFunc(slices.Clone(q.right), func(key string) bool { return key == c.Key })
		switch right := len(others) < len(q.right); {
		case q.Several && right:
			tries = append(tries, cmp.Or(strings.Join(others, " "), None))
		case q.Several:
			tries = append(tries, strings.Join(append(others, c.Key), " "))
		case !right:
			tries = append(tries, c.Key)
		}
	}
	for _, try := range tries {
		refusal := r.fork().Answer(try)
		if refusal == "" {
			t.Fatalf("%s is listed as wrong, and is right", try)
		}
		told = append(told, refusal)
	}
	return told
}

func TestEveryListedMistakeGetsItsExplanation(t *testing.T) {
	eachStep(t, func(t *testing.T, step *Step) {
		t.Helper()
		told := map[*beat][]string{}
		walk(t, step.Start(), func(r *Run) { told[r.current()] = append(told[r.current()], answers(t, r)...) })
		for beat, answers := range told {
			for _, answer := range slices.Compact(answers) {
				checkWords(t, answer)
			}
			for _, w := range beat.mistakes {
				if !slices.ContainsFunc(answers, func(answer string) bool { return strings.HasSuffix(answer, w.words) }) {
					t.Errorf("nothing is answered with %q", w.words)
				}
			}
		}
	})
}

// Words like "6 + 4 = 10" are the lessons' own arithmetic.
func TestTheSumsAreRight(t *testing.T) {
	sum := regexp.MustCompile(`(\d+(?: \+ \d+)+) = (\d+)`)
	for _, course := range courses(t) {
		source, _ := files.ReadFile(path(course.Name))
		for _, found := range sum.FindAllStringSubmatch(string(source), -1) {
			var terms []int
			for term := range strings.SplitSeq(found[1], " + ") {
				n, _ := strconv.Atoi(term)
				terms = append(terms, n)
			}
			if want := words.Sum(terms); found[0] != want {
				t.Errorf("%s says %s, and %s", course.Name, found[0], want)
			}
		}
	}
}

// forTheEye finds what means nothing in plain mode.
var forTheEye = regexp.MustCompile(`(?i)\barrow|\bpress (space|enter|tab|[a-z]\b)|\bbutton|\bcursor|\bclick|\bon the screen|[★‹^]`)

func TestKeysAndTheLookOfTheScreenAreLeftToScreenLines(t *testing.T) {
	eachCourse(t, func(t *testing.T, course *Course) {
		t.Helper()
		var said []string
		for _, step := range course.Steps {
			for _, b := range step.beats {
				said = append(said, b.words, b.nudge)
				for _, w := range b.mistakes {
					said = append(said, w.words)
				}
			}
		}
		if g := course.Guided; g != nil {
			said = append(said, g.Opening)
			for _, c := range g.captions {
				said = append(said, c.words)
			}
		}
		for _, words := range said {
			if found := forTheEye.FindString(words); found != "" {
				t.Errorf("%q belongs in a screen line: %s", found, words)
			}
		}
	})
}
