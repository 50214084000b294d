package gomod

import (
	"bytes"
	"cmp"
	"fmt"
	"path"
	"slices"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// Wire implements ecosystem.ProjectWirer.
func (Language) Wire(p *ecosystem.Project, dependencies []ecosystem.ProjectDependency) error {
	file := p.Nearest(modFile)
	if file == "" {
		return fmt.Errorf("%w, or build the program with go_binary and give that as binary", p.NoManifest(modFile))
	}
	for _, dependency := range dependencies {
		// An earlier copy of the SDK may have files that this one lacks.
		if dependency.Reference != "" {
			for _, stale := range p.Under(path.Join(path.Dir(file), dependency.Reference)) {
				delete(p.Files, stale)
			}
		}
	}
	locals := p.Vendor(path.Dir(file), dependencies)
	return editModFile(p, file, func(mod *modfile.File) (err error) {
		for _, local := range locals {
			requireIfMissing(mod, module.Version{Path: local.Name, Version: local.Version})
			err = cmp.Or(err, mod.AddReplace(local.Name, "", local.Reference, ""))
		}
		return err
	})
}

// Merge implements ecosystem.ManifestMerger.
func (Language) Merge(generated, own fileset.Files) error {
	user := &ecosystem.Project{Files: own}
	if !user.Has(modFile) {
		return nil
	}
	defaults, err := modfile.Parse(modFile, generated[modFile], nil)
	if err != nil {
		return err
	}
	err = editModFile(user, modFile, func(mod *modfile.File) (err error) {
		if mod.Module == nil {
			err = mod.AddModuleStmt(defaults.Module.Mod.Path)
		}
		if mod.Go == nil && defaults.Go != nil {
			err = cmp.Or(err, mod.AddGoStmt(defaults.Go.Version))
		}
		for _, wanted := range defaults.Require {
			requireIfMissing(mod, wanted.Mod)
		}
		return err
	})
	generated[modFile] = own[modFile]
	delete(own, modFile)
	return err
}

func requireIfMissing(mod *modfile.File, wanted module.Version) {
	if !slices.ContainsFunc(mod.Require, func(r *modfile.Require) bool { return r.Mod.Path == wanted.Path }) {
		mod.AddNewRequire(wanted.Path, wanted.Version, false)
	}
}

// editModFile formats the file only if the change has an effect.
func editModFile(p *ecosystem.Project, name string, change func(*modfile.File) error) error {
	return p.Edit(name, func(text []byte) ([]byte, error) {
		mod, err := modfile.Parse("line", text, nil)
		if err != nil {
			return nil, err
		}
		before := modfile.Format(mod.Syntax)
		if err := change(mod); err != nil || bytes.Equal(before, modfile.Format(mod.Syntax)) {
			return text, err
		}
		mod.Cleanup()
		return mod.Format()
	})
}
