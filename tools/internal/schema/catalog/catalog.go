// Package catalog resolves Pulumi packages from an action's declared inputs. It
// never looks for a plugin, and it opens a schema only when something asks for it.
package catalog

import (
	"context"
	"fmt"
	"sync"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/schemadoc"
)

// Source is one declared schema.
type Source struct {
	Package *pb.Package
	// Document is the path of the schema in normal form, without its version.
	Document string
}

// Catalog serves one version of each package.
type Catalog struct {
	packages map[string]*entry
}

type entry struct {
	Source
	reference func() (*schema.PartialPackage, error)
	tolerated map[string]bool
}

var _ schema.ReferenceLoader = (*Catalog)(nil)

// New indexes the sources. It refuses two versions of one package.
func New(sources []Source) (*Catalog, error) {
	l := &Catalog{packages: map[string]*entry{}}
	for _, source := range sources {
		pkg := source.Package
		if other, found := l.packages[pkg.GetName()]; found {
			if other.Package.GetVersion() != pkg.GetVersion() {
				return nil, Conflict(pkg.GetName(), other.Package.GetLabel(), other.Package.GetVersion(), pkg.GetLabel(), pkg.GetVersion())
			}
			continue
		}
		l.packages[pkg.GetName()] = &entry{source, sync.OnceValues(func() (*schema.PartialPackage, error) {
			doc, err := source.open()
			if err != nil {
				return nil, err
			}
			return doc.Import(l)
		}), map[string]bool{}}
	}
	return l, nil
}

func (s Source) open() (*schemadoc.Document, error) {
	doc, err := schemadoc.Load(s.Document)
	if err != nil {
		return nil, err
	}
	doc.Source = s.Package.GetLabel()
	if s.Package.GetVersion() == "" {
		return doc, nil
	}
	return doc, doc.Set(s.Package.GetVersion(), "version")
}

// Conflict is the error for two targets that supply one package.
func Conflict(name, label, version, otherLabel, otherVersion string) error {
	return fmt.Errorf("the package %q comes from both %s (version %q) and %s (version %q); depend on one of them throughout",
		name, label, version, otherLabel, otherVersion)
}

// MissingError reports a package that no declared input supplies.
type MissingError struct{ Name string }

func (e *MissingError) Error() string {
	return fmt.Sprintf("no label supplies the package %q; add its pulumi_schema to deps", e.Name)
}

// Package returns the declared package that can serve a request for a version, which may be nil.
func (l *Catalog) Package(name string, wanted *semver.Version) (*pb.Package, error) {
	found := l.packages[name]
	if found == nil {
		return nil, &MissingError{name}
	}
	pkg := found.Package
	if wanted == nil || pkg.GetVersion() == "" || found.tolerated[wanted.String()] {
		return pkg, nil
	}
	served, err := semver.Parse(pkg.GetVersion())
	if err != nil {
		return nil, err
	}
	if !compatible(*wanted, served) {
		return nil, fmt.Errorf("%s %s is asked for, but %s supplies the incompatible version %s; supply %s or a compatible later version, or change the reference",
			name, wanted, pkg.GetLabel(), served, wanted)
	}
	return pkg, nil
}

// Tolerate lets a declared package answer for a version, compatible or not.
// Call it before anything loads.
func (l *Catalog) Tolerate(name, version string) {
	if found := l.packages[name]; found != nil {
		found.tolerated[version] = true
	}
}

// compatible applies semver's promise: the same major version (the same minor
// one below 1.0) and not older. A pre-release counts as the release it leads to.
func compatible(wanted, served semver.Version) bool {
	wanted.Pre, served.Pre = nil, nil
	return served.Major == wanted.Major && (served.Major > 0 || served.Minor == wanted.Minor) && served.GTE(wanted)
}

// Document returns the schema of a declared package, with its version.
func (l *Catalog) Document(name string, wanted *semver.Version) (*schemadoc.Document, error) {
	if _, err := l.Package(name, wanted); err != nil {
		return nil, err
	}
	return l.packages[name].open()
}

// LoadPackageReferenceV2 implements schema.ReferenceLoader.
func (l *Catalog) LoadPackageReferenceV2(_ context.Context, descriptor *schema.PackageDescriptor) (schema.PackageReference, error) {
	name, wanted := descriptor.PackageName(), descriptor.PackageVersion()
	if name == "pulumi" {
		return schema.DefaultPulumiPackage.Reference(), nil
	}
	if _, err := l.Package(name, wanted); err != nil {
		return nil, err
	}
	reference, err := l.packages[name].reference()
	if err != nil {
		return nil, err
	}
	if served := reference.Version(); wanted != nil && served != nil && !served.Equals(*wanted) {
		return substitute{reference, wanted}, nil
	}
	return reference, nil
}

// substitute answers to the version that was asked for, since Pulumi's binder
// accepts no other. Its members and its definition keep the real one.
type substitute struct {
	schema.PackageReference
	version *semver.Version
}

func (s substitute) Version() *semver.Version { return s.version }

// LoadPackageReference implements schema.ReferenceLoader.
func (l *Catalog) LoadPackageReference(name string, version *semver.Version) (schema.PackageReference, error) {
	return l.LoadPackageReferenceV2(context.Background(), &schema.PackageDescriptor{Name: name, Version: version})
}

// LoadPackageV2 implements schema.Loader.
func (l *Catalog) LoadPackageV2(ctx context.Context, descriptor *schema.PackageDescriptor) (*schema.Package, error) {
	reference, err := l.LoadPackageReferenceV2(ctx, descriptor)
	if err != nil {
		return nil, err
	}
	return reference.Definition()
}

// LoadPackage implements schema.Loader.
func (l *Catalog) LoadPackage(name string, version *semver.Version) (*schema.Package, error) {
	return l.LoadPackageV2(context.Background(), &schema.PackageDescriptor{Name: name, Version: version})
}
