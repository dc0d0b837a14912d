package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"dominoes/internal/cli/report"
	"dominoes/internal/record"
	"dominoes/internal/testkit/recordtest"
)

// An outcome is all that a script sees of a command.
type outcome struct {
	status    int
	out, errs string
}

func outcomeOf(t *testing.T, input string, args ...string) outcome {
	t.Helper()
	var out, errs strings.Builder
	status := Run(t.Context(), args, strings.NewReader(input), &out, &errs)
	return outcome{status, out.String(), errs.String()}
}

func textOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func writeFile(t *testing.T, path, text string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

// positionsIn reads lines of JSON, in which the order of moves and tiles is free.
func positionsIn(t *testing.T, lines string) (positions []report.Position) {
	t.Helper()
	for line := range strings.Lines(lines) {
		var p report.Position
		if err := json.Unmarshal([]byte(line), &p); err != nil {
			t.Fatal(err)
		}
		for _, list := range append(p.Hands, p.Legal) {
			slices.Sort(list)
		}
		positions = append(positions, p)
	}
	return positions
}

const fiveUpRecord = "testdata/check/five-up.dom"

// The positions in testdata/check were not made by this program.
func TestCheckAgreesWithTheReferencePositions(t *testing.T) {
	paths, _ := filepath.Glob("testdata/check/*.dom")
	if len(paths) == 0 {
		t.Fatal("the test data is missing")
	}
	for _, path := range paths {
		want := positionsIn(t, textOf(t, strings.TrimSuffix(path, "dom")+"jsonl"))
		if got := outcomeOf(t, "", "check", "--json", "--trace", path); !reflect.DeepEqual(positionsIn(t, got.out), want) {
			t.Errorf("%s: the trace is %+v", path, got)
		}
		if got := outcomeOf(t, "", "check", "--json", path); !reflect.DeepEqual(positionsIn(t, got.out), want[len(want)-1:]) {
			t.Errorf("%s: the last position is %+v", path, got)
		}
		if got := outcomeOf(t, "", "check", "--trace", path); strings.Count(got.out, "\n  ") != len(want) {
			t.Errorf("%s: the story lacks a line for each of %d positions: %+v", path, len(want), got)
		}
	}
}

func TestCheckGoesOnAfterABadFile(t *testing.T) {
	good := outcomeOf(t, "", "check", "--json", fiveUpRecord).out
	got := outcomeOf(t, textOf(t, fiveUpRecord)+"moves 0-0\n", "check", "--json", fiveUpRecord, "-", "no\x1b[2Jfile", fiveUpRecord)
	const complaints = "-:14: Noor cannot play 0-0: 0-0 has no 5 or 6: touching halves must match\n" + `no\x1b[2Jfile: `
	if got.status != exitFailed || got.out != good+good || !strings.HasPrefix(got.errs, complaints) || strings.Count(got.errs, "\n") != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestCheckNamesTheFilesWhenThereAreSeveral(t *testing.T) {
	one := outcomeOf(t, "", "check", fiveUpRecord).out
	got := outcomeOf(t, textOf(t, fiveUpRecord), "check", fiveUpRecord, "-")
	if want := (outcome{out: fiveUpRecord + ": " + one + "-: " + one}); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestCheckWithNoFileIsBadUsage(t *testing.T) {
	if got := outcomeOf(t, "", "check"); got.status != exitUsage || !strings.Contains(got.errs, "check needs a record") {
		t.Errorf("got %+v", got)
	}
}

// A fullDisk refuses every write, and counts what it was offered.
type fullDisk struct{ offered int }

func (d *fullDisk) Write(p []byte) (int, error) {
	d.offered += len(p)
	return 0, errors.New("no space left")
}

func TestAFailedWriteIsAFailureAndEndsATraceEarly(t *testing.T) {
	savesFolder(t, map[string]string{"a.dom": textOf(t, fiveUpRecord)})
	for _, line := range []string{
		"check -", "check --json -", "check --trace -", "check --json --trace - -", "saves", "saves --json", "stats", "stats --json",
	} {
		var out fullDisk
		var errs strings.Builder
		status := Run(t.Context(), strings.Fields(line), strings.NewReader(recordtest.LongRound(30_000)), &out, &errs)
		if status != exitFailed || errs.String() != "no space left\n" || out.offered > 10_000 {
			t.Errorf("%s: status %d and %q, after %d bytes", line, status, &errs, out.offered)
		}
	}
}

// A heapWatcher takes output, and now and then notes how much memory is in use.
type heapWatcher struct {
	writes int
	most   uint64
}

func liveHeap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

func (w *heapWatcher) Write(p []byte) (int, error) {
	if w.writes++; w.writes&(w.writes-1) == 0 {
		w.most = max(w.most, liveHeap())
	}
	return len(p), nil
}

// BenchmarkCheck shows that time and memory grow in line with a record: the figures
// per byte stay level as the size grows eightfold.
func BenchmarkCheck(b *testing.B) {
	for _, shape := range []struct {
		name string
		text func(size int) string
	}{{"many-rounds", recordtest.ManyRounds}, {"long-round", recordtest.LongRound}} {
		for _, size := range []int{record.MaxSize / 8, record.MaxSize} {
			b.Run(fmt.Sprintf("%s/%dKiB", shape.name, size>>10), func(b *testing.B) {
				benchmarkCheck(b, shape.text(size), "check", "--json", "-")
			})
		}
		for _, size := range []int{record.MaxSize / 64, record.MaxSize / 8} {
			b.Run(fmt.Sprintf("%s-trace/%dKiB", shape.name, size>>10), func(b *testing.B) {
				benchmarkCheck(b, shape.text(size), "check", "--json", "--trace", "-")
			})
		}
	}
}

func benchmarkCheck(b *testing.B, text string, args ...string) {
	b.Helper()
	check := func(out io.Writer) {
		if Run(b.Context(), args, strings.NewReader(text), out, b.Output()) != exitOK {
			b.FailNow()
		}
	}
	var heap heapWatcher
	before := liveHeap()
	if slices.Contains(args, "--trace") { // Only a trace writes while it works.
		check(&heap)
		defer b.ReportMetric(float64(heap.most-before)/float64(len(text)), "held/byte")
	}
	var start, end runtime.MemStats
	runtime.ReadMemStats(&start)
	for b.Loop() {
		check(io.Discard)
	}
	runtime.ReadMemStats(&end)
	bytes := float64(b.N * len(text))
	b.ReportMetric(float64(b.Elapsed())/bytes, "ns/byte")
	b.ReportMetric(float64(end.TotalAlloc-start.TotalAlloc)/bytes, "allocated/byte")
}
