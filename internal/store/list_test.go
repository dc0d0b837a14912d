package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"dominoes/internal/ruleset"
	"dominoes/internal/store"
	"dominoes/rules"
)

// putSave writes a save that was last played on a day, counted from one long ago.
func putSave(tb testing.TB, s *store.Store, name string, day int, contents string) {
	tb.Helper()
	path, played := put(tb, filepath.Join(s.SavesDir(), name), contents), time.Date(2020, 1, day, 0, 0, 0, 0, time.UTC)
	must(tb, os.Chtimes(path, played, played))
}

func list(t *testing.T, s *store.Store) []store.Entry {
	t.Helper()
	entries, err := s.List()
	must(t, err)
	return entries
}

const finished = typed + " 6-5 5-4"

func TestADamagedSaveHidesNoOther(t *testing.T) {
	s, _ := newStore(t)
	putSave(t, s, "old.DOM", 1, finished)
	putSave(t, s, "cut.dom", 2, typed+" 6-")
	putSave(t, s, "empty.dom", 3, "")
	putSave(t, s, "new.dom", 4, typed)
	putSave(t, s, "._new.dom", 5, "what macOS leaves on other disks")
	putSave(t, s, "notes.txt", 5, "")
	var got []string
	for _, e := range list(t, s) {
		about := filepath.Base(e.Path)
		if e.Err != nil {
			about += " damaged"
		}
		if e.Resumable() {
			about += " resumable"
		}
		got = append(got, about)
	}
	if want := []string{"new.dom resumable", "empty.dom damaged", "cut.dom damaged resumable", "old.DOM"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestNewest(t *testing.T) {
	s, _ := newStore(t)
	putSave(t, s, "draw.dom", 1, strings.Replace(typed, "block", "draw", 1))
	putSave(t, s, "over.dom", 2, finished+"\n")
	putSave(t, s, "cut.dom", 3, strings.Replace(typed, "Ada", "Grace", 1)+" 6-")
	putSave(t, s, "junk.dom", 4, "junk")
	newest := func(game store.Kind, unfinished bool, want string) {
		t.Helper()
		if e, err := s.Newest(game, unfinished); err != nil || filepath.Base(e.Path) != want {
			t.Errorf("got %s, %v; want %s", e.Path, err, want)
		}
	}
	newest(nil, false, "over.dom")
	newest(ruleset.Of(rules.Draw, nil), true, "draw.dom")
	newest(nil, true, "cut.dom")

	// Once its copy has been played out, the damaged save is not offered again.
	v, r := resume(t, s, filepath.Join(s.SavesDir(), "cut.dom"))
	saved(t, v, r)
	saved(t, v, r)
	newest(nil, true, "draw.dom")

	_, err := s.Newest(ruleset.Of(rules.Block, nil), true)
	if !errors.Is(err, store.ErrNoSave) || !strings.HasPrefix(err.Error(), "there is no saved match of Block to continue, but there is a damaged one: "+s.SavesDir()) {
		t.Errorf("got %v", err)
	}
}

func TestWhatAKilledProgramLeftIsTidiedAway(t *testing.T) {
	s, _ := newStore(t)
	for _, name := range []string{"a.dom", ".a.dom.lock", ".a.dom.tmp", ".mine.lock"} {
		putSave(t, s, name, 1, typed)
	}
	list(t, s)
	if got := filesIn(s.SavesDir()); !slices.Equal(got, []string{".mine.lock", "a.dom"}) {
		t.Errorf("the folder has %q", got)
	}
}

func TestTheCacheHoldsLevelsByName(t *testing.T) {
	s, root := newStore(t)
	putSave(t, s, "a.dom", 1, "dominoes 1\ngame block\nrules hand=1\nseat human A\nseat greedy B\nround\nhand 6-6\nhand 1-0\n")
	cold := list(t, s)
	if cache := contents(t, filepath.Join(root, "data", "summaries.cache")); !strings.Contains(cache, "greedy") {
		t.Errorf("the cache is %q", cache)
	}
	if warm := list(t, s); !reflect.DeepEqual(warm, cold) {
		t.Errorf("got %+v, want %+v", warm, cold)
	}
}

func TestTheCacheIsUsedAndIsDisposable(t *testing.T) {
	s, root := newStore(t)
	cache := filepath.Join(root, "data", "summaries.cache")
	putSave(t, s, "a.dom", 1, finished)
	cold := list(t, s)
	sound := contents(t, cache)
	for _, damaged := range []string{"", "x", sound[:len(sound)/2], strings.ReplaceAll(sound, "Ada", "Eve"), sound} {
		put(t, cache, damaged)
		if got := list(t, s); !reflect.DeepEqual(got, cold) {
			t.Errorf("got %+v, want %+v", got, cold)
		}
	}
	renamed := strings.Replace(finished, "Ada", "Eve", 1)
	putSave(t, s, "a.dom", 1, renamed)
	if got := list(t, s)[0].Players[0].Name; got != "Ada" {
		t.Errorf("a save of the same size and time was read again, and has %s", got)
	}
	putSave(t, s, "a.dom", 2, renamed)
	if got := list(t, s)[0].Players[0].Name; got != "Eve" {
		t.Errorf("a changed save still has %s", got)
	}
}
