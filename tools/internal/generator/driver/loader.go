package driver

import (
	"context"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/protocol"
)

// Loader binds the schemas that the core supplies, each once and only as far as it is used.
type Loader struct {
	lookUp   protocol.Loader
	packages map[string]*schema.PartialPackage
	// granted holds the look-ups that the core has answered.
	granted map[protocol.Lookup]bool
	// tokens are those of all the packages.
	tokens []string
}

// NewLoader returns a loader that has nothing yet.
func NewLoader(lookUp protocol.Loader) *Loader {
	return &Loader{lookUp: lookUp, packages: map[string]*schema.PartialPackage{}, granted: map[protocol.Lookup]bool{}}
}

// LoadPackageReferenceV2 implements schema.ReferenceLoader.
func (l *Loader) LoadPackageReferenceV2(_ context.Context, descriptor *schema.PackageDescriptor) (schema.PackageReference, error) {
	lookup, wanted := protocol.Lookup{Name: descriptor.PackageName()}, descriptor.PackageVersion()
	if lookup.Name == protocol.CorePackage {
		return schema.DefaultPulumiPackage.Reference(), nil
	}
	if wanted != nil {
		lookup.Version = wanted.String()
	}
	if !l.granted[lookup] {
		if err := l.fetch(lookup); err != nil {
			return nil, err
		}
		l.granted[lookup] = true
	}
	reference := l.packages[lookup.Name]
	if served := reference.Version(); wanted != nil && served != nil && !served.Equals(*wanted) {
		return substitute{reference, wanted}, nil
	}
	return reference, nil
}

// fetch asks even for a package that is here, since the core decides which versions it serves for.
func (l *Loader) fetch(lookup protocol.Lookup) error {
	source, err := l.lookUp(lookup)
	if err != nil || l.packages[lookup.Name] != nil {
		return err
	}
	parsed, err := ParseSchema(source)
	if err == nil {
		l.tokens = append(l.tokens, parsed.Tokens()...)
		l.packages[lookup.Name], err = parsed.Import(l)
	}
	return err
}

// substitute answers to the version that was asked for, since Pulumi's binder
// accepts no other. Its members and its definition keep the real one.
type substitute struct {
	schema.PackageReference
	version *semver.Version
}

func (s substitute) Version() *semver.Version { return s.version }

// LoadPackageReference implements schema.ReferenceLoader.
func (l *Loader) LoadPackageReference(name string, version *semver.Version) (schema.PackageReference, error) {
	return l.LoadPackageReferenceV2(context.Background(), &schema.PackageDescriptor{Name: name, Version: version})
}

// LoadPackageV2 implements schema.Loader.
func (l *Loader) LoadPackageV2(ctx context.Context, descriptor *schema.PackageDescriptor) (*schema.Package, error) {
	reference, err := l.LoadPackageReferenceV2(ctx, descriptor)
	if err != nil {
		return nil, err
	}
	return reference.Definition()
}

// LoadPackage implements schema.Loader.
func (l *Loader) LoadPackage(name string, version *semver.Version) (*schema.Package, error) {
	return l.LoadPackageV2(context.Background(), &schema.PackageDescriptor{Name: name, Version: version})
}
