// Package snapshot turns what a client may see into all that its page shows: where the
// tiles lie, the legal moves with their previews, and every sentence. It starts from a
// [hotseat.State], so it can name no hidden tile. The page's types.d.ts mirrors its types.
package snapshot

import (
	"fmt"
	"strings"
	"time"

	"dominoes/internal/host"
	"dominoes/internal/hotseat"
	"dominoes/internal/present"
	"dominoes/internal/render"
	"dominoes/internal/render/company"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/tabletop"
	"dominoes/internal/words"
	"dominoes/rules"
)

// A Table is one snapshot.
type Table struct {
	At       host.Position `json:"at"`
	Seat     rules.Seat    `json:"seat"` // the page's own, or -1
	Round    int           `json:"round"`
	Title    string        `json:"title"`
	Status   string        `json:"status"`
	Numerals bool          `json:"numerals"` // the set has too many pips to count
	Seats    []Seat        `json:"seats"`
	Talk     []Remark      `json:"talk"`
	Invite   Invite        `json:"invite"`
	Owner    bool          `json:"owner"`

	// The rest is empty while the table gathers.
	Board   *Board   `json:"board,omitempty"`
	Hand    []Held   `json:"hand,omitempty"`
	Places  []Place  `json:"places,omitempty"`
	Buttons []Button `json:"buttons,omitempty"`
	Turn    bool     `json:"turn"` // it is the page's
	Say     []Line   `json:"say,omitempty"`
	Log     []Line   `json:"log,omitempty"`
	Seconds int      `json:"seconds,omitempty"` // before a bot moves for whoever is to play
	CanTip  bool     `json:"canTip"`
	CanUndo bool     `json:"canUndo"`
	Result  *Result  `json:"result,omitempty"`
	Sheet   *Sheet   `json:"sheet,omitempty"`
}

// A Seat is a player, as the others see them.
type Seat struct {
	Name    string `json:"name"`
	Figures Line   `json:"figures"`
	Note    Line   `json:"note"`
	Open    Line   `json:"open,omitempty"` // a hand that is played face up
	Turn    bool   `json:"turn"`
}

// A Remark is a line of table talk.
type Remark struct {
	Number int  `json:"number"`
	Line   Line `json:"line"`
}

// An Invite says how others can join, and who has.
type Invite struct {
	Code    string `json:"code"`
	SSH     string `json:"ssh"`
	Sitters []Line `json:"sitters"`
}

// A Held is a tile in the hand.
type Held struct {
	Tile  string `json:"tile"`
	A     int    `json:"a"`
	B     int    `json:"b"`
	Fresh bool   `json:"fresh"` // just drawn
}

// A Button is something to do that has no place on the table.
type Button struct {
	Label string `json:"label"`
	Do    string `json:"do"` // the request that it makes
	Move  string `json:"move,omitempty"`
}

// Take returns the snapshot of a state at a shared table.
func (c *Camera) Take(s *hotseat.State) *Table {
	view, o, co := s.View, s.View.Options(), s.Company
	t := &Table{
		At: s.Position(), Seat: rules.NoSeat, Round: view.Round(), Title: words.Title(o), Status: words.Capital(words.Goal(o)),
		Numerals: hasNumerals(o), Seats: []Seat{}, Talk: []Remark{}, Owner: s.Owner,
		Invite: Invite{co.Code, co.SSH, linesOf(present.Sitters(co, s.Lineup))},
	}
	if len(co.Yours) > 0 {
		t.Seat = co.Yours[0]
	}
	for _, remark := range co.Talk {
		t.Talk = append(t.Talk, Remark{remark.Number, lineOf(present.Remark(remark))})
	}
	if s.Phase == hotseat.Gathering {
		return t
	}
	scene := tabletop.Scene(view, s.Seats, s.Cast)
	t.Status, t.Turn = status(view), s.Phase == hotseat.Choosing
	t.Seats, t.Hand, t.Buttons = seats(s, scene.Seats), hand(s), buttons(s)
	t.Say, t.Sheet = linesOf(say(s)), sheetOf(view, s.Cast)
	for _, sentence := range scene.Log {
		t.Log = append(t.Log, lineOf(tiled(sentence)))
	}
	t.Board, t.Places = c.board(s, scene.Recent)
	t.CanTip, t.CanUndo = t.Turn && s.NoHelp == nil, s.NoUndo == nil
	if left := time.Until(co.Deadline); left > 0 {
		t.Seconds = int((left + time.Second - 1) / time.Second)
	}
	if s.Phase == hotseat.RoundOver || s.Phase == hotseat.MatchOver {
		t.Result = resultOf(view, s.Cast)
	}
	return t
}

func status(view *rules.View) string {
	if view.Options().Has(rules.TraitDrawing) {
		return fmt.Sprintf("Round %d · boneyard %d", view.Round(), view.Boneyard())
	}
	return words.Capital(strings.Join(words.RoundAndGoal(&view.Table), " · "))
}

func seats(s *hotseat.State, known []render.Seat) (all []Seat) {
	const noteWidth = 24
	for seat, presence := range s.Company.Seats {
		if presence == host.Away {
			known[seat].Remark = "away"
		}
	}
	players := company.New(company.Company{View: s.View, Seats: known, Turned: s.FaceUp})
	for seat := range s.View.Options().Seats() {
		shown := Seat{
			Name: s.Cast.Name(seat), Figures: lineOf(players.Figures(seat)), Note: lineOf(players.Note(seat, noteWidth)),
			Turn: seat == s.View.Turn() && s.Phase != hotseat.Showing,
		}
		shown.Figures[1].Text += " " // Its columns keep the figures apart only on a terminal.
		if seat != s.View.Seat() && !s.View.Over() {
			shown.Open = lineOf(styled.Tiles(s.Hands[seat]...))
		}
		all = append(all, shown)
	}
	return all
}

func hand(s *hotseat.State) (held []Held) {
	tiles := s.Hand()
	fresh, flipped := tabletop.FreshTiles(s.View), tabletop.Chained(s.View, tiles)
	for _, tile := range tiles {
		h := Held{Tile: tile.String(), A: tile.High(), B: tile.Low(), Fresh: fresh.Has(tile)}
		if flipped.Has(tile) {
			h.A, h.B = h.B, h.A
		}
		held = append(held, h)
	}
	return held
}

func buttons(s *hotseat.State) (all []Button) {
	switch {
	case len(s.Company.Yours) == 0 || s.Company.Awaited != nil:
	case s.Phase == hotseat.Showing:
		all = append(all, Button{Label: "Go on", Do: "go-on"})
	case s.Phase == hotseat.RoundOver:
		all = append(all, Button{Label: "Next round", Do: "go-on"})
	case s.Phase == hotseat.MatchOver:
		all = append(all, Button{Label: "Rematch", Do: "rematch"})
	default:
		for _, m := range s.View.Legal() {
			if !m.Lays() && m.Kind() != rules.KindFlip {
				all = append(all, Button{Label: words.Capital(m.String()), Do: "move", Move: m.String()})
			}
		}
	}
	return all
}

// say tells whose turn it is, and what they can do.
func say(s *hotseat.State) (lines []styled.Line) {
	add := func(role styled.Role, text string) {
		if text != "" {
			lines = append(lines, styled.Text(role, text))
		}
	}
	view := s.View
	if s.SaveErr != nil {
		add(styled.Bad, words.Sentence(s.SaveErr.Error()))
	}
	if bonuses := s.Cast.FreshBonuses(view); bonuses != "" && !view.Over() {
		add(styled.Good, "★ "+bonuses)
	}
	awaited := present.Awaited(s.Company, view.Turn(), s.Cast)
	switch {
	case s.FaceUp != nil:
		add(styled.Strong, s.Cast.TurnedUp(s.FaceUp, view.Options().PairTotal()))
	case s.Phase == hotseat.Choosing:
		add(styled.Accent, s.Cast.Turn(view.Turn()))
		add(styled.Normal, s.Address.Situation(view))
	case s.Phase == hotseat.Waiting && awaited == "":
		add(styled.Normal, s.Cast.Turn(view.Turn()))
	}
	add(styled.Dim, awaited)
	if len(s.Company.Yours) == 0 {
		add(styled.Dim, "You are watching.")
	}
	return lines
}
