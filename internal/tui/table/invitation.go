package table

import (
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"dominoes/internal/hotseat"
	"dominoes/internal/present"
	"dominoes/internal/text/styled"
	"dominoes/internal/tui/widget"
	"dominoes/internal/words"
)

// drawInvitation says how to join a shared table, and who has.
//
//	Draw, first to 100: waiting for players ──────────────────────
//
//	In a terminal:  ssh -p 2323 K7M4-PQ9X@192.168.1.20
//	On a phone:     http://192.168.1.20:8323/K7M4-PQ9X
//
//	 1  Ada, you                                  █▀▀▀▀▀█ ▄▀ █▀▀▀▀▀█
//	 2  free                                      █ ███ █ ▀▄ █ ███ █
func drawInvitation(w *widget.Window, g *hotseat.Client, links Links, notice styled.Line, width, height int) string {
	co, o, area := g.Company, g.View.Options(), widget.Body(width, height)
	title := words.Title(o) + ", " + words.Goal(o)
	if g.Phase == hotseat.Gathering {
		title += ": waiting for players"
	}
	top := w.Paint(styled.WrapAll(append(present.Invitation(co.Invitation), present.Comeback(links.Comeback(co.Code))...), area.Dx())...)
	foot := w.Paint(styled.Text(styled.Dim, "Host key: "+co.Fingerprint))

	code := qrCode(w, co.Web, area.Dy()-len(top)-len(foot))
	room := area.Dx() - lipgloss.Width(code) - 1
	left := slices.Concat([]styled.Line{nil}, present.Sitters(co, g.Lineup), []styled.Line{nil})
	if notice == nil && len(co.Talk) > 0 {
		notice = present.Remark(co.Talk[len(co.Talk)-1])
	}
	beside := strings.Join(w.Paint(styled.WrapAll(slices.Concat(left, w.Warned(), []styled.Line{notice}), room)...), "\n")
	middle := lipgloss.JoinHorizontal(lipgloss.Top, lipgloss.PlaceHorizontal(room, lipgloss.Left, beside), " ", code)
	return w.Framed(title, slices.Concat(top, []string{middle}, foot), width, height)
}

// An invitationPage shows the invitation again, once the match is under way.
type invitationPage struct {
	*widget.Page
	draw func(width, height int) string
}

func newInvitationPage(w *widget.Window, g *hotseat.Client, links Links) widget.Screen {
	return &invitationPage{widget.NewPage(w, "", nil), func(width, height int) string { return drawInvitation(w, g, links, nil, width, height) }}
}

func (p *invitationPage) Draw(width, height int) string { return p.draw(width, height) }

// newTalkPage lists the talk at a shared table.
func newTalkPage(w *widget.Window, g *hotseat.Client) widget.Screen {
	p := widget.NewPage(w, "Table talk", func(width int) (rows []styled.Line) {
		for _, remark := range g.Company.Talk {
			rows = append(rows, styled.Wrap(present.Remark(remark), width)...)
		}
		return rows
	})
	p.FromEnd = true
	return p
}
