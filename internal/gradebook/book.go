// Package gradebook keeps the coach's verdicts, so that no decision is graded twice. A
// [Book] is those of one match, cached in a file beside the saves. A [Marker] fills it
// while the match is played, and a [Sheet] is what it says of the people in a save.
//
// A verdict is filed under a [coach.Key], so undo, a changed file or a copy can only
// make it go unused, never wrong.
package gradebook

import (
	"context"
	"maps"
	"sync"

	"dominoes/internal/coach"
	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/internal/store/disk"
)

// Edition tells the verdicts of this program from those of any that grades or explains
// differently, which are ignored. It is a checksum of some of them, which a test works out.
const Edition uint32 = 0xa7a2a785

// maxFile is room for some 30,000 verdicts.
const maxFile = 8 << 20

// A Book is the verdicts on one match. It may be shared between goroutines.
type Book struct {
	store *store.Store // nil if nothing is kept

	keeping sync.Mutex // held while its file is written

	mu      sync.Mutex
	save    string
	entries entries // nil until the file has been read
	unkept  bool    // some entries are not in the file
}

type entries map[heading]entry

type heading struct {
	Key   coach.Key
	Level player.Level // none for a round
}

type entry struct {
	Best    string
	Verdict coach.Verdict
	Sides   []coach.Hindsight // for a round, in place of those
}

// Open returns the book of a record's file. Unless that is one of the store's saves,
// the book starts empty and is not kept. The store may be nil.
func Open(st *store.Store, path string) *Book { return &Book{store: st, save: path} }

// Of returns the book for the file that a record was read from.
func Of(st *store.Store, r *record.Record) *Book { return Open(st, r.File) }

// fileOf returns the cache for a save, if it can have one.
func fileOf(st *store.Store, save string) (disk.Cache[entries], bool) {
	file := disk.Cache[entries]{Version: Edition, Limit: maxFile}
	if st != nil {
		file.Path = store.ReviewPath(st, save)
	}
	return file, file.Path != ""
}

// load reads the file, the first time. The caller holds the lock.
func (b *Book) load() entries {
	if b.entries == nil {
		b.entries = entries{}
		if file, ok := fileOf(b.store, b.save); ok {
			maps.Copy(b.entries, file.Load())
		}
	}
	return b.entries
}

func (b *Book) get(h heading) (entry, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	e, ok := b.load()[h]
	return e, ok
}

func (b *Book) put(h heading, e entry) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.load()[h], b.unkept = e, true
}

// Recall implements [coach.Memory].
func (b *Book) Recall(k coach.Key, level player.Level) (string, coach.Verdict, bool) {
	e, ok := b.get(heading{k, level})
	return e.Best, e.Verdict, ok
}

// Note implements [coach.Memory].
func (b *Book) Note(k coach.Key, level player.Level, best string, v coach.Verdict) {
	b.put(heading{k, level}, entry{Best: best, Verdict: v})
}

// RecallRound implements [coach.Memory].
func (b *Book) RecallRound(k coach.Key) ([]coach.Hindsight, bool) {
	e, ok := b.get(heading{Key: k})
	return e.Sides, ok
}

// NoteRound implements [coach.Memory].
func (b *Book) NoteRound(k coach.Key, sides []coach.Hindsight) {
	b.put(heading{Key: k}, entry{Sides: sides})
}

// Review is [coach.Reviewer.Review] with the book as its memory. What is graded is
// kept, even if the review is cut short.
func (b *Book) Review(ctx context.Context, reviewer coach.Reviewer, r *record.Record, scope coach.Scope) (coach.Report, error) {
	defer b.keep(r)
	reviewer.Memory = b
	return reviewer.Review(ctx, r, scope)
}

// moveTo follows a match that has gone on in another save.
func (b *Book) moveTo(save string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if save != b.save {
		b.save, b.unkept = save, len(b.load()) > 0
	}
}

// keep writes the book's file, if there is anything new.
func (b *Book) keep(r *record.Record) {
	b.keeping.Lock()
	defer b.keeping.Unlock()
	b.mu.Lock()
	save, unkept := b.save, b.unkept
	b.unkept = false
	b.mu.Unlock()
	if unkept {
		b.CopyTo(b.store, save, r)
	}
}

// CopyTo makes the verdicts on a record the cache for a save of it, if the store has
// room. Those on moves that were taken back are left out, so a file is no longer than
// its match.
func (b *Book) CopyTo(st *store.Store, save string, r *record.Record) {
	file, ok := fileOf(st, save)
	if !ok || !store.HasRoom(st) {
		return
	}
	played := map[coach.Key]bool{}
	for key := range coach.Keys(r) {
		played[key] = true
	}
	b.mu.Lock()
	kept := maps.Clone(b.load())
	b.mu.Unlock()
	if maps.DeleteFunc(kept, func(h heading, _ entry) bool { return !played[h.Key] }); len(kept) > 0 {
		file.Store(kept)
	}
}
