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
		targetOption, roundsOption, handOption(1), setOption(9, 12, 15, 6), doubleBlankOption, engineOption,
		choice(OptionStart, func(h *house) *firstTurn { return &h.firstTurn },
			[]string{"one", "chain", "together"}, firstOne, firstChain, firstTogether).settles(QuestionTurn),
		toggle(OptionDoubles, func(h *house) *bool { return &h.freeDoubles }, "cover", "free").settles(QuestionTurn),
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
	scoring: ScorePenalty,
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
			r.end(WentOut)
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
	if s.fresh.has(own) && !s.uncovered {
		s.chaining = true
	}
	if s.open.count > 0 && s.open.remove(train) {
		emit(r, DoubleCovered{s.doubleOn(train)})
	}
	s.ends[train], s.uncovered, s.again = uint8(m.Tile().Other(s.End(train))), false, false
	if train == own && s.markers.has(own) {
		s.markers &^= 1 << own
		emit(r, MarkerLifted{r.turn})
	}
	if r.wentOut() && !g.together(r) {
		r.end(WentOut)
		return
	}

	if m.Tile().IsDouble() {
		s.open.add(train)
	}
	if s.open.count > 0 {
		g.endDeadTrains(r)
		if s.open.has(train) {
			g.answerDouble(r)
		}
	}
	if r.wentOut() || !s.uncovered && !s.chaining && !s.again {
		g.endTurn(r)
	}
}

// together reports whether first turns are under way that count as taken at once.
func (*mexicanTrain) together(r *Round) bool {
	return r.opts.firstTurn == firstTogether && r.trains.fresh != 0
}

// endDeadTrains closes each open double whose number has no tile left off the table.
func (*mexicanTrain) endDeadTrains(r *Round) {
	s := &r.trains
	open := s.open
	for _, train := range open.all() {
		if r.Unplayed().Suit(s.End(train)).IsEmpty() {
			s.open.remove(train)
			emit(r, TrainEnded{s.doubleOn(train), train})
		}
	}
}

// answerDouble says what follows for a player who has just laid an open double.
func (g *mexicanTrain) answerDouble(r *Round) {
	switch {
	case g.together(r): // It binds nobody yet.
	case r.opts.freeDoubles && !r.trains.chaining:
		r.trains.again = true
		emit(r, MoveEarned{r.turn})
	default:
		g.demandCover(r)
	}
}

// demandCover makes the oldest open double, if any, the only place to play.
func (*mexicanTrain) demandCover(r *Round) {
	if s := &r.trains; !s.uncovered && s.open.count > 0 {
		s.uncovered, s.double = true, s.open.trains[0]
		emit(r, DoubleOpened{s.openTile(), s.double})
	}
}

func (g *mexicanTrain) pass(r *Round) {
	r.pass()
	if own := TrainOf(r.turn); !r.trains.markers.has(own) {
		r.trains.markers |= 1 << own
		emit(r, MarkerPlaced{r.turn})
	}
	g.endTurn(r)
	if !r.Over() && g.blocked(r) {
		r.end(Blocked)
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

func (g *mexicanTrain) endTurn(r *Round) {
	s, seat, together := &r.trains, r.turn, g.together(r)
	s.fresh &^= 1 << TrainOf(seat)
	s.chaining, s.again = false, false
	r.endTurn()
	switch {
	case together && s.fresh == 0:
		g.endFirstTurns(r)
	case together && r.Held(seat) == 0:
		emit(r, HandEmptied{seat})
	case !together && s.open.count > 0:
		g.demandCover(r)
	}
}

// endFirstTurns settles first turns that were taken together, when the move is
// back with the seat that had the first of them.
func (g *mexicanTrain) endFirstTurns(r *Round) {
	for range r.opts.players {
		if r.wentOut() {
			r.end(WentOut)
			return
		}
		r.endTurn()
	}
	g.demandCover(r)
}
