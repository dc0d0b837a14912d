package rules

// Block is the plain game: one line with two open ends, and no drawing. The
// winner of a round scores the pips left in the other hands.
var Block = register(&Game{
	place:    3,
	name:     "block",
	title:    "Block",
	pitch:    "No drawing, no rescue: shut the others out of the line.",
	minSeats: 2, maxSeats: 4, usualSeats: 2,
	traits: []Trait{TraitHands},
	options: []Option{
		targetOption, roundsOption, handOption(1), setOption(6, 9), teamsOption, leadOption("double", "lot", leadLot),
		lockOption, tieOption, scoreOption(takeRound),
		capicuaOption, chuchazoOption, firstPassOption, allPassOption, prizesOption, loveOption,
	},
	defaults: func(players int) house {
		return house{target: 100, set: 6, hand: doubleSixTiles / players, opening: openHeaviest, drawing: drawNever}
	},
	common: func(int, *house) []Setting {
		return []Setting{{OptionHand, "7"}, {OptionLead, "winner"}}
	},
	variant: &line{},
	scoring: ScorePips,
})

// line is the play of Block and of Draw, which differ only in their house rules.
type line struct{ onLayout }

// lineSides is how many tiles a double touches when it opens no extra ends.
const lineSides = 2

func (*line) apply(r *Round, m Move) {
	if !m.Lays() {
		if r.drawOrPass(m) {
			r.end(Blocked)
		}
		return
	}
	r.lay(m)
	r.layout.place(m, lineSides)
	if r.wentOut() {
		r.end(WentOut)
		return
	}
	r.endTurn()
}
