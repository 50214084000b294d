package deploy

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/ecosystem/builtin"
)

// stage is a folder in which a project runs. Staging removes only what it or a package manager put there.
type stage struct {
	dir      string
	files    fileset.Files
	settings *settings
	staging  ecosystem.Staging
	record   record
}

// record is what the last run left.
type record struct {
	Files []string
	// Installed is the digest of the dependencies, once installing them has succeeded.
	Installed string
}

// newStage reads a job's project, and lays out its plugins. The caller may edit the settings before write.
func newStage(job *Job, dir string) (*stage, error) {
	s := &stage{dir: dir}
	var err error
	if s.files, err = fileset.ReadDir(job.Project); err != nil {
		return nil, err
	}
	if s.settings, err = parseSettings(s.files[projectFile]); err != nil {
		return nil, err
	}
	if stager, known := builtin.Programs()[job.Language].(ecosystem.Stager); known {
		folder := s.programFolder()
		s.staging = stager.Stage(folder, s.path(s.settings.Main))
		for name, content := range folder {
			s.files[s.settings.inMain(name)] = content
		}
	} else {
		s.staging.Manifests = s.programFolder().Names() // Only its host knows which of them matter.
	}
	s.settings.setRuntimeOptions(s.staging.Options)
	if content, err := os.ReadFile(s.recordPath()); err == nil {
		_ = json.Unmarshal(content, &s.record) // Without it, the dependencies are installed again.
	}
	return s, s.settings.addPlugins(job.Plugins, filepath.Join(dir, "plugins"))
}

func (s *stage) recordPath() string { return filepath.Join(s.dir, "record.json") }

// path returns where a file of the project lies.
func (s *stage) path(name string) string {
	return filepath.Join(s.dir, "project", filepath.FromSlash(name))
}

func (s *stage) programFolder() fileset.Files {
	folder := fileset.Files{}
	for name, content := range s.files {
		if rest, found := strings.CutPrefix(name, strings.TrimPrefix(s.settings.Main+"/", "/")); found && name != projectFile {
			folder[rest] = content
		}
	}
	return folder
}

func (s *stage) dependenciesDigest() string {
	digest := sha256.New()
	fmt.Fprintln(digest, s.settings.Main, s.settings.Runtime, s.staging.Imports)
	folder := s.programFolder()
	for _, name := range folder.Names() {
		if strings.HasPrefix(name, ecosystem.VendorDir+"/") || slices.Contains(s.staging.Manifests, name) {
			fmt.Fprintf(digest, "%q %x\n", name, sha256.Sum256(folder[name]))
		}
	}
	return fmt.Sprintf("%x", digest.Sum(nil))
}

func (s *stage) needsInstall() bool {
	if s.staging.NoInstall {
		return false
	}
	if len(s.staging.Installed) > 0 {
		if _, err := os.Stat(s.path(s.settings.inMain(s.staging.Installed[0]))); err != nil {
			return true
		}
	}
	return s.record.Installed != s.dependenciesDigest()
}

// write brings the folder up to date, and touches no file that is, so that compilers can skip it.
func (s *stage) write() (err error) {
	if s.files[projectFile], err = yaml.Marshal(s.settings); err != nil {
		return err
	}
	stale := slices.DeleteFunc(s.record.Files, func(name string) bool { _, kept := s.files[name]; return kept })
	kept := map[string]bool{}
	if s.needsInstall() {
		s.record.Installed = ""
		for _, name := range s.staging.Installed {
			stale = append(stale, s.settings.inMain(name))
		}
	} else {
		for _, name := range s.staging.Manifests {
			kept[s.settings.inMain(name)] = true
		}
	}
	for _, name := range stale {
		if err := os.RemoveAll(s.path(name)); err != nil {
			return err
		}
		// A file may take the place of a folder. Removing one that is not empty fails.
		for dir := filepath.Dir(s.path(name)); dir != s.path("") && os.Remove(dir) == nil; {
			dir = filepath.Dir(dir)
		}
	}
	s.record.Files = s.files.Names()
	if err := s.saveRecord(); err != nil {
		return err
	}
	for name, content := range s.files {
		current, err := os.ReadFile(s.path(name))
		if errors.Is(err, fs.ErrNotExist) || !kept[name] && !bytes.Equal(current, content) {
			if err := fileset.WriteFile(s.path(name), content); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *stage) markInstalled() error {
	s.record.Installed = s.dependenciesDigest()
	return s.saveRecord()
}

func (s *stage) saveRecord() error {
	content, err := json.Marshal(s.record)
	if err != nil {
		return err
	}
	return fileset.WriteFile(s.recordPath(), content)
}
