package engine

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/text"
	"dominoes/internal/words"
	"dominoes/rules"
)

const (
	patience = 10 * time.Second // for a move, the program's start included
	// mostMoves ends a round in which programs turn up the same tiles for ever. Random
	// play takes a few hundred.
	mostMoves = 5000
)

// A Table has the programs that play at one table. Each is started at its first
// decision, and kept until it fails or the table is closed. A Table may be shared
// between goroutines.
type Table struct {
	named    player.Engines
	patience time.Duration

	mu      sync.Mutex
	running map[Player]*process
}

// A Player is one of those at a table. Two with the same level have a process each.
type Player struct {
	Place int // tells it from the others
	Level player.Level
}

// NewTable returns a table at which some engines may play. It must be closed.
func NewTable(named player.Engines) *Table {
	return &Table{named: named, patience: patience, running: map[Player]*process{}}
}

// Lacks returns why a level cannot play here, or nil.
func (t *Table) Lacks(level player.Level) error {
	if level.IsEngine() && t.named[level] == nil {
		return fmt.Errorf("engine %s is not named: give --engine %[1]s=COMMAND, or list it in the settings", level)
	}
	return nil
}

// Choose returns a player's move, and asks only if there is a choice. Its error is safe
// to print. A program that fails is ended, and another call starts it again.
func (t *Table) Choose(ctx context.Context, who Player, v *rules.View) (rules.Move, error) {
	if legal := v.Legal(); len(legal) == 1 {
		return legal[0], nil
	}
	if err := t.Lacks(who.Level); err != nil {
		return rules.Move{}, err
	}
	move, err := t.ask(ctx, who, v)
	if err == nil || ctx.Err() != nil {
		return move, ctx.Err()
	}
	return move, fmt.Errorf("engine %s, to move for %s in round %d after %s, %s",
		who.Level, v.Seat(), v.Round(), words.Count(len(v.Steps()), "move"), text.Clean(err.Error()))
}

func (t *Table) ask(ctx context.Context, who Player, v *rules.View) (rules.Move, error) {
	r := requestFor(v)
	if len(r.History) >= mostMoves {
		return rules.Move{}, errors.New("is stopped: the round is not coming to an end")
	}
	question, err := json.Marshal(r)
	if err != nil {
		return rules.Move{}, err
	}
	p, err := t.process(who)
	if err != nil {
		return rules.Move{}, err
	}
	var move rules.Move
	line, err := p.ask(ctx, append(question, '\n'), t.patience)
	if err == nil {
		move, err = moveIn(line, v)
	}
	if err != nil && ctx.Err() == nil {
		t.dismiss(who, p)
	}
	return move, err
}

func (t *Table) process(who Player) (p *process, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.running[who] == nil {
		if p, err = start(t.named[who.Level]); err != nil {
			return nil, err
		}
		t.running[who] = p
	}
	return t.running[who], nil
}

func (t *Table) dismiss(who Player, p *process) {
	t.mu.Lock()
	delete(t.running, who)
	t.mu.Unlock()
	p.kill()
}

// moveIn reads an answer. The rule that a move breaks is left unsaid, since it may name
// tiles that the people at the table are not to see.
func moveIn(line string, v *rules.View) (rules.Move, error) {
	var a answer
	if json.Unmarshal([]byte(line), &a) != nil || a.Move == "" {
		return rules.Move{}, fmt.Errorf(`answered %.60q, and not a line like {"move":"6-1@6-6"}`, line)
	}
	move, err := record.ParseMove(v, a.Move)
	if err != nil || v.Check(move) != nil {
		return rules.Move{}, fmt.Errorf("answered %.20q, which is not one of its legal moves", a.Move)
	}
	return move, nil
}

// Close ends the programs' input, and returns when they have gone. No call of
// [Table.Choose] may be under way.
func (t *Table) Close() {
	t.mu.Lock()
	defer t.mu.Unlock()
	var leaving sync.WaitGroup
	for _, p := range t.running {
		leaving.Go(p.close)
	}
	leaving.Wait()
	clear(t.running)
}
