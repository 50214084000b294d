// Package nuget makes C# SDKs, NuGet source packages and .NET projects.
package nuget

import (
	"cmp"
	"context"
	"fmt"
	"html"
	"regexp"
	"strings"
	"unicode"

	gen "github.com/pulumi/pulumi-dotnet/pulumi-language-dotnet/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/schemadoc"
)

// Language is dotnet.
type Language struct{}

// GeneratePackage implements ecosystem.PackageGenerator. For a Kubernetes schema
// it is right only once in a process: upstream remembers the classes it wrote.
func (Language) GeneratePackage(_ context.Context, request ecosystem.PackageRequest) (fileset.Files, error) {
	pkg, err := request.Bind()
	if err != nil {
		return nil, err
	}
	pkg.LogoURL = "" // It is never fetched, so it need not be well formed.
	defer serveDefaultLogo()()
	return gen.GeneratePackage(ecosystem.Tool("dotnet"), pkg, nil, nil)
}

// Identify implements ecosystem.Ecosystem. The name is also the root namespace of the code.
func (Language) Identify(header *schemadoc.Document) (name, version string, err error) {
	info, settings, err := schemadoc.Settings[gen.CSharpPackageInfo](header, "csharp")
	root := cmp.Or(settings.RootNamespace, pascalCase(info.Namespace), "Pulumi")
	return root + "." + cmp.Or(settings.Namespaces[info.Name], pascalCase(info.Name)), info.Version, err
}

func pascalCase(name string) string {
	words := strings.Split(name, "-")
	for i, word := range words {
		words[i] = cgstrings.UppercaseFirst(word)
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
func (Language) Declare(doc *schemadoc.Document, dependencies []ecosystem.Dependency) error {
	_, settings, err := schemadoc.Settings[gen.CSharpPackageInfo](doc, "csharp")
	if err != nil {
		return err
	}
	return nugetRequirements.Declare(doc, settings.PackageReferences, dependencies)
}

// Mend implements ecosystem.Ecosystem: upstream pastes text between the csproj's tags.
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
	return nil
}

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
