// Package words turns the engine's events, refusals, results and options into
// sentences, once, for the table, the lessons, plain mode and the commands.
package words

import (
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// List joins items as a sentence would, like "Ada, Grace and Noor".
func List(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

// Count puts a number before a regular noun, like "1 tile" or "3 tiles".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Sum writes out an addition, like "6 + 4 = 10". One term stands alone.
func Sum(terms []int) string {
	parts := make([]string, len(terms))
	for i, term := range terms {
		parts[i] = strconv.Itoa(term)
	}
	if len(terms) < 2 {
		return strconv.Itoa(total(terms))
	}
	return strings.Join(parts, " + ") + " = " + strconv.Itoa(total(terms))
}

// Capital gives a clause a capital. One that starts with a cell's name, like "c4
// is 1 high", keeps its small letter.
func Capital(clause string) string {
	first, size := utf8.DecodeRuneInString(clause)
	if second, _ := utf8.DecodeRuneInString(clause[size:]); size == 0 || unicode.IsDigit(second) {
		return clause
	}
	return string(unicode.ToUpper(first)) + clause[size:]
}

// Sentence gives a clause a [Capital] and a full stop, unless it has an end of its own.
func Sentence(clause string) string {
	if clause == "" || strings.HasSuffix(clause, "?") {
		return Capital(clause)
	}
	return Capital(clause) + "."
}

// Number names the number on half a tile with its article: "a 6", "an 8".
func Number(n int) string {
	if n == 8 || n == 11 {
		return "an " + strconv.Itoa(n)
	}
	return "a " + strconv.Itoa(n)
}

// Suit names the tiles that show a number, like "4s".
func Suit(number int) string {
	if number == 0 {
		return "blanks"
	}
	return strconv.Itoa(number) + "s"
}

// Duration words a wait, like "30 seconds" or "2 minutes".
func Duration(d time.Duration) string {
	if d%time.Minute == 0 {
		return Count(int(d.Minutes()), "minute")
	}
	return Count(int(d.Round(time.Second).Seconds()), "second")
}
