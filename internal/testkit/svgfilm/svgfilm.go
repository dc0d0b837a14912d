// Package svgfilm makes an animated SVG of a terminal's screens. Each shape is written
// once, with the times at which it shows, so a frame costs only what is new in it.
package svgfilm

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/vt"
)

// A Film is a run of screens of one size, which repeats.
type Film struct {
	width, height int
	starts        []time.Duration // of each frame, and then of the next
	shown         map[shape][]int // the frames in which each shape comes, and goes, in turn
}

// New returns an empty film of screens with so many columns and rows.
func New(width, height int) *Film {
	return &Film{width: width, height: height, starts: []time.Duration{0}, shown: map[shape][]int{}}
}

// Add adds a frame.
func (f *Film) Add(screen *vt.Emulator, lasts time.Duration) {
	frame := len(f.starts) - 1
	f.starts = append(f.starts, f.starts[frame]+lasts)
	for _, s := range shapesOf(screen) {
		if changes := f.shown[s]; len(changes) > 0 && changes[len(changes)-1] == frame {
			changes[len(changes)-1]++
		} else {
			f.shown[s] = append(changes, frame, frame+1)
		}
	}
}

// String returns the SVG. A viewer that has no animation shows its last frame.
func (f *Film) String() string {
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" font-size="16.6" `+
		`font-family="DejaVu Sans Mono,Menlo,Consolas,monospace">`+"\n", f.width*cellWidth, f.height*cellHeight)
	for layer := range layers {
		groups := map[string][]shape{} // by the opening of their group
		for s, changes := range f.shown {
			if s.layer == layer {
				opening := f.opening(changes)
				groups[opening] = append(groups[opening], s)
			}
		}
		svg.WriteString(`<g shape-rendering="crispEdges">`)
		for _, opening := range slices.Sorted(maps.Keys(groups)) {
			svg.WriteString(opening + write(groups[opening]) + "</g>\n")
		}
		svg.WriteString("</g>")
	}
	return svg.String() + "</svg>\n"
}

// opening returns the start of a group that comes and goes at some frames.
func (f *Film) opening(changes []int) string {
	frames, group := len(f.starts)-1, `<g display="none">`
	if changes[len(changes)-1] == frames {
		group, changes = "<g>", changes[:len(changes)-1]
	}
	values, times := []string{"none"}, []string{"0"}
	for i, frame := range changes {
		values = append(values, [...]string{"inline", "none"}[i%2])
		times = append(times, strings.TrimPrefix(fmt.Sprintf("%.4f", float64(f.starts[frame])/float64(f.starts[frames])), "0"))
	}
	return fmt.Sprintf(`%s<animate attributeName="display" values="%s" keyTimes="%s" dur="%.1fs" calcMode="discrete" repeatCount="indefinite"/>`,
		group, strings.Join(values, ";"), strings.Join(times, ";"), f.starts[frames].Seconds())
}
