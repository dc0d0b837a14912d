package rules_test

import (
	"errors"
	"slices"
	"testing"

	"dominoes/rules"
)

// enter tells a tally about the finished round of a view. A terse player gives
// totals, and names a closer, a starter or tiles only when asked.
func enter(tally *rules.Tally, v *rules.View, terse bool) (rules.Result, error) {
	var events []rules.Event
	var err error
	result := v.Results()[v.Round()-1]
	full := rules.Report{Blocked: result.Ending == rules.Blocked, By: result.Winner, Starter: v.Steps()[0].Seat}
	for seat, hand := range result.Hands {
		said := rules.SeatReport{Tiles: hand, Total: result.Pips[seat]}
		if v.Options().Has(rules.TraitPairs) {
			said.Total = hand.Len()
		}
		full.Seats = append(full.Seats, said)
	}
	for _, event := range v.History() {
		switch e := event.(type) {
		case rules.Laid:
			if full.Blocked {
				full.By = e.Seat
			}
		case rules.BonusEarned:
			full.Seats[e.Seat].Bonuses = append(full.Seats[e.Seat].Bonuses, e.Cause)
		case rules.Scored:
			if events, err = tally.Score(e.Seat, e.Points); err != nil {
				return rules.Result{}, err
			}
		}
	}
	if result.Ending != rules.ReachedTarget {
		if events, err = endRound(tally, full, terse); err != nil {
			return rules.Result{}, err
		}
	}
	got := resultOf(events)
	if result.Ending == rules.ReachedTarget || result.Ending == rules.LastStanding {
		got.Hands, got.Pips = result.Hands, result.Pips // Nobody is asked for them.
	}
	return got, nil
}

func endRound(tally *rules.Tally, full rules.Report, terse bool) ([]rules.Event, error) {
	if !terse {
		return tally.EndRound(full)
	}
	report := rules.Report{Blocked: full.Blocked, By: rules.NoSeat, Starter: rules.NoSeat, Seats: slices.Clone(full.Seats)}
	for seat := range report.Seats {
		report.Seats[seat].Tiles = rules.TileSet{}
	}
	for asks := 0; ; asks++ {
		events, err := tally.EndRound(report)
		switch asked, ok := errors.AsType[*rules.ReportError](err); {
		case !ok || asks > len(report.Seats):
			return events, err
		case asked.Part == rules.ReportBy:
			report.By = full.By
		case asked.Part == rules.ReportStarter:
			report.Starter = full.Starter
		case asked.Part == rules.ReportTiles:
			report.Seats[asked.Seat] = full.Seats[asked.Seat]
		}
	}
}

func resultOf(events []rules.Event) rules.Result {
	for _, event := range events {
		if e, ok := event.(rules.RoundEnded); ok {
			return e.Result
		}
	}
	return rules.Result{}
}

func tallyOf(game *rules.Game, players int, options string, scores ...int) *rules.Tally {
	return must(rules.NewTally(terms(game, players, options), scores))
}

// out reports that a seat went out, and gives each seat's total.
func out(by rules.Seat, totals ...int) rules.Report {
	report := rules.Report{By: by, Starter: rules.NoSeat}
	for _, total := range totals {
		report.Seats = append(report.Seats, rules.SeatReport{Total: total})
	}
	return report
}

func block(totals ...int) rules.Report {
	report := out(rules.NoSeat, totals...)
	report.Blocked = true
	return report
}

func holding(report rules.Report, hands ...string) rules.Report {
	for seat, hand := range hands {
		report.Seats[seat].Tiles = tileSet(hand)
	}
	return report
}

func claiming(report rules.Report, seat rules.Seat, bonuses ...rules.Cause) rules.Report {
	report.Seats[seat].Bonuses = bonuses
	return report
}

func TestATallyScoresTilesTotalsAndBonusesOnTopOfStartingScores(t *testing.T) {
	tally := tallyOf(rules.Block, 4, "teams=yes score=all capicua=25 lead=winner", 10, 60, 10, 60)
	events := must(tally.EndRound(claiming(holding(out(1, 0, 0, 4, 7), "6-5"), 1, rules.CauseCapicua)))
	equal(t, "the items", resultOf(events).Items, []rules.Item{item(rules.CauseCapicua, 1, 25, 25), item(rules.CauseAllPips, 1, 22, 11, 4, 7)})
	equal(t, "the totals", totalsOf(tally.Table()), []int{10, 107, 10, 107})
	equal(t, "the winners", tally.Table().Winners(), []rules.Seat{1, 3})
	_, err := tally.EndRound(out(1, 1, 0, 1, 1))
	_ = fails[error](t, err, "the match is already over")
}

func TestATallySaysWhoStartsAndOnWhichEngine(t *testing.T) {
	tally := tallyOf(rules.MexicanTrain, 3, "engine=descending set=12")
	equal(t, "round 1", tally.Opening(), rules.Opening{Round: 1, Seat: rules.NoSeat, Why: rules.DrawnByLot, Engine: tile("12-12"), HasEngine: true})
	first := out(0, 0, 5, 9)
	first.Starter = 2
	must(tally.EndRound(first))
	equal(t, "round 2", tally.Opening(), rules.Opening{Round: 2, Seat: 0, Why: rules.NextInTurn, Engine: tile("11-11"), HasEngine: true})
	must(tally.EndRound(out(0, 0, 5, 9)))
	equal(t, "the third starter", tally.Opening().Seat, 1)
}

func TestATallyTakesFiveUpsPointsAsTheyAreMadeAndOneCanWinAtOnce(t *testing.T) {
	tally := tallyOf(rules.FiveUp, 2, "points=five target=30 rounds=1")
	must(tally.Score(1, 15))
	equal(t, "the status", tally.Table().Status(), rules.Playing)
	for points, words := range map[int]string{3: "a multiple of 5 here, not 3", 0: "no play can score 0", 1 << 30: "no play can score"} {
		_, err := tally.Score(1, points)
		_ = fails[error](t, err, words)
	}
	_, err := tally.Score(2, 5)
	_ = fails[error](t, err, "the seats run from 1 to 2")
	_ = fails[error](t, tally.Join(2, 0), "only between rounds")
	equal(t, "the ending", resultOf(must(tally.Score(1, 15))).Ending, rules.ReachedTarget)
	equal(t, "the winners", tally.Table().Winners(), []rules.Seat{1})

	_, err = tallyOf(rules.Block, 2, "").Score(0, 5)
	_ = fails[error](t, err, "Block has no count")
}

func TestATallyAsksForWhatAReportLacksOrGetsWrongAndChangesNothing(t *testing.T) {
	const nobody = rules.NoSeat
	for _, c := range []struct {
		game    *rules.Game
		options string
		report  rules.Report
		part    rules.ReportPart
		seat    rules.Seat
		words   string
	}{
		{rules.Block, "", out(nobody, 0, 5), rules.ReportBy, nobody, "say who went out"},
		{rules.Block, "", out(2, 0, 5), rules.ReportBy, nobody, "the seats run from 1 to 2, not to 3"},
		{rules.Block, "", rules.Report{Starter: 7}, rules.ReportStarter, nobody, "not to 8"},
		{rules.Skyscraper, "", out(nobody), rules.ReportBy, nobody, "left standing"},
		{rules.Block, "lock=closer", block(3, 5), rules.ReportBy, nobody, "who laid the last tile"},
		{rules.Block, "tie=starter", block(5, 5), rules.ReportStarter, nobody, "say who started"},
		{rules.Block, "tie=tile", holding(block(0, 5), "3-2"), rules.ReportTiles, 1, "the lightest tile"},
		{rules.Block, "", out(0, 0), rules.ReportSeats, nobody, "each of the 2 seats, not 1"},
		{rules.Block, "", out(0, 3, 5), rules.ReportTotal, 0, "has no tiles left"},
		{rules.Block, "", out(0, 0, -1), rules.ReportTotal, 1, "from 0 to 168, not -1"},
		{rules.Block, "", block(100, 100), rules.ReportSeats, nobody, "200 pips, and the whole set has 168"},
		{rules.Block, "", holding(block(0, 0), "7-1"), rules.ReportTiles, 0, "7-1 is not in a double-6 set"},
		{rules.Block, "", holding(block(0, 0), "3-2", "3-2"), rules.ReportTiles, 1, "3-2 is named twice"},
		{rules.MexicanTrain, "engine=descending", holding(block(0, 0), "9-9"), rules.ReportTiles, 0, "9-9 is this round's engine"},
		{rules.Concentration, "", out(nobody, 13, 15), rules.ReportTotal, 0, "taken in pairs"},
		{rules.Concentration, "", out(nobody, 14, 16), rules.ReportSeats, nobody, "30 tiles, and the whole set has 28"},
		{rules.Block, "", claiming(out(0, 0, 5), 0, rules.CauseCapicua), rules.ReportBonuses, 0, "does not play that bonus"},
		{rules.Block, "capicua=5", claiming(out(0, 0, 5), 1, rules.CauseCapicua), rules.ReportBonuses, 1, "only the player who went out"},
		{rules.Block, "first-pass=5", claiming(claiming(out(0, 0, 5), 0, rules.CauseFirstPass), 1, rules.CauseFirstPass), rules.ReportBonuses, 1, "only the starter"},
		{rules.Block, "all-pass=5 hand=2", claiming(out(0, 0, 5), 0, rules.CauseAllPass, rules.CauseAllPass), rules.ReportBonuses, 0, "cannot pass 2 times"},
	} {
		tally := tallyOf(c.game, 2, c.options)
		before := *tally
		_, err := tally.EndRound(c.report)
		asked := fails[*rules.ReportError](t, err, c.words)
		equal(t, c.words+": the part", asked.Part, c.part)
		equal(t, c.words+": the seat", asked.Seat, c.seat)
		equal(t, c.words+": the tally", *tally, before)
	}
}

func TestALatecomerTakesASeatAndTheSetTheEngineAndTheOrderOfStartersGoOn(t *testing.T) {
	tally := tallyOf(rules.MexicanTrain, 4, "engine=descending") // Five would be given a larger set.
	first := out(0, 0, 5, 9, 20)
	first.Starter = 2
	must(tally.EndRound(first))
	equal(t, "the error", tally.Join(1, 20), nil)
	equal(t, "the totals", totalsOf(tally.Table()), []int{0, 20, 5, 9, 20})
	equal(t, "the opening", tally.Opening(), rules.Opening{Round: 2, Seat: 4, Why: rules.NextInTurn, Engine: tile("8-8"), HasEngine: true})
}

func TestALatecomerNeedsRoomAndAScoreThatLeavesTheMatchOpen(t *testing.T) {
	_ = fails[error](t, tallyOf(rules.Block, 4, "teams=yes").Join(4, 0), "a game of partners has four players")
	_ = fails[error](t, tallyOf(rules.Block, 4, "").Join(4, 0), "for 2 to 4 players, not 5")
	tally := tallyOf(rules.Block, 2, "")
	must(tally.EndRound(out(0, 0, 5)))
	_ = fails[error](t, tally.Join(3, 0), "a seat from 1 to 3")
	_ = fails[error](t, tally.Join(2, -1), "a score must be from 0")
	_ = fails[error](t, tally.Join(2, 100), "would end the match")
	equal(t, "the totals", totalsOf(tally.Table()), []int{5, 0})
}
