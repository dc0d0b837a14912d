package outcome

import (
	"fmt"
	"math"

	"dominoes/internal/coach/phrase"
)

// A Claim is something that turns out differently after two moves.
type Claim struct {
	format string // a clause, with a place for a figure
	// Figures are those after the first move and the second, like "62%".
	Figures [2]string
	// Share is how much of the lead it accounts for. It is negative for a downside.
	Share float64
}

// After words the claim for the first move, 0, or the second, like "you go out 62% of
// the time".
func (c Claim) After(move int) phrase.Text { return phrase.F(c.format, c.Figures[move]) }

// Against words the claim for the first move, and adds the second's figure.
func (c Claim) Against() phrase.Text { return phrase.F("%s, against %s", c.After(0), c.Figures[1]) }

// tells reports whether the two figures differ as they are written.
func (c Claim) tells() bool { return c.Figures[0] != c.Figures[1] }

// often makes a claim about how often something happens.
func often(what phrase.Text, chances [2]float64) Claim {
	c := Claim{format: string(what) + " %s of the time"}
	for i, chance := range chances {
		c.Figures[i] = fmt.Sprintf("%.0f%%", 100*chance)
	}
	return c
}

// amount makes a claim about a mean, with as few decimals as tell the two apart fairly.
func amount(format phrase.Text, mean [2]float64) Claim {
	decimals, apart := 0, math.Abs(mean[0]-mean[1])
	switch whole := mean[0] == math.Round(mean[0]) && mean[1] == math.Round(mean[1]); {
	case whole:
	case apart < 0.15:
		decimals = 2
	case apart < 3:
		decimals = 1
	}
	c := Claim{format: string(format)}
	for i, m := range mean {
		scale := math.Pow10(decimals)
		c.Figures[i] = fmt.Sprintf("%.*f", decimals, math.Round(m*scale)/scale+0) // Adding 0 drops the sign of -0.
	}
	return c
}
