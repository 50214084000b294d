package ecosystem

import (
	"context"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/pclsource"
	"rules_pulumi_codegen/tools/internal/schema/catalog"
)

// VendorDir is the folder, beside a project's manifest, that holds its local artifacts.
const VendorDir = "sdks"

// ProgramLanguage is a built-in language that programs can be generated in.
type ProgramLanguage interface {
	ProgramGenerator() ProgramGenerator
	ProjectLinker
}

// ProgramGenerator turns PCL into a language. A fault in the program is a
// diagnostic; any other is an error.
type ProgramGenerator interface {
	// GenerateProgram returns the program's sources alone.
	GenerateProgram(context.Context, ProgramRequest) (fileset.Files, hcl.Diagnostics, error)
	// GenerateProject returns the sources, a manifest and a Pulumi.yaml.
	GenerateProject(context.Context, ProjectRequest) (fileset.Files, hcl.Diagnostics, error)
}

// ProjectLinker puts packages into a generated project. It stands apart from
// ProgramGenerator so that a language host can replace the one and keep the other.
type ProjectLinker interface {
	// Vendor returns what a project keeps of a local dependency's pack, by path
	// under VendorDir, and the value that Pulumi's local_dependencies takes for it.
	Vendor(dependency ProjectDependency, pack fileset.Files) (files fileset.Files, reference string, err error)
	// Link makes the manifest in a program's folder name exactly these packages.
	// Upstream's generators misname some published packages and omit some local ones.
	Link(folder fileset.Files, dependencies []ProjectDependency) error
}

// ProgramMender is a ProjectLinker that corrects how generated code names SDKs.
type ProgramMender interface {
	// MendProgram gets the artifacts of all packages that the program can reach.
	MendProgram(files fileset.Files, packages []Identity)
}

// ProgramRequest is a program and the means to bind it.
type ProgramRequest struct {
	Source *pclsource.Program
	Loader *catalog.Catalog
	// Strict makes type errors and unknown packages errors instead of warnings.
	Strict bool
}

// ProjectRequest adds what a project needs beyond its program.
type ProjectRequest struct {
	ProgramRequest
	Project workspace.Project
	// LocalDependencies holds Vendor's references, by Pulumi package name.
	LocalDependencies map[string]string
}

// ProjectDependency is a package that a project's manifest names.
type ProjectDependency struct {
	// Package is the Pulumi package's name; "pulumi" is the core SDK.
	Package string
	// Identity names its artifact. The version may be empty.
	Identity
	// Reference is Vendor's, and empty for a published package.
	Reference string
	// Schema is the package's schema without its members, and empty for the core SDK.
	Schema schema.PackageInfoSpec
}

// IsCore reports whether this is the core SDK.
func (d ProjectDependency) IsCore() bool { return d.Package == "pulumi" }

// Upstream is a pair of Pulumi's in-process generators, as a ProgramGenerator.
type Upstream struct {
	// BindOptions are those that the language's own host binds with.
	BindOptions []pcl.BindOption
	// NoComponents marks a generator that would silently leave components out.
	NoComponents bool
	// Prepare, if set, adjusts the bound program for the generator.
	Prepare func(*pcl.Program)
	Program func(*pcl.Program) (map[string][]byte, hcl.Diagnostics, error)
	Project func(dir string, project workspace.Project, program *pcl.Program, local map[string]string) error
}

// GenerateProgram implements ProgramGenerator.
func (u Upstream) GenerateProgram(_ context.Context, request ProgramRequest) (fileset.Files, hcl.Diagnostics, error) {
	program, diags := u.bind(request)
	if diags.HasErrors() {
		return nil, diags, nil
	}
	files, generatorDiags, err := u.Program(program)
	return files, diags.Extend(generatorDiags), err
}

// GenerateProject implements ProgramGenerator.
func (u Upstream) GenerateProject(ctx context.Context, request ProjectRequest) (fileset.Files, hcl.Diagnostics, error) {
	// Upstream's GenerateProject drops the warnings that its GenerateProgram returns.
	_, diags, err := u.GenerateProgram(ctx, request.ProgramRequest)
	if err != nil || diags.HasErrors() {
		return nil, diags, err
	}
	program, _ := u.bind(request.ProgramRequest)
	files, err := Capture(func(dir string) error {
		return u.Project(dir, request.Project, program, request.LocalDependencies)
	})
	return files, diags, err
}

func (u Upstream) bind(request ProgramRequest) (*pcl.Program, hcl.Diagnostics) {
	if u.NoComponents && len(request.Source.Components) > 0 {
		return nil, pclsource.Errorf(request.Source.Components[0],
			"Move the component's resources into the program, or set hosts to a language host that supports it.",
			"Pulumi's generator for this language does not support component blocks")
	}
	options := u.BindOptions
	if !request.Strict {
		options = slices.Concat(options, pcl.NonStrictBindOptions())
	}
	program, diags := request.Source.Bind(request.Loader, options...)
	if program != nil && u.Prepare != nil {
		u.Prepare(program)
	}
	return program, diags
}

// Capture returns what write puts into an empty folder.
func Capture(write func(dir string) error) (fileset.Files, error) {
	dir, err := os.MkdirTemp("", "codegen")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := write(dir); err != nil {
		return nil, err
	}
	return fileset.ReadDir(dir)
}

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
