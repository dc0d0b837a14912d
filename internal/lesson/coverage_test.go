package lesson

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"dominoes/rules"
)

// types is a set of types of event and refusal, by name.
type types map[string]bool

func (k types) addEvents(events []rules.Event) {
	for _, event := range events {
		k[fmt.Sprintf("%T", event)] = true
	}
}

func (k types) addRefusal(v *rules.View, m rules.Move) {
	if err := v.Check(m); err != nil {
		k[fmt.Sprintf("%T", err)] = true
	}
}

// declaredKinds reads every type of event and refusal from the engine's source.
func declaredKinds(t *testing.T) types {
	t.Helper()
	seal := regexp.MustCompile(`(?m)^func \((\w+)\) (?:event|refusal)\(\)`)
	paths, _ := filepath.Glob("../../rules/*.go")
	declared := types{}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range seal.FindAllSubmatch(source, -1) {
			declared["rules."+string(found[1])] = true
		}
	}
	return declared
}

// metKinds returns what the steps put before a learner: the events of the moves
// that they watch or make, and the refusals of the listed mistakes.
func metKinds(t *testing.T) types {
	t.Helper()
	met := types{}
	for _, course := range courses(t) {
		for _, step := range course.Steps {
			unwatched := len(step.start.Match.View(Learner).History())
			if _, moves := position(step.start.Match); moves == 0 {
				unwatched = 0
			}
			walk(t, step.Start(), func(r *Run) {
				met.addEvents(r.View().History()[unwatched:])
				for _, w := range r.current().mistakes {
					if move, err := rules.ParseMove(w.move); err == nil {
						met.addRefusal(r.View(), move)
					}
				}
			})
		}
	}
	return met
}

func TestEveryEventAndRefusalIsMetInALesson(t *testing.T) {
	declared, met := declaredKinds(t), metKinds(t)
	for kind := range met {
		if !declared[kind] {
			t.Errorf("%s was not found in the engine's source", kind)
		}
	}
	for kind := range declared {
		if !met[kind] {
			t.Errorf("no lesson meets %s", kind)
		}
	}
}
