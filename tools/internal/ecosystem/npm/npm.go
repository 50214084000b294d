// Package npm makes TypeScript SDKs, npm tarballs and Node.js projects.
package npm

import (
	"cmp"
	"context"

	gen "github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/schemadoc"
)

// Language is nodejs.
type Language struct{}

// GeneratePackage implements ecosystem.PackageGenerator.
func (Language) GeneratePackage(_ context.Context, request ecosystem.PackageRequest) (fileset.Files, error) {
	pkg, err := request.Bind()
	if err != nil {
		return nil, err
	}
	return gen.GeneratePackage(ecosystem.Tool("nodejs"), pkg, request.ExtraFiles, nil, request.Local, request.Loader)
}

// Identify implements ecosystem.Ecosystem.
func (Language) Identify(header *schemadoc.Document) (name, version string, err error) {
	info, settings, err := schemadoc.Settings[gen.NodePackageInfo](header, "nodejs")
	return cmp.Or(settings.PackageName, "@"+cmp.Or(info.Namespace, "pulumi")+"/"+info.Name), info.Version, err
}

var npmRequirements = ecosystem.Requirements{
	Section: "nodejs",
	Key:     "dependencies",
	Same:    func(a, b string) bool { return a == b },
	Constraint: func(version string) string {
		if version == "" {
			return "*"
		}
		return "^" + version
	},
}

// Declare implements ecosystem.Ecosystem.
func (Language) Declare(doc *schemadoc.Document, dependencies []ecosystem.Dependency) error {
	_, settings, err := schemadoc.Settings[gen.NodePackageInfo](doc, "nodejs")
	if err != nil {
		return err
	}
	var regular []ecosystem.Dependency
	for _, dependency := range dependencies {
		if _, isPeer := settings.PeerDependencies[dependency.Name]; !isPeer || dependency.Local {
			regular = append(regular, dependency)
		}
		// Left alone, the generator imports every package from @pulumi.
		if _, named := settings.ProviderNameToModuleName[dependency.Package]; !named {
			if err := doc.Set(dependency.Name, "language", "nodejs", "providerNameToModuleName", dependency.Package); err != nil {
				return err
			}
		}
	}
	return npmRequirements.Declare(doc, settings.Dependencies, regular)
}

// Mend implements ecosystem.Ecosystem. Upstream encodes package.json properly.
func (Language) Mend(fileset.Files, ecosystem.SDK) error { return nil }
