package idea

import "dominoes/rules"

// Ideas for a line or a tree, some of which hold for trains too.
const (
	SheddingWeight    Idea = "shedding-weight"
	DoublesFirst      Idea = "doubles-first"
	KeepingVariety    Idea = "keeping-variety"
	StrongSuit        Idea = "strong-suit"
	PlayingToAPass    Idea = "playing-to-a-pass"
	SquaringTheEnds   Idea = "squaring-the-ends"
	HoldingTheDoor    Idea = "holding-the-door"
	DeadDouble        Idea = "dead-double"
	CountingTheBlock  Idea = "counting-before-a-block"
	KeepingTheLead    Idea = "keeping-the-lead"
	KillingTheLead    Idea = "killing-the-lead"
	PlayingForABonus  Idea = "playing-for-a-bonus"
	CoveringAPass     Idea = "covering-a-pass"
	PlayingForPartner Idea = "playing-for-partner"
)

// Ideas for a table where the ends are counted.
const (
	TakingPoints     Idea = "taking-points"
	GuardingTheCount Idea = "guarding-the-count"
	SetUp            Idea = "set-up"
	Repeater         Idea = "repeater"
	OwningASpinner   Idea = "owning-a-spinner"
)

// Ideas for feet and for trains.
const (
	DumpingTheBlank Idea = "dumping-the-blank"
	FeedingAFoot    Idea = "feeding-a-foot"
	KeepingTheRun   Idea = "keeping-the-run"
	LiftingAMarker  Idea = "lifting-the-marker"
	DoubleAndCover  Idea = "double-and-cover"
	Stall           Idea = "stall"
	BailingOut      Idea = "bailing-out"
)

// Ideas for a tower.
const (
	SavingBlanks  Idea = "saving-blanks"
	KeepingRoom   Idea = "keeping-room"
	Squeeze       Idea = "squeeze"
	BuryingABlank Idea = "burying-a-blank"
	CuttingOff    Idea = "cutting-off"
	PrivatePlace  Idea = "private-place"
)

// Ideas for a grid.
const (
	KnownPair Idea = "known-pair"
	SafeTurn  Idea = "safe-turn"
)

type entry struct {
	idea       Idea
	title      string
	applies    func(*rules.Options) bool
	definition string
}

var glossary = []entry{
	{SheddingWeight, "shedding weight", onEnds,
		"Playing the tile that would cost at least two pips more if the round ended with it in your hand."},
	{DoublesFirst, "doubles first", onEnds,
		"Playing a double while you can, since it fits only one number."},
	{KeepingVariety, "keeping variety", onEnds,
		"Playing the tile that leaves more different numbers in your hand."},
	{StrongSuit, "playing your strong suit", onLayout,
		"Leaving an end on a number of which you still hold half the tiles that are left, or a third if that is two or more."},
	{PlayingToAPass, "playing to a pass", onEnds,
		"Leaving an end on a number that an opponent is known to lack."},
	{SquaringTheEnds, "squaring the ends", onLine,
		"Making two ends that showed different numbers both show the same one."},
	{HoldingTheDoor, "holding the door", onLayout,
		"Keeping an end open for which you hold every tile that is left, so that only you can play there."},
	{DeadDouble, "a dead double", onLayout,
		"A double is dead once the rest of its number is played and no end shows it: kill another's, and save your own."},
	{CountingTheBlock, "counting before a block", onEnds,
		"When a tile would block the round, weighing your pips against the others' before you play it or hold it back."},
	{KeepingTheLead, "keeping the lead's number", onLine,
		"Leaving an end on a number of the tile that your side led."},
	{KillingTheLead, "killing the lead's number", onLine,
		"Covering the last end that shows a number of the tile that an opponent led."},
	{PlayingForABonus, "playing for a bonus", withBonuses,
		"Earning a bonus, keeping the tile that can earn one, or leaving the next player no way to."},
	{CoveringAPass, "covering a partner's pass", withPartners,
		"Covering a number that your partner is known to lack with one that they may hold."},
	{PlayingForPartner, "playing for the partner who is ahead", withPartners,
		"When your partner will run out of tiles before you, leaving the ends that help them go out."},

	{TakingPoints, "taking the points", withCount,
		"Making the ends add up to a multiple of five, and the higher one if there is a choice."},
	{GuardingTheCount, "guarding the count", withCount,
		"Leaving a count from which fewer of the tiles that you cannot see would score, or the best of them would score less."},
	{SetUp, "the set-up", withCount,
		"Leaving a count from which a tile that you still hold would score."},
	{Repeater, "the repeater", withCount,
		"Scoring from a count that has just scored, or scoring and keeping a tile that would score again."},
	{OwningASpinner, "owning a spinner", withSpinners,
		"Playing a spinner, or keeping one open, when you hold more than half of the tiles left for it."},

	{DumpingTheBlank, "dumping the double blank", withDearBlank,
		"Playing the 0-0 while you can, where holding it costs more than its pips."},
	{FeedingAFoot, "feeding a foot", withFeet,
		"Opening a foot for which you hold a toe, so that you play on while others may have to draw."},
	{KeepingTheRun, "keeping your run", onTrains,
		"Playing so that more of your tiles can still follow one another on your own train."},
	{LiftingAMarker, "lifting your marker", onTrains,
		"Playing on your own train while it has a marker, which closes it to the others."},
	{DoubleAndCover, "double and cover", onTrains,
		"Playing a double when you hold a tile for the move that it earns, so that two go in one turn."},
	{Stall, "the stall", onTrains,
		"Playing a double that you cannot cover, so that the others must cover it or draw."},
	{BailingOut, "bailing out", onTrains,
		"Breaking up your run to shed a heavier tile, when an opponent has three tiles or fewer."},

	{SavingBlanks, "saving your blanks", onTower,
		"Playing a tile without a blank, and keeping the wild ones for when nothing else fits."},
	{KeepingRoom, "keeping room", onTower,
		"Leaving a board on which more of your own tiles fit."},
	{Squeeze, "the squeeze", onTower,
		"Leaving a board on which fewer of the tiles that you cannot see would fit."},
	{BuryingABlank, "burying a blank", onTower,
		"Covering a blank on the board with a number, so that it is wild for nobody."},
	{CuttingOff, "cutting off", onTower,
		"Leaving a cell that can never be covered again."},
	{PrivatePlace, "a private place", onTower,
		"Leaving two level cells that a tile of yours fits, and no unseen tile without a blank does."},

	{KnownPair, "a known pair", onGrid,
		"Turning up a tile that you have seen, when you have also seen one that pairs with it."},
	{SafeTurn, "a safe turn", onGrid,
		"Turning up a tile that everyone has seen, so that the next player learns nothing."},
}

func onLayout(o *rules.Options) bool { return o.Game().Shape() == rules.ShapeLayout }
func onTrains(o *rules.Options) bool { return o.Game().Shape() == rules.ShapeTrains }
func onTower(o *rules.Options) bool  { return o.Game().Shape() == rules.ShapeTower }
func onGrid(o *rules.Options) bool   { return o.Game().Shape() == rules.ShapeGrid }
func onEnds(o *rules.Options) bool   { return onLayout(o) || onTrains(o) }

// onLine reports whether the layout never has more than two ends.
func onLine(o *rules.Options) bool { return onLayout(o) && !withFeet(o) && !withSpinners(o) }

func withFeet(o *rules.Options) bool      { return o.Value(rules.OptionArms) != "" }
func withCount(o *rules.Options) bool     { return o.Has(rules.TraitCount) }
func withPartners(o *rules.Options) bool  { return onLayout(o) && o.Teams() }
func withBonuses(o *rules.Options) bool   { return o.Bonuses() != nil }
func withDearBlank(o *rules.Options) bool { return o.Cost(rules.NewTile(0, 0)) > 0 }

func withSpinners(o *rules.Options) bool {
	return withCount(o) && o.Value(rules.OptionSpinners) != "none"
}
