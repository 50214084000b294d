package archive

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

const (
	// 2010-01-01 in MS-DOS form. Zip times are local, so the format's first
	// day, in 1980, underflows in some time zones.
	zipDate      = (2010-1980)<<9 | 1<<5 | 1
	zipVersion   = 20 // The first version of the format with deflate.
	zipUTF8Names = 0x800
)

// Zip returns a zip file of the groups, one after the other and each sorted by
// name. Groups serve formats that want their metadata first or last.
func Zip(groups ...Entries) ([]byte, error) {
	var entries Entries
	size := 0
	for _, group := range groups {
		entries = append(entries, group.sorted()...)
	}
	if err := fileset.CheckNames(entries.Names()); err != nil {
		return nil, err
	}
	for _, e := range entries {
		size += len(e.deflated) + 2*len(e.Name) + 100
	}

	out := bytes.NewBuffer(make([]byte, 0, size))
	w := zip.NewWriter(out)
	for _, e := range entries {
		header := &zip.FileHeader{
			Name:               e.Name,
			Comment:            e.Comment,
			Method:             zip.Deflate,
			Flags:              zipUTF8Names,
			CreatorVersion:     zipVersion,
			ReaderVersion:      zipVersion,
			ModifiedDate:       zipDate, //nolint:staticcheck // CreateRaw ignores Modified.
			CRC32:              e.checksum,
			CompressedSize64:   uint64(len(e.deflated)),
			UncompressedSize64: e.size,
		}
		header.SetMode(0o644)
		body, err := w.CreateRaw(header)
		if err != nil {
			return nil, err
		}
		if _, err := body.Write(e.deflated); err != nil {
			return nil, err
		}
	}
	if err := w.Close(); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

// WriteZip writes the entries to a zip file.
func WriteZip(path string, entries Entries) error {
	data, err := Zip(entries)
	if err != nil {
		return err
	}
	return fileset.WriteFile(path, data)
}

// ReadZip returns the files of a zip file, without inflating them.
func ReadZip(path string) (Entries, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	entries, err := parseZip(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return entries, nil
}

func parseZip(data []byte) (Entries, error) {
	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	files := slices.DeleteFunc(r.File, func(f *zip.File) bool { return strings.HasSuffix(f.Name, "/") })
	entries := make(Entries, len(files))
	for i, f := range files {
		start, err := f.DataOffset()
		if err != nil {
			return nil, err
		}
		if start < 0 || start > int64(len(data)) || f.CompressedSize64 > uint64(int64(len(data))-start) {
			return nil, io.ErrUnexpectedEOF
		}
		raw := data[start:][:f.CompressedSize64]
		const maxDeflateRatio = 1032
		switch {
		case f.UncompressedSize64 > maxDeflateRatio*(f.CompressedSize64+1):
			return nil, fmt.Errorf("%q: %w", f.Name, zip.ErrFormat)
		case f.Method == zip.Deflate:
			entries[i] = Entry{Name: f.Name, deflated: raw, size: f.UncompressedSize64, checksum: f.CRC32}
		case f.Method == zip.Store:
			entries[i] = NewEntry(f.Name, raw)
		default:
			return nil, fmt.Errorf("%q: %w", f.Name, zip.ErrAlgorithm)
		}
		entries[i].Comment = f.Comment
	}
	return entries, nil
}
