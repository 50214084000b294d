// Package maven makes Java SDKs, Maven repositories and Maven projects.
package maven

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/schema"
)

// Language is java.
type Language struct{}

// languageSettings is what we read of a schema's language.java.
type languageSettings struct {
	BasePackage  string
	Dependencies map[string]string
}

// Identify implements ecosystem.Ecosystem. The name is group:artifact.
func (Language) Identify(header *schema.Document) (name, version string, err error) {
	info, settings, err := schema.Settings[languageSettings](header, "java")
	group := cmp.Or(settings.BasePackage, "com."+strings.ReplaceAll(cmp.Or(info.Namespace, "pulumi"), "-", ""))
	return strings.TrimSuffix(group, ".") + ":" + info.Name, info.Version, err
}

var mavenRequirements = ecosystem.Requirements{
	Section:    "java",
	Key:        "dependencies",
	Same:       func(a, b string) bool { return a == b },
	Constraint: func(version string) string { return cmp.Or(version, "[0,)") },
}

// Declare implements ecosystem.Ecosystem.
func (Language) Declare(doc *schema.Document, dependencies []ecosystem.Dependency) error {
	_, settings, err := schema.Settings[languageSettings](doc, "java")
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
