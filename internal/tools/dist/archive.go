package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"time"
)

// A file is one member of an archive.
type file struct {
	name    string
	mode    fs.FileMode
	content []byte
}

// modified dates every file, so that one commit always gives the same archives.
// It is the first day that a zip file can hold.
var modified = time.Date(1980, time.January, 1, 12, 0, 0, 0, time.UTC)

// tarball returns a .tar.gz of files inside a top folder.
func tarball(top string, files []file) ([]byte, error) {
	var archive bytes.Buffer
	compressor := gzip.NewWriter(&archive)
	w := tar.NewWriter(compressor)
	for _, f := range files {
		header := &tar.Header{Name: path.Join(top, f.name), Mode: int64(f.mode), Size: int64(len(f.content)), ModTime: modified}
		if err := w.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := w.Write(f.content); err != nil {
			return nil, err
		}
	}
	err := errors.Join(w.Close(), compressor.Close())
	return archive.Bytes(), err
}

// zipped returns a .zip of files inside a top folder.
func zipped(top string, files []file) ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, f := range files {
		header := &zip.FileHeader{Name: path.Join(top, f.name), Method: zip.Deflate, Modified: modified}
		header.SetMode(f.mode)
		member, err := w.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := member.Write(f.content); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return archive.Bytes(), err
}
