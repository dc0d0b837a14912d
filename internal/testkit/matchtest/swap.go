package matchtest

import (
	"math/rand/v2"
	"reflect"
	"slices"

	"dominoes/rules"
)

// Swapped returns a match that looks the same to the player to move as the first
// round of m does, with hidden tiles in other places. It returns nil if it finds
// none.
func Swapped(m *rules.Match, random *rand.Rand) *rules.Match {
	view, log := m.View(m.Turn()), m.Log()[0]
	unseen := slices.Collect(view.Unseen().All())
	var found *rules.Match
	for try := 0; try < 20 && len(unseen) > 1; try++ {
		deal := log.Deal
		deal.Hands, deal.Boneyard = slices.Clone(deal.Hands), slices.Clone(deal.Boneyard)
		var places []*rules.Tile
		for seat := range deal.Hands {
			deal.Hands[seat] = slices.Clone(deal.Hands[seat])
			for i := range deal.Hands[seat] {
				places = append(places, &deal.Hands[seat][i])
			}
		}
		for i := range deal.Boneyard {
			places = append(places, &deal.Boneyard[i])
		}
		places = slices.DeleteFunc(places, func(tile *rules.Tile) bool { return !slices.Contains(unseen, *tile) })
		a, b := places[random.IntN(len(places))], places[random.IntN(len(places))]
		*a, *b = *b, *a

		other := rules.NewMatch(m.Options())
		_, err := other.Start(deal)
		for _, move := range log.Moves {
			if err == nil {
				_, err = other.Play(move)
			}
		}
		if err != nil || *other.Round() == *m.Round() {
			continue
		}
		if other.Round().Hand(m.Turn()) == view.Hand(m.Turn()) && reflect.DeepEqual(other.View(m.Turn()).History(), view.History()) {
			found, log.Deal = other, deal
		}
	}
	return found
}
