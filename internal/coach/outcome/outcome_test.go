package outcome

import (
	"context"
	"errors"
	"math"
	"testing"

	"dominoes/internal/coach/phrase"
	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// Package audit holds the claims of real tips to play-outs of its own.

func TestAClaimSaysWhichWayItGoes(t *testing.T) {
	goesOut := often("you go out", [2]float64{0.618, 0.41})
	for want, got := range map[phrase.Text]phrase.Text{
		"you go out more often than after 5-4 (62% against 41%)": goesOut.Than("5-4"),
		"you go out less often (41% against 62%)":                goesOut.Reversed().Than(""),
		"you go out more often (1.2% against 0.8%)":              often("you go out", [2]float64{0.012, 0.008}).Than(""),
		"you draw fewer (12 against 19)":                         amount("you draw %s", howMany, [2]float64{12.3, 18.9}).Than(""),
		"you draw more (0.12 against 0.08)":                      amount("you draw %s", howMany, [2]float64{0.12, 0.08}).Than(""),
		"it goes better (+1.5 against 0.0)":                      amount("it goes %s", howWell, [2]float64{1.5, -0.01}).Than(""),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheAccountsAddUpToTheLead(t *testing.T) {
	for _, o := range []*rules.Options{
		matchtest.Options(t, rules.FiveUp, 3, "target=5"),
		matchtest.Options(t, rules.Block, 4, "teams=yes", "lead=lot", "capicua=25", "first-pass=25", "all-pass=25"),
		matchtest.Options(t, rules.Block, 2),
		matchtest.Options(t, rules.ChickenFoot, 3, "set=6"),
	} {
		checked := false
		for m := range matchtest.Positions(t, o, 1) {
			legal := m.Legal()
			if len(legal) < 2 {
				continue
			}
			c, err := Compare(t.Context(), m.View(m.Turn()), 1, legal[0], legal[len(legal)-1])
			if err != nil {
				t.Fatal(err)
			}
			if c.Lead == 0 {
				continue
			}
			sum := 0.0
			for _, a := range c.accounts {
				sum += a.total
			}
			if math.Abs(sum-c.Lead) > 1e-6 {
				t.Errorf("%s: the accounts come to %v, and the lead is %v", matchtest.Name(o), sum, c.Lead)
			}
			checked = true
			break
		}
		if !checked {
			t.Errorf("%s: no move was ahead of another", matchtest.Name(o))
		}
	}
}

func TestACancelledComparisonStops(t *testing.T) {
	m := matchtest.Deal(t, matchtest.Options(t, rules.FiveUp, 2), 1)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Compare(ctx, m.View(m.Turn()), 1, m.Legal()[0], m.Legal()[1]); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
