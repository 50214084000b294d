// Package nuget makes C# SDKs, NuGet packages and .NET projects.
package nuget

import (
	"bytes"
	"cmp"
	"fmt"
	"html"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/schema"
)

// Language is dotnet.
type Language struct{}

// languageSettings is what we read of a schema's language.csharp.
type languageSettings struct {
	RootNamespace                 string
	Namespaces, PackageReferences map[string]string
}

// Identify implements ecosystem.Ecosystem. The name is also the root namespace of the code.
func (Language) Identify(header *schema.Document) (name, version string, err error) {
	info, settings, err := schema.Settings[languageSettings](header, "csharp")
	root := cmp.Or(settings.RootNamespace, pascalCase(info.Namespace), "Pulumi")
	return root + "." + cmp.Or(settings.Namespaces[info.Name], pascalCase(info.Name)), info.Version, err
}

func pascalCase(name string) string {
	words := strings.Split(name, "-")
	for i, word := range words {
		if first, size := utf8.DecodeRuneInString(word); size > 0 {
			words[i] = string(unicode.ToUpper(first)) + word[size:]
		}
	}
	return strings.Join(words, "")
}

var nugetRequirements = ecosystem.Requirements{
	Section: "csharp",
	Key:     "packageReferences",
	Same:    strings.EqualFold,
	// To NuGet a bare version is a lower bound.
	Constraint: func(version string) string { return cmp.Or(version, "*") },
}

// Declare implements ecosystem.Ecosystem.
func (Language) Declare(doc *schema.Document, dependencies []ecosystem.Dependency) error {
	_, settings, err := schema.Settings[languageSettings](doc, "csharp")
	if err != nil {
		return err
	}
	return nugetRequirements.Declare(doc, settings.PackageReferences, dependencies)
}

// Mend implements ecosystem.Ecosystem: upstream pastes text between the csproj's
// tags. The built-in generator, which downloads nothing, leaves the logo empty.
func (Language) Mend(files fileset.Files, sdk ecosystem.SDK) error {
	for _, property := range [][2]string{
		{"Authors", sdk.Info.Publisher},
		{"Company", sdk.Info.Publisher},
		{"Description", sdk.Info.Description},
		{"PackageLicenseExpression", sdk.Info.License},
		{"PackageProjectUrl", sdk.Info.Homepage},
		{"RepositoryUrl", sdk.Info.Repository},
	} {
		start, text, end := "\n    <"+property[0]+">", property[1], "</"+property[0]+">"
		ecosystem.Requote(files, sdk.Name+".csproj", start+text+end, start+propertyText(text)+end)
	}
	if len(files[LogoFile]) > 0 {
		return nil
	}
	var logo bytes.Buffer
	err := drawLogo(&logo)
	files[LogoFile] = logo.Bytes()
	return err
}

// IsIndex implements ecosystem.ModuleIndexer: each module's README repeats the package's description.
func (Language) IsIndex(name string) bool { return strings.HasSuffix(name, "/"+ecosystem.ReadmeFile) }

// msbuildSyntax matches XML's markup and MSBuild's expansions, and nothing that
// is text already, such as a lone ">" or "%": that stays as upstream writes it.
var msbuildSyntax = regexp.MustCompile(`[&<]|]]>|[$@%]\(|%[[:xdigit:]]{2}`)

func escapeSyntax(syntax string) string {
	if strings.ContainsAny(syntax, "&<>") {
		return html.EscapeString(syntax)
	}
	return fmt.Sprintf("%%%02X%s", syntax[0], syntax[1:])
}

func propertyText(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && !strings.ContainsRune("\t\n\r", r) {
			return unicode.ReplacementChar // XML cannot hold it.
		}
		return r
	}, msbuildSyntax.ReplaceAllStringFunc(text, escapeSyntax))
}
