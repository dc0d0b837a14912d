package canvas

// A Hue is a colour that a player is known by. Each theme has its own shade of it,
// which can be read on the felt, the tray and the rail, and under [OnGold]. The zero
// value is no choice.
type Hue uint8

var hueNames = [...]string{"sky", "coral", "lime", "violet", "orange", "aqua", "pink", "lemon", "iris", "mint", "sand", "silver"}

// Hues returns every hue, in the order that seats take them by default.
func Hues() []Hue {
	hues := make([]Hue, len(hueNames))
	for i := range hues {
		hues[i] = Hue(i + 1)
	}
	return hues
}

// HueOf returns the default hue of a seat, counted from 0.
func HueOf(seat int) Hue { return Hue(seat%len(hueNames) + 1) }

// String returns the hue's name, or "" for no choice.
func (h Hue) String() string {
	if h == 0 || int(h) > len(hueNames) {
		return ""
	}
	return hueNames[h-1]
}

// Colour returns the hue's place in a palette.
func (h Hue) Colour() Colour {
	if h.String() == "" {
		return Bright
	}
	return Player + Colour(h-1)
}

// players gives the hues colours, in rotation.
func (p palette) players(codes ...string) palette {
	for i := range hueNames {
		p[int(Player)+i] = codes[i%len(codes)]
	}
	return p
}

// The hues for dark tables and for light ones, in true colour and among 256.
var (
	paleHues    = []string{"#8fd3ff", "#ffb0a2", "#c5f06a", "#dcb8ff", "#ffb866", "#6ff0dc", "#ffb0dc", "#fff59a", "#b9c6ff", "#a8f5b8", "#e6c9a0", "#d5dbe3"}
	paleHues256 = []string{"117", "217", "191", "189", "222", "86", "218", "229", "153", "157", "223", "253"}
	deepHues    = []string{"#08478a", "#8f1616", "#3a5000", "#5c2496", "#7a3400", "#004f52", "#8a1254", "#544a00", "#2f35a0", "#08522a", "#5e4020", "#3c444e"}
	deepHues256 = []string{"19", "88", "22", "54", "52", "17", "53", "236", "18", "22", "52", "238"}
)
