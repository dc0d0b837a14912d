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
		t.Errorf("got %+v", got)
	}
}

// hasEverySettingWritten is for settings that come from the settings file.
func hasEverySettingWritten(t *testing.T, s *store.Store) {
	t.Helper()
	want := everySetting()
	seated := want.Setups["five-up"]
	seated.Written = true
	want.Setups["five-up"] = seated
	if got := load(t, s); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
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
	hasEverySettingWritten(t, s)
	want := store.Progress{Offered: []string{"draw"}, Done: map[string][]string{"basics": {"tiles", "pips"}, "five-up": {"count"}}}
	if got, err := store.ProgressOf(s, "").Load(); err != nil || !reflect.DeepEqual(got, want) {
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
		"tildes":            "~~~\n" + clean + "~~~\n",
		"two spellings":     replacing("pace =", "pace = 'slow'\nPace ="),
		"long comments":     strings.Repeat("# a = [1, 2.]\n", 50_000) + clean,
		"a later version's": replacing("pace =", "sound = 3\npace =") + "[setups.a-game-to-come]\nseats = 1\n[[keys]]\nup = 'w'\n",
	} {
		t.Run(name, func(t *testing.T) {
			s, _ := newStore(t)
			put(t, s.SettingsPath(), file)
			hasEverySettingWritten(t, s)
		})
	}
}

func TestADamagedSettingsFileIsReportedWithItsLineAndLeftAlone(t *testing.T) {
	for damage, want := range map[string]string{
		"pace = fast":                                   ":3: ",
		"names = [\"Ada\"\npace = 'fast'":               ":4: ",
		"pace = 'slow'\npace = 'fast'":                  ":4: ",
		"pace = 'warp'":                                 `:3: pace must be one of slow, normal, fast, instant, not "warp"`,
		"motion = 'wild'":                               `:3: motion must be one of on, off, not "wild"`,
		"tiles = 'dots'":                                `:3: tiles must be one of pips, numbers, not "dots"`,
		"pace = [[1]]":                                  ":3: pace ",
		"Theme = \"\\u001b[2J\"":                        `:3: theme must be one of felt, light, high-contrast, not "\x1b[2J"`,
		"names = ['']":                                  ":3: a name needs",
		"[setups.draw]\nseats = ['Ada']":                `:4: "ada" is no kind of player`,
		"[setups.draw]\nseats = ['human Ada']":          ":4: Draw is for 2 to 4 players, not 1",
		"[setups.draw]\ncommon = true\nrules = ['x=1']": `:5: Draw has no option "x"`,
		"[setups.draw]\nopen = ['Ada']":                 ":4: open lists seats by number",
		"setups.draw.length = 'long'":                   ":3: length must be",
		"[SETUPS.'Five Up']\n\nHelp = 3":                ":5: help must be",
		"setups = { draw = { help = 3 } }":              ":3: help must be",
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

func rememberedIn(root string) string { return filepath.Join(root, "config", "remembered.json") }

func TestTheSettingsFileIsNeverWritten(t *testing.T) {
	const file = "# “mine”\r\npace\u00a0= 'slow'\r\nsetups = { draw = { help = 'on' } }"
	s, root := newStore(t)
	must(t, os.Chmod(put(t, s.SettingsPath(), file), 0o444))
	load(t, s)
	must(t, s.SaveSettings(everySetting()))
	hasEverySetting(t, storeIn(root))
	if got := contents(t, s.SettingsPath()); got != file {
		t.Errorf("got %q", got)
	}
}

func TestTheLaterChangeToEachSettingWins(t *testing.T) {
	s, root := newStore(t)
	edit := func(file string) func() { return func() { put(t, s.SettingsPath(), file) } }
	choose := func(change func(*store.Settings)) func() {
		return func() {
			settings := load(t, s)
			change(&settings)
			must(t, s.SaveSettings(settings))
		}
	}
	theme := func(name string) func() { return choose(func(s *store.Settings) { s.Theme = name }) }
	for i, step := range []struct {
		do   func()
		want string
	}{
		{theme("light"), "light normal full"},
		{edit("pace = 'slow'"), "light slow full"},
		{edit("pace = 'slow'\ntheme = 'felt'"), "felt slow full"},
		{edit("pace = 'slow'"), "felt slow full"},
		{edit("theme = 'light'\n[setups.'Five Up']\nlength = 'short'"), "light normal short"},
		{theme("felt"), "felt normal short"},
		{choose(func(s *store.Settings) { s.Setups["five-up"] = store.Setup{Length: store.LengthRound} }), "felt normal round"},
		{edit("# tidied\nsetups.fiveup.length = \"short\"\nTheme = \"light\"\nsetups.draw.common = true"), "felt normal round"},
		{edit("theme = 'light'\n[oops"), "felt normal round"},
		{edit("theme = 'light'\nsetups.five-up.length = 'full'"), "felt normal full"},
		{edit("theme = 'high-contrast'"), "high-contrast normal full"},
		{edit("theme = 'light'"), "light normal full"},
	} {
		step.do()
		got, _ := storeIn(root).LoadSettings(themes)
		if got := fmt.Sprint(got.Theme, " ", got.Pace, " ", got.Setups["five-up"].Length); got != step.want {
			t.Fatalf("step %d: got %s, want %s", i, got, step.want)
		}
	}
}

func TestAnEditWhileTheProgramRunsIsKept(t *testing.T) {
	s, _ := newStore(t)
	settings := load(t, s)
	settings.Theme = "light"
	must(t, s.SaveSettings(settings))
	put(t, s.SettingsPath(), "theme = 'high-contrast'\npace = 'slow'")
	settings.Pace = store.PaceFast
	must(t, s.SaveSettings(settings))
	if got := load(t, s); got.Theme != "high-contrast" || got.Pace != store.PaceFast {
		t.Errorf("got %+v", got)
	}
}

func TestTwoProgramsKeepEachOthersNames(t *testing.T) {
	s, root := newStore(t)
	put(t, s.SettingsPath(), "names = ['Ada', 'Bo']")
	other := storeIn(root)
	mine, theirs := load(t, s), load(t, other)
	theirs.Names, mine.Names = []string{"Ada", "Cy"}, []string{"Ada", "Bo", "Di"}
	must(t, other.SaveSettings(theirs))
	must(t, s.SaveSettings(mine))
	mine.Names = append(mine.Names, "Ed")
	must(t, s.SaveSettings(mine))
	if got := fmt.Sprint(load(t, other).Names); got != "[Ada Di Ed Cy]" {
		t.Errorf("got %s", got)
	}
}

func TestWhatWasFirstRememberedOpensWhole(t *testing.T) {
	hasEverySetting(t, store.At("", "testdata/remembered1"))
}

func TestALaterVersionsChoicesAreCarriedAlong(t *testing.T) {
	s, root := newStore(t)
	put(t, rememberedIn(root), `{"sound": {"value": 3}, "theme": {"value": "neon"}}`)
	settings := load(t, s)
	settings.Pace = store.PaceFast
	must(t, s.SaveSettings(settings))
	if got := contents(t, rememberedIn(root)); settings.Theme != "felt" || !strings.Contains(got, "sound") || !strings.Contains(got, "neon") {
		t.Errorf("the theme is %s, and the file %s", settings.Theme, got)
	}
}

func TestDamagedChoicesAreReportedAndLeftAlone(t *testing.T) {
	for _, file := range []string{
		`{"pace": {"val`, `[]`, `{"pace": {"value": "warp"}}`, `{"pace": {"value": 9}}`, `{"names": {"value": ["\u001b[2J"]}}`,
		`{"setups.draw": {"value": {"seats": ["human Ada"]}}}`, `{"setups.draw": {"value": {"help": 7}}}`,
	} {
		s, root := newStore(t)
		put(t, s.SettingsPath(), "theme = 'light'")
		path := put(t, rememberedIn(root), file)
		settings, err := s.LoadSettings(themes)
		if err == nil || !strings.Contains(err.Error(), path) || settings.Theme != "light" || settings.Names != nil {
			t.Errorf("%s: got %+v, %v", file, settings, err)
		}
		if s.SaveSettings(everySetting()) == nil || contents(t, path) != file {
			t.Errorf("%s was overwritten", file)
		}
	}
}

func TestAFileOverALimitIsRefusedByName(t *testing.T) {
	var keys strings.Builder
	for i := range 100_000 {
		fmt.Fprintf(&keys, "k%x=1\n", i)
	}
	for file, want := range map[string]string{
		keys.String():                              "limit of 2000 keys",
		strings.Repeat("a.", 5000) + "a = 1":       "limit of 2000 keys",
		"a = " + strings.Repeat("[", 5000):         "limit of 2000 keys",
		"a = [" + strings.Repeat("1,", 5000) + "]": "limit of 2000 keys",
		strings.Repeat("#", 1<<20+1):               "limit of 1 MiB",
		"p\x00a\x00c\x00e\x00":                     "save it as UTF-8",
	} {
		s, root := newStore(t)
		put(t, s.SettingsPath(), file)
		put(t, filepath.Join(root, "data", "progress.toml"), file)
		_, ofSettings := s.LoadSettings(themes)
		_, ofProgress := store.ProgressOf(s, "").Load()
		if got := fmt.Sprint(ofSettings, ofProgress); strings.Count(got, want) != 2 {
			t.Errorf("%.20q: got %.300s", file, got)
		}
	}
}

// BenchmarkLoadSettings reads files with a fault in them, whose line has to be
// found, up to both limits.
func BenchmarkLoadSettings(b *testing.B) {
	for _, size := range []struct{ keys, comments int }{{20, 0}, {200, 0}, {1990, 0}, {20, 500_000}, {1990, 500_000}} {
		s, _ := newStore(b)
		file := strings.Repeat("#\n", size.comments) + "pace = 'warp'\n"
		for i := range size.keys {
			file += fmt.Sprintf("k%x=1\n", i)
		}
		put(b, s.SettingsPath(), file)
		b.Run(fmt.Sprintf("%d-keys-%d-comments", size.keys, size.comments), func(b *testing.B) {
			b.SetBytes(int64(len(file)))
			for b.Loop() {
				if _, err := s.LoadSettings(themes); err == nil || !strings.Contains(err.Error(), "warp") {
					b.Fatal(err)
				}
			}
		})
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

func TestALinkStaysALinkEvenIfItDangles(t *testing.T) {
	s, root := newStore(t)
	progress := filepath.Join(root, "data", "progress.toml")
	links := []string{s.SettingsPath(), rememberedIn(root), progress}
	for _, link := range links {
		must(t, os.MkdirAll(filepath.Dir(link), 0o700))
		if os.Symlink(filepath.Join("..", "dotfiles", filepath.Base(link)), link) != nil {
			t.Skip("this system has no links")
		}
	}
	must(t, s.SaveSettings(everySetting()))
	must(t, store.ProgressOf(s, "").Save(store.Progress{Offered: []string{"draw"}}))
	hasEverySetting(t, storeIn(root))
	for _, link := range links {
		if _, err := os.Readlink(link); err != nil {
			t.Error(err)
		}
	}
}

func TestAReplacedFileKeepsItsMode(t *testing.T) {
	s, root := newStore(t)
	path := put(t, filepath.Join(root, "data", "progress.toml"), "")
	must(t, os.Chmod(path, 0o666))
	must(t, store.ProgressOf(s, "").Save(store.Progress{Offered: []string{"draw"}}))
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o666 || info.Size() == 0 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestAReadOnlyFileIsNotReplaced(t *testing.T) {
	s, root := newStore(t)
	must(t, os.Chmod(put(t, rememberedIn(root), ""), 0o400))
	if err := s.SaveSettings(everySetting()); err == nil || contents(t, rememberedIn(root)) != "" {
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
	must(t, store.ProgressOf(s, "").Save(mine))
	must(t, store.ProgressOf(storeIn(root), "").Save(theirs))
	must(t, store.ProgressOf(s, "").Save(mine))
	p, err := store.ProgressOf(s, "").Load()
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
	_, err := store.ProgressOf(s, "").Load()
	if err == nil || !strings.HasPrefix(err.Error(), path+":2: ") {
		t.Errorf("got %v", err)
	}
	if store.ProgressOf(s, "").Save(store.Progress{Offered: []string{"draw"}}) == nil || contents(t, path) != "offered = []\n[done" {
		t.Error("the file was overwritten")
	}
}
