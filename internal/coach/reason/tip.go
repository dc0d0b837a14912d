package reason

import (
	"cmp"
	"slices"

	"dominoes/internal/coach/idea"
	"dominoes/internal/coach/outcome"
	"dominoes/internal/coach/phrase"
	"dominoes/internal/words"
	"dominoes/rules"
)

// Tip tells the player to make the better move, and why. Unless it is empty, level says
// which other moves are as good.
//
//	Play 6-1 on the 1 (playing to a pass): it makes Noor pass. You go out more often
//	than after 5-4 on the 4 (62% against 41%).
func (r Reason) Tip(level phrase.Text) phrase.Text {
	return r.fit(func(r Reason) phrase.Text {
		order, rival := phrase.Order(r.me, r.better), phrase.Move(r.me, r.worse)
		claims, told := slices.Concat(r.cause, r.effects), []rules.Move{r.better}
		unnamed := rival // until it has been named
		var cause phrase.Text
		switch {
		case r.blocks.Of(r.better) != "":
			cause = "it " + r.blocks.Of(r.better)
		case r.blocks.Of(r.worse) != "":
			cause, unnamed, told = rival+" "+r.blocks.Of(r.worse), "", append(told, r.worse)
		case r.fact.Merit == "" && r.bestPlay[0] != "":
		case r.fact.Merit == "" && len(claims) > 0:
			cause, unnamed, claims = claims[0].Than(rival), "", claims[1:]
		case r.fact.Merit == "":
			cause = "it does better than " + rival + ", " + unexplained
		case !r.Measured && r.fact.Idea != idea.KnownPair:
			cause = "it " + r.fact.InFull() + ". " + rival + " " + r.fact.Lapse
		case r.fact.GivesScores || r.Measured && len(claims) == 0 && r.bestPlay[0] == "":
			cause, unnamed = "it "+r.fact.Merit+", while "+rival+" "+r.fact.Lapse, ""
		default:
			cause = "it " + r.fact.InFull()
		}

		then := list(claims, unnamed)
		if r.bestPlay[0] != "" {
			if then = "with best play " + r.bestPlay[0]; len(told) == 1 {
				then += "; after " + rival + ", " + r.bestPlay[1]
			}
		}
		if cause == "" {
			cause, then = then, ""
		}
		return phrase.Join(
			phrase.Sentence(order+Label(r.fact.Idea)+": "+cause), phrase.Sentence(then), r.price(),
			phrase.Sentence(level), r.blocks.Besides(told...),
		)
	})
}

// unexplained owns up to a search whose lead neither a fact nor the play-outs bear out.
const unexplained = "for no reason that the coach can name"

// Advice says what the worse move did, and then which was better and why.
//
//	Your 5-4 on the 4 gives Noor a chance to play. Better to play 6-1 on the 1 (playing
//	to a pass): it makes Noor pass. You go out more often (62% against 41%).
func (r Reason) Advice() phrase.Text {
	return r.fit(func(r Reason) phrase.Text {
		made, better := phrase.Move(r.me, r.worse), "better to "+phrase.Order(r.me, r.better)+Label(r.fact.Idea)
		lapse, merit := cmp.Or(r.blocks.Of(r.worse), r.fact.Lapse), cmp.Or(r.blocks.Of(r.better), r.fact.Merit)
		if lapse != r.fact.Lapse && merit == r.fact.Merit {
			merit = r.fact.InFull()
		}
		claims := slices.Concat(r.cause, r.effects)
		var did phrase.Text
		switch {
		case lapse != "" && r.worse.Lays():
			did = "your " + made + " " + lapse
		case lapse != "" && r.worse.Kind() == rules.KindFlip:
			did = "the tile on " + made + " " + lapse
		case lapse != "":
			did = made + " " + lapse
		case len(claims) > 0:
			did, claims = "after "+made+", "+claims[0].Reversed().Than(""), claims[1:]
		case r.bestPlay[0] == "":
			did = made + " does worse, " + unexplained
		}

		then := list(claims, "")
		switch {
		case r.bestPlay[0] == "":
		case r.blocks.Of(r.worse) != "":
			then = "with best play " + r.bestPlay[0]
		case did == "":
			did, then = "with best play after "+made+", "+r.worstFirst[0], "then "+r.worstFirst[1]
		default:
			did, then = did+"; with best play "+r.worstFirst[0], "then "+r.worstFirst[1]
		}
		if merit != "" {
			better += ": it " + merit
		} else if then != "" {
			better, then = better+": "+then, ""
		}
		return phrase.Join(
			phrase.Sentence(did), phrase.Sentence(better), phrase.Sentence(then), r.price(), r.blocks.Besides(r.better, r.worse),
		)
	})
}

// fit words a reason, with less and less of it until that fits.
func (r Reason) fit(word func(Reason) phrase.Text) phrase.Text {
	wordings := []phrase.Text{word(r)}
	for _, shorten := range []func(){
		func() { r.cause = nil },
		func() { r.downside = nil },
		func() { r.effects = r.effects[:min(len(r.effects), 1)] },
	} {
		shorten()
		wordings = append(wordings, word(r))
	}
	return phrase.Fit(Rows, wordings...)
}

func (r Reason) price() phrase.Text {
	if r.downside == nil {
		return ""
	}
	return phrase.Sentence("but " + r.downside[0].Than(""))
}

// list words some claims, the first with the move that they are set against unless that is empty.
func list(claims []outcome.Claim, rival phrase.Text) phrase.Text {
	switch len(claims) {
	case 0:
		return ""
	case 1:
		return claims[0].Than(rival)
	case 2:
		return claims[0].Than(rival) + ", and " + claims[1].Than("")
	default:
		return claims[0].Than(rival) + ". " + phrase.Text(words.Capital(string(list(claims[1:], ""))))
	}
}
