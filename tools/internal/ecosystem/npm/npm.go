// Package npm makes TypeScript SDKs, npm tarballs and Node.js projects.
package npm

import (
	"cmp"
	"path"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/schema"
)

// Language is nodejs.
type Language struct{}

// languageSettings is what we read of a schema's language.nodejs.
type languageSettings struct {
	PackageName                                              string
	Dependencies, PeerDependencies, ProviderNameToModuleName map[string]string
}

// Identify implements ecosystem.Ecosystem.
func (Language) Identify(header *schema.Document) (name, version string, err error) {
	info, settings, err := schema.Settings[languageSettings](header, "nodejs")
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
func (Language) Declare(doc *schema.Document, dependencies []ecosystem.Dependency) error {
	_, settings, err := schema.Settings[languageSettings](doc, "nodejs")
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

// GathersTypes implements ecosystem.TypeGatherer.
func (Language) GathersTypes() {}

// IsBody implements ecosystem.Sharder. A parameterized package has its version in utilities.ts.
func (Language) IsBody(name string) bool {
	return name == projectFile || path.Ext(name) == ".ts" && name != "utilities.ts"
}
