// Package java calls Pulumi's Java generator.
package java

import (
	"encoding/json"
	"path"
	"strings"
	"sync"

	gen "github.com/pulumi/pulumi-java/pkg/codegen/java"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/generator/adapt"
	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/protocol"
)

// Language is the generator.
var Language = driver.Language{
	Module:       "github.com/pulumi/pulumi-java",
	Adapt:        adaptPackage,
	Package:      generatePackage,
	TypesApart:   true,
	NoExtensions: true,
	Facts:        facts,
	BindOptions:  []pcl.BindOption{pcl.PreferOutputVersionedInvokes},
	Mends:        []driver.Mend{driver.JoinHyphenatedNames(".java", `"""(?:[^"]|"[^"]|""[^"])*"""`, strings.Clone), mendComments, reachHiddenAnnotations},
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
	c := &corrector{}
	pkg, err := request.Bind(texts.Edit, driver.UseDeclaredTypes, adapt.Rewriting(c.rewrite))
	if err != nil {
		return nil, err
	}
	request.WarnOfDroppedInputs(pkg, "Java")
	request.WarnOfHiddenOutputs(pkg, "Java")
	const legacyBuildFiles = false
	c.inputTypes = sync.OnceValue(func() map[schema.Type]bool { return adapt.InputTypes(pkg) })
	files, err := gen.GeneratePackage(driver.Tool("java"), pkg, nil, nil, request.Local, legacyBuildFiles)
	if c.sendsJSON {
		c.guardJSONInputs(files)
	}
	if err == nil && c.root != "" {
		name := path.Join("src/main/java", strings.ReplaceAll(c.root, ".", "/"), protocol.HelperClass+".java")
		files[name] = []byte(strings.Replace(helper, "package sdk;", "package "+c.root+";", 1))
	}
	return files, err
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
