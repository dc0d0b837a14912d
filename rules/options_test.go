package rules_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"dominoes/internal/testkit/matchtest"
	"dominoes/rules"
)

// The defaults are part of the record format, and never change.
func TestDefaults(t *testing.T) {
	for _, c := range []struct {
		game                        *rules.Game
		from, to, tiles, hand, goal int
	}{
		{rules.Skyscraper, 2, 4, 56, 10, 1},
		{rules.Draw, 2, 2, 28, 7, 100},
		{rules.Draw, 3, 4, 28, 5, 100},
		{rules.Block, 2, 2, 28, 14, 100},
		{rules.Block, 3, 3, 28, 9, 100},
		{rules.Block, 4, 4, 28, 7, 100},
		{rules.Concentration, 2, 6, 28, 0, 50},
		{rules.FiveUp, 2, 4, 28, 5, 61},
		{rules.ChickenFoot, 2, 6, 55, 7, 200},
		{rules.ChickenFoot, 7, 12, 91, 7, 200},
		{rules.MexicanTrain, 2, 4, 55, 10, 500},
		{rules.MexicanTrain, 5, 6, 91, 12, 500},
		{rules.MexicanTrain, 7, 8, 91, 10, 500},
		{rules.MexicanTrain, 9, 10, 91, 8, 500},
		{rules.MexicanTrain, 11, 12, 136, 8, 500},
	} {
		for players := c.from; players <= c.to; players++ {
			o := terms(c.game, players, "")
			equal(t, fmt.Sprint(c.game, " for ", players),
				[]int{o.Tiles().Len(), o.HandSize(), o.Target(), o.LastRound()}, []int{c.tiles, c.hand, c.goal, 0})
		}
	}
}

func TestEachGameHasItsPlayersAndOptionsWithTheDefaultFirst(t *testing.T) {
	const blocks = " lock=side,hand,closer tie=nobody,tile,starter score=opponents,all,difference"
	for name, want := range map[string]string{
		"skyscraper": "2-4 hand=4..",
		"draw": "2-4 hand=1.. set=6,9 teams=no,yes lead=double,winner,lot,rotate draw=one,until blocked=passes,boneyard reserve=0,1,2" +
			blocks + ",round capicua=0..1000 chuchazo=0..1000 prizes=no,yes love=no,yes",
		"block": "2-4 hand=1.. set=6,9 teams=no,yes lead=double,winner,lot,rotate" +
			blocks + ",round capicua=0..1000 chuchazo=0..1000 first-pass=0..1000 all-pass=0..1000 prizes=no,yes love=no,yes",
		"concentration": "2-6 set=6,9 total=12,18 again=no,yes",
		"five-up": "2-4 hand=1.. set=6,9 teams=no,yes lead=lot,winner,double,rotate reserve=0,1,2 spinners=all,first,none" +
			blocks + " points=one,five",
		"chicken-foot":  "2-12 hand=1.. set=9,12,15,6 arms=4,2,3,6 stuck-foot=block,release double-blank=50,25,0 engine=highest,descending",
		"mexican-train": "2-12 hand=1.. set=9,12,15,6 double-blank=50,25,0 engine=highest,descending start=one,chain,together doubles=cover,free",
	} {
		game, ok := rules.GameNamed(name)
		equal(t, name+" being a game", ok, true)
		fewest, most := game.Players()
		got := fmt.Sprintf("%d-%d", fewest, most)
		for _, option := range game.Options() {
			least, greatest := option.Range()
			switch name := option.Name(); name {
			case rules.OptionTarget:
				equal(t, "the targets", [2]int{least, greatest}, [2]int{1, 10000})
			case rules.OptionRounds:
				equal(t, "the limits of rounds", [2]int{least, greatest}, [2]int{0, 100})
			case rules.OptionHand:
				got += fmt.Sprintf(" hand=%d..", least)
			case rules.OptionCapicua, rules.OptionChuchazo, rules.OptionFirstPass, rules.OptionAllPass:
				got += fmt.Sprintf(" %s=%d..%d", name, least, greatest)
				equal(t, "the default of "+string(name), terms(game, 2, "").Value(name), "0")
			default:
				got += fmt.Sprintf(" %s=%s", name, strings.Join(option.Choices(), ","))
				equal(t, "the default of "+string(name), terms(game, 2, "").Value(name), option.Choices()[0])
			}
		}
		equal(t, name, got, want)
	}
}

func TestTheSetDoesNotChangeTheDefaultHand(t *testing.T) {
	equal(t, "the hand", terms(rules.MexicanTrain, 4, "set=15").HandSize(), 10)
}

func TestAnOptionGivenTwiceTakesItsLastValue(t *testing.T) {
	equal(t, "the changes", terms(rules.Draw, 2, "hand=99 set=9 hand=3 set=6").Changed(), settings("hand=3"))
}

func TestABadSetUpIsRefusedWithAWayOut(t *testing.T) {
	for _, c := range []struct {
		game    *rules.Game
		players int
		rules   string
		option  rules.OptionName
		words   string
	}{
		{rules.Block, 5, "", "", "Block is for 2 to 4 players, not 5"},
		{rules.Block, 1, "", "", "not 1"},
		{rules.Skyscraper, 2, "set=9", "set", `Skyscraper has no option "set": it has target, rounds and hand`},
		{rules.Draw, 2, "all-pass=25", "all-pass", `Draw has no option "all-pass"`},
		{rules.FiveUp, 2, "score=round", "score", "score must be opponents, all or difference in Five-Up"},
		{rules.Block, 2, "capicua=1001", "capicua", "from 0 to 1000"},
		{rules.Block, 2, "love=maybe", "love", `love must be no or yes in Block, not "maybe"`},
		{rules.Block, 3, "teams=yes", "teams", "teams=yes needs four players, not 3"},
		{rules.Block, 2, "target=0", "target", "from 1 to 10000"},
		{rules.Block, 2, "rounds=101", "rounds", "from 0 to 100"},
		{rules.Block, 2, "hand=-1", "hand", "from 1 up to what can be dealt"},
		{rules.Block, 2, "hand=99999999999", "hand", "from 1 up to what can be dealt"},
		{rules.Block, 2, "lead=on", "lead", `lead must be double, winner, lot or rotate in Block, not "on"`},
		{rules.Skyscraper, 2, "hand=3", "hand", "from 4 up"},
		{rules.Concentration, 2, "total=18", "total", "total=18 needs set=9"},
		{rules.ChickenFoot, 4, "engine=descending target=200", "target", "target does not go with engine=descending"},
		{rules.Block, 3, "hand=10", "hand", "3 players with 10 tiles each need 30 tiles, and there are 28: try hand=9 or set=9"},
		{rules.MexicanTrain, 12, "set=9", "hand", "there are 55: try hand=4 or set=15"},
		{rules.ChickenFoot, 5, "hand=11 engine=descending", "hand", "there are 54: try hand=10 or set=12"},
	} {
		_, err := rules.NewOptions(c.game, c.players, settings(c.rules)...)
		equal(t, "the option at fault", fails[*rules.SetupError](t, err, c.words).Option, c.option)
	}
}

func TestASettingIsANameAndAValue(t *testing.T) {
	equal(t, "the setting", settings("hand=7")[0].String(), "hand=7")
	for _, text := range []string{"", "hand", "hand=", "=7"} {
		_, err := rules.ParseSetting(text)
		_ = fails[error](t, err, "is not a rule: write one like target=50")
	}
}

func TestTheCommonPresetIsShorthandThatRulesOverride(t *testing.T) {
	for _, c := range []struct {
		game         *rules.Game
		players      int
		chosen, want string
	}{
		{rules.Skyscraper, 2, "", "target=2"},
		{rules.Draw, 2, "", "lead=winner draw=until reserve=2"},
		{rules.Draw, 2, "reserve=0", "lead=winner draw=until"},
		{rules.Block, 2, "", "hand=7 lead=winner"},
		{rules.Concentration, 2, "", "again=yes"},
		{rules.Concentration, 2, "set=9", "set=9 total=18 again=yes"},
		{rules.FiveUp, 2, "", "lead=winner reserve=2"},
		{rules.ChickenFoot, 4, "", "engine=descending"},
		{rules.ChickenFoot, 4, "engine=highest target=99", "target=99"},
		{rules.MexicanTrain, 4, "", "hand=15 set=12 engine=descending start=chain"},
		{rules.MexicanTrain, 5, "", "engine=descending start=chain"},
	} {
		o := must(rules.NewOptions(c.game, c.players, c.game.Common(c.players, settings(c.chosen)...)...))
		equal(t, c.game.String(), o.Changed(), settings(c.want))
	}
}

func TestOnAndTrueReadAsYesAndOffAndFalseAsNo(t *testing.T) {
	for typed, want := range map[string]string{"on": "yes", "true": "yes", "off": "no", "false": "no"} {
		for _, name := range []rules.OptionName{rules.OptionTeams, rules.OptionPrizes, rules.OptionLove} {
			equal(t, typed, terms(rules.Block, 4, string(name)+"="+typed).Value(name), want)
		}
		equal(t, typed, terms(rules.Concentration, 2, "again="+typed).Value(rules.OptionAgain), want)
	}
}

func TestTeamsSeatFourWhenNoPlayersAreNamed(t *testing.T) {
	for text, want := range map[string]int{"": 2, "teams=yes": 4, "teams=on": 4, "teams=yes teams=no": 2, "nonsense=1": 2} {
		equal(t, text, rules.Draw.PlayersFor(settings(text)...), want)
	}
}

func TestEveryOptionSettlesAQuestion(t *testing.T) {
	for _, game := range rules.Games() {
		for _, option := range game.Options() {
			if q := option.Question(); q < rules.QuestionLength || q > rules.QuestionBonus {
				t.Errorf("%s in %s has the question %d", option.Name(), game, q)
			}
		}
	}
}

func TestAnOptionAppliesUnlessOthersLeaveItNothingToDecide(t *testing.T) {
	for _, c := range []struct {
		o    *rules.Options
		want string
	}{
		{terms(rules.Block, 4, ""), ""},
		{terms(rules.Block, 3, "lock=closer"), "teams tie"},
		{terms(rules.Block, 4, "rounds=1"), "target"},
		{terms(rules.FiveUp, 4, "rounds=1"), ""},
		{terms(rules.Draw, 4, "draw=until"), "blocked"},
		{terms(rules.Draw, 4, "hand=7"), "draw blocked reserve"},
		{terms(rules.Concentration, 2, ""), "total"},
		{terms(rules.Concentration, 2, "set=9"), ""},
		{terms(rules.MexicanTrain, 2, "engine=descending"), "target"},
	} {
		var hidden []string
		for _, option := range c.o.Game().Options() {
			if !c.o.Applies(option.Name()) {
				hidden = append(hidden, string(option.Name()))
			}
		}
		equal(t, describe(c.o), strings.Join(hidden, " "), c.want)
	}
	equal(t, "another game's option applying", terms(rules.Block, 2, "").Applies(rules.OptionArms), false)
}

func TestChangingAnOptionThatDoesNotApplyIsRefusedOrChangesNothing(t *testing.T) {
	history := func(o *rules.Options, seed int) []rules.Event {
		m := rules.NewMatch(o)
		playRound(m, uint64(seed))
		return m.View(0).History()
	}
	for _, game := range rules.Games() {
		for seed, o := range matchtest.ManyTables(game) {
			for _, option := range game.Options() {
				if o.Applies(option.Name()) {
					continue
				}
				for _, value := range matchtest.Values(option, o) {
					s := rules.Setting{Name: option.Name(), Value: value}
					other, err := rules.NewOptions(game, o.Players(), append(o.Changed(), s)...)
					if err == nil && value != o.Value(s.Name) && !reflect.DeepEqual(history(other, seed), history(o, seed)) {
						t.Errorf("%s changes %s", s, describe(o))
					}
				}
			}
		}
	}
}
