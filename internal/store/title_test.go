package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"dominoes/internal/store"
	"dominoes/internal/testkit/recordtest"
)

func TestNamingASaveChangesNothingElse(t *testing.T) {
	for name, steps := range map[string]int{"unfinished": 3, "finished": -1} {
		s, _ := newStore(t)
		r := newMatch(t)
		recordtest.Play(t, r, steps)
		v := s.NewSave(r)
		must(t, v.Write(r))
		if err := s.Retitle(v.Path(), "Open"); !errors.Is(err, store.ErrInUse) {
			t.Errorf("%s: naming an open save gets %v", name, err)
		}
		v.Close()
		played := time.Now().Add(-time.Hour).Truncate(time.Second) // Old enough to be cached.
		must(t, os.Chtimes(v.Path(), played, played))
		for _, r.Title = range []string{"One", "Two", ""} { // The first two make files of one size.
			must(t, s.Retitle(v.Path(), r.Title))
			entries, err := s.List()
			must(t, err)
			if e := entries[0]; len(entries) != 1 || e.Title != r.Title || !e.Modified.Equal(played) || contents(t, e.Path) != string(r.Bytes()) {
				t.Errorf("%s, named %q: %+v", name, r.Title, entries)
			}
		}
	}
}

func TestOnlyASoundSaveIsNamed(t *testing.T) {
	s, root := newStore(t)
	sound := string(newMatch(t).Bytes())
	for path, text := range map[string]string{root + "/outside.dom": sound, s.SavesDir() + "/damaged.dom": sound + "moves 9-9\n"} {
		if put(t, path, text); s.Retitle(path, "Named") == nil || contents(t, path) != text {
			t.Errorf("%s was named", path)
		}
	}
	if got := filesIn(s.SavesDir()); len(got) != 1 {
		t.Errorf("the folder has %q", got)
	}
}

func TestTheBellAndAutoDrawCanBeWrittenAndOverruled(t *testing.T) {
	s, root := newStore(t)
	put(t, s.SettingsPath(), "Bell = true\nauto_draw = \"True\"\n")
	settings := load(t, s)
	if !settings.Bell || !settings.AutoDraw {
		t.Errorf("read %+v", settings)
	}
	settings.Bell = false
	must(t, s.SaveSettings(settings))
	if got := load(t, storeIn(root)); got.Bell || !got.AutoDraw {
		t.Errorf("remembered %+v", got)
	}
}

func TestEachLearnerHasAFileWhateverTheirName(t *testing.T) {
	s, root := newStore(t)
	for _, name := range []string{"", "Mum", "../../up", "a.b/c"} {
		var p store.Progress
		p.MarkDone("basics", "step of "+name)
		must(t, store.ProgressOf(s, name).Save(p))
	}
	for name, step := range map[string]string{"": "step of ", "MUM": "step of Mum", "../../up": "step of ../../up"} {
		if p, err := store.ProgressOf(storeIn(root), name).Load(); err != nil || len(p.Done["basics"]) != 1 || !p.IsDone("basics", step) {
			t.Errorf("%q has %+v, %v", name, p, err)
		}
	}
	if got := filesIn(filepath.Join(s.SavesDir(), "..", "progress")); len(got) != 3 {
		t.Errorf("the folder has %q", got)
	}
}
