//go:build unix

package e2e_test

import (
	"encoding/xml"
	"flag"
	"fmt"
	"html"
	"image/color"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"

	"dominoes/internal/testkit/ptytest"
)

var picturePath = flag.String("picture", "", "write the README's picture to this `file`")

// pictured is the position in the README: Ada is about to score.
const pictured = `dominoes 1
game five-up
rules hand=7
seat human Ada
seat expert Noor
scores 34 38
round
hand 5-5 6-5 5-1 4-1 6-2 3-3 4-2
hand 5-3 5-4 6-1 2-2 3-0 6-4 1-0
moves 5-5 5-3@5-5 6-5@5-5 5-4@5-5 3-3@5-3 6-1@6-5
`

// TestPicture draws the running program's screen as an SVG. "make picture" keeps
// the result.
func TestPicture(t *testing.T) {
	const width, height = 110, 38
	home := ptytest.NewHome(t)
	term := ptytest.Start(t, ptytest.Config{Home: home, Width: width, Height: height}, "resume", home.Write(t, "match.dom", pictured))
	term.WaitFor("Your turn", "? keys")
	term.Send("t")
	term.WaitFor("Tip:", "other moves")

	screen := vt.NewEmulator(width, height)
	go func() { _, _ = io.Copy(io.Discard, screen) }() // It blocks until its replies are read.
	if _, err := screen.WriteString(term.Output()); err != nil {
		t.Fatal(err)
	}
	svg := svgOf(screen)
	if err := xml.Unmarshal([]byte(svg), new(struct{})); err != nil || !strings.Contains(svg, ">Five-Up<") {
		t.Fatalf("the picture is not of the table (%v):\n%s", err, svg)
	}
	if *picturePath != "" {
		if err := os.WriteFile(*picturePath, []byte(svg), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// The size of a cell in the picture.
const cellWidth, cellHeight = 10, 20

// quarters holds which quarters of a cell each block character fills, in reading
// order. They are drawn as shapes, since fonts leave seams between them.
var quarters = map[string]string{
	"█": "####", "▀": "##..", "▄": "..##", "▌": "#.#.", "▐": ".#.#",
	"▘": "#...", "▝": ".#..", "▖": "..#.", "▗": "...#",
}

func svgOf(screen *vt.Emulator) string {
	var grounds, marks strings.Builder
	for y := range screen.Height() {
		for x := 0; x < screen.Width(); {
			// A run is a word, or the cells between words, in one style.
			first, run := screen.CellAt(x, y), ""
			end := x
			for ; end < screen.Width(); end++ {
				cell := screen.CellAt(end, y)
				if !cell.Style.Equal(&first.Style) || kindOf(cell.Content) != kindOf(first.Content) {
					break
				}
				run += cell.Content
			}
			rect(&grounds, x*cellWidth, y*cellHeight, (end-x)*cellWidth, cellHeight, first.Style.Bg)
			mark(&marks, x, y, end-x, run, first.Style.Fg, first.Style.Attrs != 0)
			x = end
		}
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" font-size="16.6" `+
		`font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" shape-rendering="crispEdges">`+"\n%s%s</svg>\n",
		screen.Width()*cellWidth, screen.Height()*cellHeight, &grounds, &marks)
}

// kindOf tells apart what cannot share a run: all of ASCII but the space is one
// kind, and every other character is its own.
func kindOf(content string) string {
	if len(content) == 1 && content != " " {
		return "word"
	}
	return content
}

func mark(svg *strings.Builder, x, y, cells int, run string, ink color.Color, bold bool) {
	left, top := x*cellWidth, y*cellHeight
	switch first := string([]rune(run + " ")[0]); {
	case first == " ":
	case quarters[first] != "":
		for i := range 4 * cells {
			if quarters[first][i%4] == '#' {
				rect(svg, left+i/4*cellWidth+i%2*cellWidth/2, top+i%4/2*cellHeight/2, cellWidth/2, cellHeight/2, ink)
			}
		}
	default:
		weight := ""
		if bold {
			weight = ` font-weight="bold"`
		}
		fmt.Fprintf(svg, `<text x="%d" y="%d" textLength="%d" fill="%s"%s>%s</text>`+"\n",
			left, top+cellHeight*3/4+1, cells*cellWidth, hex(ink), weight, html.EscapeString(run))
	}
}

func rect(svg *strings.Builder, x, y, width, height int, fill color.Color) {
	fmt.Fprintf(svg, `<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`+"\n", x, y, width, height, hex(fill))
}

func hex(c color.Color) string {
	if c == nil {
		return "black"
	}
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}
