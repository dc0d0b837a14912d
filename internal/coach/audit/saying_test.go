package audit

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"dominoes/internal/bot"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A test says whether some words are true of a move.
type test func(w *witness, f filling) bool

// A saying is something certain that the coach may say of a move, to follow "it".
type saying struct {
	template
	isTrue test
}

func sayingsOf(prefix string, lists ...map[string]test) (sayings []saying) {
	for _, list := range lists {
		for _, words := range slices.Sorted(maps.Keys(list)) {
			sayings = append(sayings, saying{newTemplate(prefix + words + "$"), list[words]})
		}
	}
	return sayings
}

func not(t test) test { return func(w *witness, f filling) bool { return !t(w, f) } }

var (
	sayings = sayingsOf("^", ofEnding, ofHand, ofEnds, ofCount, ofBonuses, ofTrains, ofTower, ofGrid)
	asides  = sayingsOf("", ofAsides)
	instead = newTemplate(` instead of (?P<other>\d+|none)$`)
)

// tellsApart returns an error unless some words are true of one move, and false of another.
func tellsApart(text string, one, other *witness) error {
	f := filling{}
	head, compares := instead.fill(text, f)
	rider := test(func(*witness, filling) bool { return true })
	for _, aside := range asides {
		if rest, ok := aside.fill(head, f); ok {
			head, rider = rest, aside.isTrue
			break
		}
	}
	i := slices.IndexFunc(sayings, func(s saying) bool { return s.MatchString(head) })
	if i < 0 {
		return fmt.Errorf("there is no check for %q", text)
	}
	sayings[i].fill(head, f)
	isTrue, theirs := sayings[i].isTrue, maps.Clone(f)
	theirs["count"] = f["other"]
	var errs []error
	if !isTrue(one, f) || !rider(one, f) {
		errs = append(errs, fmt.Errorf("%q is false of %v", text, one.move))
	}
	if isTrue(other, f) && rider(other, f) {
		errs = append(errs, fmt.Errorf("%q is as true of %v as of %v", text, other.move, one.move))
	}
	if compares && !isTrue(other, theirs) {
		errs = append(errs, fmt.Errorf("%q has the wrong figure for %v", text, other.move))
	}
	return errors.Join(errs...)
}

// ofAsides are about the number or the tile that the words before them name.
var ofAsides = map[string]test{
	", which <seat> lacks":       func(w *witness, f filling) bool { return w.opposes(f.seat()) && w.isKnownToLack(f.seat(), f.number()) },
	", which your partner lacks": func(w *witness, f filling) bool { return w.opts.Teams() && w.isKnownToLack(w.partner(), f.number()) },
	", which only you hold": func(w *witness, f filling) bool {
		return !w.before.Hand(w.me).Suit(f.number()).IsEmpty() && w.after.Unplayed().Suit(f.number()) == w.kept().Suit(f.number())
	},
	", where you hold <x> of the <y> left": func(w *witness, f filling) bool {
		return w.kept().Suit(f.number()).Len() == f.int("x") && w.after.Unplayed().Suit(f.number()).Len() == f.int("y")
	},
	", which you led":                   func(w *witness, f filling) bool { return w.led(w.me, f.number()) },
	", which your partner led":          func(w *witness, f filling) bool { return w.opts.Teams() && w.led(w.partner(), f.number()) },
	", which <seat> led":                func(w *witness, f filling) bool { return w.opposes(f.seat()) && w.led(f.seat(), f.number()) },
	", which costs <x>":                 func(w *witness, f filling) bool { return w.opts.Cost(rules.NewTile(0, 0)) == f.int("x") },
	", which fits only one number":      func(_ *witness, f filling) bool { return f.tile().IsDouble() },
	", which you do not hold":           func(w *witness, f filling) bool { return w.view.Unseen().Has(f.tile()) },
	", which your partner may hold":     func(w *witness, f filling) bool { return w.opts.Teams() && w.possible(w.partner()).Has(f.tile()) },
	", for a bonus of <x>":              func(w *witness, f filling) bool { return w.opts.Value(rules.OptionAllPass) == f["x"] },
	", worth <x> if you go out with it": func(w *witness, f filling) bool { return w.opts.Value(rules.OptionChuchazo) == f["x"] },
	", for which you hold <x> toes?": func(w *witness, f filling) bool {
		double := w.move.Tile()
		if f["tile"] != "" {
			double = f.tile()
		}
		return w.before.Hand(w.me).Without(double).Suit(double.High()).Len() == f.int("x")
	},
	", (?:as|though) <seat> is down to <x> tiles?": func(w *witness, f filling) bool {
		return w.opposes(f.seat()) && w.before.Hand(f.seat()).Len() == f.int("x")
	},
	", from which your <tile> would score again": func(w *witness, f filling) bool { return w.scoresWith(w.kept())[f.tile()] > 0 },
}

func goesOut(w *witness, _ filling) bool { return w.after.Hand(w.me).IsEmpty() && w.after.Over() }
func scores(w *witness, f filling) bool  { return pointsIn(w.events) == f.count() }
func blocks(w *witness, _ filling) bool  { return w.blocks() }

var ofEnding = map[string]test{
	"goes out": goesOut,
	"goes out, so the round ends after the first turns": func(w *witness, _ filling) bool { return w.kept().IsEmpty() && !w.after.Over() },
	"goes out, and scores <count>":                      func(w *witness, f filling) bool { return goesOut(w, f) && scores(w, f) },
	"goes out, and earns <text>": func(w *witness, f filling) bool {
		var earned []string
		for _, e := range eventsOf[rules.BonusEarned](w.events) {
			earned = append(earned, fmt.Sprintf("%d for %s", e.Points, words.Bonus(e.Cause)))
		}
		return goesOut(w, f) && words.List(earned) == f["text"]
	},
	"scores <count>, which wins the match": func(w *witness, f filling) bool {
		return scores(w, f) && slices.Contains(w.after.Winners(), w.me)
	},
	"scores nothing on the way out": func(w *witness, f filling) bool { return goesOut(w, f) && scores(w, f) },
	"lets the round go on":          func(w *witness, _ filling) bool { return !w.after.Over() && !w.kept().IsEmpty() },
	"blocks the round":              blocks,
	"keeps the round open":          not(blocks),
}

var halves = regexp.MustCompile(`\d+|blank`)

// numbersKept returns how many of the numbers in a list are on the player's tiles, and how many are not.
func numbersKept(w *witness, f filling) (kept, gone int) {
	for _, half := range halves.FindAllString(f["text"], -1) {
		if w.kept().Suit(filling{"number": half}.number()).IsEmpty() {
			gone++
		} else {
			kept++
		}
	}
	return kept, gone
}

func keeps(w *witness, f filling) bool { return w.kept().Has(f.tile()) }

var ofHand = map[string]test{
	"(?:keeps|holds back) the <tile>":                            keeps,
	"keeps the <tile>(?: for a later turn|, which could go now)": func(w *witness, f filling) bool { return keeps(w, f) && !w.move.Lays() },
	"keeps the heavier <tile>":                                   func(w *witness, f filling) bool { return keeps(w, f) && w.opts.Cost(f.tile()) > w.shed() },
	"(?:gets rid of the double blank|spends the 0-0)":            func(w *witness, _ filling) bool { return w.move.Lays() && w.move.Tile().Pips() == 0 },
	"gets (?:rid of a double|your double out while it still can)": func(w *witness, _ filling) bool {
		return w.move.Lays() && w.move.Tile().IsDouble()
	},
	"sheds <count> pips?": func(w *witness, f filling) bool { return w.shed() == f.count() },
	"keeps <text> in your hand": func(w *witness, f filling) bool {
		_, gone := numbersKept(w, f)
		return gone == 0
	},
	"leaves you without <text>": func(w *witness, f filling) bool {
		kept, _ := numbersKept(w, f)
		return kept == 0
	},
}

func isDead(w *witness, f filling) bool { return w.isDead(f.tile()) }

func hasEndFor(w *witness, f filling) bool {
	return keeps(w, f) && openTo(&w.after, w.me).Has(f.tile().High())
}

func squares(w *witness, _ filling) bool {
	return openTo(&w.before, w.me).Len() > 1 && openTo(&w.after, w.me).Len() == 1
}

var ofEnds = map[string]test{
	"makes <seat> (?P<kind>pass|draw)": func(w *witness, f filling) bool {
		return w.after.Turn() == f.seat() && w.fitting(w.possible(f.seat())) == 0 && w.after.Moves(nil)[0].String() == f["kind"]
	},
	"gives <seat> a chance to play": func(w *witness, f filling) bool {
		return w.after.Turn() == f.seat() && w.fitting(w.possible(f.seat())) > 0
	},
	"leaves an end on <suit>": (*witness).leavesEnd,
	"keeps an end on <suit>":  func(w *witness, f filling) bool { return w.leavesEnd(f) && openTo(&w.before, w.me).Has(f.number()) },
	"leaves no end on <suit>": not((*witness).leavesEnd),
	"shuts off <suit>":        func(w *witness, f filling) bool { return !w.leavesEnd(f) && openTo(&w.before, w.me).Has(f.number()) },
	"covers <half>": func(w *witness, f filling) bool {
		ends := func(r *rules.Round) (count int) {
			for end := range r.Layout().Ends() {
				if end.Number == f.number() {
					count += end.Free
				}
			}
			return count
		}
		return ends(&w.after) < ends(&w.before)
	},
	"leaves <suit> at both ends":         func(w *witness, f filling) bool { return squares(w, f) && openTo(&w.after, w.me).Has(f.number()) },
	"misses a chance to square the ends": not(squares),
	"leaves an end for your <tile>":      hasEndFor,
	"leaves no end for your <tile>":      not(hasEndFor),
	"leaves you <count> tiles? to fit the ends": func(w *witness, f filling) bool {
		return w.kept().Showing(openTo(&w.after, w.me)).Len() == f.count()
	},
	"leaves <seat> <count> possible tiles? to play": func(w *witness, f filling) bool {
		return w.after.Turn() == f.seat() && w.fitting(w.possible(f.seat())) == f.count()
	},
	"leaves your partner <count> possible tiles? to play": func(w *witness, f filling) bool {
		return w.opts.Teams() && w.fitting(w.possible(w.partner())) == f.count()
	},
	"kills the <tile>":        isDead,
	"spares the <tile>":       not(isDead),
	"kills your own <tile>":   func(w *witness, f filling) bool { return keeps(w, f) && isDead(w, f) },
	"keeps your <tile> alive": func(w *witness, f filling) bool { return keeps(w, f) && !isDead(w, f) },
	"opens a foot": func(w *witness, _ filling) bool {
		_, open := w.after.Layout().Foot()
		return open && eventsOf[rules.FootOpened](w.events) != nil
	},
}

var ofCount = map[string]test{
	"scores (?:nothing|<count>)":         scores,
	"scores <count> with a count of <y>": func(w *witness, f filling) bool { return scores(w, f) && countOn(&w.after) == f.int("y") },
	"scores <count> straight after a count of <y>": func(w *witness, f filling) bool {
		return scores(w, f) && countOn(&w.before) == f.int("y") && f.int("y")%5 == 0
	},
	"leaves <seat> <count> possible tiles? to score with": func(w *witness, f filling) bool {
		count, _ := w.scoring(w.threats())
		return w.after.Turn() == f.seat() && count == f.count()
	},
	"(?:holds <seat> to <count> points? at most|lets <seat> score up to <count>)": func(w *witness, f filling) bool {
		_, most := w.scoring(w.threats())
		return w.after.Turn() == f.seat() && most == f.count()
	},
	"sets your <tile> up to score <count>": func(w *witness, f filling) bool { return w.scoresWith(w.kept())[f.tile()] == f.count() },
	"sets (?:up no score for you|you up to score <count>)": func(w *witness, f filling) bool {
		_, most := w.scoring(w.kept())
		return most == f.count()
	},
	"leaves a spinner open on <suit>":             func(w *witness, f filling) bool { return w.ownsSpinner(f.number()) },
	"leaves you no spinner of your own on <suit>": func(w *witness, f filling) bool { return !w.ownsSpinner(f.number()) },
}

// makesAllPass has the others pass in the engine, and the player earn the bonus.
func makesAllPass(w *witness, _ filling) bool {
	r := w.after
	if !w.shutsOutAll() || w.fitting(w.kept()) == 0 {
		return false
	}
	for r.Turn() != w.me {
		if _, err := r.Play(rules.PassMove()); err != nil {
			return false
		}
	}
	events, _ := r.Play(r.Moves(nil)[0])
	return slices.ContainsFunc(eventsOf[rules.BonusEarned](events), func(e rules.BonusEarned) bool { return e.Cause == rules.CauseAllPass })
}

func setsUpCapicua(w *witness, _ filling) bool {
	last := slices.Collect(w.kept().All())
	return len(last) == 1 && !last[0].IsDouble() && last[0].Numbers() == openTo(&w.after, w.me)
}

var ofBonuses = map[string]test{
	"earns <y> unless <seat> holds one of <count> tiles?": func(w *witness, f filling) bool {
		points, r := bot.Bonus(w.opts, rules.CauseFirstPass), w.after
		if !w.move.Tile().IsDouble() {
			points *= 2
		}
		if events, err := r.Play(rules.PassMove()); err == nil {
			points = pointsIn(events)
		}
		return w.after.Turn() == f.seat() && points == f.int("y") && w.fitting(w.view.Unseen()) == f.count()
	},
	"makes everyone pass":                     makesAllPass,
	"misses a sure way to make everyone pass": not(makesAllPass),
	"sets your <tile> up for a capicúa, worth <y>": func(w *witness, f filling) bool {
		return keeps(w, f) && setsUpCapicua(w, f) && w.opts.Value(rules.OptionCapicua) == f["y"]
	},
	"sets up no capicúa": not(setsUpCapicua),
	"stops <seat> from going out with a bonus": func(w *witness, f filling) bool {
		count, _ := w.scoring(w.possible(f.seat()))
		return w.after.Turn() == f.seat() && w.after.Held(f.seat()) == 1 && count == 0
	},
	"lets <seat> go out with a bonus by the <tile>": func(w *witness, f filling) bool {
		return w.after.Turn() == f.seat() && w.after.Held(f.seat()) == 1 && w.scoresWith(w.possible(f.seat()))[f.tile()] > 0
	},
}

func laysTwo(w *witness, _ filling) bool { return w.movesAgain() && w.after.Moves(nil)[0].Lays() }
func stalls(w *witness, f filling) bool  { return w.movesAgain() && !laysTwo(w, f) }

var ofTrains = map[string]test{
	"(?:carries the chain on|gets one more tile out of your hand)": func(w *witness, _ filling) bool { return w.move.Lays() },
	"leaves you <count> tiles? that can follow on your train":      func(w *witness, f filling) bool { return w.run() == f.count() },
	"gives up some of your run to shed <count> points?": func(w *witness, f filling) bool {
		return w.shed() == f.count() && w.run() < run(w.before.Hand(w.me), w.before.Trains().End(rules.TrainOf(w.me)))
	},
	"closes your train to the others": func(w *witness, _ filling) bool {
		return w.before.Trains().HasMarker(rules.TrainOf(w.me)) && !w.after.Trains().HasMarker(rules.TrainOf(w.me))
	},
	"leaves your marker on": func(w *witness, _ filling) bool { return w.after.Trains().HasMarker(rules.TrainOf(w.me)) },
	"earns another move, in which your <tile> can go too": func(w *witness, f filling) bool {
		return w.movesAgain() && slices.ContainsFunc(w.after.Moves(nil), func(m rules.Move) bool { return m.Lays() && m.Tile() == f.tile() })
	},
	"misses a chance to lay two tiles in one turn":                              not(laysTwo),
	"leaves a double that the others must cover, unless you draw a tile for it": stalls,
	"leaves you a double that you cannot cover":                                 stalls,
	"leaves (?:no double to hold the others up|you no double to cover)":         not(stalls),
}

var cellName = regexp.MustCompile(`\b[a-d][1-4]\b`)

// ofCells reports whether something holds of each cell of a tower that a text names.
func ofCells(w *witness, f filling, holds func(rules.Cell) bool) bool {
	met := 0
	for cell := range w.after.Tower().Cells() {
		if strings.Contains(f["text"], cell.String()) && holds(cell) {
			met++
		}
	}
	return met > 0 && met == len(cellName.FindAllString(f["text"], -1))
}

// privatePlaces returns the player's ways to lay a tile without a blank, where no unseen one goes.
func privatePlaces(w *witness) []rules.Move {
	plain := func(tiles rules.TileSet) []rules.Move { return w.after.LegalFor(tiles.Minus(tiles.Suit(0))) }
	theirs := plain(w.view.Unseen())
	return slices.DeleteFunc(plain(w.kept()), func(ours rules.Move) bool {
		a, b := ours.Cells()
		return !ours.Lays() || w.after.Tower().SlotsLeft() > 0 || slices.ContainsFunc(theirs, func(m rules.Move) bool {
			c, d := m.Cells()
			return m.Lays() && (a == c && b == d || a == d && b == c)
		})
	})
}

var ofTower = map[string]test{
	"leaves no place for any tile that <seat> could hold": func(w *witness, f filling) bool {
		return w.after.Turn() == f.seat() && w.fitting(w.view.Unseen()) == 0 && !w.after.Moves(nil)[0].Lays()
	},
	"keeps the <tile> for when nothing else fits": func(w *witness, f filling) bool { return f.tile().Has(0) && keeps(w, f) && !w.move.Tile().Has(0) },
	"spends a blank, which is wild":               func(w *witness, _ filling) bool { return w.move.Tile().Has(0) },
	"leaves a place for <count> unseen tiles?":    func(w *witness, f filling) bool { return w.fitting(w.view.Unseen()) == f.count() },
	"leaves a place for <count> tiles? of yours":  func(w *witness, f filling) bool { return w.fitting(w.kept()) == f.count() },
	"puts a number over the blank on <text>": func(w *witness, f filling) bool {
		return ofCells(w, f, func(c rules.Cell) bool { return w.before.Tower().Number(c) == 0 && w.after.Tower().Number(c) != 0 })
	},
	"leaves a blank on <text> for anyone": func(w *witness, f filling) bool {
		return ofCells(w, f, func(c rules.Cell) bool { return w.after.Tower().Number(c) == 0 })
	},
	"takes <text> out of play": func(w *witness, f filling) bool { return ofCells(w, f, w.after.Tower().IsCutOff) },
	"leaves <text> in play": func(w *witness, f filling) bool {
		return ofCells(w, f, func(c rules.Cell) bool { return !w.after.Tower().IsCutOff(c) })
	},
	"leaves <text> for your <tile>, where others need a blank": func(w *witness, f filling) bool {
		return slices.ContainsFunc(privatePlaces(w), func(m rules.Move) bool {
			a, b := m.Cells()
			return m.Tile().String() == f["tile"] && ofCells(w, f, func(c rules.Cell) bool { return c == a || c == b })
		})
	},
	"leaves you no place of your own": func(w *witness, _ filling) bool { return len(privatePlaces(w)) == 0 },
	"shares a number with <count> other tiles? of yours": func(w *witness, f filling) bool {
		return w.kept().Showing(w.move.Tile().Numbers()&^1).Len() == f.count()
	},
}
