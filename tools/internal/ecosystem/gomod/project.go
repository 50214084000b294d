package gomod

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"path"
	"regexp"

	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"golang.org/x/mod/modfile"
	"golang.org/x/mod/semver"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

const (
	coreModule = "github.com/pulumi/pulumi/sdk/v3"
	// Upstream's projects ask for v3.30.0, which its programs do not compile with.
	coreVersion = "v3.246.0"
)

var (
	moduleAndGoLines = regexp.MustCompile(`(?m)^(module|go) .*\n`)
	coreRequirement  = regexp.MustCompile(regexp.QuoteMeta(coreModule) + ` (v\S+)`)
)

// ProgramGenerator returns Pulumi's Go generator.
func (Language) ProgramGenerator() ecosystem.ProgramGenerator {
	return ecosystem.Upstream{
		BindOptions: []pcl.BindOption{pcl.PreferOutputVersionedInvokes},
		Program:     gogen.GenerateProgram,
		Project:     gogen.GenerateProject,
	}
}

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

// Link writes the require and replace directives of go.mod.
func (Language) Link(folder fileset.Files, dependencies []ecosystem.ProjectDependency) error {
	// Upstream's other directives can be malformed, so the file is not parsed.
	generated := folder["go.mod"]
	mod, err := modfile.Parse("go.mod", bytes.Join(moduleAndGoLines.FindAll(generated, -1), nil), nil)
	if err != nil {
		return err
	}
	// The module has the project's name, and the go command keeps "go", "net" and the like for itself.
	if mod.Module != nil {
		if err := mod.AddModuleStmt("program/" + mod.Module.Mod.Path); err != nil {
			return err
		}
	}
	core := coreVersion
	if match := coreRequirement.FindSubmatch(generated); match != nil && semver.Compare(string(match[1]), core) > 0 {
		core = string(match[1])
	}
	mod.AddNewRequire(coreModule, core, false)
	for _, dependency := range dependencies {
		// Without a version, `go mod tidy` finds the latest.
		if dependency.Name != coreModule && dependency.Version != "" {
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
