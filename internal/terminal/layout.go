package terminal

import (
	"slices"
	"unicode"
)

// layouts give the letters of other keyboards over the Latin ones on the same keys.
var layouts = []struct{ letters, latin string }{
	{"йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm"}, // Russian
	{"іў", "so"}, // where Ukrainian and Belarusian differ
	{"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"}, // Greek, whose Q key is a semicolon
}

// Latin returns the Latin letter, in the same case, that shares a key with a
// Cyrillic or Greek one. It returns any other character as it is.
func Latin(r rune) rune {
	for _, layout := range layouts {
		if i := slices.Index([]rune(layout.letters), unicode.ToLower(r)); i >= 0 {
			if unicode.IsUpper(r) {
				return unicode.ToUpper(rune(layout.latin[i]))
			}
			return rune(layout.latin[i])
		}
	}
	return r
}
