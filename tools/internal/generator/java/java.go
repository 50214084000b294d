// Package java calls Pulumi's Java generator.
package java

import (
	"encoding/json"
	"strings"

	gen "github.com/pulumi/pulumi-java/pkg/codegen/java"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/protocol"
)

// Language is the generator.
var Language = driver.Language{
	Module:       "github.com/pulumi/pulumi-java",
	Package:      generatePackage,
	TypesApart:   true,
	NoExtensions: true,
	Facts:        facts,
	BindOptions:  []pcl.BindOption{pcl.PreferOutputVersionedInvokes},
	Mends:        []driver.Mend{driver.JoinHyphenatedNames(".java", `"""(?:[^"]|"[^"]|""[^"])*"""`, strings.Clone), mendComments},
	Compiler:     compiler,
	NoComponents: true,
	PlainStrings: true,
	Prepare:      cutRecursiveTypes,
	Program:      gen.GenerateProgram,
	Project:      gen.GenerateProject,
}

func generatePackage(request *driver.Package) (driver.Files, error) {
	var err error
	if request.Schema, err = mergeTypesByCase(request.Schema); err != nil {
		return nil, err
	}
	request.Loader = namespacedLoader{request.Loader}
	pkg, err := request.Bind(texts.Edit)
	if err == nil {
		err = driver.UseDeclaredTypes(pkg, false)
	}
	if err != nil {
		return nil, err
	}
	for _, function := range pkg.Functions {
		if function.ReturnType != nil && function.Outputs == nil && !function.IsOverlay && !function.IsMethod {
			request.Warnf("the function %s returns Void in Java, whose generator drops a result that is not an object", function.Token)
		}
	}
	const legacyBuildFiles = false
	return gen.GeneratePackage(driver.Tool("java"), pkg, nil, nil, request.Local, legacyBuildFiles)
}

// mergeTypesByCase joins types that differ only in case, as upstream's host
// does. That copies the schema several times, so it only runs when there are some.
func mergeTypesByCase(original *driver.Schema) (*driver.Schema, error) {
	folded := map[string]bool{}
	for token := range original.Spec.Types {
		folded[strings.ToUpper(token)] = true
	}
	if len(folded) == len(original.Spec.Types) {
		return original, nil
	}
	var spec schema.PackageSpec
	if err := json.Unmarshal(original.JSON, &spec); err != nil {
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
	return driver.ParseSchema(protocol.Schema{Source: original.Source, JSON: data})
}

func facts(*driver.Package) (protocol.Facts, error) {
	defaults := gen.PackageInfo{}.WithDefaultDependencies().WithJavaSdkDependencyDefault(gen.DefaultSdkVersion)
	return protocol.Facts{Requires: defaults.Dependencies}, nil
}
