// Package archive writes zip and tar.gz files whose bytes depend on the names
// and contents of their files alone: entries are sorted regular files with one
// time, mode and owner. A file is compressed once, as an Entry, and then moves
// from zip to zip as it is.
package archive

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/klauspost/compress/flate"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/onecore"
)

const compressionLevel = 5

// Entry is one deflated file.
type Entry struct {
	Name string
	// Comment is the entry's comment in a zip file.
	Comment string

	deflated []byte
	size     uint64
	checksum uint32
	// content is nil unless Hold has made the entry.
	content *[]byte
}

var (
	deflaters = sync.Pool{New: func() any {
		w, _ := flate.NewWriter(nil, compressionLevel) // Only a bad level fails.
		return w
	}}
	inflaters = sync.Pool{New: func() any { return flate.NewReader(bytes.NewReader(nil)) }}
)

// NewEntry compresses one file.
func NewEntry(name string, data []byte) Entry {
	w := deflaters.Get().(*flate.Writer)
	defer deflaters.Put(w)
	var deflated bytes.Buffer
	w.Reset(&deflated)
	// Writing to memory cannot fail.
	_, _ = w.Write(data)
	_ = w.Close()
	return Entry{Name: name, deflated: deflated.Bytes(), size: uint64(len(data)), checksum: crc32.ChecksumIEEE(data)}
}

// Size returns the length of the file's contents.
func (e Entry) Size() int64 { return int64(e.size) }

// Renamed returns the same contents under another name.
func (e Entry) Renamed(name string) Entry {
	e.Name = name
	return e
}

// Bytes returns the file's contents.
func (e Entry) Bytes() ([]byte, error) {
	if e.content != nil {
		return *e.content, nil
	}
	r := inflaters.Get().(io.Reader)
	defer inflaters.Put(r)
	if err := r.(flate.Resetter).Reset(bytes.NewReader(e.deflated), nil); err != nil {
		return nil, err
	}
	data := make([]byte, e.size)
	if _, err := io.ReadFull(r, data); err != nil || crc32.ChecksumIEEE(data) != e.checksum {
		return nil, fmt.Errorf("the archive entry %q is damaged", e.Name)
	}
	return data, nil
}

// Entries is the content of an archive.
type Entries []Entry

// Compress turns files into entries.
func Compress(files fileset.Files) Entries {
	return onecore.Map(files.Names(), func(name string) Entry { return NewEntry(name, files[name]) })
}

// Hold returns an entry that can only be read, and not written to an archive, until it is Compressed.
func Hold(name string, data []byte) Entry {
	return Entry{Name: name, size: uint64(len(data)), content: &data}
}

// Held is Hold for each file.
func Held(files fileset.Files) Entries {
	entries := make(Entries, 0, len(files))
	for _, name := range files.Names() {
		entries = append(entries, Hold(name, files[name]))
	}
	return entries
}

// Compressed returns entries that can all be written to an archive.
func (es Entries) Compressed() Entries {
	compressed := slices.Clone(es)
	for i, e := range es {
		if e.content != nil {
			compressed[i] = NewEntry(e.Name, *e.content)
		}
	}
	return compressed
}

// Names returns the entries' names, in the entries' order.
func (es Entries) Names() []string {
	names := make([]string, len(es))
	for i, e := range es {
		names[i] = e.Name
	}
	return names
}

// Find returns the entry with the given name.
func (es Entries) Find(name string) (Entry, bool) {
	if i := slices.IndexFunc(es, func(e Entry) bool { return e.Name == name }); i >= 0 {
		return es[i], true
	}
	return Entry{}, false
}

// Read returns the contents of the entry with the given name.
func (es Entries) Read(name string) ([]byte, error) {
	entry, found := es.Find(name)
	if !found {
		return nil, fmt.Errorf("there is no file %q", name)
	}
	return entry.Bytes()
}

// Moved returns the entries whose names start with from, with to in its place.
func (es Entries) Moved(from, to string) Entries {
	var moved Entries
	for _, e := range es {
		if rest, found := strings.CutPrefix(e.Name, from); found {
			moved = append(moved, e.Renamed(to+rest))
		}
	}
	return moved
}

// Extract writes the entries under dir, all of them or none.
func (es Entries) Extract(dir string) error {
	return fileset.WriteTree(dir, es.Names(), func(i int) ([]byte, error) { return es[i].Bytes() })
}

func (es Entries) sorted() Entries {
	return slices.SortedFunc(slices.Values(es), func(a, b Entry) int { return strings.Compare(a.Name, b.Name) })
}

// Equal reports whether two entries that were compressed here have one content.
func (e Entry) Equal(other Entry) bool { return bytes.Equal(e.deflated, other.deflated) }
