package reason

import (
	"cmp"

	"dominoes/internal/coach/outcome"
	"dominoes/internal/coach/phrase"
	"dominoes/rules"
)

// Tip tells the player to make the better move, and why. Unless it is empty, level says
// which other moves are as good.
//
//	Play 6-1 on the 1 (playing to a pass): it makes Noor pass. You go out 62% of the
//	time, against 41% after 5-4 on the 4.
func (r Reason) Tip(level phrase.Text) phrase.Text {
	return r.fit(func(r Reason) phrase.Text {
		order, rival := phrase.Order(r.me, r.better), phrase.Move(r.me, r.worse)
		merit, effects := r.merit(), r.effects
		after, told := " after "+rival, []rules.Move{r.better}
		var cause phrase.Text
		switch {
		case r.blocks.Of(r.worse) != "" && r.blocks.Of(r.better) == "":
			cause, after, told = rival+" "+r.blocks.Of(r.worse), "", append(told, r.worse)
		case merit != "":
			cause = "it " + merit
		case r.cause != nil:
			cause, after = r.cause[0].Against()+after, ""
		case effects != nil:
			cause, after, effects = effects[0].Against()+after, "", effects[1:]
		case r.bestPlay[0] == "":
			cause = "it does better than " + rival + " when the round is searched"
		}

		var then phrase.Text
		switch {
		case r.bestPlay[0] != "" && len(told) > 1:
			then = "with best play " + r.bestPlay[0]
		case r.bestPlay[0] != "":
			then = "with best play " + r.bestPlay[0] + "; after " + rival + ", " + r.bestPlay[1]
		case !r.Measured && r.fact.Lapse != "":
			then = rival + " " + r.fact.Lapse
		default:
			then = against(effects, after)
		}
		if cause == "" {
			cause, then = then, ""
		}
		return phrase.Join(
			phrase.Sentence(order+Label(r.fact.Idea)+": "+cause), phrase.Sentence(then), r.price(),
			r.blocks.Besides(told...), phrase.Sentence(level),
		)
	})
}

// Advice says what the worse move did, and then which was better and why.
//
//	Your 5-4 on the 4 gives Noor a chance to play. Better to play 6-1 on the 1 (playing
//	to a pass): it makes Noor pass. You go out 62% of the time, against 41%.
func (r Reason) Advice() phrase.Text {
	return r.fit(func(r Reason) phrase.Text {
		made, better := phrase.Move(r.me, r.worse), "better to "+phrase.Order(r.me, r.better)+Label(r.fact.Idea)
		lapse, merit, effects := r.lapse(), r.merit(), r.effects
		var did phrase.Text
		switch {
		case lapse != "" && r.worse.Lays():
			did = "your " + made + " " + lapse
		case lapse != "":
			did = made + " " + lapse
		case r.cause != nil:
			did, better = "after "+made+", "+r.cause[0].After(1), better+", which makes that "+phrase.Text(r.cause[0].Figures[0])
		case effects != nil:
			did, better = "after "+made+", "+effects[0].After(1), better+", which makes that "+phrase.Text(effects[0].Figures[0])
			effects = effects[1:]
		case r.bestPlay[0] == "":
			did = made + " does worse when the round is searched"
		}

		then := against(effects, "")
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
		}
		return phrase.Join(
			phrase.Sentence(did), phrase.Sentence(better), phrase.Sentence(then), r.price(), r.blocks.Besides(r.better, r.worse),
		)
	})
}

// fit words a reason, with less and less of it until that fits.
func (r Reason) fit(word func(Reason) phrase.Text) phrase.Text {
	wordings := []phrase.Text{word(r)}
	r.downside = nil
	wordings = append(wordings, word(r))
	r.effects = r.effects[:min(len(r.effects), 1)]
	wordings = append(wordings, word(r))
	r.cause, r.effects = nil, nil
	return phrase.Fit(Rows, append(wordings, word(r))...)
}

func (r Reason) merit() phrase.Text { return cmp.Or(r.blocks.Of(r.better), r.fact.Merit) }
func (r Reason) lapse() phrase.Text { return cmp.Or(r.blocks.Of(r.worse), r.fact.Lapse) }

func (r Reason) price() phrase.Text {
	if r.downside == nil {
		return ""
	}
	return phrase.Sentence("but " + r.downside[0].Against())
}

// against words some effects, with the move that the first is set against.
func against(effects []outcome.Claim, after phrase.Text) (text phrase.Text) {
	for i, effect := range effects {
		if i > 0 {
			text += ", and "
		}
		text, after = text+effect.Against()+after, ""
	}
	return text
}
