package rules

// MexicanTrain gives each player a train of their own, which others may use
// while it has a marker. Points are penalties.
var MexicanTrain = register(&Game{
	place:    7,
	name:     "mexican-train",
	title:    "Mexican Train",
	pitch:    "Build your own train, and dump the rest on everyone else's.",
	minSeats: 2, maxSeats: MaxSeats, usualSeats: 4,
	lowestWins: true,
	traits:     []Trait{TraitHands, TraitDrawing},
	options: []Option{
		targetOption, roundsOption, handOption(1), setOption(9, 12, 15), doubleBlankOption, engineOption,
		toggle(OptionStart, func(h *house) *bool { return &h.chain }, "one", "chain"),
	},
	defaults: func(players int) house {
		h := house{target: 500, opening: openDouble, doubleBlank: 50}
		switch {
		case players <= 4:
			h.set, h.hand = 9, 10
		case players <= 6:
			h.set, h.hand = 12, 12
		case players <= 8:
			h.set, h.hand = 12, 10
		case players <= 10:
			h.set, h.hand = 12, 8
		default:
			h.set, h.hand = 15, 8
		}
		return h
	},
	common: func(players int, _ *house) []Setting {
		common := []Setting{{OptionEngine, "descending"}, {OptionStart, "chain"}}
		if players <= 4 {
			common = append(common, Setting{OptionSet, "12"}, Setting{OptionHand, "15"})
		}
		return common
	},
	variant: &mexicanTrain{},
})

type mexicanTrain struct{ onTrains }

func (g *mexicanTrain) apply(r *Round, m Move) {
	switch m.Kind() {
	case KindDraw:
		r.draw()
	case KindPass:
		g.pass(r)
	case KindDone:
		emit(r, ChainEnded{r.turn})
		g.endTurn(r)
	case KindLead:
		r.lay(m)
		r.trains.start(m.Tile())
		if r.wentOut() {
			r.everyonePays(WentOut)
			return
		}
		r.endTurn() // Laying the engine is not a first turn.
	default:
		g.extend(r, m)
	}
}

// extend lays a tile on a train.
func (g *mexicanTrain) extend(r *Round, m Move) {
	s, train, own := &r.trains, m.Train(), TrainOf(r.turn)
	r.lay(m)
	if s.uncovered {
		emit(r, DoubleCovered{s.openTile()})
	} else if s.fresh.has(own) {
		s.chaining = true
	}
	s.ends[train], s.uncovered = uint8(m.Tile().Other(s.End(train))), false
	if train == own && s.markers.has(own) {
		s.markers &^= 1 << own
		emit(r, MarkerLifted{r.turn})
	}
	if r.wentOut() {
		r.everyonePays(WentOut)
		return
	}

	switch {
	case !m.Tile().IsDouble():
	case r.Unplayed().Suit(m.Tile().High()).IsEmpty():
		emit(r, TrainEnded{m.Tile(), train})
	default:
		s.uncovered, s.double = true, train
		emit(r, DoubleOpened{m.Tile(), train})
	}
	if !s.uncovered && !s.chaining {
		g.endTurn(r)
	}
}

func (g *mexicanTrain) pass(r *Round) {
	r.pass()
	if own := TrainOf(r.turn); !r.trains.markers.has(own) {
		r.trains.markers |= 1 << own
		emit(r, MarkerPlaced{r.turn})
	}
	g.endTurn(r)
	if g.blocked(r) {
		r.everyonePays(Blocked)
	}
}

// blocked reports whether play can never go on. A new marker can reopen it, so
// a full circle of passes is neither needed nor enough.
func (*mexicanTrain) blocked(r *Round) bool {
	if r.stock > 0 || r.trains.markers != 1<<r.opts.players-1 {
		return false
	}
	// With every marker down all may use the same trains, and with the boneyard
	// empty every unplayed tile is in a hand.
	return r.Unplayed().Showing(r.Wanted()).IsEmpty()
}

func (*mexicanTrain) endTurn(r *Round) {
	r.trains.fresh &^= 1 << TrainOf(r.turn)
	r.trains.chaining = false
	r.endTurn()
}
