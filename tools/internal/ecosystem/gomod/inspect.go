package gomod

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	modzip "golang.org/x/mod/zip"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// unknownCoreVersion labels a copy of the core SDK that has no .version file. A project
// replaces the module by that copy whatever its version.
const unknownCoreVersion = "v3.0.0"

// CoreName implements ecosystem.Inspector.
func (Language) CoreName() string { return coreModule }

// Inspect reads the module whose go.mod is outermost. A folder does not say its
// version, so that is the schema's; the core SDK keeps its own in .version.
func (Language) Inspect(files fileset.Files, expected ecosystem.Identity) (found ecosystem.Identity, packed ecosystem.Packed, err error) {
	goMod := ""
	for _, name := range files.Names() {
		if path.Base(name) == modFile && (goMod == "" || len(name) < len(goMod)) {
			goMod = name
		}
	}
	if goMod == "" {
		return found, packed, errors.New("expected the files of a module, but there is no go.mod among them")
	}
	root := strings.TrimSuffix(goMod, modFile)

	found = ecosystem.Identity{Name: modfile.ModulePath(files[goMod]), Version: expected.Version}
	if found.Name == coreModule {
		found.Version = module.CanonicalVersion("v" + strings.TrimSpace(string(files[root+".version"])))
		found.Version = cmp.Or(found.Version, unknownCoreVersion)
	}
	if found.Name != expected.Name {
		return found, packed, nil // The caller words this.
	}
	if err := module.Check(found.Name, found.Version); err != nil {
		return found, packed, fmt.Errorf("%w; set the module's version on its pulumi_schema", err)
	}
	entries, err := zippable(archive.Compress(files).Moved(root, ""))
	if err != nil {
		return found, packed, err
	}
	packed, err = proxyLayout(module.Version{Path: found.Name, Version: found.Version}, entries, files[goMod])
	return found, packed, err
}

// zippable leaves out what the go command would: nested modules and vendored packages.
func zippable(entries archive.Entries) (archive.Entries, error) {
	checked, err := modzip.CheckFiles(moduleFiles(entries))
	if err != nil {
		return nil, fmt.Errorf("the go command would not accept the module: %w", err)
	}
	valid := map[string]bool{}
	for _, name := range checked.Valid {
		valid[name] = true
	}
	var kept archive.Entries
	for _, entry := range entries {
		if valid[entry.Name] {
			kept = append(kept, entry)
		}
	}
	return kept, nil
}
