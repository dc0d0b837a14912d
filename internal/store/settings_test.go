package store_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"dominoes/internal/player"
	"dominoes/internal/record"
	"dominoes/internal/store"
	"dominoes/rules"
)

var themes = []string{"felt", "light", "high-contrast"}

// everySetting has no default in it.
func everySetting() store.Settings {
	return store.Settings{
		Theme: "light", Pace: store.PaceInstant, Names: []string{"Zoë O’Neil", "李雷", `"Al" \ #1`},
		Setups: map[string]store.Setup{
			"five-up": {
				Seats:  []player.Seat{{Name: "Zoë O’Neil", Open: true}, {Name: "李雷", NoHelp: true}, {Name: "Noor", Level: player.Expert}},
				Rules:  []rules.Setting{{Name: "hand", Value: "7"}, {Name: "spinners", Value: "first"}},
				Common: true, Length: store.LengthShort, Help: record.HelpOff,
			},
			"skyscraper": {Length: store.LengthEveryoneStarts, Help: record.HelpOn},
			"block":      {Length: store.LengthRound},
		},
	}
}

func load(t *testing.T, s *store.Store) store.Settings {
	t.Helper()
	settings, err := s.LoadSettings(themes)
	must(t, err)
	return settings
}

func hasEverySetting(t *testing.T, s *store.Store) {
	t.Helper()
	if got := load(t, s); !reflect.DeepEqual(got, everySetting()) {
		t.Errorf("got %+v, from\n%s", got, contents(t, s.SettingsPath()))
	}
}

func TestSettingsReadBack(t *testing.T) {
	s, root := newStore(t)
	if got := load(t, s); got.Theme != "felt" || got.Pace != store.PaceNormal {
		t.Errorf("the defaults are %+v", got)
	}
	must(t, s.SaveSettings(everySetting()))
	hasEverySetting(t, storeIn(root))
	if got := filesIn(filepath.Dir(s.SettingsPath())); len(got) != 1 {
		t.Errorf("the folder has %q", got)
	}
}

// The files in testdata/format1 are as the first version wrote them, and must never be changed.
func TestTheFirstVersionsFilesOpenWhole(t *testing.T) {
	s := store.At("testdata/format1", "testdata/format1")
	hasEverySetting(t, s)
	want := store.Progress{Offered: []string{"draw"}, Done: map[string][]string{"basics": {"tiles", "pips"}, "five-up": {"count"}}}
	if got, err := s.LoadProgress(); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestSettingsAsPeopleSaveAndTypeThem(t *testing.T) {
	clean := strings.ReplaceAll(contents(t, "testdata/format1/settings.toml"), "\r\n", "\n")
	replacing := func(oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(clean) }
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(replacing("\n", "\r\n"))
	must(t, err)
	for name, file := range map[string]string{
		"a byte-order mark": "\ufeff" + clean,
		"CRLF":              replacing("\n", "\r\n"),
		"UTF-16":            utf16,
		"any case":          replacing("theme", "THEME", "light", "Light", "setups.five-up", `Setups."Five Up"`, "no-help", "No_Help", "hand=", "Hand = "),
		"curly quotes":      replacing(`"light"`, "“light”"),
		"no-break spaces":   replacing(" = ", "\u00a0=\u00a0"),
		"a block of code":   "```toml\n" + clean + "```\n",
		"a later version's": replacing("pace =", "sound = 3\npace =") + "[setups.a-game-to-come]\nseats = 1\n[[keys]]\nup = 'w'\n",
	} {
		t.Run(name, func(t *testing.T) {
			s, _ := newStore(t)
			put(t, s.SettingsPath(), file)
			hasEverySetting(t, s)
		})
	}
}

func TestADamagedSettingsFileIsReportedWithItsLineAndLeftAlone(t *testing.T) {
	for damage, want := range map[string]string{
		"pace = fast":                                   ":3: ",
		"names = [\"Ada\"\npace = 'fast'":               ":4: ",
		"pace = 'slow'\npace = 'fast'":                  ":4: ",
		"pace = 'warp'":                                 `:3: pace must be one of slow, normal, fast, instant, not "warp"`,
		"pace = [[1]]":                                  ":3: pace ",
		"Theme = \"\\u001b[2J\"":                        `:3: theme must be one of felt, light, high-contrast, not "\x1b[2J"`,
		"names = ['']":                                  ":3: a name needs",
		"[setups.draw]\nseats = ['Ada']":                `:4: "ada" is no kind of player`,
		"[setups.draw]\nseats = ['human Ada']":          ":4: Draw is for 2 to 4 players, not 1",
		"[setups.draw]\ncommon = true\nrules = ['x=1']": `:5: Draw has no option "x"`,
		"[setups.draw]\nopen = ['Ada']":                 ":4: open lists seats by number",
		"[setups.draw]\ncommon = 'perhaps'":             ":4: common must be one of true, false",
	} {
		s, _ := newStore(t)
		file := "# mine\r\ntheme = 'light'\r\n" + damage + "\n"
		put(t, s.SettingsPath(), file)
		settings, err := s.LoadSettings(themes)
		if err == nil || !strings.HasPrefix(err.Error(), s.SettingsPath()+want) {
			t.Errorf("%q: got %v, want %s", damage, err, want)
		}
		if !slices.Contains(themes, settings.Theme) || settings.Setups == nil || len(settings.Setups) > 0 {
			t.Errorf("%q leaves %+v", damage, settings)
		}
		if s.SaveSettings(everySetting()) == nil || contents(t, s.SettingsPath()) != file {
			t.Errorf("%q was overwritten", damage)
		}
	}
}

func TestSavingChangesOnlyWhatWasChanged(t *testing.T) {
	for before, after := range map[string]string{
		"# mine\r\nPACE   = 'slow' # for Gran\r\nsound = 3\r\n\r\n[setups.Draw] # Sundays\r\n\r\n# end": "# mine\r\nPACE   = \"fast\" # for Gran\r\nsound = 3\r\n\r\n[setups.Draw] # Sundays\r\ncommon = true\r\n\r\n# end",
		"# mine\n[keys]\nup = 'w'":                          "# mine\npace = \"fast\"\n[keys]\nup = 'w'\n\n[setups.draw]\ncommon = true\n",
		"names = [\n  'Ada', # me\n] # us":                  "names = [\n  'Ada', # me\n] # us\npace = \"fast\"\n\n[setups.draw]\ncommon = true\n",
		"pace = 'slow'\nsetups.draw.help = 'on' # yes\n":    "pace = \"fast\"\nsetups.draw.help = 'on' # yes\nsetups.draw.common = true\n",
		"pace = 'slow'\n[setups]\ndraw = { help = 'on' }\n": "pace = \"fast\"\n[setups]\ndraw = { help = 'on', common = true }\n",
		"pace = 'slow'\n[setups.'D RAW']\ncommon = false\n": "pace = \"fast\"\n[setups.'D RAW']\ncommon = true\n",
	} {
		s, _ := newStore(t)
		put(t, s.SettingsPath(), before)
		settings := load(t, s)
		draw := settings.Setups["draw"]
		draw.Common = true
		settings.Pace, settings.Setups["draw"] = store.PaceFast, draw
		must(t, s.SaveSettings(settings))
		if got := contents(t, s.SettingsPath()); got != after {
			t.Errorf("got  %q\nwant %q", got, after)
		}
	}
}

func TestASettingCanGoBackToItsDefault(t *testing.T) {
	s, _ := newStore(t)
	defaults := load(t, s)
	must(t, s.SaveSettings(everySetting()))
	must(t, s.SaveSettings(defaults))
	if got := load(t, s); got.Theme != "felt" || got.Pace != store.PaceNormal || got.Names != nil || !reflect.DeepEqual(got.Setups["five-up"], store.Setup{}) {
		t.Errorf("got %+v", got)
	}
}

func TestProgramsSideBySideKeepEachOthersChanges(t *testing.T) {
	s, root := newStore(t)
	want := everySetting()
	var saves []func()
	for _, change := range []func(*store.Settings){
		func(s *store.Settings) { s.Theme = want.Theme },
		func(s *store.Settings) { s.Pace, s.Setups["block"] = want.Pace, want.Setups["block"] },
		func(s *store.Settings) { s.Names, s.Setups["five-up"] = want.Names, want.Setups["five-up"] },
		func(s *store.Settings) { s.Setups["skyscraper"] = want.Setups["skyscraper"] },
	} {
		own := storeIn(root)
		settings := load(t, own)
		change(&settings)
		saves = append(saves, func() {
			if err := own.SaveSettings(settings); err != nil {
				t.Error(err)
			}
		})
	}
	var programs sync.WaitGroup
	for _, save := range saves {
		programs.Go(save)
	}
	programs.Wait()
	hasEverySetting(t, s)
}

func TestTwoSetUpsOfOneGameAreNotMixed(t *testing.T) {
	s, root := newStore(t)
	other := storeIn(root)
	seats := func(n int) []player.Seat { return slices.Repeat([]player.Seat{{Name: "A"}}, n) }
	must(t, s.SaveSettings(store.Settings{Setups: map[string]store.Setup{"draw": {Seats: seats(4)}}}))
	mine, theirs := load(t, s), load(t, other)
	theirs.Setups["draw"] = store.Setup{Seats: seats(4), Rules: []rules.Setting{{Name: "teams", Value: "yes"}}}
	mine.Setups["draw"] = store.Setup{Seats: seats(2)}
	must(t, other.SaveSettings(theirs))
	must(t, s.SaveSettings(mine))
	if got := load(t, other); !reflect.DeepEqual(got, mine) {
		t.Errorf("got %+v", got)
	}
}

func TestALinkedSettingsFileStaysALink(t *testing.T) {
	s, root := newStore(t)
	target := put(t, filepath.Join(root, "config", "dotfiles", "dominoes.toml"), "")
	if os.Symlink(target, s.SettingsPath()) != nil {
		t.Skip("this system has no links")
	}
	must(t, s.SaveSettings(store.Settings{Pace: store.PaceSlow}))
	if got := contents(t, target); got != "pace = \"slow\"\n" {
		t.Errorf("got %q", got)
	}
}

func TestAReadOnlySettingsFileIsNotReplaced(t *testing.T) {
	s, _ := newStore(t)
	must(t, os.Chmod(put(t, s.SettingsPath(), ""), 0o400))
	if err := s.SaveSettings(everySetting()); err == nil || contents(t, s.SettingsPath()) != "" {
		t.Errorf("got %v", err)
	}
}

func TestProgressOnlyGrows(t *testing.T) {
	s, root := newStore(t)
	var mine, theirs store.Progress
	mine.MarkDone("basics", "tiles")
	mine.MarkOffered(rules.Draw)
	theirs.MarkDone("basics", "pips")
	theirs.MarkDone("five-up", "count")
	must(t, s.SaveProgress(mine))
	must(t, storeIn(root).SaveProgress(theirs))
	must(t, s.SaveProgress(mine))
	p, err := s.LoadProgress()
	must(t, err)
	got := fmt.Sprint(p.IsDone("basics", "tiles"), p.IsDone("basics", "pips"), p.IsDone("five-up", "count"), p.WasOffered(rules.Draw),
		p.IsDone("five-up", "pips"), p.WasOffered(rules.Block))
	if got != "true true true true false false" {
		t.Errorf("got %+v", p)
	}
}

func TestDamagedProgressIsReportedAndLeftAlone(t *testing.T) {
	s, root := newStore(t)
	path := put(t, filepath.Join(root, "data", "progress.toml"), "offered = []\n[done")
	_, err := s.LoadProgress()
	if err == nil || !strings.HasPrefix(err.Error(), path+":2: ") {
		t.Errorf("got %v", err)
	}
	if s.SaveProgress(store.Progress{Offered: []string{"draw"}}) == nil || contents(t, path) != "offered = []\n[done" {
		t.Error("the file was overwritten")
	}
}
