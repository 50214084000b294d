//go:build !upstream

package golang

import (
	"fmt"

	"github.com/hashicorp/hcl/v2"
	gen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"golang.org/x/mod/modfile"

	printer "rules_pulumi_codegen/tools/internal/compiler/golang"
	"rules_pulumi_codegen/tools/internal/compiler/lower"
	"rules_pulumi_codegen/tools/internal/compiler/source"
	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/protocol"
)

var compiler driver.Compiler = compile

func compile(bound *pcl.Program) (driver.Compiled, hcl.Diagnostics, error) {
	names := sdkNames{}
	// This comes first because it changes the types of properties, as it does for the SDK.
	if err := names.load(bound); err != nil {
		return driver.Compiled{}, nil, err
	}
	program, diags := lower.Program(bound, lower.Target{
		Name: "go", HasOutputForm: names.HasOutputForm, HasPlainMethods: true, Lacks: []lower.Feature{lower.OtherMethodResults, lower.Recovery},
		LiftsResult: func(f *schema.Function) bool {
			return names.of(f.PackageReference).Settings().LiftSingleValueMethodReturns
		},
	})
	if diags.HasErrors() {
		return driver.Compiled{}, diags, nil
	}
	files, err := printer.Print(program, names)
	return driver.Compiled{Sources: files, Manifest: manifest, Mend: joinHyphenatedNames}, diags, err
}

// manifest has no requirements, since the core adds them.
func manifest(project protocol.Project) (driver.Manifest, error) {
	return driver.Manifest{Files: driver.Files{"go.mod": fmt.Appendf(nil, "module %s\n\ngo 1.25\n", modfile.AutoQuote(project.Name))}}, nil
}

// sdkNames implements the printer's SDKs with the names of each package.
type sdkNames map[string]gen.Names

func (s sdkNames) load(program *pcl.Program) error {
	for _, reference := range driver.PackagesOf(program) {
		if s.of(reference).Settings().Generics == gen.GenericsSettingGenericsOnly {
			return fmt.Errorf("the Go SDK of %s has only generic types, and programs need the usual ones; set its language.go.generics to %q",
				reference.Name(), gen.GenericsSettingSideBySide)
		}
	}
	return nil
}

func (s sdkNames) of(reference schema.PackageReference) gen.Names {
	names, found := s[reference.Name()]
	if !found {
		var err error
		if names, err = gen.NamesOf(reference); err != nil {
			panic(fmt.Sprintf("the package %s has no Go SDK: %v", reference.Name(), err))
		}
		s[reference.Name()] = names
	}
	return names
}

func (s sdkNames) symbol(reference schema.PackageReference, token, name string) source.Symbol {
	if reference.Name() == protocol.CorePackage {
		return source.Symbol{Path: corePackage, Package: "pulumi", Name: name}
	}
	importPath, pkg := s.of(reference).Package(token)
	return source.Symbol{Path: importPath, Package: pkg, Name: name}
}

// home returns the package and the token of an object type, an enum or a resource's type.
func home(t schema.Type) (schema.PackageReference, string) {
	switch t := t.(type) {
	case *schema.ObjectType:
		return t.PackageReference, t.Token
	case *schema.EnumType:
		return t.PackageReference, t.Token
	}
	resource := t.(*schema.ResourceType).Resource
	return resource.PackageReference, resource.Token
}

func (s sdkNames) Type(t schema.Type) source.Symbol {
	reference, token := home(t)
	switch t := t.(type) {
	case *schema.ObjectType:
		return s.symbol(reference, token, s.of(reference).Object(t))
	case *schema.EnumType:
		return s.symbol(reference, token, s.of(reference).Enum(t))
	}
	return s.symbol(reference, token, s.of(reference).Resource(t.(*schema.ResourceType).Resource))
}

func (s sdkNames) Function(f *schema.Function) source.Symbol {
	return s.symbol(f.PackageReference, f.Token, s.of(f.PackageReference).Function(f))
}

func (s sdkNames) EnumValue(t *schema.EnumType, value *schema.Enum) string {
	name, _ := s.of(t.PackageReference).EnumValue(t, value) // Such a package has no SDK, and the SDK's action says so.
	return name
}

func (s sdkNames) Field(resource *schema.Resource, property *schema.Property) string {
	if resource == nil {
		return gen.ObjectFieldName(property)
	}
	return s.of(resource.PackageReference).Field(resource, property)
}

func (sdkNames) Accessor(property *schema.Property) string { return gen.AccessorName(property) }

func (sdkNames) Method(method *schema.Method) string { return gen.Title(method.Name) }

func (sdkNames) HasOutputForm(f *schema.Function) bool { return gen.NeedsGoOutputVersion(f) }

func (s sdkNames) Declares(t schema.Type, name string) bool {
	reference, token := home(t)
	return s.of(reference).Declares(token, name)
}
