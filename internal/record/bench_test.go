package record_test

import (
	"fmt"
	"strings"
	"testing"

	"dominoes/internal/record"
	"dominoes/internal/testkit/recordtest"
	"dominoes/rules"
)

// BenchmarkMatch writes and reads a whole match, as every save and resume does.
func BenchmarkMatch(b *testing.B) {
	r := recordtest.Deal(b, rules.MexicanTrain, 4, 1)
	recordtest.Play(b, r, -1)
	file := string(r.Bytes())
	b.Run(fmt.Sprintf("write-%dkB", len(file)/1000), func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			r.Bytes()
		}
	})
	b.Run(fmt.Sprintf("read-%dkB", len(file)/1000), func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			if _, err := record.Read(strings.NewReader(file)); err != nil {
				b.Fatal(err)
			}
		}
	})
}
