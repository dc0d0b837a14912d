package fact

import (
	"slices"

	"dominoes/internal/bot"
	"dominoes/internal/coach/idea"
	"dominoes/internal/coach/outcome"
	"dominoes/internal/coach/phrase"
	"dominoes/internal/words"
	"dominoes/rules"
)

// The facts here are about bonuses, and hold only at a table that plays them.

// earnings words the bonuses that a move is sure to earn, like "25 for a capicúa".
func (t *trial) earnings() phrase.Text {
	var bonuses []string
	for _, e := range eventsOf[rules.BonusEarned](t) {
		bonuses = append(bonuses, string(phrase.F("%d for %s", e.Points, words.Bonus(e.Cause))))
	}
	return phrase.Text(words.List(bonuses))
}

// bonusToCome is a fact about a later bonus. Its worth is said of either move.
func bonusToCome(merit, lapse, worth phrase.Text) Fact {
	return Fact{Idea: idea.PlayingForABonus, Merit: merit, Aside: worth, Lapse: lapse + worth, Signs: []outcome.Sign{outcome.LaterScores}}
}

// invitesFirstPass says that a lead earns more from the next player's pass, by its chance
// and its size.
func invitesFirstPass(a, b *trial) (Fact, bool) {
	next, points := a.others()[0], bot.Bonus(a.opts, rules.CauseFirstPass)
	if a.move.Kind() != rules.KindLead || points == 0 {
		return Fact{}, false
	}
	says := func(t *trial) phrase.Text {
		cause := rules.CauseFirstPassTwice
		if t.laysDouble() {
			cause = rules.CauseFirstPass
		}
		return phrase.F("earns %d unless %s holds one of %s", bot.Bonus(t.opts, cause), phrase.Name(next), some(t.fitting(t.unseen).Len(), "tile"))
	}
	ours, theirs := a.fitting(a.unseen).Len(), b.fitting(b.unseen).Len()
	return bonusToCome(says(a), says(b), ""), ours < theirs || ours == theirs && !a.laysDouble() && b.laysDouble()
}

// allPass reports whether nobody else can follow a play, and the player can.
func (t *trial) allPass() bool {
	return !t.fitting(t.kept).IsEmpty() &&
		!slices.ContainsFunc(t.others(), func(seat rules.Seat) bool { return !t.fitting(t.couldHold(seat)).IsEmpty() })
}

func makesAllPass(a, b *trial) (Fact, bool) {
	points := bot.Bonus(a.opts, rules.CauseAllPass)
	return bonusToCome(
		"makes everyone pass", "misses a sure way to make everyone pass", phrase.F(", for a bonus of %d", points),
	), points > 0 && a.allPass() && !b.allPass()
}

func keepsChuchazo(a, b *trial) (Fact, bool) {
	points, blank := bot.Bonus(a.opts, rules.CauseChuchazo), rules.NewTile(0, 0)
	return bonusToCome(
		"keeps the 0-0", "spends the 0-0", phrase.F(", worth %d if you go out with it", points),
	), points > 0 && a.kept.Has(blank) && !b.kept.Has(blank)
}

// capicuaReady reports whether the player's last tile has the numbers of both ends.
func (t *trial) capicuaReady() bool {
	return t.kept.Len() == 1 && numbersIn(t.kept).Len() == 2 && numbersIn(t.kept) == t.after.Wanted()
}

func setsUpCapicua(a, b *trial) (Fact, bool) {
	points := bot.Bonus(a.opts, rules.CauseCapicua)
	return bonusToCome(
		phrase.F("sets your %s up for a capicúa, worth %d", a.kept, points), "sets up no capicúa", "",
	), points > 0 && a.capicuaReady() && !b.capicuaReady()
}

// deniesBonus says that the next player, who has one tile, cannot go out with a bonus.
func deniesBonus(a, b *trial) (Fact, bool) {
	next, ok := sameOpponentNext(a, b)
	if !ok || a.opts.Bonuses() == nil || a.after.Held(next) != 1 {
		return Fact{}, false
	}
	_, ours := a.bestPlay(a.couldHold(next))
	tile, theirs := b.bestPlay(b.couldHold(next))
	return bonusToCome(
		phrase.F("stops %s from going out with a bonus", phrase.Name(next)),
		phrase.F("lets %s go out with a bonus by the %s", phrase.Name(next), tile),
		"",
	), ours == 0 && theirs > 0
}
