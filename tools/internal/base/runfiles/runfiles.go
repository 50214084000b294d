// Package runfiles gives a command its runfiles as a tree, where Bazel has only listed them. That is its default on Windows.
package runfiles

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

// Bazel escapes a line of a manifest that starts with a space.
var unescaped = strings.NewReplacer(`\s`, " ", `\n`, "\n", `\b`, `\`)

// Enter makes the folder of the root module in the executable's runfiles the current one. own is the executable's path in that folder.
// It does nothing if Bazel has started the command there.
func Enter(executable, own string) error {
	if _, err := os.Stat(own); err == nil {
		return nil
	}
	manifest, err := os.ReadFile(executable + ".runfiles_manifest")
	if err != nil {
		return fmt.Errorf("cannot find the runfiles: %w", err)
	}
	tree, err := newTree(executable + ".runfiles_trees")
	if err != nil {
		return err
	}
	var home string
	for line := range strings.Lines(string(manifest)) {
		line, isEscaped := strings.CutPrefix(strings.TrimRight(line, "\r\n"), " ")
		name, target, _ := strings.Cut(line, " ")
		if isEscaped {
			name, target = unescaped.Replace(name), unescaped.Replace(target)
		}
		if module, rest, _ := strings.Cut(name, "/"); rest == own {
			home = module
		}
		if err := place(filepath.Join(tree, name), target); err != nil {
			return err
		}
	}
	for _, name := range []string{"RUNFILES_MANIFEST_FILE", "RUNFILES_MANIFEST_ONLY"} {
		_ = os.Unsetenv(name) // The names are valid.
	}
	if err := os.Setenv("RUNFILES_DIR", tree); err != nil {
		return err
	}
	return os.Chdir(filepath.Join(tree, home))
}

// newTree makes a folder for one run. A command may become another program, so later runs remove the old ones.
func newTree(trees string) (string, error) {
	if err := os.MkdirAll(trees, 0o755); err != nil {
		return "", err
	}
	earlier, err := os.ReadDir(trees)
	for _, entry := range earlier {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > 24*time.Hour {
			_ = os.RemoveAll(filepath.Join(trees, entry.Name())) // The next run tries again.
		}
	}
	if err != nil {
		return "", err
	}
	return os.MkdirTemp(trees, "")
}

// Link makes a file or a folder appear at a new path. A symbolic link needs a privilege on Windows.
func Link(target, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return &fs.PathError{Op: "link", Path: path, Err: fs.ErrExist}
	}
	if runtime.GOOS == "windows" {
		return place(path, target)
	}
	return cmp.Or(os.MkdirAll(filepath.Dir(path), 0o755), os.Symlink(target, path))
}

// place gives a file, or those of a folder, a hard link. That needs both ends on one drive, so it copies the others.
func place(path, target string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	if target == "" { // An empty __init__.py.
		return os.WriteFile(path, nil, 0o644)
	}
	source, err := filepath.EvalSymlinks(target)
	if err != nil {
		return err
	}
	return filepath.WalkDir(source, func(file string, entry fs.DirEntry, err error) error {
		linked := path + strings.TrimPrefix(file, source)
		switch {
		case err != nil:
			return err
		case entry.IsDir():
			return os.MkdirAll(linked, 0o755)
		case os.Link(file, linked) == nil:
			return nil
		}
		content, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		return os.WriteFile(linked, content, 0o755)
	})
}
