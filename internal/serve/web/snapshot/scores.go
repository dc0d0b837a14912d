package snapshot

import (
	"fmt"
	"slices"
	"strings"

	"dominoes/internal/present"
	"dominoes/internal/render/podium"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A Result is the account of a round.
type Result struct {
	Title string `json:"title"`
	Lines []Line `json:"lines"`
	Rows  []Row  `json:"rows"`
}

// A Row is one seat's part in a result.
type Row struct {
	Name   string `json:"name"`
	Points string `json:"points"`
	Total  int    `json:"total"`
	Left   Line   `json:"left"`
}

func resultOf(view *rules.View, cast words.Cast) *Result {
	round := view.Results()[len(view.Results())-1]
	account := cast.Result(view.Options(), round)
	told := podium.Result{View: view, Cast: cast}
	r := &Result{Title: told.Title()}
	if standing := cast.Standing(&view.Table); standing != "" {
		r.Lines = append(r.Lines, lineOf(styled.Text(styled.Good, standing)))
	}
	r.Lines = append(r.Lines, lineOf(styled.Line{styled.Strong.Span(account.Why + " "), styled.Normal.Span(account.Points)}))
	for _, rank := range words.Ranking(&view.Table) {
		seat := rank.Seat
		left := styled.Text(styled.Dim, told.Worth(seat)+" ")
		if hand := slices.Collect(round.Hands[seat].All()); round.Scoring != rules.ScoreTaken && round.Scoring != rules.ScoreWin {
			slices.Reverse(hand)
			left = append(left, styled.Tiles(hand...)...)
		}
		r.Rows = append(r.Rows, Row{cast.Name(seat), fmt.Sprintf("%+d", round.Points[seat]), round.Totals[seat], lineOf(left)})
	}
	return r
}

// A Sheet has the points of every round.
type Sheet struct {
	Title string     `json:"title"`
	Rows  []SheetRow `json:"rows"` // the totals last
}

// A SheetRow has a figure for each seat.
type SheetRow struct {
	Label  string `json:"label"`
	Points []int  `json:"points"`
	Note   string `json:"note"`
}

func sheetOf(view *rules.View, cast words.Cast) *Sheet {
	scores := present.NewScoreSheet(view, cast)
	sheet := &Sheet{Title: scores.Title()}
	if slices.Max(scores.Before()) > 0 {
		sheet.Rows = append(sheet.Rows, SheetRow{Label: "Before", Points: scores.Before()})
	}
	for i, round := range view.Results() {
		note := strings.TrimSpace(words.Extras(round) + " " + cast.Result(view.Options(), round).Why)
		sheet.Rows = append(sheet.Rows, SheetRow{fmt.Sprint(view.FirstRound() + i), round.Points, note})
	}
	playing, totals := SheetRow{Label: fmt.Sprint(view.Round()), Note: "being played"}, SheetRow{Label: "Total"}
	for seat := range view.Options().Seats() {
		playing.Points, totals.Points = append(playing.Points, view.Points(seat)), append(totals.Points, view.Total(seat))
	}
	if !view.Over() {
		sheet.Rows = append(sheet.Rows, playing)
	}
	sheet.Rows = append(sheet.Rows, totals)
	return sheet
}
