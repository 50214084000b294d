// Package maven makes Java SDKs, Maven repositories and Maven projects.
package maven

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	gen "github.com/pulumi/pulumi-java/pkg/codegen/java"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/schemadoc"
)

// Language is java.
type Language struct{}

// GeneratePackage implements ecosystem.PackageGenerator.
func (Language) GeneratePackage(_ context.Context, request ecosystem.PackageRequest) (fileset.Files, error) {
	var err error
	if request.Document, err = mergeTypesByCase(request.Document); err != nil {
		return nil, err
	}
	pkg, err := request.BindWith(namespacedLoader{request.Loader})
	if err != nil {
		return nil, err
	}
	const legacyBuildFiles = false
	return gen.GeneratePackage(ecosystem.Tool("java"), pkg, nil, nil, request.Local, legacyBuildFiles)
}

// mergeTypesByCase joins types that differ only in case, as upstream's host
// does. That copies the schema several times, so it only runs when there are some.
func mergeTypesByCase(doc *schemadoc.Document) (*schemadoc.Document, error) {
	folded := map[string]bool{}
	for token := range doc.Members[schemadoc.Types] {
		folded[strings.ToUpper(token)] = true
	}
	if len(folded) == len(doc.Members[schemadoc.Types]) {
		return doc, nil
	}
	spec, err := doc.Spec()
	if err != nil {
		return nil, err
	}
	merged, _, err := gen.DeduplicateTypes(&spec)
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(merged)
	if err != nil {
		return nil, err
	}
	return schemadoc.FromNormal(doc.Source, data)
}

// Identify implements ecosystem.Ecosystem. The name is group:artifact.
func (Language) Identify(header *schemadoc.Document) (name, version string, err error) {
	info, settings, err := schemadoc.Settings[gen.PackageInfo](header, "java")
	group := cmp.Or(settings.BasePackage, groupOf(cmp.Or(info.Namespace, "pulumi")))
	return strings.TrimSuffix(group, ".") + ":" + info.Name, info.Version, err
}

var mavenRequirements = ecosystem.Requirements{
	Section:    "java",
	Key:        "dependencies",
	Same:       func(a, b string) bool { return a == b },
	Constraint: func(version string) string { return cmp.Or(version, "[0,)") },
}

// Declare implements ecosystem.Ecosystem.
func (Language) Declare(doc *schemadoc.Document, dependencies []ecosystem.Dependency) error {
	_, settings, err := schemadoc.Settings[gen.PackageInfo](doc, "java")
	if err != nil {
		return err
	}
	return mavenRequirements.Declare(doc, settings.Dependencies, dependencies)
}

// Mend implements ecosystem.Ecosystem: upstream puts text into Groovy strings that interpolate.
func (Language) Mend(files fileset.Files, sdk ecosystem.SDK) error {
	const manifest = "build.gradle"
	if text := sdk.Info.Description; unsafeWhenDollarSlashy.MatchString(text) {
		pasted := "description = $/" + strings.ReplaceAll(text, "/$", "/$/") + "/$"
		ecosystem.Requote(files, manifest, pasted, "description = "+groovyString(text))
	}
	repository := sdk.Info.Repository
	gitURL := repository
	if rest, found := strings.CutPrefix(repository, "https://github.com/"); found {
		gitURL = "git@github.com/" + rest + ".git"
	}
	for _, text := range []string{repository, gitURL, sdk.Info.PluginDownloadURL} {
		if strings.ContainsAny(text, "\"$\\\r\n") {
			ecosystem.Requote(files, manifest, `"`+text+`"`, groovyString(text))
		}
	}
	return nil
}

// Groovy expands $, and reads \u and an escaped line break, even in a dollar-slashy string.
var unsafeWhenDollarSlashy = regexp.MustCompile(`\$|\\[u\r\n]`)

// groovyString returns a literal that interpolates nothing.
func groovyString(text string) string {
	return fmt.Sprintf("'%s'", strings.NewReplacer(`\`, `\\`, `'`, `\'`, "\n", `\n`, "\r", `\r`).Replace(text))
}
