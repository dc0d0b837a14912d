// Fit learns the bots' habits by self-play, and writes their weights:
//
//	go run ./internal/tools/fit [HABIT...]
//
// Run it from the top of the repository. With no names it fits every habit.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"dominoes/internal/bot/habit"
)

// A fitting writes one file of weights to a folder, and says what it did.
type fitting interface {
	name() string
	fit(folder string) (string, error)
}

func (j job) name() string { return habit.Name(j.tables[0]) }

func (j job) fit(folder string) (string, error) {
	path := filepath.Join(folder, j.name()+".txt")
	return path, os.WriteFile(path, train(j).Bytes(), 0o644)
}

func (j networkJob) name() string { return habit.RefinedName(j.tables[0]) }

func (j networkJob) fit(folder string) (string, error) {
	n := new(habit.Network)
	if j.from != "" {
		data, err := os.ReadFile(filepath.Join(folder, j.from+".bin"))
		if err == nil {
			err = n.UnmarshalBinary(data)
		}
		if err != nil {
			return "", err
		}
	}
	refine(j.job, n)
	data, err := n.MarshalBinary()
	if err != nil {
		return "", err
	}
	const deals = 20_000
	path, o := filepath.Join(folder, j.name()+".bin"), j.tables[0]
	lead := edge(o, n.Habit(), habit.For(o), deals)
	return fmt.Sprintf("%s: without search, %.3f ± %.3f a round over the expert's habit", path, lead.Value(), lead.CI95()), os.WriteFile(path, data, 0o644)
}

func main() {
	var all []fitting
	for _, j := range jobs() {
		all = append(all, j)
	}
	for _, j := range networkJobs() {
		all = append(all, j)
	}
	var names []string
	for _, f := range all {
		names = append(names, f.name())
	}
	wanted := os.Args[1:]
	if len(wanted) == 0 {
		wanted = names
	}
	for _, name := range wanted {
		i := slices.Index(names, name)
		if i < 0 {
			log.Fatalf("there is no habit %q: choose from %v", name, names)
		}
		done, err := all[i].fit(filepath.Join("internal", "bot", "habit", "weights"))
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(done)
	}
}
