package disk

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"hash/crc32"
)

// A Cache is a file that holds a T, and is only ever a short cut: one that is missing,
// damaged, outdated or cannot be written costs just time.
type Cache[T any] struct {
	Path    string
	Version uint32 // seeds the checksum, so that the files of any other are ignored
	Limit   int    // bytes
}

func (c Cache[T]) checksum(data []byte) []byte {
	return binary.BigEndian.AppendUint32(nil, crc32.Update(c.Version, crc32.IEEETable, data))
}

// Load returns what was stored, or else the zero T.
func (c Cache[T]) Load() T {
	data, _ := ReadAtMost(c.Path, int64(c.Limit)) // One that is cut short fails its checksum.
	body, sum := data[:max(0, len(data)-crc32.Size)], data[max(0, len(data)-crc32.Size):]
	var stored, none T
	if !bytes.Equal(sum, c.checksum(body)) || gob.NewDecoder(bytes.NewReader(body)).Decode(&stored) != nil {
		return none
	}
	return stored
}

// Store replaces what is stored, if it can.
func (c Cache[T]) Store(value T) {
	l, err := Acquire(c.Path, AtOnce)
	defer l.Release()
	var body bytes.Buffer
	if err == nil && gob.NewEncoder(&body).Encode(value) == nil && body.Len()+crc32.Size <= c.Limit {
		_ = Replace(c.Path, append(body.Bytes(), c.checksum(body.Bytes())...))
	}
}
