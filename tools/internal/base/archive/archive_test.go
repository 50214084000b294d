package archive

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

func randomFiles(random *rand.Rand) fileset.Files {
	files := fileset.Files{}
	for i := range 1 + random.IntN(20) {
		name := strings.Repeat([]string{"a/", "größe dir/", "日本/"}[random.IntN(3)], random.IntN(40)) + fmt.Sprint("file", i)
		content := make([]byte, random.IntN(1<<random.IntN(18)))
		for j := range content {
			content[j] = byte(random.IntN(1 + i*13))
		}
		files[name] = content
	}
	return files
}

func readWithStandardZip(t *testing.T, data []byte) fileset.Files {
	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	require.NoError(t, err)
	require.True(t, slices.IsSortedFunc(r.File, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) }))
	files := fileset.Files{}
	for _, f := range r.File {
		require.Equal(t, fs.FileMode(0o644), f.Mode())
		require.Equal(t, 2010, f.Modified.Year())
		require.False(t, f.NonUTF8)
		body, err := f.Open()
		require.NoError(t, err)
		files[f.Name], err = io.ReadAll(body)
		require.NoError(t, err)
	}
	return files
}

func TestStandardReadersGetBackWhatWasWritten(t *testing.T) {
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 0))
		files := randomFiles(random)
		zipped, err := Zip(Compress(files))
		require.NoError(t, err)
		require.Equal(t, files, readWithStandardZip(t, zipped))

		copied, err := parseZip(zipped)
		require.NoError(t, err)
		random.Shuffle(len(copied), func(i, j int) { copied[i], copied[j] = copied[j], copied[i] })
		rezipped, err := Zip(copied)
		require.NoError(t, err)
		require.Equal(t, zipped, rezipped, "neither order nor copying changes a byte")

		tarball, err := TarGz(copied.Names(), copied.Read)
		require.NoError(t, err)
		plain, err := gzip.NewReader(bytes.NewReader(tarball))
		require.NoError(t, err)
		require.True(t, plain.ModTime.IsZero())
		r := tar.NewReader(plain)
		for _, name := range files.Names() {
			header, err := r.Next()
			require.NoError(t, err)
			require.Equal(t, []any{name, byte(tar.TypeReg), int64(0o644), 0, "", int64(499162500)},
				[]any{header.Name, header.Typeflag, header.Mode, header.Uid, header.Uname, header.ModTime.Unix()})
			content, err := io.ReadAll(r)
			require.NoError(t, err)
			require.Equal(t, files[name], content)
		}
	}
}

func TestMoreEntriesThanAPlainZipHolds(t *testing.T) {
	entry := NewEntry("", []byte("x"))
	entries := make(Entries, 70_000)
	for i := range entries {
		entries[i] = entry.Renamed(fmt.Sprint("d/", i))
	}
	zipped, err := Zip(entries)
	require.NoError(t, err)
	files := readWithStandardZip(t, zipped)
	require.Len(t, files, len(entries))
	require.Equal(t, "x", string(files["d/69999"]))
}

func TestUnsafeNamesAreRefused(t *testing.T) {
	for _, names := range [][]string{{"../a"}, {"a/../../b"}, {"/a"}, {`a\b`}, {"C:a"}, {""}, {"a\nb"}, {"a", "a"}, {"a/B", "A/b"}, {"a", "A/b"}} {
		var entries Entries
		for _, name := range names {
			entries = append(entries, NewEntry(name, nil))
		}
		_, err := Zip(entries)
		require.Error(t, err, names)
		_, err = TarGz(names, entries.Read)
		require.Error(t, err, names)
		require.Error(t, entries.Extract(t.TempDir()), names)
	}
}

// FuzzParseZip checks that a damaged file is an error, or gives entries of the promised size.
func FuzzParseZip(f *testing.F) {
	zipped, err := Zip(Compress(fileset.Files{"a": []byte("hello"), "b/c": nil}))
	require.NoError(f, err)
	f.Add(zipped)
	f.Fuzz(func(t *testing.T, data []byte) {
		entries, _ := parseZip(data)
		for _, entry := range entries {
			if content, err := entry.Bytes(); err == nil {
				require.Len(t, content, int(entry.Size()))
			}
		}
	})
}
