// Package writeback keeps a folder of the workspace equal to generated sources,
// and reports when it is not. A record in the folder tells the generated files
// from the user's own, which are never changed or removed.
package writeback

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"
	"syscall"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// scratchName is fixed so that the next run clears what an interrupted one left.
const scratchName = ".pulumi-sources.tmp"

// Changes is what a sync did, or is about to do.
type Changes struct {
	Written, Removed []string
	// Released lists the files that are no longer generated but were edited
	// since they were written. They stay, as the user's own.
	Released []string
}

// Sync makes the folder destination, relative to workspace, hold the files.
//
// It refuses to replace a file that it did not write, unless overwrite is set.
// Wherever it is interrupted, each file is whole and the record still covers
// it, so another run finishes the job.
func Sync(workspace, destination string, files fileset.Files, overwrite bool) (Changes, error) {
	changes, err := syncFolder(workspace, destination, files, overwrite)
	if err != nil {
		return Changes{}, fmt.Errorf("%s: %w", destination, err)
	}
	return changes, nil
}

func syncFolder(workspace, destination string, files fileset.Files, overwrite bool) (Changes, error) {
	if err := fileset.CheckNames(append(files.Names(), recordName, scratchName)); err != nil {
		return Changes{}, err
	}
	folder, err := openFolder(workspace, destination)
	if err != nil {
		return Changes{}, fmt.Errorf("%w; the destination must be a folder inside the workspace, not reached through a link that leaves it", err)
	}
	defer folder.Close()

	plan, err := makePlan(folder, files)
	if err != nil {
		return Changes{}, err
	}
	if len(plan.conflicts) > 0 && !overwrite {
		return Changes{}, fmt.Errorf("nothing was changed, since these files are in the way and were not written by this target:\n%s\nMove them, or add `-- --overwrite` to the command to replace them", shortList(plan.conflicts))
	}
	for _, step := range plan.steps(folder, files) {
		if err := step(); err != nil {
			return Changes{}, err
		}
	}
	return plan.Changes, nil
}

// openFolder returns a root, through which no path or link can lead outside.
func openFolder(workspace, destination string) (*os.Root, error) {
	root, err := os.OpenRoot(workspace)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	if err := root.MkdirAll(destination, 0o777); err != nil {
		return nil, err
	}
	return root.OpenRoot(destination)
}

type plan struct {
	Changes
	// conflicts are the user's files among Written.
	conflicts []string
	// owned holds the digests of the recorded files that are still ours.
	owned map[string]string
}

func makePlan(folder *os.Root, files fileset.Files) (*plan, error) {
	recorded, err := readRecord(folder.FS())
	if err != nil {
		return nil, err
	}
	p := &plan{owned: map[string]string{}}
	removed := map[string]string{} // By lower-case name.
	for _, name := range recorded.names() {
		data, found, err := readFile(folder, name)
		if err != nil {
			return nil, err
		}
		_, wanted := files[name]
		switch {
		case !found:
		case recorded.wrote(name, data):
			p.owned[name] = digest(data)
			if !wanted {
				p.Removed = append(p.Removed, name)
				removed[strings.ToLower(name)] = name
			}
		case !wanted:
			p.Released = append(p.Released, name)
		case recorded.Files[name] != "":
			p.owned[name] = recorded.Files[name] // Ours, and an edit to it is drift.
		}
	}
	for _, name := range files.Names() {
		data, found, err := readFile(folder, name)
		if err != nil {
			return nil, err
		}
		// Where case is ignored, a file whose name changed case is its own predecessor.
		if old, renamed := removed[strings.ToLower(name)]; renamed && sameFile(folder, old, name) {
			found = false
		}
		if found && bytes.Equal(data, files[name]) {
			continue
		}
		p.Written = append(p.Written, name)
		if found && p.owned[name] == "" {
			p.conflicts = append(p.conflicts, name)
		}
	}
	return p, nil
}

// steps returns the plan as actions that are each atomic.
func (p *plan) steps(folder *os.Root, files fileset.Files) []func() error {
	var steps []func() error
	final := digests(files)
	if len(p.Written) > 0 {
		steps = append(steps, func() error { return writeRecord(folder, record{Files: p.owned, Pending: final}) })
	}
	// Removals come first, since a file may take the place of a folder.
	for _, name := range p.Removed {
		steps = append(steps, func() error { return removeFile(folder, name) })
	}
	for _, name := range p.Written {
		steps = append(steps, func() error { return replaceFile(folder, name, files[name]) })
	}
	return append(steps, func() error { return writeRecord(folder, record{Files: final}) })
}

// readFile reads what is at name, unless that is nothing or a folder. A link
// reads as its target's path, which is not what Sync writes.
func readFile(folder *os.Root, name string) (data []byte, found bool, err error) {
	info, err := folder.Lstat(name)
	switch {
	case isAbsent(err) || err == nil && info.IsDir():
		return nil, false, nil
	case err != nil:
		return nil, false, err
	case info.Mode()&fs.ModeSymlink != 0:
		target, err := folder.Readlink(name)
		return []byte(target), true, err
	}
	data, err = folder.ReadFile(name)
	return data, true, err
}

func isAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

func sameFile(folder *os.Root, a, b string) bool {
	infoA, errA := folder.Lstat(a)
	infoB, errB := folder.Lstat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func writeRecord(folder *os.Root, r record) error {
	data, err := r.bytes()
	if err != nil {
		return err
	}
	return replaceFile(folder, recordName, data)
}

func replaceFile(folder *os.Root, name string, data []byte) error {
	if err := folder.MkdirAll(path.Dir(name), 0o777); err != nil {
		return err
	}
	err := folder.WriteFile(scratchName, data, 0o666)
	if err == nil {
		err = folder.Rename(scratchName, name)
	}
	if err != nil {
		_ = folder.Remove(scratchName) // The first error is the one to report.
		return fmt.Errorf("writing %s: %w", name, err)
	}
	return nil
}

// removeFile also removes the folders that it leaves empty.
func removeFile(folder *os.Root, name string) error {
	if err := folder.Remove(name); err != nil {
		return err
	}
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		// Remove refuses a folder with files in it, but would take a link to one.
		if info, err := folder.Lstat(dir); err != nil || !info.IsDir() || folder.Remove(dir) != nil {
			break
		}
	}
	return nil
}
