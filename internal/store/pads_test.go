package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dominoes/internal/pad"
	"dominoes/internal/stats"
	"dominoes/internal/store"
	"dominoes/rules"
)

func adaScores(t *testing.T, k *pad.Keeper, points int) {
	t.Helper()
	p, err := k.Pad().With(len(k.Pad().Rows()), pad.Points{Points: points})
	if err != nil {
		t.Fatal(err)
	}
	if k.Change(p); k.Unsaved() != nil {
		t.Fatal(k.Unsaved())
	}
}

func begunPad(t *testing.T) (*store.Store, *pad.Keeper) {
	t.Helper()
	st := store.At(t.TempDir(), t.TempDir())
	o, _ := rules.NewOptions(rules.FiveUp, 2, rules.Setting{Name: rules.OptionTarget, Value: "10"})
	k, err := store.PadsOf(st).New(pad.Start{Options: o, Names: []string{"Ada", "Grace"}})
	if pads, _ := store.PadsOf(st).List(); err != nil || len(pads) > 0 {
		t.Fatalf("a new pad: %v, with files %v", err, pads)
	}
	t.Cleanup(func() { _ = k.Close() })
	adaScores(t, k, 3)
	return st, k
}

func TestAnOpenPadIsRefusedToOthersUntilItIsClosed(t *testing.T) {
	st, k := begunPad(t)
	if _, err := store.PadsOf(st).Resume(); !errors.Is(err, store.ErrInUse) || !errors.Is(store.PadsOf(st).Delete(k.Path()), store.ErrInUse) {
		t.Fatalf("an open pad is resumed (%v) or deleted", err)
	}
	_ = k.Close()
	again, err := store.PadsOf(st).Resume()
	if err != nil {
		t.Fatal(err)
	}
	adaScores(t, again, 7)
	_ = again.Close()
	if _, err := store.PadsOf(st).Resume(); !errors.Is(err, store.ErrNoPad) || again.Path() != k.Path() {
		t.Errorf("with the pad finished in %s: %v", again.Path(), err)
	}
	if err := store.PadsOf(st).Delete(k.Path()); err != nil {
		t.Fatal(err)
	}
	if left, _ := os.ReadDir(store.PadsOf(st).Dir); len(left) > 0 {
		t.Errorf("the folder still has %v", left)
	}
}

func TestAPadThatIsNotOursAloneGoesOnInACopyAndCountsOnce(t *testing.T) {
	st, k := begunPad(t)
	first, outside := k.Path(), filepath.Join(t.TempDir(), "x.pad")
	edited := string(k.Pad().Bytes()) + "# mine\n"
	for _, path := range []string{first, outside} {
		if err := os.WriteFile(path, []byte(edited), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	adaScores(t, k, 1)
	copied, err := store.PadsOf(st).Open(outside)
	if err != nil {
		t.Fatal(err)
	}
	adaScores(t, copied, 7)
	_ = copied.Close()
	for _, path := range []string{first, outside} {
		if data, _ := os.ReadFile(path); string(data) != edited || store.PadsOf(st).Delete(outside) == nil {
			t.Errorf("%s has become\n%s", path, data)
		}
	}
	if err := os.WriteFile(filepath.Join(store.PadsOf(st).Dir, "bad.pad"), []byte("dominoes-pad 1\nx"), 0o600); err != nil {
		t.Fatal(err)
	}
	all, err := stats.Load(st)
	if err != nil || len(all.Standings) != 2 || len(all.Damaged) != 1 || !strings.Contains(all.Damaged[0].Error(), "bad.pad:2:") {
		t.Fatalf("the statistics are %+v (%v)", all, err)
	}
	if ada := all.Standings[0]; ada.Pads != (stats.Pads{Tally: stats.Tally{Matches: 1, Wins: 1}}) || ada.Matches+ada.Unfinished+ada.Rounds > 0 {
		t.Errorf("Ada has %+v", ada)
	}
	if saves, _ := st.List(); len(saves) > 0 {
		t.Errorf("pads are among the saves: %v", saves)
	}
}
