package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// notices returns the licence notices of Go and of every library that is linked into
// the program for a platform.
func (p platform) notices() ([]byte, error) {
	root, err := output(exec.Command("go", "env", "GOROOT"))
	if err != nil {
		return nil, err
	}
	listed, err := output(p.goCommand("list", "-deps", "-f",
		"{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", "dominoes/cmd/dominoes"))
	if err != nil {
		return nil, err
	}
	lines := strings.FieldsFunc("Go\t"+string(root)+string(listed), func(r rune) bool { return r == '\n' })
	libraries := slices.Compact(slices.Sorted(slices.Values(lines)))
	all := bytes.NewBufferString("dominoes is built with these libraries, whose notices follow.\n")
	for _, line := range libraries {
		name, dir, _ := strings.Cut(line, "\t")
		notice, err := noticeIn(dir)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		fmt.Fprintf(all, "\n==== %s ====\n\n%s", name, notice)
	}
	return all.Bytes(), nil
}

var (
	noticeName     = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([.-](txt|md|[a-z0-9]{3,}))?$`)
	licenceSection = regexp.MustCompile(`(?ims)^#+ licen[cs]e.*`)
)

// noticeIn returns the text of a library's licence files, or for one that has none
// the end of its README, from where that names its licence.
func noticeIn(dir string) (notice []byte, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if noticeName.MatchString(entry.Name()) && !entry.IsDir() {
			text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			notice = append(append(notice, text...), '\n')
		}
	}
	if notice == nil {
		readme, _ := os.ReadFile(filepath.Join(dir, "README.md")) // Without one, there is no notice.
		notice = licenceSection.Find(readme)
	}
	if notice == nil {
		return nil, fmt.Errorf("there is no licence in %s", dir)
	}
	return notice, nil
}
