package pad

import "errors"

// A File is where a pad is saved.
type File interface {
	Write(*Pad) error
	// Path returns "" until there is a file.
	Path() string
	Close()
}

// A Keeper has a pad open: it saves every change, and can take any back.
type Keeper struct {
	pad          *Pad
	file         File
	past, future []*Pad
	unsaved      error
}

// Keep opens a pad that is saved in a file. Nothing is written until it changes.
func Keep(p *Pad, file File) *Keeper { return &Keeper{pad: p, file: file} }

// Pad returns the pad as it stands.
func (k *Keeper) Pad() *Pad { return k.pad }

// Change puts another pad in the place of this one.
func (k *Keeper) Change(p *Pad) {
	k.past, k.future = append(k.past, k.pad), nil
	k.save(p)
}

// Undo takes back the last change. Beyond those made since the pad was opened, it
// takes back the last entry.
func (k *Keeper) Undo() error {
	if len(k.past) == 0 {
		if len(k.pad.rows) == 0 {
			return errors.New("there is nothing to undo")
		}
		shorter, err := k.pad.Without(len(k.pad.rows) - 1)
		if err != nil {
			return err
		}
		k.past = append(k.past, shorter)
	}
	k.step(&k.past, &k.future)
	return nil
}

// Redo makes the change again that was last undone.
func (k *Keeper) Redo() error {
	if !k.CanRedo() {
		return errors.New("there is nothing to redo")
	}
	k.step(&k.future, &k.past)
	return nil
}

// CanRedo reports whether the last change was an undo.
func (k *Keeper) CanRedo() bool { return len(k.future) > 0 }

func (k *Keeper) step(from, to *[]*Pad) {
	last := len(*from) - 1
	*to = append(*to, k.pad)
	k.save((*from)[last])
	*from = (*from)[:last]
}

func (k *Keeper) save(p *Pad) { k.pad, k.unsaved = p, k.file.Write(p) }

// Changed reports whether anything has been written since the pad was opened.
func (k *Keeper) Changed() bool { return len(k.past)+len(k.future) > 0 }

// Unsaved returns why the last change is not on disk, or nil.
func (k *Keeper) Unsaved() error { return k.unsaved }

// Path returns the pad's file, or "" if it has none yet.
func (k *Keeper) Path() string { return k.file.Path() }

// Close lets another program have the pad. If that is not saved it tries once more,
// and returns why it could not.
func (k *Keeper) Close() error {
	if k.unsaved != nil {
		k.save(k.pad)
	}
	k.file.Close()
	return k.unsaved
}
