// Package nodejs makes TypeScript SDKs, npm tarballs and Node.js projects.
package nodejs

import (
	"cmp"
	"context"

	gen "github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/language"
	"rules_pulumi_codegen/tools/internal/schemadoc"
)

// Language is nodejs.
type Language struct{}

// GeneratePackage implements language.PackageGenerator.
func (Language) GeneratePackage(_ context.Context, request language.PackageRequest) (fileset.Files, error) {
	pkg, err := request.Bind()
	if err != nil {
		return nil, err
	}
	return gen.GeneratePackage(language.Tool("nodejs"), pkg, request.ExtraFiles, nil, request.Local, request.Loader)
}

// Identify implements language.Ecosystem.
func (Language) Identify(header *schemadoc.Document) (name, version string, err error) {
	info, settings, err := schemadoc.Settings[gen.NodePackageInfo](header, "nodejs")
	return cmp.Or(settings.PackageName, "@"+cmp.Or(info.Namespace, "pulumi")+"/"+info.Name), info.Version, err
}

var npmRequirements = language.Requirements{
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

// Declare implements language.Ecosystem.
func (Language) Declare(doc *schemadoc.Document, dependencies []language.Dependency) error {
	_, settings, err := schemadoc.Settings[gen.NodePackageInfo](doc, "nodejs")
	if err != nil {
		return err
	}
	var regular []language.Dependency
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

// Mend implements language.Ecosystem. Upstream encodes package.json properly.
func (Language) Mend(fileset.Files, language.SDK) error { return nil }
