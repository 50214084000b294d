package deploy

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/ecosystem/builtin"
	"rules_pulumi_codegen/tools/internal/ecosystem/pluginarchive"
	"rules_pulumi_codegen/tools/internal/plugin/binaryhost"
)

// folder is a place in which a program, a plugin or a policy pack is installed and run.
// Writing it removes only what an earlier run or a package manager put there.
type folder struct {
	*ecosystem.Project
	dir     string
	staging ecosystem.Staging
	record  record
}

// record is what the last run left.
type record struct {
	Files []string
	// Installed is the digest of the dependencies, once installing them has succeeded.
	Installed string
	// Needs are the plugins that the installed packages ask for.
	Needs []need
}

// newFolder readies a project for its language. The caller may edit it further before write.
func newFolder(p *ecosystem.Project, dir string) (f *folder, err error) {
	f = &folder{Project: p, dir: dir}
	if content, err := os.ReadFile(f.recordPath()); err == nil {
		_ = json.Unmarshal(content, &f.record) // Without it, the dependencies are installed again.
	}
	language := p.Language()
	if stager, known := builtin.Programs()[language].(ecosystem.Stager); known {
		f.staging, err = stager.Stage(p, f.path(""))
	} else {
		// Only its host knows which files matter.
		f.staging = ecosystem.Staging{NoInstall: language == binaryhost.Runtime, Inputs: p.Files.Names()}
	}
	if err != nil || len(f.staging.Options) == 0 {
		return f, err
	}
	for name, value := range f.staging.Options {
		p.Runtime.SetOption(name, value)
	}
	return f, p.Set("runtime", p.Runtime)
}

func (f *folder) recordPath() string { return filepath.Join(f.dir, "record.json") }

// path returns where a file of the project lies.
func (f *folder) path(name string) string {
	return filepath.Join(f.dir, "project", filepath.FromSlash(name))
}

// root is where the CLI runs.
func (f *folder) root() string { return f.path(f.Root()) }

func (f *folder) dependenciesDigest() string {
	digest := sha256.New()
	fmt.Fprintln(digest, f.Dir, f.Runtime, f.Packages, f.staging.Imports)
	for _, name := range slices.Sorted(slices.Values(f.staging.Inputs)) {
		fmt.Fprintf(digest, "%q %x\n", name, sha256.Sum256(f.Files[name]))
	}
	return fmt.Sprintf("%x", digest.Sum(nil))
}

func (f *folder) needsInstall() bool {
	if f.staging.NoInstall {
		return false
	}
	if len(f.staging.Installed) > 0 {
		if _, err := os.Stat(f.path(f.staging.Installed[0])); err != nil {
			return true
		}
	}
	return f.record.Installed != f.dependenciesDigest()
}

// write brings the folder up to date, and touches no file that is, so that compilers can skip it.
func (f *folder) write() error {
	stale := slices.DeleteFunc(f.record.Files, f.Has)
	var asInstalled []string
	if f.needsInstall() {
		f.record.Installed, stale = "", append(stale, f.staging.Installed...)
	} else if !f.staging.NoInstall {
		asInstalled = f.staging.Inputs
	}
	for _, name := range stale {
		if err := os.RemoveAll(f.path(name)); err != nil {
			return err
		}
		// A file may take the place of a folder. Removing one that is not empty fails.
		for dir := filepath.Dir(f.path(name)); dir != f.path("") && os.Remove(dir) == nil; {
			dir = filepath.Dir(dir)
		}
	}
	f.record.Files = f.Files.Names()
	if err := f.saveRecord(); err != nil {
		return err
	}
	changed := maps.Clone(f.Files)
	maps.DeleteFunc(changed, func(name string, content []byte) bool {
		current, err := os.ReadFile(f.path(name))
		return !errors.Is(err, fs.ErrNotExist) && (bytes.Equal(current, content) || slices.Contains(asInstalled, name))
	})
	return writeRunnable(changed, f.path(""))
}

// writeRunnable writes files, and gives the scripts and executables among them the run bit.
func writeRunnable(files fileset.Files, dir string) error {
	for name, content := range files {
		if err := fileset.WriteFile(filepath.Join(dir, filepath.FromSlash(name)), content); err != nil {
			return err
		}
	}
	for _, name := range pluginarchive.Runnable(files) {
		if err := os.Chmod(filepath.Join(dir, filepath.FromSlash(name)), 0o755); err != nil {
			return err
		}
	}
	return nil
}

func (f *folder) markInstalled() error {
	f.record.Installed = f.dependenciesDigest()
	return f.saveRecord()
}

func (f *folder) saveRecord() error {
	content, err := json.Marshal(f.record)
	if err != nil {
		return err
	}
	return fileset.WriteFile(f.recordPath(), content)
}
