// Package gomod makes Go SDKs, module zips and Go projects.
package gomod

import (
	"fmt"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/schema"
)

// Language is go.
type Language struct{}

// languageSettings is what we read of a schema's language.go.
type languageSettings struct {
	ImportBasePath, ModulePath, RootPackageName string
}

// GeneratorFiles implements ecosystem.ExtraFileFilter: Go's host refuses extra files.
func (Language) GeneratorFiles(ecosystem.SDK, fileset.Files) fileset.Files { return nil }

// Identify implements ecosystem.Ecosystem. The name is the module path.
func (Language) Identify(header *schema.Document) (name, version string, err error) {
	layout, err := layoutOf(header, "")
	return layout.ModulePath, layout.Version, err
}

// Declare implements ecosystem.Ecosystem. No schema setting reaches go.mod.
func (Language) Declare(*schema.Document, []ecosystem.Dependency) error { return nil }

// Mend implements ecosystem.Ecosystem, for the schemas that get a go.mod from upstream.
func (Language) Mend(files fileset.Files, sdk ecosystem.SDK) (err error) {
	if content, found := files[modFile]; found && (len(sdk.Dependencies) > 0 || modfile.ModulePath(content) != sdk.Name) {
		files[modFile], err = completeModFile(content, sdk, nil)
	}
	return err
}

const modFile = "go.mod"

// completeModFile gives a go.mod the SDK's module path and requires its
// dependencies and the other modules, at these versions or later.
func completeModFile(content []byte, sdk ecosystem.SDK, others []module.Version) ([]byte, error) {
	file, err := modfile.Parse(modFile, content, nil)
	if err != nil {
		return nil, err
	}
	if err := file.AddModuleStmt(sdk.Name); err != nil {
		return nil, err
	}
	var required []module.Version
	for _, dependency := range sdk.Dependencies {
		if dependency.Version != "" {
			required = append(required, module.Version{Path: dependency.Name, Version: dependency.Version})
		}
	}
	highest := map[string]string{}
	for _, present := range file.Require {
		highest[present.Mod.Path] = present.Mod.Version
	}
	for _, wanted := range append(required, others...) {
		if err := checkRequirement(wanted); err != nil {
			return nil, err
		}
		if semver.Compare(wanted.Version, highest[wanted.Path]) > 0 {
			highest[wanted.Path] = wanted.Version
			if err := file.AddRequire(wanted.Path, wanted.Version); err != nil {
				return nil, err
			}
		}
	}
	file.SortBlocks()
	file.Cleanup()
	return file.Format()
}

func checkRequirement(wanted module.Version) error {
	if err := module.Check(wanted.Path, wanted.Version); err != nil {
		return fmt.Errorf("go.mod cannot require a dependency: %w; set its go_module_path, or the importBasePath or modulePath in its schema", err)
	}
	return nil
}
