// Package golang calls Pulumi's Go generator.
package golang

import (
	"cmp"
	"go/format"
	"path"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
	gen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"golang.org/x/mod/modfile"

	"rules_pulumi_codegen/tools/internal/generator/adapt"
	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/generator/gofmt"
	"rules_pulumi_codegen/tools/internal/protocol"
)

// Language is the generator.
var Language = driver.Language{
	Adapt:       adaptPackage,
	Package:     generatePackage,
	Facts:       facts,
	BindOptions: []pcl.BindOption{pcl.PreferOutputVersionedInvokes},
	Mends:       []driver.Mend{joinHyphenatedNames},
	Compiler:    compiler,
	Program:     gen.GenerateProgram,
	Project:     gen.GenerateProject,
}

var joinHyphenatedNames = driver.JoinHyphenatedNames(".go", "`[^`]*`", cgstrings.UppercaseFirst)

// texts takes out the two characters that Go allows in no comment.
var texts = driver.Texts{Description: withoutIllegal, Deprecation: func(text string, _ bool) string { return withoutIllegal(text) }}

func withoutIllegal(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\x00", "\ufffd"), "\ufeff", "")
}

// formatter serves every request of a process, since their methods are alike.
var formatter gofmt.Formatter

func generatePackage(request *driver.Package) (driver.Files, error) {
	hollow := map[string][]byte{} // Upstream's text of each file that declares nothing, by ours.
	hook := func(source string) string {
		mended := mendImports(source)
		if strings.HasSuffix(strings.Join(strings.Fields(source[max(0, len(source)-64):]), ""), ".GetEnvOrDefaultfuncinit(){}") {
			ours, _ := format.Source([]byte(mended)) // The generator reports an error.
			hollow[string(ours)], _ = format.Source([]byte(source))
		}
		return mended
	}
	c := &corrector{}
	pkg, err := request.Bind(texts.Edit, adapt.Rewriting(c.rewrite), func(pkg *schema.Package) {
		c.settings, _ = pkg.Language["go"].(gen.GoPackageInfo)
		c.internal = cmp.Or(c.settings.InternalModuleName, "internal")
		setHook(pkg, hook)
		pkg.Language["format"] = formatter.Source
	})
	if err != nil {
		return nil, err
	}
	files, err := gen.GeneratePackage(driver.Tool("go"), pkg, nil)
	restoreAlone(files, hollow)
	for name := range files {
		if c.used && path.Base(name) == "pulumi-plugin.json" {
			files[path.Join(path.Dir(name), c.internal, protocol.GoHelper)] = helperSource(c.internal)
		}
	}
	return files, err
}

func setHook(pkg *schema.Package, hook func(string) string) {
	if pkg.Language == nil {
		pkg.Language = map[string]any{}
	}
	pkg.Language[hookKey] = hook
}

// restoreAlone undoes the mend of a file that is its package's only one. Nothing
// imports such a package, so the SDK works as upstream writes it, as Kubernetes's does.
func restoreAlone(files driver.Files, originals map[string][]byte) {
	counts := map[string]int{}
	for name := range files {
		counts[path.Dir(name)]++
	}
	for name, content := range files {
		if counts[path.Dir(name)] == 1 && originals[string(content)] != nil {
			files[name] = originals[string(content)]
		}
	}
}

// probe gets the go.mod with the highest floor that the generator writes.
const probe = `{"name":"probe","version":"1.0.0","parameterization":{"baseProvider":{"name":"base","version":"1.0.0"}}}`

// facts gives the Go version as a requirement on "go", as the go command names it.
func facts(header *driver.Package) (facts protocol.Facts, err error) {
	own, err := header.Import(header.Loader)
	if err != nil {
		return facts, err
	}
	pkg, err := driver.Probe(probe)
	if err != nil {
		return facts, err
	}
	files, err := gen.GeneratePackage(driver.Tool("go"), pkg, nil)
	if err != nil {
		return facts, err
	}
	mod, err := modfile.Parse("go.mod", files["go.mod"], nil)
	if err != nil {
		return facts, err
	}
	facts = protocol.Facts{ImportPath: gen.ExtractImportBasePath(own), Requires: map[string]string{"go": mod.Go.Version}}
	for _, required := range mod.Require {
		facts.Requires[required.Mod.Path] = required.Mod.Version
	}
	return facts, nil
}
