package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dominoes/internal/store/disk"
	"dominoes/internal/store/document"
	"dominoes/internal/text"
)

// Values are [Settings] as JSON, taken apart into what changes as one: each field,
// like "pace", or each entry of a field that is a map, like "setups.draw". A set-up
// is one value, because half of one and half of another may not go together.
type values map[string]json.RawMessage

func valuesOf(s Settings) values {
	var fields values
	data, _ := json.Marshal(s) // Settings hold nothing that JSON cannot.
	_ = json.Unmarshal(data, &fields)
	all := values{}
	for name, value := range fields {
		var entries values
		if json.Unmarshal(value, &entries) != nil {
			all[name] = value
		}
		for entry, value := range entries {
			all[name+"."+entry] = value
		}
	}
	return all
}

// settings puts values together again. It passes over those that it does not know.
func (v values) settings() (Settings, error) {
	s := Settings{Setups: map[string]Setup{}}
	for _, name := range slices.Sorted(maps.Keys(v)) {
		value := v[name]
		field, entry, inMap := strings.Cut(name, ".")
		if inMap {
			value, _ = json.Marshal(values{entry: value}) // It was JSON already.
		}
		value, _ = json.Marshal(values{field: value})
		if err := json.Unmarshal(value, &s); err != nil {
			return s, fmt.Errorf("%.40s: %w", name, err)
		}
	}
	return s, nil
}

// A choice is a setting that was changed in the program.
type choice struct {
	Value json.RawMessage `json:"value,omitempty"` // none if it was removed
	// Over is what the settings file said of this setting at the time. Once the file
	// says something else, it has had the later word.
	Over []string `json:"over,omitempty"`
}

// Remembered is the file of choices, by their names in [values]. Those of a later
// version are carried along.
type remembered map[string]choice

func loadRemembered(path string) (remembered, error) {
	data, err := disk.ReadSmall(path)
	var r remembered
	if source := strings.TrimSpace(text.Decode(data)); source != "" {
		err = forget(path, json.Unmarshal([]byte(source), &r))
	}
	if err != nil || r == nil {
		r = remembered{}
	}
	return r, err
}

// forget words an error, if there is one, in the file of choices.
func forget(path string, err error) error {
	if err == nil {
		return nil
	}
	return disk.Cannot("read", path, fmt.Errorf("%s (delete the file to forget what was chosen in the program)", text.Clean(err.Error())))
}

// dropOverruled forgets the choices that the settings file has since overruled, and
// reports whether there were any.
func (r remembered) dropOverruled(file statements) bool {
	had := len(r)
	maps.DeleteFunc(r, func(name string, c choice) bool { return !slices.Equal(c.Over, file.about(name)) })
	return len(r) < had
}

// choose notes how values differ from what they were.
func (r remembered) choose(now, was values, file statements) {
	for _, names := range [...]values{now, was} {
		for name := range names {
			if !bytes.Equal(now[name], was[name]) {
				r[name] = choice{now[name], file.about(name)}
			}
		}
	}
}

// over returns settings with the choices made in them.
func (r remembered) over(s Settings) (Settings, error) {
	v := valuesOf(s)
	for name, c := range r {
		if v[name] = c.Value; c.Value == nil {
			delete(v, name)
		}
	}
	return v.settings()
}

// Statements are the lines of the settings file, without their layout and comments,
// by the setting that they are about.
type statements map[string][]string

func statementsIn(d *document.Document) statements {
	said := statements{}
	for _, f := range d.Fields {
		parts := strings.SplitN(string(f.Key), ".", 3)
		setting := text.Letters(strings.Join(parts[:min(2, len(parts))], "."))
		said[setting] = append(said[setting], fmt.Sprintf("%s = %q", parts[len(parts)-1], f.Words))
	}
	return said
}

func (s statements) about(name string) []string { return s[text.Letters(name)] }
