package present

import (
	"slices"
	"strings"
	"testing"

	"dominoes/internal/coach/tracker"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/text/styled"
	"dominoes/internal/words"
	"dominoes/rules"
)

func TestTheTrackerListsTilesOrElseCountsThem(t *testing.T) {
	m := matchtest.Read(t, "game block\nseat human Ada\nseat human Noor\nrules hand=5\nround\nhand 6-6 6-2 6-1 5-1 0-0\nhand 5-4 5-5 4-4 2-1 3-3\nmoves 6-6 pass 6-2 2-1")
	unseen, _ := tracker.Track(m.View(0))
	list := []string{
		"blanks  6  0-1 0-2 0-3 0-4 0-5 0-6",
		"1s      4  1-0 1-1 1-3 1-4",
		"2s      5  2-0 2-2 2-3 2-4 2-5",
		"3s      7  3-0 3-1 3-2 3-3 3-4 3-5 3-6",
		"4s      7  4-0 4-1 4-2 4-3 4-4 4-5 4-6",
		"5s      6  5-0 5-2 5-3 5-4 5-5 5-6",
		"6s      4  6-0 6-3 6-4 6-5",
		"Noor has no 6.",
	}
	table := []string{
		"number  0  1  2  3  4  5  6",
		"unseen  6  4  5  7  7  6  4",
		"Noor                     no",
	}
	if got := Suits(unseen, everyone, 38, 8); !slices.Equal(styled.Plain(got.Lines), list) || got.Title != "22 tiles unseen, 132 pips: by number" {
		t.Errorf("with room, %q is %q", got.Title, styled.Plain(got.Lines))
	}
	for _, size := range [][2]int{{37, 8}, {38, 7}} {
		if got := styled.Plain(Suits(unseen, everyone, size[0], size[1]).Lines); !slices.Equal(got, table) {
			t.Errorf("in %v it is %q", size, got)
		}
	}
}

func TestTheTrackerListsTilesByTheirLikeliestHolders(t *testing.T) {
	guess := func(high, low int, chance float64, holders ...rules.Seat) tracker.Guess {
		return tracker.Guess{Tile: rules.NewTile(high, low), Chance: chance, Holders: holders}
	}
	unseen := tracker.Tracker{
		Options: matchtest.Options(t, rules.Draw, 3),
		Holders: []tracker.Holder{{Seat: 1, Tiles: 3, Pips: 20.6, Lacks: 1<<3 | 1<<4}, {Seat: 2, Tiles: 2, Pips: 5}, {Seat: tracker.Boneyard, Tiles: 1, Pips: 7}},
		Guesses: []tracker.Guess{
			guess(6, 6, 1, 1), guess(4, 3, 1, tracker.Boneyard), guess(2, 1, 0.81, 1), guess(5, 1, 0.78, 1), guess(2, 2, 0.5, 1, 2), guess(1, 0, 0.33, 0, 1, 2),
		},
	}
	cast := words.Cast{Names: []string{"Ada", "Noor", "Grace"}}
	wantRows(t, styled.Plain(Holders(unseen, cast, 50, 6).Lines),
		"Noor      3 tiles, about 21 pips, no 3 or 4",
		"          sure: 6-6  80%: 5-1 2-1",
		"Grace     2 tiles, about 5 pips",
		"boneyard  1 tile, 7 pips",
		"          sure: 4-3",
		"toss-up   Grace or Noor 50%: 2-2  35% each: 1-0")
	wantRows(t, styled.Plain(Holders(unseen, cast, 36, 6).Lines),
		"Noor      no 3 or 4  sure: 6-6",
		"          80%: 5-1 2-1",
		"boneyard  sure: 4-3",
		"toss-up   Grace or Noor 50%: 2-2",
		"          35% each: 1-0")
}

// A window of 80 by 24 has room for 72 by 15. Only the largest tables may need to scroll.
func TestTheTrackerFitsItsPanelAndLeavesNoTileOut(t *testing.T) {
	const width, height = 72, 15
	for _, o := range tables(t) {
		for m := range matchtest.Positions(t, o, 4) {
			if m.MoveCount()%19 != 7 || o.Has(rules.TraitPairs) {
				continue
			}
			unseen, _ := tracker.Track(m.View(m.Turn()))
			for cast, mayScroll := range map[*words.Cast]bool{&everyone: o.Players() > 4, &wordy: true} {
				holders, suits := Holders(unseen, *cast, width, height).Lines, Suits(unseen, *cast, 60, 13).Lines
				if len(holders) > height && !mayScroll || len(suits) > 13 || widest(styled.Plain(holders)...) > width || widest(styled.Plain(suits)...) > 60 {
					t.Fatalf("the tracker overflows: %q, %q", styled.Plain(holders), styled.Plain(suits))
				}
				if got := strings.Count(strings.ReplaceAll(strings.Join(styled.Plain(holders), ""), "toss-up", ""), "-"); got != unseen.Unseen.Len() {
					t.Fatalf("%d of %d tiles are listed in %q", got, unseen.Unseen.Len(), styled.Plain(holders))
				}
			}
		}
	}
}
