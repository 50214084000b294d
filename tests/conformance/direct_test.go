package conformance

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/blang/semver"
	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
)

// direct generates a project as upstream's language host does, with none of our code.
func (p program) direct(t *testing.T, language string) (files map[string][]byte, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	bound, diags, err := pcl.BindDirectory(filepath.Join(p.dir, p.main), &specLoader{p.schemas, map[string]*schema.Package{}}, pcl.PreferOutputVersionedInvokes)
	if err != nil {
		return nil, err
	} else if diags.HasErrors() {
		return nil, diags
	}
	project := workspace.Project{Name: tokens.PackageName(p.name), Main: p.main}
	dir := t.TempDir()
	switch language {
	case "go":
		err = gogen.GenerateProject(dir, project, bound, nil)
	case "nodejs":
		err = nodejs.GenerateProject(dir, project, bound, nil, false, "nodejs")
	default:
		err = python.GenerateProject(dir, project, bound, nil, "", "")
	}
	if err != nil {
		return nil, err
	}
	files = map[string][]byte{}
	return files, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = os.ReadFile(filepath.Join(dir, name))
		}
		return err
	})
}

// specLoader binds each schema whole, by upstream's validating path.
type specLoader struct {
	specs map[string]schema.PackageSpec
	bound map[string]*schema.Package
}

func (l *specLoader) LoadPackage(name string, version *semver.Version) (*schema.Package, error) {
	spec, found := l.specs[name]
	if version != nil {
		spec.Version = version.String() // The suite's versions of a package differ in nothing else.
	}
	key := name + "@" + spec.Version
	switch {
	case name == "pulumi":
		return schema.DefaultPulumiPackage, nil
	case !found:
		return nil, fmt.Errorf("no package %s", name)
	case l.bound[key] == nil:
		pkg, err := schema.ImportSpec(spec, nil, l, schema.ValidationOptions{AllowDanglingReferences: true})
		if err != nil {
			return nil, err
		}
		l.bound[key] = pkg
	}
	return l.bound[key], nil
}

func (l *specLoader) LoadPackageV2(_ context.Context, wanted *schema.PackageDescriptor) (*schema.Package, error) {
	return l.LoadPackage(wanted.PackageName(), wanted.PackageVersion())
}

func (l *specLoader) LoadPackageReference(name string, version *semver.Version) (schema.PackageReference, error) {
	pkg, err := l.LoadPackage(name, version)
	if err != nil {
		return nil, err
	}
	return pkg.Reference(), nil
}

func (l *specLoader) LoadPackageReferenceV2(_ context.Context, wanted *schema.PackageDescriptor) (schema.PackageReference, error) {
	return l.LoadPackageReference(wanted.PackageName(), wanted.PackageVersion())
}
