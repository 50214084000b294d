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
	"syscall"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/usercache"
)

// scratchName is fixed so that the next run clears what an interrupted one left.
const scratchName = ".pulumi-sources.tmp"

// Changes is what a sync did, or is about to do.
type Changes struct {
	Written, Removed []string
	// Released lists the files that are no longer generated but were edited
	// since they were written. They stay, as the user's own.
	Released []string
	// Replaced lists the files whose text was the user's, and Backup is the folder that keeps that text.
	Replaced []string
	Backup   string
}

// Destination is a folder, by its path in the workspace, and the files that it must hold.
type Destination struct {
	Path  string
	Files fileset.Files
}

// Sync makes each destination hold its files, on behalf of a target. What it refuses, it
// refuses before it changes any of them.
//
// It replaces no file that it did not write, unless overwrite is set. Wherever it is
// interrupted, each file is whole and the record still covers it, so another run finishes the job.
func Sync(workspace, target string, destinations []Destination, overwrite bool) ([]Changes, error) {
	held, err := lock(workspace)
	if err != nil {
		return nil, err
	}
	defer held.Close()
	var plans []*plan
	var steps [][]func() error
	for _, destination := range destinations {
		folder, err := openFolder(workspace, destination.Path)
		if err != nil {
			return nil, fmt.Errorf("%s: %w; the destination must be a folder inside the workspace, not reached through a link that leaves it", destination.Path, err)
		}
		defer folder.Close()
		plan, err := makePlan(folder, target, destination.Files)
		if err == nil {
			err = plan.refusal(overwrite)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", destination.Path, err)
		}
		plans, steps = append(plans, plan), append(steps, plan.steps(folder, destination.Files))
	}
	var changes []Changes
	for i, destination := range destinations {
		if err := plans[i].backUp(); err != nil {
			return nil, fmt.Errorf("%s: keeping a copy of the files that were edited: %w", destination.Path, err)
		}
		changes = append(changes, plans[i].Changes)
		for _, step := range steps[i] {
			if err := step(); err != nil {
				return nil, fmt.Errorf("%s: %w", destination.Path, err)
			}
		}
	}
	return changes, nil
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

// backUp copies the user's text to their cache folder, since it may be in no commit.
func (p *plan) backUp() error {
	if len(p.usersText) == 0 {
		return nil
	}
	dir, err := usercache.Folder("replaced")
	if err != nil {
		return err
	}
	if p.Backup, err = os.MkdirTemp(dir, ""); err != nil {
		return err
	}
	p.Replaced = p.usersText.Names()
	return p.usersText.WriteTo(p.Backup)
}

// steps returns the plan as actions that are each atomic.
func (p *plan) steps(folder *os.Root, files fileset.Files) []func() error {
	var steps []func() error
	final := digests(files)
	if len(p.Written) > 0 {
		steps = append(steps, func() error { return writeRecord(folder, record{Target: p.target, Files: p.owned, Pending: final}) })
	}
	// Removals come first, since a file may take the place of a folder.
	for _, name := range p.Removed {
		steps = append(steps, func() error { return removeFile(folder, name) })
	}
	for _, name := range p.Written {
		steps = append(steps, func() error { return replaceFile(folder, name, files[name]) })
	}
	return append(steps, func() error { return writeRecord(folder, record{Target: p.target, Files: final}) })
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
	// A folder that is up to date may be read-only.
	if present, _, _ := readFile(folder, recordName); bytes.Equal(present, data) {
		_ = folder.Remove(scratchName) // Only an interrupted run leaves one.
		return nil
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
