// Package idea names the ideas that coaches teach. Tips and reviews give them as
// reasons, progress counts those that were missed, and lessons teach them.
package idea

import (
	"slices"

	"dominoes/rules"
)

// An Idea is a way of playing well that has a name. Its value is its name in JSON, in
// lessons and in stored progress, and so never changes.
type Idea string

// All returns every idea, in the order of the glossary.
func All() []Idea {
	var ideas []Idea
	for _, e := range glossary {
		ideas = append(ideas, e.idea)
	}
	return ideas
}

// Named returns the idea that has a name, like "dead-double".
func Named(name string) (Idea, bool) { return Idea(name), slices.Contains(All(), Idea(name)) }

// Title returns what players call the idea, to stand within a sentence, like "squaring
// the ends". For one from a later release, it is the name.
func (i Idea) Title() string { return i.entry().title }

// Definition says in a sentence what a move must do to show the idea.
func (i Idea) Definition() string { return i.entry().definition }

// AppliesTo reports whether the idea can come up at a table.
func (i Idea) AppliesTo(o *rules.Options) bool { return i.entry().applies(o) }

func (i Idea) entry() entry {
	for _, e := range glossary {
		if e.idea == i {
			return e
		}
	}
	return entry{idea: i, title: string(i), applies: func(*rules.Options) bool { return false }}
}
