// Dist builds the archives of a release, and their checksums. It is run by
// make dist, from the top of the checkout.
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

// A platform is a system and a processor, as Go names them.
type platform struct{ os, arch string }

var platforms = []platform{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

// completions has the name under which each shell looks for its script.
var completions = []struct{ shell, name string }{
	{"bash", "dominoes.bash"}, {"zsh", "_dominoes"}, {"fish", "dominoes.fish"}, {"powershell", "dominoes.ps1"},
}

var ldflags = flag.String("ldflags", "", "`flags` for the linker")

func main() {
	log.SetFlags(0)
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: dist [-ldflags FLAGS] FOLDER")
	}
	if err := release(flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
}

func release(folder string) error {
	work, err := os.MkdirTemp("", "dist")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(work) }()

	native, err := platform{runtime.GOOS, runtime.GOARCH}.build(work)
	if err != nil {
		return err
	}
	version, shared, err := describe(native)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var checksums bytes.Buffer
	for _, p := range platforms {
		name, archive, err := p.pack(work, version, shared)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, name), archive, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(folder, name))
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), checksums.Bytes(), 0o644)
}

// describe asks a program for its version, and for the files that go with it on
// every platform.
func describe(program string) (version string, files []file, err error) {
	banner, err := output(exec.Command(program, "--version"))
	if err != nil {
		return "", nil, err
	}
	if _, err := fmt.Sscanf(string(banner), "dominoes %s", &version); err != nil {
		return "", nil, fmt.Errorf("no version in %q: %w", banner, err)
	}
	for _, c := range completions {
		script, err := output(exec.Command(program, "completion", c.shell))
		if err != nil {
			return "", nil, err
		}
		files = append(files, file{"completions/" + c.name, 0o644, script})
	}
	pages, _ := filepath.Glob("internal/manual/*.md") // The pattern is sound.
	for _, page := range pages {
		text, err := os.ReadFile(page)
		if err != nil {
			return "", nil, err
		}
		files = append(files, file{"manual/" + filepath.Base(page), 0o644, text})
	}
	return version, files, nil
}

// build makes a static program in a folder, and returns its path.
func (p platform) build(folder string) (string, error) {
	path := filepath.Join(folder, "dominoes")
	if p.os == "windows" {
		path += ".exe"
	}
	_, err := output(p.goCommand("build", "-trimpath", "-ldflags", *ldflags, "-o", path, "./cmd/dominoes"))
	return path, err
}

func (p platform) goCommand(args ...string) *exec.Cmd {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.os, "GOARCH="+p.arch)
	return cmd
}

// pack builds the program, and returns the name and the content of its archive.
func (p platform) pack(work, version string, shared []file) (name string, archive []byte, err error) {
	path, err := p.build(work)
	if err != nil {
		return "", nil, err
	}
	program, err := os.ReadFile(path)
	if err != nil {
		return "", nil, err
	}
	notices, err := p.notices()
	if err != nil {
		return "", nil, err
	}
	top := fmt.Sprintf("dominoes-%s-%s-%s", version, p.os, p.arch)
	files := append([]file{{filepath.Base(path), 0o755, program}, {"NOTICES.txt", 0o644, notices}}, shared...)
	write, extension := tarball, ".tar.gz"
	if p.os == "windows" {
		write, extension = zipped, ".zip"
	}
	archive, err = write(top, files)
	return top + extension, archive, err
}

func output(cmd *exec.Cmd) ([]byte, error) {
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", cmd, err)
	}
	return out, nil
}
