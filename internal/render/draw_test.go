package render

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/text/styled"
	"dominoes/rules"
)

// busy returns a scene with everything in it that may crowd a board.
func busy(m *rules.Match) Scene {
	s := sceneOf(m, true)
	s.Alert, s.Title, s.Recent = "not saving: the disk is full", "A lesson — with a long title…", 3
	s.Marks = Marks{Tiles: s.View.Options().Tiles().Suit(5), Cells: []rules.Cell{0}, Trains: []rules.Train{rules.Mexican}}
	s.Hand.Fresh = s.View.Options().Tiles().Suit(2)
	for i := range s.Seats {
		s.Seats[i].Remark = "had no 3 or 4"
		s.Seats[i].Hand = slices.AppendSeq([]rules.Tile{}, m.Round().Hand(rules.Seat(i)).All())
	}
	return s
}

// assorted returns scenes of every game, with the fewest and the most players.
func assorted(t *testing.T) []Scene {
	t.Helper()
	var scenes []Scene
	for _, game := range rules.Games() {
		fewest, most := game.Players()
		for _, players := range []int{fewest, most} {
			m, over := partWay(t, deal(t, game, players, 5), 70), partWay(t, deal(t, game, players, 5), 100)
			tracked, watched := busy(m), busy(m)
			tracked.Panel = &Panel{Title: "Still out", Lines: slices.Repeat([]styled.Line{styled.Tiles(1, 2, 3, 4)}, 5*players)}
			watched.Hand = Hand{}
			scenes = append(scenes, busy(m), tracked, watched, handOver(sceneOf(m, false), m), roundOver(sceneOf(over, false), over),
				Scene{View: rules.NewMatch(m.Options()).View(rules.NoSeat)})
		}
	}
	return scenes
}

func TestACrowdedSceneFitsAndHidesNothingUnlessItSaysSo(t *testing.T) {
	for i, s := range assorted(t) {
		for j, window := range windows {
			if s.Say = nil; (i+j)%2 == 0 {
				s.Say = fourRows
			}
			f := read(Draw(s, bare, window.X, window.Y))
			err := checkWindow(f, window)
			if !f.Covered && s.View.Round() > 0 {
				err = check(s, window)
			}
			if err != nil {
				t.Fatalf("scene %d: %v", i, err)
			}
			if s.Panel != nil && !strings.Contains(f.String(), s.Panel.Title) {
				t.Fatalf("scene %d has no panel:\n%s", i, f)
			}
		}
	}
}

func TestASmallWindowIsDrawnOrToldWhatItNeeds(t *testing.T) {
	random, drawn := rand.New(rand.NewPCG(5, 6)), 0
	for i, s := range assorted(t) {
		for _, window := range []image.Point{{0, 0}, {4, 1}, {-1, -1}, {200, 2}, {1, 50}, {79, 22}, {30 + random.IntN(50), 8 + random.IntN(16)}, {random.IntN(100), random.IntN(30)}} {
			f := read(Draw(s, bare, window.X, window.Y))
			need := f.Need
			if need == (image.Point{}) {
				drawn++
			} else if again := Draw(s, bare, need.X, need.Y); again.Need != (image.Point{}) || len(f.Hits) > 0 {
				t.Fatalf("scene %d at %v asks for %v, and then for %v", i, window, need, again.Need)
			} else if window.X >= 5 && window.Y >= 1 && !strings.Contains(f.String(), "80×24") {
				t.Fatalf("scene %d at %v does not say what it needs:\n%s", i, window, f)
			}
			if f.Need = (image.Point{}); window.X > 0 && window.Y > 0 {
				if err := checkWindow(f, window); err != nil {
					t.Fatalf("scene %d at %v: %v\n%s", i, window, err, f)
				}
			}
		}
	}
	if drawn < 100 {
		t.Errorf("only %d small windows are drawn", drawn)
	}
}

func TestWordsTooLongForTheWindowAskForRowsRatherThanBeCut(t *testing.T) {
	s := sceneOf(partWay(t, deal(t, rules.MexicanTrain, 12, 1), 50), false)
	s.Say = slices.Repeat(fourRows, 3)
	need := Draw(s, bare, 80, 23).Need
	if want := image.Pt(80, 31); need != want {
		t.Fatalf("Need = %v, want %v", need, want)
	}
	if err := check(s, need); err != nil {
		t.Error(err)
	}
}

func TestALongPanelScrollsToItsLastLine(t *testing.T) {
	s := sceneOf(partWay(t, deal(t, rules.Draw, 2, 1), 50), false)
	s.Hand, s.Panel = Hand{}, &Panel{Title: "Scores"}
	for i := range 40 {
		s.Panel.Lines = append(s.Panel.Lines, styled.Text(styled.Normal, fmt.Sprintf("line %d.", i+1)))
	}
	f := Draw(s, bare, 80, 23)
	if !f.Covered || !strings.Contains(f.String(), "line 1.") || !strings.Contains(f.String(), "▼ more") {
		t.Errorf("at the top:\n%s", f)
	}
	s.Scroll = f.MaxScroll
	if f = Draw(s, bare, 80, 23); !strings.Contains(f.String(), "line 40.") || strings.Contains(f.String(), "▼ more") {
		t.Errorf("at the bottom:\n%s", f)
	}
}

func TestHiddenTilesNeverChangeAFrame(t *testing.T) {
	for _, game := range rules.Games() {
		m := deal(t, game, 3, 7)
		matchtest.Play(t, m, m.Legal()[0])
		log, twin := m.Log()[0], rules.NewMatch(m.Options())
		d := log.Deal
		d.Boneyard = slices.Clone(d.Boneyard)
		slices.Reverse(d.Boneyard[1:]) // The first is turned up or drawn, in some games.
		if _, err := twin.Start(d); err != nil {
			t.Fatal(err)
		}
		matchtest.Play(t, twin, log.Moves[0])
		for _, scene := range []func(*rules.Match) Scene{
			func(m *rules.Match) Scene { return sceneOf(m, true) },
			func(m *rules.Match) Scene { return handOver(sceneOf(m, false), m) },
		} {
			if a, b := Draw(scene(m), bare, 80, 23), Draw(scene(twin), bare, 80, 23); a.String() != b.String() {
				t.Errorf("%v:\n%s\n%s", game, a, b)
			}
		}
	}
}

func TestEveryThemeFillsTheWindowAndTheASCIIOneKeepsToASCII(t *testing.T) {
	var themes []*Theme
	for _, name := range Themes() {
		for _, profile := range []termenv.Profile{termenv.TrueColor, termenv.ANSI256, termenv.ANSI, termenv.Ascii} {
			themes = append(themes, themeFor(name, profile))
		}
	}
	unnamed := strings.NewReplacer("ë", "", "李", "", "雷", "", "🎲", "")
	for i, s := range assorted(t) {
		window := []image.Point{{80, 23}, {160, 47}, {20, 5}}[i%5%3]
		for _, theme := range []*Theme{themes[i%len(themes)], themes[len(themes)-1]} {
			text := Draw(s, theme, window.X, window.Y).String()
			for row := range strings.SplitSeq(text, "\n") {
				if got := ansi.StringWidth(row); got != window.X {
					t.Fatalf("scene %d has a row of %d columns: %q", i, got, row)
				}
			}
			if theme.ASCII() && strings.ContainsFunc(unnamed.Replace(text), func(r rune) bool { return r > unicode.MaxASCII }) {
				t.Fatalf("scene %d is not ASCII:\n%s", i, text)
			}
		}
	}
}

func TestEveryStateShowsInCharacters(t *testing.T) {
	changes := map[string]func(*Scene){
		"the cursor":     func(s *Scene) { s.Hand.Cursor = 0 },
		"playable tiles": func(s *Scene) { s.Hand.Playable = rules.NewTileSet(s.Hand.Tiles[0]) },
		"a fresh tile":   func(s *Scene) { s.Hand.Fresh = rules.NewTileSet(s.Hand.Tiles[0]) },
		"a marked tile":  func(s *Scene) { s.Marks.Tiles = rules.NewTileSet(s.Hand.Tiles[0]) },
		"a recent tile":  func(s *Scene) { s.Recent = 1 },
		"the ghost":      func(s *Scene) { s.Ghost = s.View.Legal()[0] },
		"the places":     func(s *Scene) { s.Places = s.View.Legal()[:1] },
		"marks on the table": func(s *Scene) {
			s.Marks = Marks{Tiles: s.View.Played().Minus(s.View.Hand(s.View.Seat())), Cells: []rules.Cell{0}}
		},
	}
	themes := []*Theme{bare, themeFor("ascii", termenv.Ascii), themeFor("felt", termenv.TrueColor)}
	for _, game := range []*rules.Game{rules.Block, rules.ChickenFoot, rules.MexicanTrain, rules.Skyscraper} {
		_, most := game.Players()
		m := partWay(t, deal(t, game, most, 3), 50)
		for !m.Legal()[0].Lays() {
			matchtest.Play(t, m, m.Legal()[0])
		}
		quiet := sceneOf(m, false)
		quiet.Recent, quiet.Hand = 0, Hand{Tiles: quiet.Hand.Tiles, Cursor: -1}
		for name, change := range changes {
			s := quiet
			change(&s)
			for i, theme := range themes {
				if ansi.Strip(Draw(s, theme, 80, 23).String()) == ansi.Strip(Draw(quiet, theme, 80, 23).String()) {
					t.Errorf("%v, theme %d: only colour shows %s", game, i, name)
				}
			}
		}
	}
}

func TestAPreviewHidesNoMarker(t *testing.T) {
	m, previews := deal(t, rules.MexicanTrain, 4, 3), 0
	for ; m.Status() == rules.Playing; matchtest.Play(t, m, m.Legal()[0]) {
		s := sceneOf(m, false)
		want := strings.Count(Draw(s, bare, 80, 23).String(), "⚑")
		for _, s.Ghost = range m.Legal() {
			if s.Ghost.Kind() != rules.KindTrain || !s.View.Trains().HasMarker(s.Ghost.Train()) {
				continue
			}
			previews++
			if f := Draw(s, bare, 80, 23); strings.Count(f.String(), "⚑") < want {
				t.Fatalf("previewing %s hides a marker:\n%s", s.Ghost, f)
			}
		}
	}
	if previews == 0 {
		t.Error("no move was on a train with a marker")
	}
}

func TestNamesKeepTheColumnsStraight(t *testing.T) {
	for game, want := range map[*rules.Game]int{rules.MexicanTrain: 2, rules.ChickenFoot: 6} { // either side of the station; two rows of six
		s := sceneOf(deal(t, game, 12, 1), false)
		s.Seats[0].Name, s.Seats[1].Name = "Zoe\u0308\x1b[31m\a", strings.Repeat("李", 40)
		s.Seats[2].Name = "👩‍👩‍👧 🇳🇴"
		f := read(Draw(s, bare, 160, 30))
		columns := map[int]int{}
		for _, row := range f.cells {
			for x := range len(row) - 3 {
				if strings.Join(row[x:x+3], "") == "pts" {
					columns[x]++
				}
			}
		}
		if err := checkWindow(f, image.Pt(160, 30)); err != nil || len(columns) != want || strings.ContainsAny(f.String(), "\x1b\a") {
			t.Errorf("%v: %v; scores are in the columns %v:\n%s", game, err, columns, f)
		}
	}
}

func TestPlacesAreLabelledFromTheLeft(t *testing.T) {
	m := deal(t, rules.Block, 2, 1)
	for seen := 0; seen == 0; matchtest.Play(t, m, m.Legal()[0]) {
		v := m.View(m.Turn())
		for tile := range v.Hand(v.Seat()).All() {
			s := Scene{View: v, Places: SortPlaces(v, slices.DeleteFunc(v.Legal(), func(move rules.Move) bool { return move.Tile() != tile }))}
			if len(s.Places) == 2 {
				seen++
				text := Draw(s, bare, 250, 23).String()
				if _, after, _ := strings.Cut(text, "(1)"); !strings.Contains(after, "(2)") {
					t.Errorf("the labels are not in order:\n%s", text)
				}
			}
		}
	}
}

func TestLabel(t *testing.T) {
	for _, c := range []struct {
		index int
		move  string
		want  string
	}{{0, "4-2@6-2", "1"}, {8, "4-2@6-2", "9"}, {9, "4-2@6-2", ""}, {0, "9-4@12", "12"}, {3, "9-4@m", "m"}, {0, "2-5@c4d4", ""}} {
		move, err := rules.ParseMove(c.move)
		if got := Label(c.index, move); err != nil || got != c.want {
			t.Errorf("Label(%d, %s) = %q, %v; want %q", c.index, c.move, got, err, c.want)
		}
	}
}

func TestALessonCanAskForPipsInASmallWindow(t *testing.T) {
	m := deal(t, rules.Block, 2, 1, "hand=4")
	matchtest.Play(t, m, m.Legal()[0])
	s := sceneOf(m, false)
	s.Hand.Large, s.Hand.Button, s.Say = true, "", fourRows
	want := s.View.Hand(s.View.Seat()).Pips() + s.View.Played().Pips()
	if f := Draw(s, bare, 80, 23); strings.Count(f.String(), "●") != want {
		t.Errorf("want %d pips:\n%s", want, f)
	}
}

func TestBanner(t *testing.T) {
	for _, c := range []struct{ width, height, rows int }{{80, 9, 9}, {80, 5, 5}, {40, 4, 3}, {30, 1, 1}, {4, 9, 0}, {80, 0, 0}} {
		rows := Banner(bare, c.width, c.height)
		if len(rows) != c.rows || slices.ContainsFunc(rows, func(row string) bool { return styled.Width(row) > c.width }) {
			t.Errorf("Banner(%d, %d) =\n%s", c.width, c.height, strings.Join(rows, "\n"))
		}
	}
}
