package contract_test

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var receiver = regexp.MustCompile(`(?m)^func \((?:\w+ )?\*?(\w+)`)

func TestPackagesAndTypesStaySmall(t *testing.T) {
	lines, files, methods := map[string]int{}, map[string]int{}, map[string]int{}
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		pkg := filepath.Dir(path)
		lines[pkg] += bytes.Count(source, []byte("\n"))
		files[pkg]++
		for _, match := range receiver.FindAllSubmatch(source, -1) {
			methods[pkg+"."+string(match[1])]++
		}
		return err
	})
	if err != nil || len(methods) == 0 {
		t.Fatalf("found no methods (%v)", err)
	}
	within := func(counts map[string]int, most int, unit string) {
		for name, count := range counts {
			if count > most {
				t.Errorf("%s has %d %s, and the limit is %d: split it", name, count, unit, most)
			}
		}
	}
	within(lines, 2000, "lines")
	within(files, 20, "files")
	within(methods, 25, "methods")
}
