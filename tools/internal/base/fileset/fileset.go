// Package fileset holds generated files in memory and owns the rules for their
// names: whatever passes CheckNames stays inside its directory and survives a
// file system that ignores case.
package fileset

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
)

// Files maps slash-separated relative paths to contents.
type Files map[string][]byte

// Names returns the paths in order.
func (f Files) Names() []string {
	return slices.Sorted(maps.Keys(f))
}

// CheckName refuses a path that could leave its directory on any platform.
func CheckName(name string) error {
	if name == "." || !fs.ValidPath(name) || strings.ContainsAny(name, `\:`) || strings.ContainsFunc(name, unicode.IsControl) {
		return fmt.Errorf(`%q is not a path inside the output: use a relative path without "..", "\" or ":"`, name)
	}
	return nil
}

// CheckNames applies CheckName to each name and refuses two that map to one file.
func CheckNames(names []string) error {
	byFolded := make(map[string]string, len(names))
	for _, name := range names {
		if err := CheckName(name); err != nil {
			return err
		}
		folded := strings.ToLower(name)
		switch other, taken := byFolded[folded]; {
		case taken && other == name:
			return fmt.Errorf("two names map to the file %q; rename one", name)
		case taken:
			return fmt.Errorf("%q and %q are one file on a file system that ignores case; rename one", other, name)
		}
		byFolded[folded] = name
	}
	for _, name := range names {
		for dir := path.Dir(strings.ToLower(name)); dir != "."; dir = path.Dir(dir) {
			if file, taken := byFolded[dir]; taken {
				return fmt.Errorf("%q is both a file and the folder of %q; rename one", file, name)
			}
		}
	}
	return nil
}

// WriteTo writes the files under dir, all of them or none.
func (f Files) WriteTo(dir string) error {
	names := f.Names()
	return WriteTree(dir, names, func(i int) ([]byte, error) { return f[names[i]], nil })
}

// WriteTree is WriteTo for contents that are produced one at a time.
func WriteTree(dir string, names []string, content func(i int) ([]byte, error)) (err error) {
	if err := CheckNames(names); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	var written []string
	defer func() {
		if err != nil {
			for _, target := range written {
				_ = os.Remove(target) // The first error is the one to report.
			}
		}
	}()
	made := map[string]bool{}
	for i, name := range names {
		target := filepath.Join(dir, filepath.FromSlash(name))
		if parent := filepath.Dir(target); !made[parent] {
			if err := os.MkdirAll(parent, 0o755); err != nil {
				return err
			}
			made[parent] = true
		}
		data, err := content(i)
		if err != nil {
			return err
		}
		written = append(written, target)
		if err := os.WriteFile(target, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// Create writes one file through write, and leaves none behind on failure.
func Create(name string, write func(io.Writer) error) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	if err := errors.Join(write(file), file.Close()); err != nil {
		_ = os.Remove(name) // The first error is the one to report.
		return err
	}
	return nil
}

// WriteFile is Create for contents that are at hand.
func WriteFile(name string, data []byte) error {
	return Create(name, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// ReadDir reads every file under dir, through the links that a sandbox uses for inputs.
func ReadDir(dir string) (Files, error) {
	files := Files{}
	root := os.DirFS(dir)
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		files[name], err = fs.ReadFile(root, name)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	return files, nil
}

// Capture returns what write puts into an empty folder.
func Capture(write func(dir string) error) (Files, error) {
	dir, err := os.MkdirTemp("", "codegen")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := write(dir); err != nil {
		return nil, err
	}
	return ReadDir(dir)
}
