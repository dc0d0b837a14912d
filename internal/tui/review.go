package tui

import "dominoes/internal/record"

// newReview reviews a round of a record, or with 0 the whole match.
func newReview(a *app, rec *record.Record, round int) screen {
	return newReplayAt(a, rec, moment{round: round})
}
