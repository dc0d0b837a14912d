package styled

import (
	"slices"
	"strconv"
	"strings"
)

// ShortenNames makes each name at most width columns wide, and keeps them apart.
// Names that would look alike keep the part where they differ, like "Chris…Adam" and
// "Chris…Brow", or failing that end in their place in the list, from 1.
func ShortenNames(names []string, width int) []string {
	short := make([]string, len(names))
	for i, name := range names {
		short[i] = Shorten(name, width)
	}
	for _, mark := range []func(i int, alike []string) string{
		func(i int, alike []string) string { return prefix(difference(names[i], alike), (width-1)/2) },
		func(i int, _ []string) string { return strconv.Itoa(i + 1) },
	} {
		before := slices.Clone(short)
		for i, name := range names {
			var alike []string
			for j, other := range names {
				if before[j] == before[i] && other != name {
					alike = append(alike, other)
				}
			}
			if alike != nil && Width(name) > width {
				short[i] = endWith(name, mark(i, alike), width)
			}
		}
	}
	return short
}

// difference returns a name from where it has parted from all the others.
func difference(name string, others []string) string {
	end := 0
	for end < len(name) {
		char, _ := FirstChar(name[end:])
		if !slices.ContainsFunc(others, func(other string) bool { return strings.HasPrefix(other, name[:end+len(char)]) }) {
			break
		}
		end += len(char)
	}
	return strings.TrimLeft(name[end:], " ")
}

// endWith returns the start of a name, an ellipsis and a tail, in width columns.
func endWith(name, tail string, width int) string {
	if room := width - Width(tail) - 1; room > 0 {
		return prefix(name, room) + ellipsis + tail
	}
	return prefix(name, width-Width(tail)) + prefix(tail, width)
}
