// Strength plays the contests behind the manual's figures for the bots, and prints
// each result as it comes. With names, it plays only those tables and contests:
//
//	go run ./internal/tools/strength -share 0.1 draw-2 expert/sampler
//
// With -keep FOLDER it writes each deal's result there, and plays only the deals that the
// folder lacks. So a contest can be stopped and taken up again, or made longer. Empty the
// folder after any change to the bots.
package main

import (
	"flag"
	"fmt"
	"log"
	"slices"
	"strings"
)

// manualSeed is kept for the manual's figures. The bots are tuned on seeds below 100.
const manualSeed = 1000

// chosen returns those of all that are named, or with none named, all of them.
func chosen[T fmt.Stringer](all []T, names []string) []T {
	named := slices.DeleteFunc(slices.Clone(all), func(t T) bool { return !slices.Contains(names, t.String()) })
	if len(named) == 0 {
		return all
	}
	return named
}

func namesOf[T fmt.Stringer](all []T) (names []string) {
	for _, t := range all {
		names = append(names, t.String())
	}
	return names
}

func main() {
	log.SetFlags(0)
	share := flag.Float64("share", 1, "play this share of the usual deals")
	seed := flag.Uint64("seed", manualSeed, "take the deals from this seed")
	keep := flag.String("keep", "", "keep each deal's result in this `folder`, and go on from those there")
	flag.Parse()
	known := slices.Concat(namesOf(tables), namesOf(contests[:]))
	for _, name := range flag.Args() {
		if !slices.Contains(known, name) {
			log.Fatalf("there is no table or contest %q: choose from %s", name, strings.Join(known, " "))
		}
	}
	for _, c := range chosen(contests[:], flag.Args()) {
		for _, t := range chosen(tables, flag.Args()) {
			usual := t.deals[slices.Index(contests[:], c)]
			if usual == 0 {
				continue
			}
			deals := max(int(*share*float64(usual)), 2)
			s, err := series{t, deals, *seed, *keep}.standing(c)
			if err != nil {
				log.Fatal(err)
			}
			fmt.Printf("%-21s %-16s %5d deals  margin %7.3f ± %.3f  first %4.1f%% ± %.1f\n",
				c, t, deals, s.Margin.Value(), s.Margin.CI95(), 100*s.First.Value(), 100*s.First.CI95())
		}
	}
}
