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
)

func main() {
	all := jobs()
	var names []string
	for _, j := range all {
		names = append(names, j.name())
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
		path := filepath.Join("internal", "bot", "habit", "weights", name+".txt")
		if err := os.WriteFile(path, train(all[i]).Bytes(), 0o644); err != nil {
			log.Fatal(err)
		}
		fmt.Println(path)
	}
}
