// Package scorepad is the screens of the score pad for real tiles: the sheet, on
// which entries are made and corrected, and the list of saved pads.
package scorepad

import (
	"fmt"
	"image"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dominoes/internal/pad"
	"dominoes/internal/pad/interview"
	"dominoes/internal/present"
	"dominoes/internal/text"
	"dominoes/internal/tui/tabletop"
	"dominoes/internal/tui/widget"
	"dominoes/internal/words"
	"dominoes/rules"
)

// Links lead from the pad to the rest of the program.
type Links struct {
	Setup func() widget.Screen // chooses the game, rules and names of a new pad
	// Begin goes to a new pad, or says why not.
	Begin  func(pad.Start) (tea.Cmd, error)
	Closed func(farewell string, lost error)
}

var (
	keyEnd     = widget.KeyEnter.Doing("end round").Explained("Asks how the round ended, and scores it.")
	keyCorrect = widget.NewKey("↑", "correct", "up", "k").Explained("Choose any entry with the arrows, or click it, and type what it should be.")
	keyStrike  = widget.NewKey("x", "strike out", "x", "delete").Explained("Removes the entry. u brings it back.")
	keyJoin    = widget.NewKey("a", "add player", "a", "+").Explained("Seats a latecomer, between rounds.")
	keyRename  = widget.NewKey("n", "rename", "n").Explained("Changes a player's name.")
	keyUndo    = widget.NewKey("u", "undo", "u").Explained("Takes back the last entry or correction.")
	keyRedo    = widget.NewKey("U", "redo", "U")
	keyRules   = widget.NewKey("r", "rules", "r")
	keyAgain   = widget.NewKey("m", "new match", "m").Explained("Starts a new pad with the same players and rules.")
	keyQuit    = widget.KeyQuit.Explained("The pad is saved after every entry, so you can leave at any time.")
)

// A sheet is the pad, with a cursor on one of its rows or on the next.
type sheet struct {
	widget.Inert
	window *widget.Window
	keeper *pad.Keeper
	links  Links

	row  int        // the number of rows stands for the next entry
	seat rules.Seat // the column, where each holds what its player entered

	form    *form // the entry being typed, if any
	aside   *form // the end of a round that was begun, and left with Esc
	done    string
	problem string

	frame frame
	stays bool // the pad is being left, but not the program
}

// New returns the screen of a pad, which it closes on leaving.
func New(w *widget.Window, k *pad.Keeper, links Links) widget.Screen {
	return &sheet{window: w, keeper: k, links: links, row: len(k.Pad().Rows())}
}

func (s *sheet) Release() {
	err := s.keeper.Close()
	if err != nil {
		err = fmt.Errorf("the pad is not saved: %w", err)
	}
	if s.stays {
		s.links.Closed("", err)
	} else {
		s.links.Closed(present.PadFarewell(s.keeper), err)
	}
}

func (s *sheet) Quit() tea.Cmd { return s.leave(s.window.Exit) }

// leave asks first if anything would be lost.
func (s *sheet) leave(do func() tea.Cmd) tea.Cmd {
	switch {
	case s.keeper.Unsaved() != nil:
		question := "This pad is not saved: " + text.Clean(s.keeper.Unsaved().Error()) + "."
		return s.window.Confirm("Leave the pad?", question, "Stay", "Leave anyway", do)
	case s.aside != nil || s.form != nil && s.form.Begun():
		return s.window.Confirm("Leave the pad?", "An entry is half typed, and will be lost. The rest is saved.", "Stay", "Leave anyway", do)
	default:
		return do()
	}
}

// onRow reports whether the cursor is on an entry that has been made.
func (s *sheet) onRow() bool { return s.row < len(s.keeper.Pad().Rows()) }

// cell returns the seat, as the chosen row numbers them, whose hand the cursor is
// on. It is NoSeat where a row is corrected as a whole.
func (s *sheet) cell() rules.Seat {
	if !s.onRow() {
		return rules.NoSeat
	}
	p := s.keeper.Pad()
	row := p.Rows()[s.row]
	if row.Result == nil || row.Result.Scoring != rules.ScorePenalty && row.Result.Scoring != rules.ScoreTaken {
		return rules.NoSeat
	}
	return rules.Seat(slices.Index(row.Names, p.Now().Names[s.seat]))
}

func (s *sheet) Keys() []widget.Key {
	if s.form != nil {
		return s.form.keys()
	}
	now, rows := s.keeper.Pad().Now(), len(s.keeper.Pad().Rows())
	if s.onRow() {
		return []widget.Key{
			widget.KeysAlong, widget.KeysAcross.Doing("player").If(s.cell() != rules.NoSeat), widget.KeyEnter.Doing("correct"),
			keyStrike, widget.KeyBack, keyUndo, keyRedo.If(s.keeper.CanRedo()), keyQuit,
		}
	}
	scores := widget.NewKey(fmt.Sprint("1-", len(now.Names)), "points", "1").Explained("A player's number takes the points that they have just made.")
	return []widget.Key{
		scores.If(!now.Over() && now.Options().Has(rules.TraitCount)), keyEnd.If(!now.Over()), keyAgain.If(now.Over()),
		keyCorrect.If(rows > 0), keyUndo.If(rows > 0), keyRedo.If(s.keeper.CanRedo()), keyJoin.If(!now.Over() && !now.Options().Teams()),
		keyQuit, keyRules, keyRename, widget.KeyBack.If(s.window.Depth() > 1),
	}
}

func (s *sheet) Press(msg tea.KeyMsg) tea.Cmd {
	s.done, s.problem = "", ""
	if s.form != nil {
		return s.fill(msg)
	}
	w, p := s.window, s.keeper.Pad()
	switch {
	case widget.Is(msg, widget.KeyBack) && s.onRow():
		s.row = len(p.Rows())
	case widget.Is(msg, widget.KeyBack) && w.Depth() > 1:
		return s.leave(func() tea.Cmd { s.stays = true; return w.Pop() })
	case widget.Is(msg, widget.KeyEnter), startsAnswer(msg):
		return s.write(msg)
	case widget.Is(msg, keyStrike) && s.onRow():
		shorter, err := p.Without(s.row)
		if err == nil {
			s.keeper.Change(shorter)
		}
		s.settle("Struck out. u brings it back.", err)
	case widget.Is(msg, keyUndo):
		s.settle("Taken back. U puts it in again.", s.keeper.Undo())
	case widget.Is(msg, keyRedo):
		s.settle("Put in again.", s.keeper.Redo())
	case widget.Is(msg, keyJoin):
		return s.open(interview.Join(p))
	case widget.Is(msg, keyRename):
		return s.open(interview.Rename(p), nil)
	case widget.Is(msg, keyRules):
		return w.Push(tabletop.RulesPage(w, p.Now().Options()))
	case widget.Is(msg, keyAgain) && p.Now().Over():
		return s.leave(s.rematch)
	default:
		s.move(msg)
	}
	return nil
}

// Paste types one answer, and leaves it for Enter. Where no entry is being typed it
// begins one, unless the pad must first be told who scored.
func (s *sheet) Paste(pasted string) tea.Cmd {
	s.done, s.problem = "", ""
	pasted = strings.TrimSpace(pasted)
	answer := strings.Join(strings.Fields(pasted), " ")
	switch now := s.keeper.Pad().Now(); {
	case strings.ContainsAny(pasted, "\r\n") || len([]rune(answer)) > longestAnswer:
		s.problem = "Paste one answer at a time, on one line."
		return nil
	case s.form == nil && !s.onRow() && !now.Over() && now.Options().Has(rules.TraitCount):
		s.problem = "First press the number of whoever scored, or Enter to end the round."
		return nil
	}
	var cmd tea.Cmd
	if s.form == nil {
		cmd = s.write(widget.KeyEnter.Msg())
	}
	if s.form != nil {
		s.form.edit(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(answer)})
	}
	return cmd
}

func (s *sheet) rematch() tea.Cmd {
	now := s.keeper.Pad().Now()
	start := pad.Start{Options: now.Options(), Names: now.Names}
	if first := s.keeper.Pad().Start(); len(first.Names) == len(now.Names) {
		start.Scores = first.Scores
	}
	s.stays = true
	cmd, err := s.links.Begin(start)
	s.refuse(err)
	return cmd
}

func (s *sheet) move(msg tea.KeyMsg) {
	p := s.keeper.Pad()
	switch {
	case widget.Is(msg, widget.KeyUp):
		s.row--
	case widget.Is(msg, widget.KeyDown):
		s.row++
	case widget.Is(msg, widget.KeyPageUp):
		s.row -= s.frame.rows.Dy()
	case widget.Is(msg, widget.KeyPageDown):
		s.row += s.frame.rows.Dy()
	case widget.Is(msg, widget.KeyHome):
		s.row = 0
	case widget.Is(msg, widget.KeyEnd):
		s.row = len(p.Rows())
	case widget.Is(msg, widget.KeyLeft, widget.KeyPrev):
		s.seat = rules.Seat(widget.Cycle(int(s.seat), -1, len(p.Now().Names)))
	case widget.Is(msg, widget.KeyRight, widget.KeyNext):
		s.seat = rules.Seat(widget.Cycle(int(s.seat), 1, len(p.Now().Names)))
	}
	s.row = min(max(s.row, 0), len(p.Rows()))
}

func (s *sheet) Click(at image.Point) tea.Cmd {
	row := s.frame.first + at.Y - s.frame.rows.Min.Y
	if s.form == nil && at.In(s.frame.rows) && row < len(s.keeper.Pad().Rows()) {
		s.row, s.done, s.problem = row, "", ""
		s.seat = max(present.NewPadSheet(s.keeper.Pad(), s.frame.rows.Dx()).SeatAt(at.X-s.frame.rows.Min.X), 0)
	}
	return nil
}

// write begins the entry or the correction that Enter or a digit asks for.
func (s *sheet) write(msg tea.KeyMsg) tea.Cmd {
	p := s.keeper.Pad()
	switch {
	case s.onRow():
		v, err := interview.Correct(p, s.row, s.cell())
		if s.refuse(err); err == nil {
			s.form = &form{Interview: v, corrects: true}
		}
	case p.Now().Over():
		s.done = "The match is over. ↑ corrects an entry, and m starts a new match."
	case startsAnswer(msg) && p.Now().Options().Has(rules.TraitCount):
		if seat := int(msg.Runes[0] - '1'); 0 <= seat && seat < len(p.Now().Names) {
			return s.open(interview.Points(p, rules.Seat(seat)), nil)
		}
		s.problem = fmt.Sprintf("First press the number of whoever scored, from 1 to %d.", len(p.Now().Names))
	case s.aside != nil:
		s.form, s.aside = s.aside, nil
		s.form.typed = ""
	default:
		s.form = &form{Interview: interview.End(p), endsRound: true}
	}
	if s.form != nil && startsAnswer(msg) && !s.form.Question().Words {
		s.form.edit(msg)
	}
	return s.askWords()
}

// open begins an interview, or says why there is none.
func (s *sheet) open(v *interview.Interview, err error) tea.Cmd {
	if s.refuse(err); err == nil {
		s.form = &form{Interview: v}
	}
	return s.askWords()
}

// fill gives a key to the entry being typed.
func (s *sheet) fill(msg tea.KeyMsg) tea.Cmd {
	switch f := s.form; {
	case widget.Is(msg, widget.KeyBack):
		if s.form = nil; f.endsRound && f.Begun() {
			s.aside = f
		}
		return nil
	case widget.Is(msg, widget.KeyEnter, widget.KeyNext, keyOnward):
		return s.answer(f.typed)
	default:
		f.edit(msg)
		return s.askWords()
	}
}

func (s *sheet) answer(typed string) tea.Cmd {
	if changed, done := s.form.answer(typed); done {
		s.keeper.Change(changed)
		if s.form.corrects {
			s.done = "Corrected. " + present.PadAccount(changed.Rows()[s.row])
		}
		s.form = nil
		s.settle(s.done, nil)
	}
	return s.askWords()
}

// askWords opens the prompt if the question is for a name, in which q and ? are
// letters. The form is held by the prompt alone, so that Esc drops both.
func (s *sheet) askWords() tea.Cmd {
	f := s.form
	if f == nil || !f.Question().Words {
		return nil
	}
	s.form, s.problem = nil, f.Problem()
	return s.window.Ask(f.Question().Text, f.Question().Default, func(typed string) tea.Cmd {
		s.form, s.problem = f, ""
		return s.answer(typed)
	})
}

// settle follows a change to the pad, or its refusal.
func (s *sheet) settle(done string, err error) {
	if s.refuse(err); err == nil {
		p := s.keeper.Pad()
		s.done, s.row, s.seat = done, len(p.Rows()), min(s.seat, rules.Seat(len(p.Now().Names)-1))
		if s.aside != nil && !s.aside.Restart(p) {
			s.aside, s.done = nil, strings.TrimSpace(done+" "+interview.Dropped)
		}
	}
}

func (s *sheet) refuse(err error) {
	if err != nil {
		s.problem = words.Sentence(text.Clean(err.Error()))
	}
}
