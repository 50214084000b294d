package pypi

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/BurntSushi/toml"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/schema"
)

// EditableManifest implements ecosystem.ManifestChooser. The default, setup.py, is a program.
func (Language) EditableManifest() string { return pyprojectFile }

// AskForManifest implements ecosystem.ManifestChooser.
func (Language) AskForManifest(doc *schema.Document) error {
	return doc.Set(true, "language", "python", "pyproject", "enabled")
}

// Extend implements ecosystem.ManifestExtender.
func (Language) Extend(files fileset.Files, _ ecosystem.SDK, additions []byte) (err error) {
	var base, added map[string]any
	if err := toml.Unmarshal(additions, &added); err != nil {
		return err
	}
	for key, value := range added {
		if _, isTable := value.(map[string]any); !isTable {
			return fmt.Errorf("the key %s is outside any table; start the file with [project]", key)
		}
	}
	for _, field := range []string{"name", "version"} {
		if table, _ := added["project"].(map[string]any); table[field] != nil {
			return ecosystem.NotAddable(field)
		}
	}
	if err := toml.Unmarshal(files[pyprojectFile], &base); err != nil {
		return fmt.Errorf("%s: %w", pyprojectFile, err)
	}
	files[pyprojectFile], err = toml.Marshal(merge(base, added))
	return err
}

// merge joins tables by key and arrays end to end, and otherwise lets added win.
func merge(base, added any) any {
	if table, isTable := base.(map[string]any); isTable {
		if more, isTable := added.(map[string]any); isTable {
			for key, value := range more {
				table[key] = merge(table[key], value)
			}
			return table
		}
	}
	list, isList := base.([]any)
	more, addsList := added.([]any)
	if !isList || !addsList {
		return added
	}
	for _, value := range more {
		if !slices.ContainsFunc(list, func(old any) bool { return reflect.DeepEqual(old, value) }) {
			list = append(list, value)
		}
	}
	return list
}
