package npm

import (
	"encoding/json"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// The generator states the type of all that it exports, so any of its files compile without
// the others, to the same bytes. That does not hold for the files that users write.

// settingsFile holds the compiler's options in a unit's project.
const settingsFile = "tsconfig.settings.json"

var (
	fileList = regexp.MustCompile(`(?s)"files": \[.*?\]`)
	// typeExport is how an index re-exports a member's interfaces.
	typeExport = regexp.MustCompile(`(?m)^export \{ ([^}\n]+) \} from "\./([^"]+)";$`)
)

// Settings returns what the compiler reads of an SDK's manifests, which holds neither its version nor its files.
func Settings(sources archive.Entries) (archive.Entries, error) {
	project, err := sources.Read(projectFile)
	if err != nil {
		return nil, err
	}
	manifest, err := sources.Read("package.json")
	if err != nil {
		return nil, err
	}
	var kept struct {
		Type any `json:"type,omitempty"`
	}
	if err := json.Unmarshal(manifest, &kept); err != nil {
		return nil, fmt.Errorf("package.json: %w", err)
	}
	manifest, err = json.Marshal(kept)
	return archive.Compress(fileset.Files{settingsFile: fileList.ReplaceAll(project, []byte(`"files": []`)), "package.json": manifest}), err
}

// Units cuts the code among some sources into at most four. The two files of types are most of a body,
// and the utilities may hold the version.
func Units(sources archive.Entries, count int) []archive.Entries {
	units := make([]archive.Entries, count)
	for _, source := range code(sources) {
		i := (1 + slices.Index([]string{"types/input.ts", "types/output.ts", "utilities.ts"}, source.Name)) % count
		units[i] = append(units[i], source)
	}
	return units
}

// UnitProject returns a project of the code among some generated sources, or nil if there is none.
func UnitProject(sources, settings archive.Entries) (archive.Entries, error) {
	if sources = code(sources); len(sources) == 0 {
		return nil, nil
	}
	files, err := standIns(sources)
	if err != nil {
		return nil, err
	}
	options := map[string]any{
		"rootDir": ".",
		// The default also declares the browser, and reading that is a fifth of a unit's time.
		"lib": []string{"es2020"},
		// The generator writes no const enum, and the search for one takes time in the square of an index's size.
		"isolatedModules": true,
	}
	files[projectFile], err = json.Marshal(map[string]any{"extends": "./" + settingsFile, "compilerOptions": options, "files": sources.Names()})
	return slices.Concat(sources, settings, archive.Compress(files)), err
}

// standIns declares what the indexes re-export from absent files. The compiler would take it for values.
func standIns(sources archive.Entries) (fileset.Files, error) {
	present := map[string]bool{}
	for _, source := range sources {
		present[source.Name] = true
	}
	files := fileset.Files{}
	for _, source := range sources {
		if path.Base(source.Name) != "index.ts" {
			continue
		}
		text, err := source.Bytes()
		if err != nil {
			return nil, err
		}
		for _, match := range typeExport.FindAllStringSubmatch(string(text), -1) {
			if stem := path.Join(path.Dir(source.Name), match[2]); !present[stem+".ts"] {
				for name := range strings.SplitSeq(match[1], ", ") {
					files[stem+".d.ts"] = fmt.Appendf(files[stem+".d.ts"], "export interface %s {}\n", name)
				}
			}
		}
	}
	return files, nil
}

func code(sources archive.Entries) archive.Entries {
	return slices.DeleteFunc(slices.Clone(sources), func(e archive.Entry) bool { return path.Ext(e.Name) != ".ts" })
}
