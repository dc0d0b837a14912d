package canvas

import "unicode/utf8"

// lookalikes holds the ASCII character that stands in for each sign.
var lookalikes = func() map[rune]rune {
	table := map[rune]rune{}
	for standIn, signs := range map[rune]string{
		'-':  "─–—−‐‑",
		'=':  "━═",
		'|':  "│▏▕↕╥╨",
		'#':  "┃║█▉▊▋▌▍▎▐▀▄▓▇▆▮■┏┓┗┛┳┻┣┫╔╗╚╝╦╩╠╣",
		'+':  "╭╮╰╯┌┐└┘├┤┬┴┼±◆✓✔",
		':':  "╎┊┆░",
		'%':  "≡",
		'&':  "▒",
		'.':  "╌┄·…▁",
		'_':  "▂▃▅",
		'/':  "╱÷",
		'\\': "╲",
		'x':  "×△╳✕✗✘",
		'<':  "←‹«◀◂◄≤",
		'>':  "→›»▶▸►≥",
		'^':  "↑▲▴",
		'v':  "↓▼▾",
		'u':  "ú", // of capicúa
		'o':  "●○◦◉",
		'*':  "★☆•",
		'!':  "⚑",
		'~':  "≈",
		'\'': "‘’",
		'"':  "“”",
		' ':  "\u00a0",
	} {
		for _, sign := range signs {
			table[sign] = standIn
		}
	}
	return table
}()

// toASCII returns the stand-in for a sign, and any other rune as it is.
func toASCII(r rune) rune {
	if r < utf8.RuneSelf {
		return r
	}
	if standIn, ok := lookalikes[r]; ok {
		return standIn
	}
	return r
}
