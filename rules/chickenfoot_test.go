package rules_test

import (
	"strings"
	"testing"

	"dominoes/rules"
)

const nines = `
	round
	hand 9-9 9-2 9-4 9-6 2-1 1-0 4-3
	hand 9-1 9-3 9-5 1-1 3-1 2-0 0-0
	moves 9-9`

func TestTheOpeningDoubleNeedsFourTilesBeforeAnythingElse(t *testing.T) {
	g := sit(t, rules.ChickenFoot, 2, nines+" 9-1")
	g.offers(1, "9-2@9-9 9-4@9-9 9-6@9-9")
	g.refuses("2-1@9-1", rules.FootFirst{}, "the opening 9-9 needs 3 more tiles on it")
	g.play("9-2@9-9 9-3@9-9 9-4@9-9")
	g.caused(rules.FootClosed{Double: tile("9-9")})
	g.offers(2, "1-1@9-1 3-1@9-1 3-1@9-3 2-0@9-2")
}

func TestTheArmsOptionSaysHowManyTilesTheOpeningNeeds(t *testing.T) {
	arms := strings.Fields("9-1 9-2 9-3 9-4 9-5 9-6")
	for value, n := range map[string]int{"2": 2, "3": 3, "4": 4, "6": 6} {
		g := sit(t, rules.ChickenFoot, 2, "rules arms="+value+nines)
		for i, arm := range arms[:n] {
			foot, _ := g.Table().Layout().Foot()
			equal(t, "the opening", foot, rules.Foot{Double: tile("9-9"), Needs: n - i, Opening: true})
			g.play(arm + "@9-9")
		}
		equal(t, "open ends", g.Table().Wanted().Len(), n)
	}
}

func TestALaterDoubleNeedsThreeToesAndEarnsNoExtraTurn(t *testing.T) {
	g := sit(t, rules.ChickenFoot, 2, nines+" 9-1 9-2 9-3 9-4")
	g.play("1-1@9-1")
	g.caused(rules.FootOpened{Foot: rules.Foot{Double: tile("1-1"), Needs: 3}})
	g.offers(1, "2-1@1-1 1-0@1-1")
	g.play("2-1@1-1 3-1@1-1")
	g.refuses("4-3@9-4", rules.FootFirst{}, "the foot on 1-1 needs 1 more tile on it before any other end")
	g.refuses("4-3", rules.FootFirst{}, "the foot on 1-1")
	g.play("1-0@1-1")
	g.offers(2, "2-0@9-2 2-0@2-1 2-0@1-0 0-0@1-0") // Each toe is a new end.
}

func TestInChickenFootPassesBlockOnlyWithAnEmptyBoneyard(t *testing.T) {
	g := sit(t, rules.ChickenFoot, 2, stuckOnSixes+"boneyard 3-3 2-0\nmoves 6-6 draw pass draw pass")
	g.offers(2, "draw")
}

// mostOnes lays eight of the nine ones that are not double, and leaves both ends
// of the line showing a one.
const mostOnes = `
	rules hand=9 arms=2
	round
	hand 9-9 9-8 3-2 4-1 5-1 7-6 8-1 1-1 4-4
	hand 9-1 2-1 3-1 5-4 6-1 7-1 1-0 8-0 2-0
	moves 9-9 9-1 9-8 2-1 3-2 3-1 4-1 5-4 5-1 6-1 7-6 7-1 8-1@9-8`

// lastOne lays the ninth, and leaves an open one for the double.
const lastOne = " 1-0@7-1"

func TestAFootForWhichTooFewTilesRemainBlocksTheRound(t *testing.T) {
	g := sit(t, rules.ChickenFoot, 2, mostOnes+lastOne)
	g.play("1-1@8-1")
	g.caused(rules.FootStuck{Foot: rules.Foot{Double: tile("1-1"), Needs: 3}, Left: 0})
	for g.Table().Boneyard() > 0 {
		g.play("draw pass")
	}
	equal(t, "the ending", g.Results()[0].Ending, rules.Blocked)
	equal(t, "the winner", g.Results()[0].Winner, rules.NoSeat)
}

func TestWithStuckFootReleaseAFootIsCompleteEvenAsItsDoubleIsLaid(t *testing.T) {
	g := sit(t, rules.ChickenFoot, 2, "rules stuck-foot=release"+mostOnes+lastOne)
	g.play("1-1@8-1")
	g.caused(rules.FootClosed{Double: tile("1-1"), Released: true})
	g.offers(2, "8-0@1-0 2-0@1-0")
}

func TestWithStuckFootReleaseAFootIsCompleteOnceItsNumberRunsOut(t *testing.T) {
	g := sit(t, rules.ChickenFoot, 2, "rules stuck-foot=release"+strings.TrimSuffix(mostOnes, "8-1@9-8")+"1-1@7-1")
	g.offers(2, "1-0@1-1")
	g.play("1-0@1-1")
	g.offers(1, "8-1@1-1")
	g.play("8-1@1-1")
	g.caused(rules.FootClosed{Double: tile("1-1"), Released: true})
	g.offers(2, "8-0@9-8 8-0@8-1 8-0@1-0 2-0@1-0")
}

func TestEveryoneScoresTheirOwnPipsAndTheDoubleBlankCostsFifty(t *testing.T) {
	for _, game := range []*rules.Game{rules.ChickenFoot, rules.MexicanTrain} {
		for rule, cost := range map[string]int{"": 50, "double-blank=25": 25, "double-blank=0": 0} {
			g := sit(t, game, 3, "rules hand=1 "+rule+"\nround\nhand 0-0\nhand 9-9\nhand 8-3\nmoves 9-9")
			g.ended(rules.WentOut, 2, cost, 0, 11)
			equal(t, "the cost of 0-0", g.Options().Cost(tile("0-0")), cost)
		}
	}
}

func TestALastDoubleEndsTheRoundWithoutItsToes(t *testing.T) {
	sit(t, rules.ChickenFoot, 2, `
		rules hand=2 arms=2
		round
		hand 9-9 5-0
		hand 9-1 1-1
		boneyard 9-2
		moves 9-9 9-1 draw 9-2 1-1`).ended(rules.WentOut, 2, 5, 0)
}
