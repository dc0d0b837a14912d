// Package club keeps the tables that are open to other machines, and what belongs to
// the people who visit them. It opens no port and draws no screen: a door turns a
// connection into a [Visitor], and a front end shows what that may reach.
package club

import (
	"errors"
	"io/fs"
	"log/slog"
	"maps"
	"net/netip"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"dominoes/internal/gradebook"
	"dominoes/internal/host"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/rules"
)

// How long after its last move an empty table is cleared away.
const (
	abandoned = 30 * 24 * time.Hour
	finished  = 10 * time.Minute // for whoever was cut off to see how it ended
)

// A Club is some tables, by their codes. It may be shared between goroutines.
type Club struct {
	Config
	Gate *Gate

	used atomic.Int64 // bytes under Dir, when it was last swept

	opening sync.Mutex // held from counting someone's tables to adding one

	mu       sync.Mutex
	tables   map[string]*host.Host
	openedBy map[*host.Host]netip.Prefix // since the club opened
}

// A Config says what kind of club it is.
type Config struct {
	Dir string // of the visitors' folders, and of Tables
	// Tables keeps the tables that visitors open. It is nil where they may only join
	// one, and have no menu.
	Tables *store.Store
	Limits Limits
	Invite func(code string) host.Invitation
	Log    *slog.Logger
}

// New returns a club, with every table that was open when it last closed.
func New(config Config) (*Club, error) {
	c := &Club{Config: config, Gate: newGate(config.Limits), tables: map[string]*host.Host{}, openedBy: map[*host.Host]netip.Prefix{}}
	if c.Tables != nil {
		entries, err := c.Tables.List()
		if err != nil {
			return nil, err
		}
		for _, e := range entries {
			c.reopen(e)
		}
	}
	c.Sweep()
	return c, nil
}

// reopen opens a stored table, unless a newer one has its code.
func (c *Club) reopen(e store.Entry) {
	if !store.IsShared(e.Path) {
		return
	}
	h, err := host.Resume(c.Tables, e.Path)
	if err != nil {
		c.Log.Error("cannot reopen a table", "error", err)
	} else if l, _ := h.Listing(); c.find(l.Code) != nil {
		_ = h.Close() // It is the match before a rematch, and was saved then.
	} else {
		c.Add(h, nil)
	}
}

// Add lets visitors find a shared table by its code. closed, if not nil, is called
// when the table closes.
func (c *Club) Add(h *host.Host, closed func()) {
	l, _ := h.Listing()
	door := host.Door{Invitation: c.Invite(l.Code), TalkRate: rate.Limit(c.Limits.Talk) / 60, Closed: closed}
	if c.Tables != nil {
		door.Finished = c.handOut
	}
	h.SetDoor(door)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.tables[l.Code] = h
}

// handOut gives each player of a finished match a copy, for their statistics.
func (c *Club) handOut(rec *record.Record, book *gradebook.Book, players []store.Identity) {
	for _, who := range players {
		theirs := c.storeOf(who)
		save := theirs.NewSave(rec)
		if err := save.Write(rec); err != nil {
			c.Log.Warn("cannot keep a finished match for a player", "error", err)
		}
		book.CopyTo(theirs, save.Path(), rec)
		save.Close()
	}
}

func (c *Club) find(code string) *host.Host {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.tables[code]
}

func (c *Club) hosts() []*host.Host {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Collect(maps.Values(c.tables))
}

// Sweep clears away the empty tables that are finished or long abandoned, and
// measures the disk. Call it about once a minute.
func (c *Club) Sweep() {
	c.Gate.forget()
	if c.Tables != nil {
		c.sweepTables()
	}
	var used int64
	_ = filepath.WalkDir(c.Dir, func(_ string, entry fs.DirEntry, err error) error { // What cannot be read is not counted.
		if err == nil {
			if info, err := entry.Info(); err == nil {
				used += max(info.Size(), blockSize)
			}
		}
		return nil
	})
	c.used.Store(used)
}

// blockSize is the least that a file takes on most disks.
const blockSize = 4096

func (c *Club) sweepTables() {
	entries, _ := c.Tables.List() // The next sweep tries again.
	played := map[string]time.Time{}
	for _, e := range entries {
		played[e.Path] = e.Modified
		if !store.IsShared(e.Path) && e.Err == nil {
			_ = c.Tables.Delete(e.Path) // It is refused for a table that is just opening.
		}
	}
	for _, h := range c.hosts() {
		l, open := h.Listing()
		last, saved := played[l.Path]
		over := l.Table.Status() == rules.MatchOver
		if open && (l.Clients > 0 || time.Since(last) < finished || !over && (!saved || time.Since(last) < abandoned)) {
			continue
		}
		_, _ = h.Own().Send(host.Disband{}) // It is refused if that has been done.
		c.mu.Lock()
		maps.DeleteFunc(c.tables, func(_ string, other *host.Host) bool { return other == h })
		delete(c.openedBy, h)
		c.mu.Unlock()
	}
}

// Close closes every table, and returns an error if moves are lost.
func (c *Club) Close() (lost error) {
	for _, h := range c.hosts() {
		lost = errors.Join(lost, h.Close())
	}
	return lost
}
