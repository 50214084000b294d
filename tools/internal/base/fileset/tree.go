package fileset

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// Tree is a folder whose files lie in different places, as sources, generated
// files and other repositories' files do. It maps a file's slash-separated name
// in the folder to its path on disk.
type Tree map[string]string

// Add places a file, or everything in a directory, under a name.
func (t Tree) Add(name, file string) error {
	info, err := os.Stat(file)
	if err != nil {
		return err
	}
	if !info.IsDir() {
		if other, taken := t[name]; taken && other != file {
			return fmt.Errorf("%s and %s would both be %s; rename one", other, file, name)
		}
		t[name] = file
		return CheckName(name)
	}
	entries, err := os.ReadDir(file)
	for _, entry := range entries {
		if err := t.Add(path.Join(name, entry.Name()), filepath.Join(file, entry.Name())); err != nil {
			return err
		}
	}
	return err
}

// Names returns the files' names in order.
func (t Tree) Names() []string {
	return slices.Sorted(maps.Keys(t))
}

// Read returns the contents of every file.
func (t Tree) Read() (Files, error) {
	files := Files{}
	for _, name := range t.Names() {
		var err error
		if files[name], err = os.ReadFile(t[name]); err != nil {
			return nil, err
		}
	}
	return files, nil
}
