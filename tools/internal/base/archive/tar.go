package archive

import (
	"archive/tar"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"github.com/klauspost/compress/gzip"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// tarTime is the time that npm gives every file. It is after 1980, which
// matters when pip makes a wheel from an sdist.
var tarTime = time.Date(1985, time.October, 26, 8, 15, 0, 0, time.UTC)

// TarGz returns a gzipped tar file of the named files, asking for their
// contents one at a time. executables are among the names.
func TarGz(names []string, content func(name string) ([]byte, error), executables ...string) ([]byte, error) {
	if err := fileset.CheckNames(names); err != nil {
		return nil, err
	}
	var out bytes.Buffer
	compressed, err := gzip.NewWriterLevel(&out, compressionLevel)
	if err != nil {
		return nil, err
	}
	compressed.ModTime = time.Unix(0, 0) // "No time stamp", in gzip's terms.
	w := tar.NewWriter(compressed)
	for name, file := range ReadAhead(slices.Sorted(slices.Values(names)), content) {
		if file.Err != nil {
			return nil, file.Err
		}
		header := &tar.Header{Typeflag: tar.TypeReg, Name: name, Size: int64(len(file.Data)), Mode: 0o644, ModTime: tarTime}
		if slices.Contains(executables, name) {
			header.Mode = 0o755
		}
		if err := w.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := w.Write(file.Data); err != nil {
			return nil, err
		}
	}
	if err := errors.Join(w.Close(), compressed.Close()); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

// ReadTarGz returns the regular files of a gzipped tar file.
func ReadTarGz(path string) (fileset.Files, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	files, err := readTarGz(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return files, nil
}

func readTarGz(compressed io.Reader) (fileset.Files, error) {
	plain, err := gzip.NewReader(compressed)
	if err != nil {
		return nil, err
	}
	files := fileset.Files{}
	for r := tar.NewReader(plain); ; {
		header, err := r.Next()
		if errors.Is(err, io.EOF) {
			return files, nil
		}
		if err != nil {
			return nil, err
		}
		if header.Typeflag == tar.TypeReg {
			if files[header.Name], err = io.ReadAll(r); err != nil {
				return nil, err
			}
		}
	}
}
