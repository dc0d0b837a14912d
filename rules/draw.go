package rules

// Draw is [Block] with a boneyard: a player who cannot play takes a tile from it.
var Draw = register(&Game{
	place:    2,
	name:     "draw",
	title:    "Draw",
	pitch:    "The classic: match the ends, and draw when you are stuck.",
	minSeats: 2, maxSeats: 4, usualSeats: 2,
	traits: []Trait{TraitHands, TraitDrawing},
	options: []Option{
		targetOption, roundsOption, handOption(1), setOption(6, 9), teamsOption, leadOption("double", "lot", leadLot),
		choice(OptionDraw, func(h *house) *drawing { return &h.drawing }, []string{"one", "until"}, drawOne, drawUntil).
			settles(QuestionStuck).when(func(o *Options) bool { return o.undealt() > o.reserve }),
		toggle(OptionBlocked, func(h *house) *bool { return &h.drawsOut }, "passes", "boneyard").
			settles(QuestionBlock).when(func(o *Options) bool { return o.drawing == drawOne && o.undealt() > o.reserve }),
		reserveOption, lockOption, tieOption, scoreOption(takeRound),
		capicuaOption, chuchazoOption, prizesOption, loveOption,
	},
	defaults: func(players int) house {
		h := house{target: 100, set: 6, hand: 5, opening: openHeaviest, drawing: drawOne}
		if players == 2 {
			h.hand = 7
		}
		return h
	},
	common: func(int, *house) []Setting {
		return []Setting{{OptionDraw, "until"}, {OptionReserve, "2"}, {OptionLead, "winner"}}
	},
	variant: &line{},
	scoring: ScorePips,
})
