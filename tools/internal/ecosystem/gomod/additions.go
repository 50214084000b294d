package gomod

import (
	"errors"
	"slices"

	"golang.org/x/mod/modfile"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// Extend implements ecosystem.ManifestExtender. Sources without a go.mod leave the additions to Pack.
func (Language) Extend(files fileset.Files, _ ecosystem.SDK, additions []byte) error {
	extended, err := extendModFile(files[modFile], additions)
	if files[modFile] != nil {
		files[modFile] = extended
	}
	return err
}

func extendModFile(content, additions []byte) ([]byte, error) {
	added, err := modfile.Parse("line", additions, nil)
	switch {
	case err != nil:
		return nil, err
	case added.Module != nil:
		return nil, ecosystem.NotAddable("module")
	case added.Replace != nil:
		return nil, errors.New("the go command ignores replace in a module that others depend on; require the module, or list it in local_dependencies")
	}
	file, err := modfile.Parse(modFile, content, nil)
	if err != nil {
		return nil, err
	}
	if added.Go != nil {
		file.DropGoStmt()
	}
	for _, required := range added.Require {
		if err := file.DropRequire(required.Mod.Path); err != nil {
			return nil, err
		}
	}
	file.Cleanup()
	return slices.Concat(modfile.Format(file.Syntax), []byte("\n"), modfile.Format(added.Syntax)), nil
}
