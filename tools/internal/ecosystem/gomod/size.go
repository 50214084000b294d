package gomod

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

const (
	// memoryPerByte is what the compiler needs for each byte of an SDK's package; docs/performance.md has the measurement.
	memoryPerByte = 385
	// ordinaryMemory is what a laptop or a hosted CI runner can give one process.
	ordinaryMemory = 8 << 30
)

// resourceToken matches the first resource in a package's init.go.
var resourceToken = regexp.MustCompile(`case ("[^"]+"):`)

// SizeWarning returns "" unless an SDK has a package that an ordinary machine cannot compile. schema is its schema's label.
func SizeWarning(sdk fs.FS, schema string) string {
	sizes := map[string]int64{".": 0}
	_ = fs.WalkDir(sdk, ".", func(name string, entry fs.DirEntry, err error) error { // What cannot be read is not counted.
		if err == nil && path.Ext(name) == ".go" {
			if info, err := entry.Info(); err == nil {
				sizes[path.Dir(name)] += info.Size()
			}
		}
		return nil
	})
	largest := slices.MaxFunc(slices.Sorted(maps.Keys(sizes)), func(a, b string) int { return cmp.Compare(sizes[a], sizes[b]) })
	if sizes[largest]*memoryPerByte <= ordinaryMemory {
		return ""
	}
	example := `"<token>"`
	registrations, _ := fs.ReadFile(sdk, path.Join(largest, "init.go"))
	if match := resourceToken.FindSubmatch(registrations); match != nil {
		example = string(match[1])
	}
	return fmt.Sprintf(`the Go package %s has %d MB of code, and compiling it takes about %d GB of memory.
Give the pulumi_sdk of your own programs this schema, with the resources and functions that they use:

    pulumi_schema_subset(
        name = "subset",
        schema = %q,
        tokens = [%s],  # or, for PCL, srcs = glob(["*.pp"])
    )
`, path.Base(largest), sizes[largest]>>20, sizes[largest]*memoryPerByte>>30, schema, example)
}

func sizeWarningOfZip(module []byte, schema string) string {
	files, err := zip.NewReader(bytes.NewReader(module), int64(len(module)))
	if err != nil {
		return "" // Whoever unpacks it says so.
	}
	return SizeWarning(files, schema)
}

// ProjectWarning implements ecosystem.ProjectWarner.
func (Language) ProjectWarning(dependency ecosystem.ProjectDependency, pack fileset.Files) string {
	name, _ := ecosystem.OnlyFile(pack, ".zip")
	return sizeWarningOfZip(pack[name], dependency.SchemaLabel)
}
