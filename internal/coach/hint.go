package coach

import (
	"cmp"
	"context"
	"math"
	"slices"

	"dominoes/internal/bot"
	"dominoes/internal/coach/choice"
	"dominoes/internal/coach/fact"
	"dominoes/internal/coach/idea"
	"dominoes/internal/coach/outcome"
	"dominoes/internal/coach/phrase"
	"dominoes/internal/coach/reason"
	"dominoes/internal/player"
	"dominoes/rules"
)

// A Tip is a move, and why to make it.
type Tip struct {
	Move  rules.Move
	Text  phrase.Text // the order to make it, and the reason
	Ideas []idea.Idea // those in the reason

	// Ranked has a move for each choice, best first. For a level that rates no moves, it
	// is the expert's at a glance, and need not begin with Move.
	Ranked   []Alternative
	ForMatch bool // the ranking weighs the chance of winning the match
}

// An Alternative is a move as the coach rates it.
type Alternative struct {
	Move  rules.Move
	Value float64 // the margin to expect from the round
	Loss  float64 // against the best move
	Noise float64 // the standard error of Loss
}

// IsClose reports whether the move is the best, or too near to tell from it.
func (a Alternative) IsClose() bool {
	const stdErrs, rounding = 2, 1e-5
	return a.Loss <= stdErrs*a.Noise+rounding
}

// Hint returns the move that a level would make for the viewer, with its reason.
// Its errors are those of [bot.Choose].
func Hint(ctx context.Context, level player.Level, v *rules.View, seed uint64) (Tip, error) {
	h := hinter{ctx: ctx, level: level, view: v, seed: seed, choices: choice.Of(v)}
	if h.choices.Len() > 1 && (level == player.Expert || level == player.Master) {
		analysis, err := h.analyse()
		if err != nil {
			return Tip{}, err
		}
		h.rank(analysis.Moves[0].Move, analysis)
		err = h.explain()
		return h.tip, err
	}
	move, err := bot.Choose(ctx, level, v, seed)
	if err != nil {
		return Tip{}, err
	}
	analysis, err := h.glance()
	if err != nil {
		return Tip{}, err
	}
	if h.rank(move, analysis); h.choices.Len() == 1 {
		err = h.say(": ", noChoice(v, move))
	} else {
		err = h.sayWhose()
	}
	return h.tip, err
}

// A hinter builds a tip.
type hinter struct {
	ctx     context.Context
	level   player.Level
	view    *rules.View
	seed    uint64
	choices choice.Set
	scale   float64 // from the search's values to points
	proved  bool    // the values have no noise
	tip     Tip
}

// analyse rates the choices, the level's own first. The expert, unless it can solve them,
// leaves most of the time that a tip may take for explaining.
func (h *hinter) analyse() (bot.Analysis, error) {
	if o := h.view.Options(); h.level == player.Master || !o.Has(rules.TraitHands) || o.Players() == 2 && h.view.Boneyard() == 0 {
		a, err := bot.AnalyseAs(h.ctx, h.level, h.view, h.seed)
		h.proved = !slices.ContainsFunc(a.Moves, func(r bot.Rating) bool { return r.Noise > 0 })
		return a, err
	}
	best, err := bot.Choose(h.ctx, player.Expert, h.view, h.seed)
	if err != nil {
		return bot.Analysis{}, err
	}
	others := slices.DeleteFunc(h.choices.Moves(), func(m rules.Move) bool { return h.choices.Same(m, best) })
	return outcome.Rate(h.ctx, h.view, h.seed, append([]rules.Move{best}, others...))
}

// glance rates the choices, in a few milliseconds.
func (h *hinter) glance() (bot.Analysis, error) {
	if !h.view.Options().Has(rules.TraitHands) {
		return bot.Analyse(h.ctx, h.view, h.seed)
	}
	const playOuts, fewestDeals = 200, 4
	return bot.Glance(h.ctx, h.view, h.seed, h.choices.Moves(), max(playOuts/h.choices.Len(), fewestDeals))
}

// rank begins the tip for a move, with one rating for each choice.
func (h *hinter) rank(move rules.Move, a bot.Analysis) {
	h.tip, h.scale = Tip{Move: move, ForMatch: a.ForMatch}, 1
	if a.ForMatch {
		h.scale = matchStakeScale(h.view, bot.StakesOf(h.view).Typical)
	}
	ranked := map[rules.Move]bool{}
	for _, r := range a.Moves {
		if like := h.choices.Like(r.Move); !ranked[like] {
			if ranked[like] = true; h.choices.Same(r.Move, move) {
				r.Move = move
			}
			h.tip.Ranked = append(h.tip.Ranked, Alternative{r.Move, r.Value * h.scale, r.Loss * h.scale, r.Noise * h.scale})
		}
	}
}

// explain sets the best move against one rival, and words what it finds.
func (h *hinter) explain() error {
	place := rivalIn(h.tip.Ranked)
	rival := &h.tip.Ranked[place]
	settled := h.proved || h.level == player.Master // The coach's play-outs could add nothing to the values.
	if settled && rival.IsClose() {
		return h.say(", though ", h.equals()...)
	}
	why, err := reason.Explain(h.ctx, h.view, h.seed, h.tip.Move, rival.Move)
	if err != nil {
		return err
	}
	if !settled {
		rival.remeasure(why.Lead*h.scale, why.Noise*h.scale, place == 1)
	}
	beaten := !rival.IsClose()
	if beaten && place == 1 {
		// The rest were measured behind it, so they stay there.
		for i := range h.tip.Ranked[2:] {
			h.tip.Ranked[2+i].setLoss(max(h.tip.Ranked[2+i].Loss, rival.Loss))
		}
	}
	slices.SortStableFunc(h.tip.Ranked, func(a, b Alternative) int { return cmp.Compare(a.Loss, b.Loss) })
	if !beaten {
		return h.say(", though ", h.equals()...)
	}
	h.tip.Text, h.tip.Ideas = why.Tip(h.equals()[0]), why.Ideas()
	return nil
}

// rivalIn returns the place in a ranking of the move to set the best against. That is the
// runner-up if it is beaten. If not, there may still be something to learn from a middling
// one of those that are, or else from the last.
func rivalIn(ranked []Alternative) int {
	var beaten []int
	for i, a := range ranked {
		if !a.IsClose() {
			beaten = append(beaten, i)
		}
	}
	switch wild := wildRival(ranked); {
	case beaten != nil && beaten[0] == 1:
		return 1
	case wild > 0:
		return wild
	case beaten == nil:
		return len(ranked) - 1
	default:
		return beaten[(len(beaten)-1)/2]
	}
}

// wildRival returns the place of the worst move that spends a wild tile, if the best spends
// none, or else 0. It is for a tower with too many moves to rate well, where such a move is
// the likeliest to prove worse.
func wildRival(ranked []Alternative) int {
	const many = 12
	if best := ranked[0].Move; len(ranked) <= many || best.Kind() != rules.KindStack || best.Tile().Has(0) {
		return 0
	}
	for i, a := range slices.Backward(ranked) {
		if a.Move.Tile().Has(0) {
			return i
		}
	}
	return 0
}

// remeasure takes in a second measure of a move's loss. The first counts too only if it is
// fair, which it is not for a move that was picked for its loss, and if the second bears it out.
func (a *Alternative) remeasure(loss, noise float64, fair bool) {
	if fair && loss > noise && noise > 0 && a.Noise > 0 {
		weight := noise * noise / (noise*noise + a.Noise*a.Noise)
		loss, noise = weight*a.Loss+(1-weight)*loss, math.Sqrt(weight)*a.Noise
	}
	a.Noise = noise
	a.setLoss(max(loss, 0))
}

func (a *Alternative) setLoss(loss float64) { a.Value, a.Loss = a.Value+a.Loss-loss, loss }

// equals words the other moves that are as good as the best, in full and then briefly.
func (h *hinter) equals() []phrase.Text {
	others := slices.DeleteFunc(slices.Clone(h.tip.Ranked[1:]), func(a Alternative) bool { return !a.IsClose() })
	const many = 10
	how := "about"
	if h.proved {
		how = "just"
	}
	switch {
	case len(others) >= many && !h.proved:
		return []phrase.Text{"many other moves do about as well"}
	case len(others) == 0:
		return []phrase.Text{""}
	case len(others) == 1:
		return []phrase.Text{
			phrase.F("%s is %s as good", phrase.Move(h.view.Seat(), others[0].Move), how),
			phrase.F("another is %s as good", how),
		}
	default:
		return []phrase.Text{phrase.F("%d other moves are %s as good", len(others), how), phrase.F("others are %s as good", how)}
	}
}

// sayWhose gives what can be seen to speak for the move of a level that rates none.
func (h *hinter) sayWhose() error {
	whose := phrase.F("is the %s bot's choice", h.level)
	rival := h.tip.Ranked[slices.IndexFunc(h.tip.Ranked, func(a Alternative) bool { return a.Move != h.tip.Move })]
	if facts := fact.Between(h.view, h.tip.Move, rival.Move); facts != nil && len(fact.Blocking(h.view, []rules.Move{h.tip.Move})) == 0 {
		if whose += ", and " + facts[0].InFull(); facts[0].Idea != "" {
			whose, h.tip.Ideas = whose+reason.Label(facts[0].Idea), []idea.Idea{facts[0].Idea}
		}
	}
	return h.say(": ", "it "+whose)
}

// say links the order to the first of some clauses that fits its line, and then tells of
// every block on offer.
func (h *hinter) say(link phrase.Text, clauses ...phrase.Text) error {
	blocks, err := reason.BlocksOnOffer(h.ctx, h.view, h.seed)
	var wordings []phrase.Text
	for _, clause := range clauses {
		wordings = append(wordings, phrase.Sentence(phrase.Order(h.view.Seat(), h.tip.Move)+link+clause))
	}
	h.tip.Text = phrase.Join(phrase.Fit(1, wordings...), blocks.After(h.tip.Move))
	h.tip.Ideas = blocks.With(h.tip.Ideas)
	return err
}

// noChoice explains a move to which there is no alternative.
func noChoice(v *rules.View, move rules.Move) phrase.Text {
	does := fact.Alone(v, move)
	switch several := len(v.Legal()) > 1; {
	case several && move.Kind() == rules.KindFlip:
		return "any tile will do, as each " + does
	case several && does != "":
		return "it " + does + " wherever it is played"
	case several:
		return "only that tile fits, and each place for it comes to the same thing"
	case does != "":
		return "it is your only move, and it " + does
	case move.Kind() == rules.KindLead && v.Held(v.Seat()) > 1:
		return "it gave you the lead, so it is your only move"
	case move.Kind() == rules.KindDone:
		return "no tile of yours carries the chain on, so it is your only move"
	case move.Lays():
		return "it is your only move"
	case v.Wanted() == 0:
		return "you have no tile to place, so it is your only move"
	default:
		return phrase.F("you have no %s, so it is your only move", v.Wanted())
	}
}
