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

	"dominoes/internal/bot"
	"dominoes/internal/bot/habit"
)

func main() {
	courses := map[string]habit.Course{}
	var names []string
	for _, course := range bot.Courses() {
		name := habit.Name(course.Tables[0])
		courses[name], names = course, append(names, name)
	}
	wanted := os.Args[1:]
	if len(wanted) == 0 {
		wanted = names
	}
	for _, name := range wanted {
		if !slices.Contains(names, name) {
			log.Fatalf("there is no habit %q: choose from %v", name, names)
		}
		path := filepath.Join("internal", "bot", "habit", "weights", name+".txt")
		if err := os.WriteFile(path, habit.Fit(courses[name]).Bytes(), 0o644); err != nil {
			log.Fatal(err)
		}
		fmt.Println(path)
	}
}
