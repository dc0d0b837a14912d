package audit

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/coach"
	"dominoes/internal/coach/choice"
	"dominoes/internal/coach/idea"
	"dominoes/internal/coach/phrase"
	"dominoes/internal/coach/reason"
	"dominoes/internal/player"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A finding is what the audit makes of a tip.
type finding struct {
	tip    coach.Tip
	rival  rules.Move // that it is set against, if any
	blocks int        // on offer
	// fault is what is false or ill-formed in it.
	fault error
	// doubt is why its reason may not be the reason, on other deals.
	doubt error
}

func (f finding) isClear() bool { return !f.tip.Ranked[1].IsClose() }

var (
	rivals = []template{
		newTemplate(`(?:than after|, while|; after) <move>`),
		newTemplate(`: <move> blocks the round`),
		newTemplate(`\. <move> (?:is new|is the|has been)`),
	}
	merit     = newTemplate(`: it (?P<merit>.*?)(?:, while ` + movePattern + ` (?P<lapse>.*?))?\.(?: |$)`)
	gridLapse = newTemplate(`\. [a-k][1-5] (?P<lapse>(?:is new|is the|has been)[^.]*)\.`)
	bestPlay  = newTemplate(`[Ww]ith best play (?P<first>[^;.]+)(?:; after ` + movePattern + `, (?P<second>[^.]+))?\.`)
	equals    = newTemplate(`(?i)(?:<move> is|another is|others are|<count> other moves are|many other moves do) (?:about|just) as (?:good|well)\.`)
)

// audit asks for a tip, and checks it on so many deals.
func audit(tb testing.TB, m *rules.Match, seed uint64, deals int) finding {
	tb.Helper()
	v := m.View(m.Turn())
	tip, err := coach.Hint(tb.Context(), player.Expert, v, seed)
	if err != nil {
		tb.Fatal(err)
	}
	found, text := finding{tip: tip}, string(tip.Text)
	found.blocks, found.fault = checkBlocks(tb, m, text, tip.Move)
	found.fault = errors.Join(found.fault, checkForm(tip.Text), checkChoices(v, tip))

	f := filling{}
	if beaten := slices.IndexFunc(tip.Ranked, func(a coach.Alternative) bool { return !a.IsClose() }); beaten > 0 && slices.Contains(tip.Ideas, idea.KnownPair) {
		f["move"] = tip.Ranked[beaten].Move.String() // A sure pair needs no rival to be named.
	} else if !slices.ContainsFunc(rivals, func(t template) bool { _, ok := t.fill(text, f); return ok }) {
		line, _, _ := strings.Cut(text, ". ")
		if found.isClear() || !strings.Contains(line, ", though ") || rows(phrase.Text(line)) > 1 {
			found.fault = errors.Join(found.fault, errors.New("it gives no reason, and does not call the moves equal in one line"))
		}
		return found
	}
	i := slices.IndexFunc(tip.Ranked, func(a coach.Alternative) bool { return string(phrase.Move(v.Seat(), a.Move)) == f["move"] })
	if i < 1 || tip.Ranked[i].IsClose() {
		found.fault = errors.Join(found.fault, fmt.Errorf("%s is no move that it beats", f["move"]))
		return found
	}
	found.rival = tip.Ranked[i].Move

	merit.fill(text, f)
	gridLapse.fill(text, f)
	bestPlay.fill(text, f)
	fault, doubt := checkReason(tb, m, text, f, deals, tip.Move, found.rival)
	if found.fault, found.doubt = errors.Join(found.fault, fault), doubt; found.isClear() && i != 1 {
		found.doubt = errors.New("its rival is not the runner-up")
	}
	return found
}

// checkReason checks a text's claims, and its merit, lapse and stories of best play, which are
// in a filling.
func checkReason(tb testing.TB, m *rules.Match, text string, f filling, deals int, better, worse rules.Move) (fault, doubt error) {
	tb.Helper()
	a, b := newWitness(m, better), newWitness(m, worse)
	if f["merit"] != "" && !strings.HasPrefix(f["merit"], "blocks the round") {
		fault = tellsApart(f["merit"], a, b)
	}
	if f["lapse"] != "" && !strings.HasPrefix(f["lapse"], "blocks the round") {
		fault = errors.Join(fault, tellsApart(f["lapse"], b, a))
	}
	if !a.opts.Has(rules.TraitHands) {
		return fault, nil
	}

	l := playOut(tb, a.view, deals, better, worse)
	for move, name := range []string{"first", "second"} {
		if f[name] != "" {
			fault = errors.Join(fault, l.checkStory(move, f[name]))
		}
	}
	claims, err := claimsIn(text)
	named := map[account]bool{scoreNow: strings.HasPrefix(f["lapse"], "scores ")}
	for _, c := range claims {
		if fault = errors.Join(fault, c.check(l)); !c.goesThatWay(l) {
			doubt = fmt.Errorf("other deals do not show that %q", c.words)
		}
		named[c.account] = named[c.account] || c.filling["but"] == ""
	}
	if f["first"] == "" && doubt == nil && !named[l.largest()] {
		doubt = fmt.Errorf("on other deals, most of the difference is %v", l.largest())
	}
	return errors.Join(fault, err), doubt
}

// checkChoices returns an error unless a tip ranks each choice once, and owns up to the close ones.
func checkChoices(v *rules.View, tip coach.Tip) error {
	choices, names, level := choice.Of(v), map[phrase.Text]bool{}, 0
	for i, a := range tip.Ranked {
		if slices.ContainsFunc(tip.Ranked[:i], func(b coach.Alternative) bool { return choices.Same(a.Move, b.Move) }) {
			return fmt.Errorf("%v is ranked twice", a.Move)
		}
		if names[phrase.Move(v.Seat(), a.Move)] = true; i > 0 && a.IsClose() {
			level++
		}
	}
	f := filling{}
	_, told := equals.fill(string(tip.Text), f)
	switch {
	case len(names) != choices.Len():
		return fmt.Errorf("%d choices have %d names", choices.Len(), len(names))
	case told != (level > 0), f["count"] != "" && f.count() != level:
		return fmt.Errorf("%d moves are as good, which it does not say", level)
	}
	return nil
}

func rows(text phrase.Text) int {
	long := words.SpeakingTo(rules.NoSeat, words.Cast{Names: slices.Repeat([]string{"Wolfeschlegelstein"}, rules.MaxSeats)})
	return len(styled.Wrap(styled.Text(styled.Normal, "Tip: "+text.In(long)), 78))
}

var betweenClauses = regexp.MustCompile(`[.,:;] |\.$| \([^)]*\)`)

// checkForm returns an error if a text is too long, repeats a clause or has no reason.
func checkForm(text phrase.Text) error {
	said := map[string]bool{}
	for _, clause := range betweenClauses.Split(strings.ToLower(string(text)), -1) {
		clause = strings.TrimPrefix(strings.TrimPrefix(clause, "and "), "it ")
		if isCount := strings.Contains(clause, " to ") && !strings.ContainsAny(clause, "eh"); said[clause] && clause != "" && !isCount {
			return fmt.Errorf("it repeats %q", clause)
		}
		said[clause] = true
	}
	switch {
	case rows(text) > reason.Rows:
		return fmt.Errorf("it takes %d rows", rows(text))
	case strings.Contains(string(text), "no reason"):
		return errors.New("it gives no reason")
	}
	return nil
}

// quickDeals are enough to catch a figure that is of the wrong thing.
const quickDeals = 120

func TestAdviceIsTrueAndBeginsWithTheMoveMade(t *testing.T) {
	faults := 0
	for _, at := range tables(t)[:len(rules.Games())] {
		faults += checkAdvice(t, at, 3, 2**scale, quickDeals**scale)
	}
	if faults < 3 {
		t.Errorf("only %d moves were faults", faults)
	}
}

// A block is too rare for the other tests to meet it, so this one looks for it. The easy
// bot's tips count it as the expert's do, and take no search.
func TestEveryBlockOnOfferIsCounted(t *testing.T) {
	for _, at := range slices.Concat(tables(t), oddTables(t)) {
		if shape := at.opts.Game().Shape(); shape == rules.ShapeTower || shape == rules.ShapeGrid {
			continue
		}
		met := 0
		for seed := uint64(0); met < 2**scale && seed < uint64(100**scale); seed++ {
			for m := range matchtest.Positions(t, at.opts, seed) {
				if !slices.ContainsFunc(m.Legal(), func(move rules.Move) bool { return mayBlock(m, move) }) {
					continue
				}
				tip, err := coach.Hint(t.Context(), player.Easy, m.View(m.Turn()), 1)
				if err != nil {
					t.Fatal(err)
				}
				blocks, err := checkBlocks(t, m, string(tip.Text), tip.Move)
				if met += blocks; err != nil || blocks > 0 && !slices.Contains(tip.Ideas, idea.CountingTheBlock) {
					t.Errorf("%s: %s %v\n%v", at.name, tip.Text, tip.Ideas, err)
				}
			}
		}
		if met == 0 && at.opts.Game() == rules.Block && at.opts.Highest() == 6 {
			t.Errorf("%s: no block was met", at.name)
		}
	}
}

// mayBlock reports whether a move does block the round as it was dealt, known or not.
func mayBlock(m *rules.Match, move rules.Move) bool {
	r := *m.Round()
	if r.Apply(move); !move.Lays() || r.Over() {
		return false
	}
	if r.FootStuck() {
		return !m.Table().FootStuck()
	}
	for !r.Over() && !r.Moves(nil)[0].Lays() {
		r.Apply(r.Moves(nil)[0])
	}
	return r.Over()
}

func TestEveryTipIsTrueAndWellFormed(t *testing.T) {
	all := tables(t)
	if *scale > 1 {
		all = append(all, oddTables(t)...)
	}
	for _, at := range matchtest.Sweep(all) {
		for _, m := range decisions(t, at.opts, 2, *scale) {
			if found := audit(t, m, 1, quickDeals**scale); found.fault != nil {
				t.Errorf("%s: %s\n%v", at.name, found.tip.Text, found.fault)
			}
		}
	}
}

var (
	adviceLapse   = newTemplate(`^(?:Your |The tile on )?(?i:` + movePattern + `) (?P<lapse>.*?)(?:; with best play (?P<second>[^.]+))?\. Better`)
	adviceMerit   = newTemplate(`Better to [^:.]*: it (?P<merit>.*?)\.(?: |$)`)
	adviceStories = []template{
		newTemplate(`^With best play after ` + movePattern + `, (?P<second>[^.]+)\.`),
		newTemplate(`(?:\. Then|: then|\. With best play|: with best play) (?P<first>[^.]+)\.`),
	}
)

// auditAdvice grades a move, and checks what is said of it if it is a fault.
func auditAdvice(tb testing.TB, m *rules.Match, made rules.Move, deals int) (advice phrase.Text, fault error) {
	tb.Helper()
	v, seats := m.View(m.Turn()), words.Cast{}
	for seat := range m.Options().Seats() {
		seats.Names = append(seats.Names, string(phrase.Name(seat)))
	}
	d, err := coach.Judge(tb.Context(), v, made, seats)
	if err != nil {
		tb.Fatal(err)
	}
	if !d.IsFault() {
		return "", nil
	}
	f := filling{}
	for _, t := range append([]template{adviceLapse, adviceMerit}, adviceStories...) {
		t.fill(d.Advice, f)
	}
	fault, _ = checkReason(tb, m, d.Advice, f, deals, d.Best, made)
	_, uncounted := checkBlocks(tb, m, d.Advice, d.Best)
	did, better, _ := strings.Cut(d.Advice, ". Better to ")
	if !strings.Contains(strings.ToLower(did), strings.ToLower(string(phrase.Move(v.Seat(), made)))) ||
		!strings.HasPrefix(better, string(phrase.Order(v.Seat(), d.Best))) {
		fault = errors.Join(fault, errors.New("it does not tell of the move made, and then of the better"))
	}
	return phrase.Text(d.Advice), errors.Join(fault, uncounted, checkForm(phrase.Text(d.Advice)))
}
