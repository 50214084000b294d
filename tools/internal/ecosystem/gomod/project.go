package gomod

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

const coreModule = "github.com/pulumi/pulumi/sdk/v3"

// Vendor unpacks the module, since a replace directive takes only a folder.
func (Language) Vendor(dependency ecosystem.ProjectDependency, pack fileset.Files) (fileset.Files, string, error) {
	name, err := ecosystem.OnlyFile(pack, ".zip")
	if err != nil {
		return nil, "", err
	}
	archive, err := zip.NewReader(bytes.NewReader(pack[name]), int64(len(pack[name])))
	if err != nil {
		return nil, "", err
	}
	module, err := fs.Sub(archive, dependency.Name+"@"+dependency.Version)
	if err != nil {
		return nil, "", err
	}
	files := fileset.Files{}
	err = fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path.Join(dependency.Package, name)], err = fs.ReadFile(module, name)
		}
		return err
	})
	return files, "./" + path.Join(ecosystem.VendorDir, dependency.Package), err
}

// Link writes go.mod.
func (Language) Link(folder fileset.Files, dependencies []ecosystem.ProjectDependency, pulumiVersion string) error {
	generated := twoWordLines(folder[modFile])
	mod := &modfile.File{}
	// The module has the project's name, and the go command keeps "go", "net" and the like for itself.
	err := mod.AddModuleStmt("program/" + modfile.ModulePath(folder[modFile]))
	if version, found := generated["go"]; found && err == nil {
		err = mod.AddGoStmt(version)
	}
	if err != nil {
		return fmt.Errorf("the generated go.mod: %w", err)
	}
	// Upstream's projects ask for v3.30.0, which its programs do not compile with.
	core := slices.MaxFunc([]string{pulumiVersion, generated[coreModule]}, semver.Compare)
	mod.AddNewRequire(coreModule, core, false)
	for _, dependency := range dependencies {
		// Without a version, `go mod tidy` finds the latest.
		if dependency.Name != coreModule && dependency.Version != "" {
			if err := checkRequirement(module.Version{Path: dependency.Name, Version: dependency.Version}); err != nil {
				return err
			}
			mod.AddNewRequire(dependency.Name, dependency.Version, false)
		}
	}
	for _, dependency := range dependencies {
		if dependency.Reference != "" {
			if err := mod.AddReplace(dependency.Name, "", dependency.Reference, ""); err != nil {
				return err
			}
		}
	}
	mod.SortBlocks()
	folder["go.mod"], err = mod.Format()
	return err
}

// twoWordLines reads the go directive and the requirements of a go.mod. Upstream
// writes some requirements without a version, which modfile refuses along with the whole file.
func twoWordLines(content []byte) map[string]string {
	values := map[string]string{}
	for line := range strings.Lines(string(content)) {
		if words := strings.Fields(strings.TrimPrefix(line, "require ")); len(words) == 2 {
			values[words[0]] = words[1]
		}
	}
	return values
}
