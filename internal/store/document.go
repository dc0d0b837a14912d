package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"dominoes/internal/text"
)

// A document is a TOML file that a person may have written. It knows where each
// value stands, so that an error can name its line and a change can leave every
// other byte alone.
type document struct {
	path   string
	source string
	fields []field
	tables []table
}

// A key names a value from the top of a document, like "setups.draw.seats". It is
// in lower case, with hyphens between words.
type key string

// is reports whether two keys differ only in their hyphens.
func (k key) is(other key) bool {
	return slices.EqualFunc(strings.Split(string(k), "."), strings.Split(string(other), "."), func(a, b string) bool {
		return text.Letters(a) == text.Letters(b)
	})
}

func (k key) child(name string) key {
	name = keySpaces.Replace(text.Fold(name))
	if k == "" {
		return key(name)
	}
	return k + "." + key(name)
}

var keySpaces = strings.NewReplacer("_", "-", " ", "-")

// split returns the key of the table that k is in, and its name there.
func (k key) split() (parent key, name string) {
	dot := strings.LastIndexByte(string(k), '.')
	return k[:max(dot, 0)], string(k[dot+1:])
}

// A field is a key and its value.
type field struct {
	key    key
	words  []string // the value, or the items of a list
	inline bool     // it stands between braces
	// Where its key, the last part of its key and its value start, and where it ends.
	start, name, value, end int
}

// A table is a [heading].
type table struct {
	key key
	end int
}

// repairs undo what word processors and chat messages do to text. They are made in
// turn, and only until the file is TOML: a curly apostrophe may belong in a name.
var repairs = []*strings.Replacer{
	strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u3000", " ", "\u200b", "", "```", "#"),
	strings.NewReplacer("“", `"`, "”", `"`, "„", `"`),
	strings.NewReplacer("‘", "'", "’", "'"),
}

func parseDocument(path, source string) (*document, error) {
	d := &document{path: path, source: source}
	for i := 0; ; i++ {
		err := toml.Unmarshal([]byte(d.source), new(map[string]any))
		if err == nil {
			break
		} else if i == len(repairs) {
			return nil, d.syntaxError(err)
		}
		d.source = repairs[i].Replace(d.source)
	}
	var parser unstable.Parser
	parser.Reset([]byte(d.source))
	var heading key
	for parser.NextExpression() {
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			d.addField(heading, node, false)
		} else {
			var last unstable.Range
			heading, last = keyOf("", node)
			d.tables = append(d.tables, table{heading, int(last.Offset + last.Length)})
		}
	}
	return d, nil
}

func (d *document) syntaxError(err error) error {
	line := 1
	if at, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ = at.Position()
	}
	problem := strings.TrimPrefix(err.Error(), "toml: ")
	return d.errorOn(line, fmt.Errorf(`%s (a line looks like: name = "value")`, problem))
}

func (d *document) errorOn(line int, err error) error {
	return errors.New(text.Clean(fmt.Sprintf("%s:%d: %v", d.path, line, err)))
}

// errorAt puts an error on the line of a field.
func (d *document) errorAt(f field, err error) error {
	return d.errorOn(1+strings.Count(d.source[:f.start], "\n"), err)
}

// keyOf returns the key of a heading or a value, and where its last part is.
func keyOf(parent key, node *unstable.Node) (k key, last unstable.Range) {
	k = parent
	for parts := node.Key(); parts.Next(); {
		k, last = k.child(string(parts.Node().Data)), parts.Node().Raw
	}
	return k, last
}

func (d *document) addField(parent key, node *unstable.Node, inline bool) {
	k, name := keyOf(parent, node)
	f := field{key: k, inline: inline, start: int(node.Raw.Offset), name: int(name.Offset), end: int(node.Raw.Offset + node.Raw.Length)}
	f.value = f.end - len(strings.TrimLeft(d.source[name.Offset+name.Length:f.end], " \t="))
	switch value := node.Value(); value.Kind {
	case unstable.InlineTable:
		for items := value.Children(); items.Next(); {
			d.addField(k, items.Node(), true)
		}
		return
	case unstable.Array:
		for items := value.Children(); items.Next(); {
			f.words = append(f.words, wordOf(items.Node()))
		}
	default:
		f.words = []string{wordOf(value)}
	}
	d.fields = append(d.fields, f)
}

// wordOf returns a value as text. A list or table inside a list is only
// hinted at, for an error to quote.
func wordOf(value *unstable.Node) string {
	if value.Kind == unstable.Array || value.Kind == unstable.InlineTable {
		return "[…]"
	}
	return string(value.Data)
}

// with returns the document with one value, written in TOML, set or added.
func (d *document) with(k key, value string) (*document, error) {
	from, to, insert := d.placeFor(k, value)
	return parseDocument(d.path, d.source[:from]+insert+d.source[to:])
}

// placeFor says which part of the source gives way to what, to set a value. A new
// one follows the last in its table.
func (d *document) placeFor(k key, value string) (from, to int, insert string) {
	for _, f := range slices.Backward(d.fields) {
		if f.key.is(k) {
			return f.value, f.end, value
		}
	}
	parent, name := k.split()
	assignment := name + " = " + value
	lineAfter := func(offset int, line string) (int, int, string) {
		end := offset + strings.IndexByte(d.source[offset:]+"\n", '\n')
		return end, end, "\n" + line
	}
	for _, f := range slices.Backward(d.fields) {
		if in, _ := f.key.split(); in.is(parent) && f.inline {
			return f.end, f.end, ", " + d.source[f.start:f.name] + assignment
		} else if in.is(parent) {
			return lineAfter(f.end, d.source[f.start:f.name]+assignment)
		}
	}
	if i := slices.IndexFunc(d.tables, func(t table) bool { return t.key.is(parent) }); i >= 0 {
		return lineAfter(d.tables[i].end, assignment)
	}
	if parent == "" {
		end := d.openingComments()
		return end, end, assignment + "\n"
	}
	end := len(strings.TrimRight(d.source, "\n"))
	return end, len(d.source), fmt.Sprintf("\n\n[%s]\n%s\n", parent, assignment)
}

// openingComments returns the length of the comments that head the document.
func (d *document) openingComments() (length int) {
	for line := range strings.Lines(d.source) {
		if !strings.HasPrefix(line, "#") || !strings.HasSuffix(line, "\n") {
			break
		}
		length += len(line)
	}
	return length
}
