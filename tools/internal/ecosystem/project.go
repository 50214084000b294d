package ecosystem

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/schema"
)

// VendorDir is the folder, beside a project's manifest, that holds its local artifacts.
const VendorDir = "sdks"

// ProjectLinker puts packages into a generated project.
type ProjectLinker interface {
	// Vendor returns what a project keeps of a local dependency's pack, by path
	// under VendorDir, and the value that Pulumi's local_dependencies takes for it.
	Vendor(dependency ProjectDependency, pack fileset.Files) (files fileset.Files, reference string, err error)
	// Link makes the manifest in a program's folder name exactly these packages.
	// Upstream's generators misname some published packages and omit some local ones.
	// pulumiVersion is that of the built-in generator, such as v3.280.0.
	Link(folder fileset.Files, dependencies []ProjectDependency, pulumiVersion string) error
}

// ProgramMender is a ProjectLinker that corrects how generated code names SDKs.
type ProgramMender interface {
	// MendProgram gets the artifacts of all packages that the program can reach.
	MendProgram(files fileset.Files, packages []Identity)
}

// ProjectWarner is a ProjectLinker whose projects may need more than they hold.
type ProjectWarner interface {
	// ProjectWarning takes a local dependency's pack, and returns "" if the project can use it as it is.
	ProjectWarning(dependency ProjectDependency, pack fileset.Files) string
}

// ProjectDependency is a package that a project's manifest names.
type ProjectDependency struct {
	// Package is the Pulumi package's name; "pulumi" is the core SDK.
	Package string
	// Identity names its artifact. The version may be empty.
	Identity
	// Reference is Vendor's, and empty for a published package.
	Reference string
	// Artifact holds Vendor's files.
	Artifact fileset.Files
	// Schema is the package's schema without its members, and empty for the core SDK.
	Schema schema.Info
	// SchemaLabel is that schema's target, for messages.
	SchemaLabel string
}

// IsCore reports whether this is the core SDK.
func (d ProjectDependency) IsCore() bool { return d.Package == "pulumi" }

// OnlyFile returns the name of the one file that ends in suffix.
func OnlyFile(files fileset.Files, suffix string) (string, error) {
	names := slices.DeleteFunc(files.Names(), func(name string) bool {
		return !strings.HasSuffix(name, suffix)
	})
	if len(names) != 1 {
		return "", fmt.Errorf("expected one *%s file, found %d", suffix, len(names))
	}
	return names[0], nil
}

// VendorFile is Vendor for an ecosystem whose artifact is one file.
func VendorFile(pack fileset.Files, suffix string) (fileset.Files, string, error) {
	name, err := OnlyFile(pack, suffix)
	if err != nil {
		return nil, "", err
	}
	return fileset.Files{name: pack[name]}, "./" + path.Join(VendorDir, name), nil
}
