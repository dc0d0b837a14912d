package store_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

// newStore returns a store whose folders do not exist yet, and what they are in.
func newStore(tb testing.TB) (s *store.Store, root string) {
	tb.Helper()
	root = tb.TempDir()
	return storeIn(root), root
}

func storeIn(root string) *store.Store {
	return store.At(filepath.Join(root, "data"), filepath.Join(root, "config"))
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func put(tb testing.TB, path, contents string) string {
	tb.Helper()
	must(tb, os.MkdirAll(filepath.Dir(path), 0o700))
	must(tb, os.WriteFile(path, []byte(contents), 0o600))
	return path
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func filesIn(dir string) (names []string) {
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		names = append(names, file.Name())
	}
	return names
}

func newMatch(t *testing.T) *record.Record {
	t.Helper()
	return recordtest.Deal(t, rules.Draw, 2, 1)
}

// saved plays a move, saves it, and checks that the file has it.
func saved(t *testing.T, v *store.Save, r *record.Record) {
	t.Helper()
	recordtest.Play(t, r, 1)
	must(t, v.Write(r))
	if got := contents(t, v.Path()); got != string(r.Bytes()) {
		t.Fatalf("the save is\n%s", got)
	}
}

func resume(t *testing.T, s *store.Store, path string) (*store.Save, *record.Record) {
	t.Helper()
	v, r, err := s.Resume(path)
	must(t, err)
	t.Cleanup(v.Close)
	return v, r
}

func start(t *testing.T, s *store.Store) (*store.Save, *record.Record) {
	t.Helper()
	r := newMatch(t)
	v := s.NewSave(r)
	t.Cleanup(v.Close)
	return v, r
}

func TestNothingIsCreatedUntilSomethingIsWritten(t *testing.T) {
	s, root := newStore(t)
	v, _ := start(t, s)
	v.Close()
	_, errSettings := s.LoadSettings(themes)
	_, errProgress := store.ProgressOf(s, "").Load()
	_, errList := s.List()
	must(t, errors.Join(errSettings, errProgress, errList))
	if _, err := s.Newest(nil, true); !errors.Is(err, store.ErrNoSave) || filesIn(root) != nil {
		t.Errorf("got %v, and the folders %q", err, filesIn(root))
	}
}

func TestASaveResumesInPlaceAndLeavesOneSafelyNamedFile(t *testing.T) {
	s, _ := newStore(t)
	v, r := start(t, s)
	r.Seats[0].Name = `../..\CON:*`
	saved(t, v, r)
	v.Close()
	again, back := resume(t, s, v.Path())
	if string(back.Bytes()) != string(r.Bytes()) || again.Damage() != nil {
		t.Errorf("resumed as\n%s", back.Bytes())
	}
	saved(t, again, back)
	again.Close()
	if got := filesIn(s.SavesDir()); len(got) != 1 || !regexp.MustCompile(`^[\d-]{10}-draw-[\da-f]{8}\.dom$`).MatchString(got[0]) {
		t.Errorf("the folder has %q", got)
	}
}

func TestAnOpenMatchIsRefusedAndOthersAreNot(t *testing.T) {
	s, root := newStore(t)
	v, r := start(t, s)
	saved(t, v, r)
	saved(t, v, r)
	paths := []string{v.Path()}
	if link := filepath.Join(root, "link.dom"); os.Symlink(v.Path(), link) == nil {
		paths = append(paths, link)
	}
	_, err := s.List() // It tidies away only locks that nobody holds.
	must(t, err)
	for _, path := range paths {
		if _, _, err := storeIn(root).Resume(path); !errors.Is(err, store.ErrInUse) {
			t.Errorf("resuming %s: %v", path, err)
		}
	}
	if err := s.Delete(v.Path()); !errors.Is(err, store.ErrInUse) {
		t.Errorf("deleting: %v", err)
	}
	other, otherMatch := start(t, s)
	saved(t, other, otherMatch)
	saved(t, v, r)
}

func TestOneProgramAtATimeHasASave(t *testing.T) {
	s, _ := newStore(t)
	v, r := start(t, s)
	saved(t, v, r)
	v.Close()
	var holders, turns atomic.Int32
	var programs sync.WaitGroup
	for range 4 {
		programs.Go(func() {
			for range 50 {
				mine, _, err := s.Resume(v.Path())
				if err != nil {
					continue
				}
				turns.Add(1)
				holders.Add(1)
				if _, err := s.List(); err != nil || holders.Add(-1) != 0 {
					t.Error("two programs had the save, or", err)
				}
				mine.Close()
			}
		})
	}
	programs.Wait()
	if turns.Load() == 0 {
		t.Error("nobody ever had the save")
	}
}

const typed = "dominoes 1\ngame block\nrules hand=2 rounds=1\nseat human Ada\nseat easy Bo\n" +
	"round\nhand 6-6 5-4\nhand 6-5 1-0\nmoves 6-6"

func TestAnOutsideFileIsCopied(t *testing.T) {
	s, root := newStore(t)
	path := put(t, filepath.Join(root, "mail", "ours.dom"), typed)
	v, r := resume(t, s, path)
	saved(t, v, r)
	if contents(t, path) != typed || len(filesIn(filepath.Dir(path))) != 1 {
		t.Error("the original or its folder was touched")
	}
	if filepath.Dir(v.Path()) != s.SavesDir() || r.CopiedFrom != recordtest.Parse(t, typed).Origin() {
		t.Errorf("the copy is %s:\n%s", v.Path(), r.Bytes())
	}
}

func TestADamagedSaveIsResumedUpToTheDamageAndNeverWritten(t *testing.T) {
	s, _ := newStore(t)
	const damaged = typed + " 6-5@6-6 5-4@6-"
	path := put(t, filepath.Join(s.SavesDir(), "cut.dom"), damaged)
	v, r := resume(t, s, path)
	if err := v.Damage(); err == nil || !strings.HasPrefix(err.Error(), path+":9: ") || len(r.Match.Log()[0].Moves) != 2 {
		t.Fatalf("got %v, and\n%s", err, r.Bytes())
	}
	saved(t, v, r)
	if contents(t, path) != damaged {
		t.Error("the damaged save was written")
	}
}

func TestASaveWithNothingSoundIsRefusedAndLeftUnlocked(t *testing.T) {
	s, _ := newStore(t)
	_, _, err := s.Resume(put(t, filepath.Join(s.SavesDir(), "bad.dom"), "junk"))
	if err == nil || !strings.Contains(err.Error(), "bad.dom:1: ") || len(filesIn(s.SavesDir())) != 1 {
		t.Errorf("got %v, and the files %q", err, filesIn(s.SavesDir()))
	}
}

func TestASaveChangedBySomeoneElseIsNotOverwritten(t *testing.T) {
	s, _ := newStore(t)
	v, r := start(t, s)
	saved(t, v, r)
	path, origin := v.Path(), r.Origin()
	put(t, path, "an edit")
	saved(t, v, r)
	if contents(t, path) != "an edit" || r.Origin() != origin {
		t.Errorf("the file is\n%s", contents(t, path))
	}
}

func TestSavingRecoversWhenTheFolderCanBeMade(t *testing.T) {
	s, root := newStore(t)
	v, r := start(t, s)
	obstacle := put(t, filepath.Join(root, "data"), "")
	if err := v.Write(r); err == nil || !strings.HasPrefix(err.Error(), "cannot write to "+s.SavesDir()+": ") {
		t.Fatalf("got %v", err)
	}
	must(t, os.Remove(obstacle))
	saved(t, v, r)
}

func TestSavingRecoversAndLocksAgainWhenTheFolderIsRemoved(t *testing.T) {
	s, root := newStore(t)
	v, r := start(t, s)
	saved(t, v, r)
	if os.RemoveAll(filepath.Join(root, "data")) != nil {
		t.Skip("this system does not remove open files")
	}
	saved(t, v, r)
	if _, _, err := s.Resume(v.Path()); !errors.Is(err, store.ErrInUse) {
		t.Errorf("resuming: %v", err)
	}
}

func TestAMatchInAReadOnlyFolderResumesAndSavesWhenItCan(t *testing.T) {
	s, _ := newStore(t)
	path := put(t, filepath.Join(s.SavesDir(), "ours.dom"), typed)
	must(t, os.Chmod(s.SavesDir(), 0o500))
	if os.Mkdir(filepath.Join(s.SavesDir(), "probe"), 0o700) == nil {
		t.Skip("permissions do not bind this user")
	}
	v, r := resume(t, s, path)
	err := v.Write(r)
	must(t, os.Chmod(s.SavesDir(), 0o700))
	if !errors.Is(err, fs.ErrPermission) {
		t.Errorf("got %v", err)
	}
	if saved(t, v, r); v.Path() != path {
		t.Errorf("the match moved to %s", v.Path())
	}
}

func TestAFullDiskKeepsTheLastSaveAndRecovers(t *testing.T) {
	s, _ := newStore(t)
	v, r := start(t, s)
	saved(t, v, r)
	before := contents(t, v.Path())
	draft := filepath.Join(s.SavesDir(), "."+filepath.Base(v.Path())+".tmp")
	if _, err := os.Stat("/dev/full"); err != nil || os.Symlink("/dev/full", draft) != nil {
		t.Skip("this system has no full device")
	}
	recordtest.Play(t, r, 1)
	err := v.Write(r)
	if !errors.Is(err, syscall.ENOSPC) || strings.Contains(err.Error(), "\n") || contents(t, v.Path()) != before {
		t.Errorf("got %v, and the save\n%s", err, contents(t, v.Path()))
	}
	saved(t, v, r)
}

func TestWithNoHomeNothingIsWrittenAndTheErrorSaysWhy(t *testing.T) {
	for _, variable := range []string{"HOME", "USERPROFILE", "XDG_DATA_HOME", "XDG_CONFIG_HOME"} {
		t.Setenv(variable, "")
	}
	s := store.Default()
	v, r := start(t, s)
	settings, err := s.LoadSettings(themes)
	must(t, err)
	_, errList := s.List()
	for i, err := range []error{v.Write(r), s.SaveSettings(settings), store.ProgressOf(s, "").Save(store.Progress{}), errList} {
		if !errors.Is(err, store.ErrNoHome) {
			t.Errorf("call %d: %v", i, err)
		}
	}
}

func TestTheXDGVariablesPlaceTheFiles(t *testing.T) {
	data, config := t.TempDir(), t.TempDir()
	t.Setenv("XDG_DATA_HOME", data)
	t.Setenv("XDG_CONFIG_HOME", config)
	s := store.Default()
	if s.SavesDir() != filepath.Join(data, "dominoes", "saves") || s.SettingsPath() != filepath.Join(config, "dominoes", "settings.toml") {
		t.Errorf("got %s and %s", s.SavesDir(), s.SettingsPath())
	}
}

func TestDeleteRemovesOnlySaves(t *testing.T) {
	s, root := newStore(t)
	save, notes := put(t, filepath.Join(s.SavesDir(), "a.dom"), "damaged"), put(t, filepath.Join(s.SavesDir(), "notes.txt"), "")
	outside := put(t, filepath.Join(root, "b.dom"), typed)
	must(t, s.Delete(save))
	if s.Delete(notes) == nil || s.Delete(outside) == nil || contents(t, outside) != typed {
		t.Error("a file that is no save was deleted")
	}
	if got := filesIn(s.SavesDir()); !slices.Equal(got, []string{"notes.txt"}) {
		t.Errorf("the folder has %q", got)
	}
}
