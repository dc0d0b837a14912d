package household_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/household"
	"dominoes/internal/player"
	"dominoes/internal/render"
	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/rules"
)

// seats seats people by name, and an expert for each name that ends in a star.
func seats(names string) (all []player.Seat) {
	for name := range strings.FieldsSeq(names) {
		seat := player.Seat{Name: strings.ReplaceAll(name, "_", " ")}
		if name, bot := strings.CutSuffix(name, "*"); bot {
			seat = player.Seat{Name: name, Level: player.Expert}
		}
		all = append(all, seat)
	}
	return all
}

func TestPartiesAreRememberedLatestFirst(t *testing.T) {
	var s store.Settings
	h := household.In(&s)
	if h.Gather(seats("Player_1 Noor*")) || s.Names != nil || s.People != nil {
		t.Errorf("someone with no name left %+v", s)
	}
	for _, names := range []string{"Mum Dad", "Kit Noor*", "Gran Kit Player_3", "dad Mum"} {
		h.Gather(seats(names))
	}
	if got := fmt.Sprint(h.Parties(), h.Everyone()); got != "[[dad Mum] [Gran Kit Player 3] [Kit]] [dad Mum Gran Kit]" {
		t.Errorf("got %s", got)
	}
	s.Names = []string{"Mum", "Kit"}
	s.Parties = append(s.Parties, []string{"Kit", "kit", "\x1b[2J"})
	if got := fmt.Sprint(h.Parties()); got != "[[Mum] [Kit Player 3] [Kit]]" {
		t.Errorf("without Dad and Gran, got %s", got)
	}
	for i := range 20 {
		h.Gather(seats(fmt.Sprint("Guest", i)))
	}
	if _, kept := s.People["gran"]; len(s.Parties) != 6 || kept {
		t.Errorf("%d parties are kept, and Gran %t", len(s.Parties), kept)
	}
}

func TestPeopleWithoutNamesAreAPartyToo(t *testing.T) {
	var s store.Settings
	h := household.In(&s)
	h.Gather(seats("Player_1 Player_2"))
	s.Names = []string{"Mum"}
	if got := household.PartyOf(h.Seat(h.Parties()[0], rules.Block, store.Setup{}).Seats); fmt.Sprint(got) != "[Mum Player 2]" {
		t.Errorf("seated %s", got)
	}
	if h.Gather(seats("Player_1 Noor*")); fmt.Sprint(h.Parties()) != "[[Player 1] [Player 1 Player 2]]" {
		t.Errorf("the parties are %s", h.Parties())
	}
}

func TestAPartyIsSeated(t *testing.T) {
	for _, c := range []struct{ game, last, party, want string }{
		{"block", "Ada Otto*", "Mum Dad Kit", "Mum Dad Kit"},
		{"block", "Ada Otto* Pia*", "Mum", "Mum Otto:expert Pia:expert"},
		{"block", "Ada Bo Cy", "Mum", "Mum Noor:medium Otto:medium"},
		{"block", "Ada Otto*", "Otto", "Otto Noor:expert"},
		{"block", "Dad Otto* Mum Pia*", "Mum Dad", "Dad Otto:expert Mum Pia:expert"},
		{"cuban", "", "Mum Dad Kit", "Mum Dad Kit Noor:medium"},
		{"cuban", "", "A B C D E F", "A B C D"},
	} {
		named, err := ruleset.Find(c.game, store.Settings{})
		if err != nil {
			t.Fatal(err)
		}
		named.Setup.Seats = seats(c.last)
		var got []string
		for _, seat := range household.In(&store.Settings{}).Seat(strings.Fields(c.party), named.Game, named.Seated()).Seats {
			got = append(got, strings.TrimSuffix(seat.Name+":"+seat.Level.String(), ":"))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestAnyPartyCanBeDealtAnyGame(t *testing.T) {
	everyone := strings.Fields("A B C D E F G H I J K L")
	for _, named := range ruleset.All(store.Settings{}) {
		for size := range everyone {
			form := household.In(&store.Settings{}).Seat(everyone[:size+1], named.Game, named.Seated())
			if _, err := ruleset.Terms(named.Game, form); err != nil || form.Seats[0].Name != "A" {
				t.Errorf("%s for %d: %v, %v", named, size+1, form.Seats, err)
			}
		}
	}
}

func TestAnOpenHandOutlastsAGameWithoutHands(t *testing.T) {
	h := household.In(&store.Settings{})
	h.Note(rules.Draw, player.Seat{Name: "Kit", Open: true})
	memory := h.Seat([]string{"Kit"}, rules.Concentration, store.Setup{}).Seats[0]
	memory.NoHelp = true
	h.Note(rules.Concentration, memory)
	if kit := h.Seat([]string{"kit"}, rules.Block, store.Setup{}).Seats[0]; memory.Open || !kit.Open || !kit.NoHelp {
		t.Errorf("Kit sits as %+v, and then as %+v", memory, kit)
	}
}

func TestColoursDifferAtEveryTableAndStayWithTheirPeople(t *testing.T) {
	h, random := household.In(&store.Settings{}), rand.New(rand.NewPCG(1, 2))
	everyone := seats("A B C D E F G H I J K L M N Noor* Otto* Player_1")
	for range 300 {
		random.Shuffle(len(everyone), func(i, j int) { everyone[i], everyone[j] = everyone[j], everyone[i] })
		table := everyone[:2+random.IntN(rules.MaxSeats-1)]
		if table[0].IsPerson() && random.IntN(2) == 0 {
			h.NextColour(table, 0)
		}
		before := h.Colours(table)
		h.Gather(table)
		if sorted := slices.Sorted(slices.Values(before)); sorted[0] == 0 || len(slices.Compact(sorted)) != len(table) {
			t.Fatalf("%v have %v", table, before)
		}
		if first := table[0]; first.IsPerson() && len(first.Name) == 1 && h.Colours([]player.Seat{{Level: player.Easy}, first})[1] != before[0] {
			t.Fatalf("%s does not keep %s", first.Name, before[0])
		}
	}
	if got := household.In(&store.Settings{}).Colours(seats("Player_1 Noor*")); !slices.Equal(got, render.SeatColours()[:2]) {
		t.Errorf("strangers have %v", got)
	}
}
