package review

import (
	"fmt"
	"slices"

	"dominoes/internal/hotseat"
	"dominoes/internal/record"
	"dominoes/internal/render"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/tabletop"
	"dominoes/internal/tui/widget"
	"dominoes/internal/words"
	"dominoes/rules"
)

func (r *replay) cast() words.Cast { return words.Cast{Names: r.record.Names(), You: rules.NoSeat} }

func (r *replay) view() *rules.View { return r.at.View(max(r.viewer, rules.NoSeat)) }

func (r *replay) Draw(width, height int) string {
	view, cast := r.view(), r.cast()
	seats := slices.Clone(r.record.Seats)
	for seat := range view.Options().Seats() {
		seats[seat].Level = r.record.LevelAt(seat, r.round, r.moves)
	}
	scene := tabletop.Scene(view, seats, cast)
	for seat := range scene.Seats {
		scene.Seats[seat].Idle = true
	}
	r.window.Dress(&scene, r.record.Seats)
	scene.Title, scene.Recent, scene.Turned = "Replay: "+words.Title(view.Options()), 1, view.FaceUp()
	scene.Say = append(r.window.Warned(), r.status())
	if r.notice != "" {
		scene.Say = []styled.Line{styled.Text(styled.Bad, r.notice)}
	}
	if r.secret() {
		scene.Turned = nil // Showing them again would do the remembering.
	}
	if view.Over() {
		tabletop.AddResult(&scene, cast)
	} else if view.Options().Has(rules.TraitHands) {
		r.showHands(&scene)
	}
	if at := r.fault; at.round == r.round && at.moves == r.moves {
		scene.Say = at.say
		if r.viewer == view.Turn() && at.better != (rules.Move{}) {
			var p tabletop.Picker
			p.Reset(view, scene.Hand.Tiles)
			p.Show(at.better)
			p.AddTo(&scene)
		}
	}
	return r.Paint(scene, r.window.Theme, width, height)
}

func (r *replay) showHands(scene *render.Scene) {
	for seat := range r.record.Match.Options().Seats() {
		switch {
		case !record.Knows(r.at, seat): // It stays face down.
		case r.viewer == seat:
			scene.Hand.Tiles, scene.Hand.Fresh = hotseat.Arranged(scene.View, nil), tabletop.FreshTiles(scene.View)
		case r.viewer == allHands:
			scene.Seats[seat].Hand = hotseat.Arranged(r.at.View(seat), nil)
		}
	}
}

func (r *replay) status() styled.Line {
	where := fmt.Sprintf("Round %d of %d, move %d of %d. ", r.round, r.last, r.moves, r.length(r.round))
	var seen string
	switch {
	case !r.record.Match.Options().Has(rules.TraitHands):
		if r.secret() {
			seen = "The tiles stay face down."
		}
	case r.viewer == allHands && r.record.Notes != nil:
		seen = "The hands that were seen are up."
	case r.viewer == allHands:
		seen = "All hands are up."
	case r.viewer == rules.NoSeat:
		seen = "Hands are hidden."
	default:
		seen = "As " + r.record.Seats[r.viewer].Name + " saw it."
	}
	return styled.Line{styled.Accent.Span(where), styled.Normal.Span(seen)}
}

func (r *replay) Keys() []widget.Key {
	play := widget.KeySpace.Doing("play")
	if r.running {
		play = widget.KeySpace.Doing("pause")
	}
	hands := keyHands
	if !r.record.Match.Options().Has(rules.TraitHands) {
		hands = hands.Doing("show the tiles").If(r.spoils())
	}
	return append(r.LookKeys(true), widget.LessonKey(r.ideas()),
		widget.KeysAcross.Doing("move"), play, hands, widget.KeyBack, widget.KeysAlong.Doing("round"),
		keyPlayOn.If(r.playable()), r.UnfoldKey(), tabletop.KeyScores, tabletop.KeyPast, tabletop.KeyRules,
		widget.KeyHome.Doing("start"), widget.KeyEnd.Doing("end"))
}
