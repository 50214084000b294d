package writeback

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// plan is what Sync would do to one folder.
type plan struct {
	Changes
	// target is to write, and earlier is the one that wrote last, if that is known.
	target, earlier string
	// obstacles are the user's folders where a file belongs, and files where a folder does.
	obstacles []string
	// conflicts are the user's files among Written.
	conflicts []string
	// owned holds the digests of the recorded files that are still ours.
	owned map[string]string
	// usersText holds those among Written as they are now, if this target did not write them so.
	usersText fileset.Files
}

func makePlan(folder *os.Root, target string, files fileset.Files) (*plan, error) {
	if err := fileset.CheckNames(append(files.Names(), recordName, scratchName)); err != nil {
		return nil, err
	}
	recorded, err := readRecord(folder.FS())
	if err != nil {
		return nil, err
	}
	p := &plan{target: target, earlier: recorded.Target, owned: map[string]string{}, usersText: fileset.Files{}}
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
		if obstacle := p.obstacle(folder, name); obstacle != "" && !slices.Contains(p.obstacles, obstacle) {
			p.obstacles = append(p.obstacles, obstacle)
		}
		if found && p.owned[name] != digest(data) {
			p.usersText[name] = data
		}
		if found && p.owned[name] == "" {
			p.conflicts = append(p.conflicts, name)
		}
	}
	return p, nil
}

// obstacle returns what would still be in a file's way after the removals, or "".
func (p *plan) obstacle(folder *os.Root, name string) (found string) {
	isRemoved := func(name string) bool {
		_, removed := slices.BinarySearch(p.Removed, name)
		return removed
	}
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if _, err := folder.Lstat(dir); err == nil && !isRemoved(dir) {
			if info, err := folder.Stat(dir); err != nil || !info.IsDir() {
				return dir
			}
		}
	}
	if info, err := folder.Lstat(name); err != nil || !info.IsDir() {
		return ""
	}
	// A folder goes with its last file, so each one in it must hold a file that goes.
	_ = fs.WalkDir(folder.FS(), name, func(inner string, entry fs.DirEntry, err error) error {
		holds := func(removed string) bool { return strings.HasPrefix(removed, inner+"/") }
		if err != nil || !entry.IsDir() && !isRemoved(inner) || entry.IsDir() && !slices.ContainsFunc(p.Removed, holds) {
			found = name + "/"
			return fs.SkipAll
		}
		return nil
	})
	return found
}

// refusal returns why the plan must not be carried out, or nil.
func (p *plan) refusal(overwrite bool) error {
	switch {
	case len(p.obstacles) > 0:
		return fmt.Errorf("nothing was changed, since a folder is where a file belongs, or a file where a folder does:\n%s\nMove them", shortList(p.obstacles))
	case overwrite:
	case p.earlier != "" && p.earlier != p.target && len(p.Written)+len(p.Removed) > 0:
		return fmt.Errorf("nothing was changed, since %s writes to this folder; give %s a folder of its own, or if it replaces that target, add `-- --overwrite` to the command once", p.earlier, p.target)
	case len(p.conflicts) > 0:
		return fmt.Errorf("nothing was changed, since these files are in the way and were not written by this target:\n%s\nMove them, or add `-- --overwrite` to the command to replace them", shortList(p.conflicts))
	}
	return nil
}
