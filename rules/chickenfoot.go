package rules

// ChickenFoot stops at every double until three toes have been laid on it.
// Points are penalties.
var ChickenFoot = register(&Game{
	place:    6,
	name:     "chicken-foot",
	title:    "Chicken Foot",
	pitch:    "Every double sprouts three toes, and everyone must help.",
	minSeats: 2, maxSeats: MaxSeats, usualSeats: 4,
	lowestWins: true,
	traits:     []Trait{TraitHands, TraitDrawing},
	options: []Option{
		targetOption, roundsOption, handOption(1), setOption(9, 12, 15, 6),
		numbered(OptionArms, func(h *house) *int { return &h.arms }, 4, 2, 3, 6).settles(QuestionLead),
		toggle(OptionStuckFoot, func(h *house) *bool { return &h.release }, "block", "release").settles(QuestionBlock),
		doubleBlankOption, engineOption,
	},
	defaults: func(players int) house {
		h := house{target: 200, set: 9, hand: 7, opening: openDouble, drawsOut: true, arms: 4, doubleBlank: 50}
		if players >= 7 {
			h.set = 12
		}
		return h
	},
	common:  func(int, *house) []Setting { return []Setting{{OptionEngine, "descending"}} },
	variant: &chickenFoot{},
	scoring: ScorePenalty,
})

type chickenFoot struct{ onLayout }

// footSides counts a foot's three toes and the tile that it was laid against.
const footSides = 4

func (c *chickenFoot) setUp(r *Round) {
	if engine, ok := r.placeEngine(); ok {
		c.place(r, LeadMove(engine))
	}
}

func (c *chickenFoot) apply(r *Round, m Move) {
	if !m.Lays() {
		if r.drawOrPass(m) {
			r.end(Blocked)
		}
		return
	}
	r.lay(m)
	if r.wentOut() {
		r.layout.place(m, c.sides(r, m))
		r.layout.footed = false
		r.end(WentOut)
		return
	}
	c.place(r, m)
	r.endTurn()
}

func (*chickenFoot) sides(r *Round, m Move) uint8 {
	if m.Kind() == KindLead {
		return uint8(r.opts.arms)
	}
	return footSides
}

// place lays a tile, and opens or closes the foot that it is part of.
func (c *chickenFoot) place(r *Round, m Move) {
	l := &r.layout
	foot, wasFooted := l.Foot()
	i := l.place(m, c.sides(r, m))
	switch {
	case wasFooted && foot.Needs == 1:
		l.footed = false
		emit(r, FootClosed{Double: foot.Double})
		return
	case m.Tile().IsDouble():
		l.footed, l.foot = true, i
		foot, _ = l.Foot()
		emit(r, FootOpened{foot})
	case !wasFooted:
		return
	}

	switch left := r.Unplayed().Suit(foot.Double.High()).Len(); {
	case r.opts.release && left == 0:
		l.remove(l.foot)
		l.footed = false
		emit(r, FootClosed{Double: foot.Double, Released: true})
	case !wasFooted && r.FootStuck():
		emit(r, FootStuck{foot, left})
	}
}

// FootStuck reports whether the played tiles prove that the foot being built can
// never be finished.
func (t *Table) FootStuck() bool {
	foot, open := t.layout.Foot()
	return open && !t.opts.release && t.Unplayed().Suit(foot.Double.High()).Len() < foot.Needs
}
