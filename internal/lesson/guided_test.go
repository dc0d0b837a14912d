package lesson

import (
	"math/rand/v2"
	"slices"
	"testing"

	"dominoes/internal/player"
	"dominoes/rules"
)

func TestAGuidedRoundNamesEachRuleOnce(t *testing.T) {
	for _, course := range courses(t) {
		if course.Guided == nil {
			continue
		}
		t.Run(course.Name, func(t *testing.T) {
			checkWords(t, course.Guided.Opening)
			named, rng := map[string]bool{}, rand.New(rand.NewPCG(1, 2))
			for tries := 0; tries < 2000 && len(named) < len(course.Guided.captions); tries++ {
				for _, words := range playGuided(t, course.Guided, rng) {
					named[words] = true
				}
			}
			for _, c := range course.Guided.captions {
				if checkWords(t, c.words); !named[c.words] {
					t.Errorf("%s never comes up", c.topic)
				}
			}
		})
	}
}

// playGuided plays a guided round at random, and returns its captions.
func playGuided(t *testing.T, g *Guided, rng *rand.Rand) (said []string) {
	t.Helper()
	r := g.Start()
	if r.Seats[Learner].Level != player.None || r.Seats[opponent].Level != player.Easy || !r.Seeded {
		t.Fatalf("the seats are %v, and a seed is given: %t", r.Seats, r.Seeded)
	}
	var last []string
	for legal := r.Match.Legal(); legal != nil; legal = r.Match.Legal() {
		seen := len(r.Match.View(Learner).History())
		if _, err := r.Match.Play(legal[rng.IntN(len(legal))]); err != nil {
			t.Fatal(err)
		}
		last = g.Captions(r.Match.View(Learner).History(), seen)
		for _, words := range last {
			if slices.Contains(said, words) {
				t.Fatalf("%q is said twice", words)
			}
			said = append(said, words)
		}
	}
	if r.Match.Status() != rules.MatchOver || last == nil {
		t.Fatalf("the round ends with the match %s, and with %q said", r.Match.Status(), last)
	}
	return said
}
