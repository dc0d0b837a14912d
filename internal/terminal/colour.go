package terminal

import (
	"strings"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/lipgloss"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/muesli/termenv"
)

// Renderer returns a renderer for the colours that the terminal has. It goes by
// the environment alone, and asks the terminal nothing.
func (t Terminal) Renderer() *lipgloss.Renderer {
	r := lipgloss.NewRenderer(t.Out)
	r.SetColorProfile(profile(t.Env))
	return r
}

// profile is the library's verdict, but for what that overlooks: NO_COLOR counts
// whatever it is set to, tmux passes true colour on, and DEC's terminals have none.
func profile(env uv.Environ) termenv.Profile {
	name, colours := env.Getenv("TERM"), env.Getenv("COLORTERM")
	isScreen := strings.HasPrefix(name, "screen") && env.Getenv("TERM_PROGRAM") != "tmux"
	switch {
	case env.Getenv("NO_COLOR") != "", env.Getenv("CLICOLOR") == "0":
		return termenv.Ascii
	case (colours == "truecolor" || colours == "24bit") && !isScreen:
		return termenv.TrueColor
	case colours == "" && strings.HasPrefix(name, "vt") && !strings.HasPrefix(name, "vte"):
		return termenv.Ascii
	}
	switch colorprofile.Env(env) {
	case colorprofile.TrueColor:
		return termenv.TrueColor
	case colorprofile.ANSI256:
		return termenv.ANSI256
	case colorprofile.ANSI:
		return termenv.ANSI
	default:
		return termenv.Ascii
	}
}
