//go:build unix

package e2e_test

import (
	"encoding/xml"
	"flag"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"dominoes/internal/bot"
	"dominoes/internal/player"
	"dominoes/internal/render/motion"
	"dominoes/internal/testkit/matchtest"
	"dominoes/internal/testkit/ptytest"
	"dominoes/internal/testkit/recordtest"
	"dominoes/internal/testkit/svgfilm"
	"dominoes/rules"
)

var picturePath = flag.String("picture", "", "write the README's picture to this `file`")

const (
	pictureWidth, pictureHeight = 124, 40
	pictureBytes                = 500_000
)

// A shot is a game in the README's picture. Ada takes it up after so many moves.
type shot struct {
	game           *rules.Game
	players, moves int
	seed           uint64
	beats          []beat
}

// A beat is some keys, the words that they lead to, and how long to look at those.
type beat struct {
	keys, until string
	look        time.Duration
}

var (
	yourTurn = beat{"", "Your turn", 900 * time.Millisecond}
	askTip   = beat{"t", "Tip:", 1800 * time.Millisecond}
	playTip  = beat{ptytest.Enter, "thinking", 0}

	shots = []shot{
		{rules.FiveUp, 4, 0, 23, []beat{yourTurn, askTip, playTip, yourTurn, askTip, playTip, yourTurn}},
		{rules.MexicanTrain, 3, 7, 1, []beat{askTip, {ptytest.Enter, "must be covered", time.Second}, playTip, yourTurn}},
		{rules.Skyscraper, 2, 26, 1, []beat{askTip, playTip, yourTurn}},
	}
)

// TestPicture films the running program as an SVG. "make picture" keeps the result, and
// only that takes the time for every shot.
func TestPicture(t *testing.T) {
	film, taken := svgfilm.New(pictureWidth, pictureHeight), shots
	if *picturePath == "" {
		taken = []shot{shots[0]}
		taken[0].beats = []beat{yourTurn} // A screen that stays: a busy machine may skip any other.
	}
	for _, s := range taken {
		s.take(t, film)
	}
	svg := film.String()
	if err := xml.Unmarshal([]byte(svg), new(struct{})); err != nil || !strings.Contains(svg, ">Five-Up<") || !strings.Contains(svg, "<animate") {
		t.Fatalf("the picture is not of a moving table (%v):\n%s", err, svg)
	}
	if len(svg) >= pictureBytes {
		t.Errorf("the picture has %d bytes", len(svg))
	}
	if *picturePath != "" {
		if err := os.WriteFile(*picturePath, []byte(svg), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// record returns the match of a shot, played by bots up to a turn on which Ada can lay a tile.
func (s shot) record(t *testing.T) string {
	t.Helper()
	rec := recordtest.Deal(t, s.game, s.players, s.seed)
	for i, name := range []string{"Ada", "Noor", "Grace", "Linus"}[:s.players] {
		rec.Seats[i] = player.Seat{Name: name, Level: player.Expert}
	}
	rec.Seats[0] = player.Seat{Name: "Ada"}
	for m := rec.Match; s.moves > 0 && (m.MoveCount() < s.moves || m.Turn() != 0 || !m.Legal()[0].Lays()); {
		move, err := bot.Choose(t.Context(), player.Greedy, m.View(m.Turn()), s.seed)
		if err != nil {
			t.Fatal(err)
		}
		matchtest.Play(t, m, move)
	}
	return string(rec.Bytes())
}

// take plays a shot, and adds each frame that the program writes to a film.
func (s shot) take(t *testing.T, film *svgfilm.Film) {
	t.Helper()
	home := ptytest.NewHome(t)
	term := ptytest.Start(t, ptytest.Config{Home: home, Width: pictureWidth, Height: pictureHeight}, "resume", home.Write(t, "match.dom", s.record(t)))
	var began []time.Time // each frame
	watch := func() {
		for n := strings.Count(term.Output(), ansi.CursorHomePosition); len(began) < n; {
			began = append(began, time.Now())
		}
	}
	for _, b := range s.beats {
		term.Send(b.keys)
		term.WaitUntil(b.until, func(screen string) bool { watch(); return strings.Contains(screen, b.until) })
		for end := time.Now().Add(b.look); time.Now().Before(end); time.Sleep(motion.Tick / 4) {
			watch()
		}
	}
	frames := strings.Split(term.Output(), ansi.CursorHomePosition)
	watch()
	began = append(began, time.Now())
	term.HangUp()

	screen := vt.NewEmulator(pictureWidth, pictureHeight)
	go func() { _, _ = io.Copy(io.Discard, screen) }() // It blocks until its replies are read.
	for i, frame := range frames {
		if _, err := screen.WriteString(ansi.CursorHomePosition + frame); err != nil {
			t.Fatal(err)
		}
		if i == 0 || strings.TrimSpace(screen.String()) == "" {
			continue
		}
		// The frames of a motion are even, however busy this machine was.
		lasts := began[i].Sub(began[i-1])
		if lasts < 4*motion.Tick {
			lasts = motion.Tick
		}
		film.Add(screen, lasts)
	}
}
