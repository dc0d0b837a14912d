package rules

// FiveUp scores during play, whenever the open ends add up to a multiple of
// five. Its doubles are spinners, which branch four ways.
var FiveUp = register(&Game{
	place:    5,
	name:     "five-up",
	title:    "Five-Up",
	pitch:    "Make the open ends add up to fives, and score as you go.",
	minSeats: 2, maxSeats: 4, usualSeats: 2,
	traits: []Trait{TraitHands, TraitDrawing, TraitCount},
	options: []Option{
		targetOption, roundsOption, handOption(1), setOption(6, 9), teamsOption, leadOption("lot", "double", leadDouble),
		reserveOption,
		choice(OptionSpinners, func(h *house) *spinners { return &h.spinners },
			[]string{"all", "first", "none"}, spinAll, spinFirst, spinNone).settles(QuestionTurn),
		lockOption, tieOption, scoreOption(takeDifference),
		choice(OptionPoints, func(h *house) *int { return &h.perFive }, []string{"one", "five"}, 1, 5).settles(QuestionScore),
	},
	defaults: func(int) house {
		return house{target: 61, set: 6, hand: 5, opening: openLot, drawing: drawUntil, spinners: spinAll, perFive: 1}
	},
	common: func(int, *house) []Setting {
		return []Setting{{OptionLead, "winner"}, {OptionReserve, "2"}}
	},
	variant:     &fiveUp{},
	scoring:     ScoreFives,
	winsMidPlay: true,
})

type fiveUp struct{ onLayout }

const spinnerSides = 4

// sides returns how many tiles the next double can touch.
func (*fiveUp) sides(t *Table) uint8 {
	if t.opts.spinners == spinAll || t.opts.spinners == spinFirst && t.layout.doubles == 0 {
		return spinnerSides
	}
	return lineSides
}

// worth returns what a layout scores: points for each five, if the count is a
// multiple of five.
func (*fiveUp) worth(o *Options, l *Layout) int {
	count := 0
	for _, e := range l.ends[:l.count] {
		count += e.value()
	}
	if count%5 != 0 {
		return 0
	}
	return count / 5 * o.perFive
}

func (f *fiveUp) gain(t *Table, m Move) int {
	if !m.Lays() {
		return 0
	}
	after := t.layout
	after.place(m, f.sides(t))
	return f.worth(t.opts, &after)
}

func (f *fiveUp) apply(r *Round, m Move) {
	if !m.Lays() {
		if r.drawOrPass(m) {
			r.end(Blocked)
		}
		return
	}
	r.lay(m)
	r.layout.place(m, f.sides(&r.Table))
	if r.logging() {
		emit(r, r.layout.counted())
	}
	r.scoreNow(f.worth(r.opts, &r.layout))
	switch {
	case r.wonMidPlay():
		r.end(ReachedTarget)
	case r.wentOut():
		r.end(WentOut)
	default:
		r.endTurn()
	}
}
