// Package document reads a TOML file as people write one, and puts errors on its lines.
package document

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"dominoes/internal/store/disk"
	"dominoes/internal/text"
)

// A Document is a TOML file that a person may have written, as a list of values.
type Document struct {
	path   string
	source string
	top    map[string]any
	Fields []Field
	lines  map[string]int // of the keys that have been looked up
}

// A Key names a value from the top of a document, like "setups.draw.seats". It is
// in lower case, with hyphens between words.
type Key string

var keySpaces = strings.NewReplacer("_", "-", " ", "-")

func keyOf(spelled string) Key { return Key(keySpaces.Replace(text.Fold(spelled))) }

// Split returns the key of the table that k is in, and its name there.
func (k Key) Split() (parent Key, name string) {
	dot := strings.LastIndexByte(string(k), '.')
	return k[:max(dot, 0)], string(k[dot+1:])
}

// A Field is a key and its value.
type Field struct {
	Key   Key
	path  []string // the key as the file spells it
	Words []string // the value, or the items of a list
}

// Name returns the last part of the key, as the file spells it.
func (f Field) Name() string { return f.path[len(f.path)-1] }

// maxEntries is far more keys and items than settings or progress ever have. The
// library compares each key with every other, so they are counted before it starts.
const maxEntries = 2000

// entriesIn counts what may begin a key, a table or an item, which is never too few.
func entriesIn(source string) (n int) {
	for line := range strings.Lines(source) {
		comment := strings.HasPrefix(strings.TrimSpace(line), "#") && !strings.Contains(line, `"""`) && !strings.Contains(line, "'''")
		for _, c := range []byte(line) {
			if !comment && strings.IndexByte("=.,[", c) >= 0 {
				n++
			}
		}
	}
	return n
}

// repairs undo what word processors and chat messages do to text. They are made in
// turn, and only until the file is TOML: a curly apostrophe may belong in a name.
var repairs = []*strings.Replacer{
	strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u3000", " ", "\u200b", "", "```", "#", "~~~", "#"),
	strings.NewReplacer("“", `"`, "”", `"`, "„", `"`),
	strings.NewReplacer("‘", "'", "’", "'"),
}

// Load reads a TOML file. One that is not there is empty, and so is the
// document that comes with an error.
func Load(path string) (*Document, error) {
	data, err := disk.ReadSmall(path)
	d := &Document{path: path, source: text.Decode(data), lines: map[string]int{}}
	switch {
	case err != nil:
		return d, err
	case strings.Contains(d.source, "\x00"):
		return d, disk.Cannot("read", path, text.ErrZeros)
	case entriesIn(d.source) > maxEntries:
		return d, disk.Cannot("read", path, fmt.Errorf("it is over the limit of %d keys and items", maxEntries))
	}
	for i := 0; ; i++ {
		d.top = nil
		if err := toml.Unmarshal([]byte(d.source), &d.top); err == nil {
			d.add(nil, d.top)
			break
		} else if i == len(repairs) {
			return d, d.syntaxError(err)
		}
		d.source = repairs[i].Replace(d.source)
	}
	// Of two spellings of one key, the one further down is read last.
	slices.SortStableFunc(d.Fields, func(a, b Field) int {
		if a.Key == b.Key {
			return cmp.Compare(d.lineOf(a), d.lineOf(b))
		}
		return cmp.Compare(a.Key, b.Key)
	})
	return d, nil
}

// add lists the values in a table, and in the tables inside it. It passes over a key
// that is too deep or too long to be one of the program's.
func (d *Document) add(parent []string, table map[string]any) {
	const deepest, longest = 8, 2000
	for _, name := range slices.Sorted(maps.Keys(table)) {
		path := append(slices.Clip(parent), name)
		if len(path) > deepest || len(name) > longest {
			continue
		}
		switch value := table[name].(type) {
		case map[string]any:
			d.add(path, value)
		case []any:
			d.addField(path, value...)
		default:
			d.addField(path, value)
		}
	}
}

func (d *Document) addField(path []string, items ...any) {
	f := Field{Key: keyOf(strings.Join(path, ".")), path: path}
	for _, item := range items {
		f.Words = append(f.Words, wordOf(item))
	}
	d.Fields = append(d.Fields, f)
}

// wordOf returns a value as text. A list or table inside a list is only
// hinted at, for an error to quote.
func wordOf(value any) string {
	switch value.(type) {
	case []any, map[string]any:
		return "[…]"
	default:
		return fmt.Sprint(value)
	}
}

// maxLookups bounds how often a file is parsed again to find a line.
const maxLookups = 16

// lineOf returns the line of a field, or 0 if that is not known. The library tells a
// value's place only in an error, so it is asked to put this one where it cannot go.
func (d *Document) lineOf(f Field) int {
	name := strings.Join(f.path, ".")
	if _, known := d.lines[name]; !known && len(d.lines) < maxLookups {
		d.lines[name] = 0
		err := toml.Unmarshal([]byte(d.source), reflect.New(trapFor(d.top, f.path)).Interface())
		if at, ok := errors.AsType[*toml.DecodeError](err); ok {
			d.lines[name], _ = at.Position()
		}
	}
	return d.lines[name]
}

// trapFor returns a type that any value of a table fits, but for the one at a path.
func trapFor(table map[string]any, path []string) reflect.Type {
	if len(path) == 0 {
		return reflect.TypeFor[chan int]()
	}
	var fields []reflect.StructField
	for name, value := range table {
		fits := reflect.TypeFor[any]()
		if inner, _ := value.(map[string]any); name == path[0] {
			fits = trapFor(inner, path[1:])
		}
		if strings.EqualFold(name, path[0]) { // The library would take any of these for it.
			fields = append(fields, reflect.StructField{Name: fmt.Sprint("F", len(fields)), Type: fits, Tag: reflect.StructTag(fmt.Sprintf("toml:%q", name))})
		}
	}
	return reflect.StructOf(fields)
}

func (d *Document) syntaxError(err error) error {
	line := 1
	if at, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ = at.Position()
	}
	problem := strings.TrimPrefix(err.Error(), "toml: ")
	return errors.New(text.Clean(fmt.Sprintf(`%s:%d: %.200s (a line looks like: name = "value")`, d.path, line, problem)))
}

// ErrorAt puts an error on the line of a field, or failing that on its key.
func (d *Document) ErrorAt(f Field, err error) error {
	if line := d.lineOf(f); line > 0 {
		return errors.New(text.Clean(fmt.Sprintf("%s:%d: %v", d.path, line, err)))
	}
	return errors.New(text.Clean(fmt.Sprintf("%s: %.80s: %v", d.path, f.Key, err)))
}
