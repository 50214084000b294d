// Package dotnet calls Pulumi's C# generator.
package dotnet

import (
	"encoding/xml"
	"net/http"
	"strings"

	gen "github.com/pulumi/pulumi-dotnet/pulumi-language-dotnet/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/generator/adapt"
	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/protocol"
)

// Language is the generator.
var Language = driver.Language{
	Module:       "github.com/pulumi/pulumi-dotnet/pulumi-language-dotnet/v3",
	Adapt:        adaptPackage,
	Package:      generatePackage,
	TypesApart:   true,
	NoExtensions: true,
	Facts:        facts,
	Mends:        []driver.Mend{driver.JoinHyphenatedNames(".cs", `@"(?:[^"]|"")*"`, cgstrings.UppercaseFirst), renameSelfNamedMembers, reachHiddenNames},
	Compiler:     compiler,
	PlainStrings: true,
	Program:      gen.GenerateProgram,
	Project:      gen.GenerateProject,
}

// texts keeps a description in its comment, which for C# ends at more than a line feed.
var texts = driver.Texts{Description: func(text string) string {
	if !strings.ContainsAny(text, "\r\u0085\u2028\u2029") {
		return text
	}
	return strings.NewReplacer("\r\n", "\r\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n").Replace(text)
}}

// generatePackage is right for a Kubernetes schema only once in a process:
// upstream remembers the classes that it wrote.
func generatePackage(request *driver.Package) (driver.Files, error) {
	c := &corrector{}
	pkg, err := request.Bind(texts.Edit, driver.UseDeclaredTypes, adapt.Rewriting(c.rewrite))
	if err != nil {
		return nil, err
	}
	request.WarnOfDroppedInputs(pkg, ".NET")
	request.WarnOfHiddenOutputs(pkg, ".NET")
	files, err := generate(pkg)
	if err != nil {
		return nil, err
	}
	c.flattenJSONInputs(files)
	if c.namespace != "" {
		files[protocol.HelperClass+".cs"] = []byte(strings.Replace(helper, "namespace Sdk\n", "namespace "+c.namespace+"\n", 1))
	}
	return files, nil
}

// generate leaves the logo empty. The generator always downloads one.
func generate(pkg *schema.Package) (driver.Files, error) {
	pkg.LogoURL = "" // It is never fetched, so it need not be well formed.
	http.DefaultClient.Transport = offline{}
	return gen.GeneratePackage(driver.Tool("dotnet"), pkg, nil, nil)
}

type offline struct{}

func (offline) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: http.NoBody}, nil
}

func facts(*driver.Package) (facts protocol.Facts, err error) {
	pkg, err := driver.Probe(`{"name":"probe"}`)
	if err != nil {
		return facts, err
	}
	files, err := generate(pkg)
	if err != nil {
		return facts, err
	}
	var project struct {
		References []struct {
			Include string `xml:",attr"`
			Version string `xml:",attr"`
		} `xml:"ItemGroup>PackageReference"`
	}
	err = xml.Unmarshal(files["Pulumi.Probe.csproj"], &project)
	facts.Requires = map[string]string{}
	for _, reference := range project.References {
		facts.Requires[reference.Include] = reference.Version
	}
	return facts, err
}
