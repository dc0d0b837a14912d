package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"reflect"
	"testing"
)

var (
	packed   = []file{{"dominoes", 0o755, []byte("program")}, {"completions/_dominoes", 0o644, []byte("script")}}
	unpacked = []file{{"top/dominoes", 0o755, []byte("program")}, {"top/completions/_dominoes", 0o644, []byte("script")}}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestATarballKeepsNamesModesAndContents(t *testing.T) {
	r := tar.NewReader(must(gzip.NewReader(bytes.NewReader(must(tarball("top", packed))))))
	var got []file
	for header, err := r.Next(); err == nil; header, err = r.Next() {
		got = append(got, file{header.Name, fs.FileMode(header.Mode), must(io.ReadAll(r))})
	}
	if !reflect.DeepEqual(got, unpacked) {
		t.Errorf("got %v, want %v", got, unpacked)
	}
}

func TestAZipKeepsNamesModesAndContents(t *testing.T) {
	archive := must(zipped("top", packed))
	var got []file
	for _, f := range must(zip.NewReader(bytes.NewReader(archive), int64(len(archive)))).File {
		got = append(got, file{f.Name, f.Mode(), must(io.ReadAll(must(f.Open())))})
	}
	if !reflect.DeepEqual(got, unpacked) {
		t.Errorf("got %v, want %v", got, unpacked)
	}
}
