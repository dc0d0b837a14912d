package styled

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestShortenNames(t *testing.T) {
	for names, want := range map[string]string{
		"Ada,Christopher":                          "Ada,Christoph…",
		"Christopher,Christophine":                 "Christo…er,Christ…ine",
		"Christopher,Christopher B":                "Christoph…,Christop…B",
		"Christopher Adams,Christopher Brown,Noor": "Chris…Adam,Chris…Brow,Noor",
	} {
		if got := strings.Join(ShortenNames(strings.Split(names, ","), 10), ","); got != want {
			t.Errorf("%s become %s, want %s", names, got, want)
		}
	}
}

func TestShortenedNamesFitAndDiffer(t *testing.T) {
	random, parts := rand.New(rand.NewPCG(1, 2)), []string{"Chris", "t", "李", "रा", " A"}
	for range 2000 {
		names := make([]string, 12)
		for i := range names {
			for range 1 + random.IntN(6) {
				names[i] += parts[random.IntN(len(parts))]
			}
		}
		names = slices.Compact(slices.Sorted(slices.Values(names)))
		width := 2 + random.IntN(14)
		short := ShortenNames(names, width)
		for i, name := range short {
			if Width(name) > width || slices.Contains(short[:i], name) || Width(names[i]) <= width && name != names[i] {
				t.Fatalf("in %d columns, %q become %q", width, names, short)
			}
		}
	}
}
