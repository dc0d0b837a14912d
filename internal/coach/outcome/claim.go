package outcome

import (
	"fmt"
	"math"

	"dominoes/internal/coach/phrase"
)

// A Claim is something that turns out differently after two moves. Its words say which
// way, so that a reader can skip its figures.
type Claim struct {
	format  phrase.Text // a clause, with a place for one of the scale's words
	scale   scale
	means   [2]float64 // after the first move and the second
	figures [2]string  // those, as they are written
	harms   bool       // more is worse for the player
	// part is the stage of the round that it is about, if it is about only one.
	part part
}

// A scale is the words for a higher figure and a lower one.
type scale struct{ higher, lower string }

var (
	howOften = scale{"more often", "less often"}
	howMany  = scale{"more", "fewer"}
	howMuch  = scale{"more", "less"}
	howWell  = scale{"better", "worse"}
)

// Than words the claim, like "you go out more often than after 5-4 on the 4 (62% against
// 41%)". The second move is left unnamed if its name is empty.
func (c Claim) Than(second phrase.Text) phrase.Text {
	word := c.scale.lower
	if c.means[0] > c.means[1] {
		word = c.scale.higher
	}
	if second != "" {
		second = " than after " + second
	}
	return phrase.F(string(c.format), word) + second + phrase.F(" (%s against %s)", c.figures[0], c.figures[1])
}

// Reversed returns the claim as it is for the second move, against the first.
func (c Claim) Reversed() Claim {
	c.means, c.figures = [2]float64{c.means[1], c.means[0]}, [2]string{c.figures[1], c.figures[0]}
	return c
}

// IsScore reports whether the claim is about what the two moves themselves score.
func (c Claim) IsScore() bool { return c.part == partNow }

// favours reports whether the claim speaks for the first move, in figures that differ.
func (c Claim) favours() bool {
	return c.figures[0] != c.figures[1] && c.means[0] > c.means[1] != c.harms
}

// isSlight reports whether the two figures are too near to teach a player anything.
func (c Claim) isSlight() bool {
	const leastChance, leastCount = 0.03, 0.15
	apart := math.Abs(c.means[0] - c.means[1])
	return apart < leastChance || c.scale != howOften && apart < leastCount
}

// harmful marks a claim about something that the player wants less of.
func (c Claim) harmful(harms bool) Claim {
	c.harms = harms
	return c
}

// often makes a claim about how often something happens.
func often(what phrase.Text, chances [2]float64) Claim {
	c := Claim{format: what + " %s", scale: howOften, means: chances, part: partCount}
	decimals := 0
	if math.Abs(chances[0]-chances[1]) < 0.015 {
		decimals = 1
	}
	for i, chance := range chances {
		c.figures[i] = fmt.Sprintf("%.*f%%", decimals, 100*chance)
	}
	return c
}

// amount makes a claim about a mean, with as few decimals as tell the two apart fairly.
func amount(format phrase.Text, s scale, mean [2]float64) Claim {
	decimals, apart := 0, math.Abs(mean[0]-mean[1])
	switch whole := mean[0] == math.Round(mean[0]) && mean[1] == math.Round(mean[1]); {
	case whole:
	case apart < 0.15:
		decimals = 2
	case apart < 3:
		decimals = 1
	}
	c, unit := Claim{format: format, scale: s, means: mean, part: partCount}, math.Pow10(decimals)
	for i, m := range mean {
		rounded := math.Round(m*unit)/unit + 0 // Adding 0 drops the sign of -0.
		if c.figures[i] = fmt.Sprintf("%.*f", decimals, rounded); s == howWell && rounded > 0 {
			c.figures[i] = "+" + c.figures[i]
		}
	}
	return c
}
