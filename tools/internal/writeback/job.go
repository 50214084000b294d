package writeback

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// Job is what a pulumi_write_sources target asks for.
type Job struct {
	// Label is the target that writes.
	Label   string   `json:"label"`
	Folders []Folder `json:"folders"`
	// Subpackages lists the Bazel packages inside the destinations, whose
	// files a test cannot be given.
	Subpackages []string `json:"subpackages"`
}

// Folder is a generated directory and its place in the workspace.
type Folder struct {
	Source      string `json:"source"`
	Destination string `json:"destination"`
}

// Write syncs every folder and tells log what changed.
func (j Job) Write(workspace string, overwrite bool, log io.Writer) error {
	var destinations []Destination
	for _, folder := range j.Folders {
		files, err := fileset.ReadDir(folder.Source)
		if err != nil {
			return err
		}
		destinations = append(destinations, Destination{folder.Destination, files})
	}
	all, err := Sync(workspace, j.Label, destinations, overwrite)
	if err != nil {
		return err
	}
	for i, folder := range j.Folders {
		changes := all[i]
		fmt.Fprintf(log, "%s: %d written, %d removed\n", folder.Destination, len(changes.Written), len(changes.Removed))
		if len(changes.Released) > 0 {
			fmt.Fprintf(log, "These files are no longer generated, and were kept because they were edited:\n%s\n", shortList(changes.Released))
		}
		if len(changes.Replaced) > 0 {
			fmt.Fprintf(log, "These files held text that was not generated, which is kept in %s:\n%s\n", changes.Backup, shortList(changes.Replaced))
		}
		if !overwrite {
			continue
		}
		if left := strangers(os.DirFS(filepath.Join(workspace, folder.Destination)), destinations[i].Files); len(left) > 0 {
			fmt.Fprintf(log, "These are not generated, and were left alone. Delete any that an earlier generator wrote:\n%s\n", shortList(left))
		}
	}
	return nil
}

// strangers lists what a folder holds beside the generated files. A folder without any of those is one entry.
func strangers(folder fs.FS, files fileset.Files) (found []string) {
	ours := map[string]bool{".": true, recordName: true}
	for name := range files {
		for ; !ours[name]; name = path.Dir(name) {
			ours[name] = true
		}
	}
	// The files are written by now, so a folder that cannot be read only shortens the list.
	_ = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || ours[name]:
		case entry.IsDir():
			found = append(found, name+"/")
			return fs.SkipDir
		default:
			found = append(found, name)
		}
		return nil
	})
	return found
}

// Check fails if any folder has drifted, and says what to run.
func (j Job) Check(workspace fs.FS) error {
	var reports []string
	for _, folder := range j.Folders {
		files, err := fileset.ReadDir(folder.Source)
		if err != nil {
			return err
		}
		report, err := Drift(workspace, folder.Destination, files)
		if err != nil {
			return err
		}
		if report != "" {
			reports = append(reports, report)
		}
	}
	if len(reports) == 0 {
		return nil
	}
	if len(j.Subpackages) > 0 {
		reports = append(reports, "A BUILD file hides these folders from the test. Delete it, and add `# gazelle:exclude` if Gazelle wrote it:\n"+shortList(j.Subpackages))
	}
	return fmt.Errorf("%s\n\nTo update, run:\n  bazel run %s", strings.Join(reports, "\n\n"), j.Label)
}
