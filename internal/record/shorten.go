package record

import (
	"fmt"
	"strconv"

	"dominoes/rules"
)

// EndAfterRound makes the current round the match's last. It sets the limit on
// rounds, which changes no deal, and keeps the old limit for [Record.Planned].
func (r *Record) EndAfterRound() error {
	old := r.Match
	options, err := withRounds(old.Options(), strconv.Itoa(old.Table().Round()))
	if err != nil {
		return fmt.Errorf("this match is too long to be cut short: %w", err)
	}
	match, err := Restart(old, options)
	for _, round := range old.Log() {
		if err == nil {
			_, err = match.Start(round.Deal)
		}
		for _, m := range round.Moves {
			if err == nil {
				_, err = match.Play(m)
			}
		}
	}
	if err == nil {
		r.planned, r.Match = r.Planned(), match
	}
	return err
}

// Planned returns the terms on which the match began, before anyone cut it short.
func (r *Record) Planned() *rules.Options {
	if r.planned != nil {
		return r.planned
	}
	return r.Match.Options()
}

// withRounds returns some terms with another limit on rounds.
func withRounds(o *rules.Options, rounds string) (*rules.Options, error) {
	return rules.NewOptions(o.Game(), o.Players(), append(o.Changed(), rules.Setting{Name: rules.OptionRounds, Value: rounds})...)
}
