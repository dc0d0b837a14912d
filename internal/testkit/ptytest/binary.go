package ptytest

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// binaryVariable names a program to test instead of one built from the checkout.
const binaryVariable = "DOMINOES_BINARY"

var buildDir string

// Main runs a package's tests, and then removes the program built for them.
func Main(m *testing.M) {
	var err error
	if buildDir, err = os.MkdirTemp("", "ptytest"); err != nil {
		panic(err)
	}
	m.Run()
	_ = os.RemoveAll(buildDir)
}

// Binary returns the path of the program, which it builds on the first call.
func Binary(tb testing.TB) string {
	tb.Helper()
	if buildDir == "" {
		tb.Fatal("ptytest: TestMain must call ptytest.Main")
	}
	path, err := build()
	if err != nil {
		tb.Fatal(err)
	}
	return path
}

var build = sync.OnceValues(func() (string, error) {
	if path := os.Getenv(binaryVariable); path != "" {
		return exec.LookPath(path)
	}
	module, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return "", fmt.Errorf("finding the module: %w", err)
	}
	root, path := filepath.Dir(strings.TrimSpace(string(module))), filepath.Join(buildDir, "dominoes")
	cmd := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", path, "./cmd/dominoes")
	cmd.Dir = root
	if output, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the program: %w\n%s", err, output)
	}
	return path, visitSources(root)
})

// visitSources lists every folder of the module. Go notes what a test opens, and
// without this would reuse a pass from before the program changed.
func visitSources(root string) error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && path != root && entry.IsDir() && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return err
	})
}
