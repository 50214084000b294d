//go:build !upstream

package java

import (
	"cmp"
	"fmt"

	gen "github.com/pulumi/pulumi-java/pkg/codegen/java"
	"github.com/pulumi/pulumi-java/pkg/codegen/java/names"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/nominal"
	"rules_pulumi_codegen/tools/internal/compiler/source"
	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/protocol"
)

// sdkNames implements the printer's SDKs.
type sdkNames struct {
	of            func(schema.PackageReference) gen.Names
	declaredInput func(*schema.ObjectType) *schema.ObjectType
}

func newSDKNames() sdkNames {
	return sdkNames{driver.ForEachPackage(gen.NamesOf), driver.DeclaredInputs()}
}

func symbol(javaPackage, class string) source.Symbol {
	return source.Symbol{Path: javaPackage, Name: class}
}

func (n sdkNames) Object(t *schema.ObjectType, role nominal.Role) (source.Symbol, *schema.ObjectType) {
	if role != nominal.AsOutput {
		t = n.declaredInput(t)
	}
	return symbol(n.of(t.PackageReference).Object(t, role != nominal.AsOutput)), t
}

func (n sdkNames) Enum(t *schema.EnumType) source.Symbol {
	return symbol(n.of(t.PackageReference).Enum(t))
}

func (sdkNames) EnumValue(_ *schema.EnumType, member *schema.Enum) string {
	name, _ := names.MakeSafeEnumName(cmp.Or(member.Name, fmt.Sprint(member.Value)), "") // Such a package has no SDK, and the SDK's action says so.
	return name
}

func (n sdkNames) resource(r *schema.Resource, suffix string) source.Symbol {
	class := symbol(n.of(r.PackageReference).Resource(r, suffix))
	if r.PackageReference.Name() == protocol.CorePackage {
		class.Path = "com.pulumi.resources"
	}
	return class
}

func (n sdkNames) Resource(r *schema.Resource) source.Symbol { return n.resource(r, "") }

func (n sdkNames) ResourceInputs(r *schema.Resource, role nominal.Role) source.Symbol {
	if role == nominal.AsState {
		return n.resource(r, "State")
	}
	return n.resource(r, "Args")
}

func (n sdkNames) Result(f *schema.Function, _ *schema.Resource) source.Symbol {
	return symbol(n.of(f.PackageReference).Result(f))
}

func (n sdkNames) Function(f *schema.Function) (source.Symbol, string) {
	javaPackage, class, method := n.of(f.PackageReference).Functions(f)
	return symbol(javaPackage, class), method
}

func (n sdkNames) FunctionInputs(f *schema.Function) source.Symbol {
	return symbol(n.of(f.PackageReference).Arguments(f))
}

func (n sdkNames) Utilities(f *schema.Function) (source.Symbol, bool) {
	pkg, _ := f.PackageReference.Definition() // The names have needed it before.
	return symbol(n.of(f.PackageReference).Root(), "Utilities"), pkg.Parameterization != nil
}

func (sdkNames) Accessor(property *schema.Property, isOfResource bool) string {
	name := names.Ident(property.Spelling(property.Name)).AsProperty()
	if isOfResource {
		return name.ResourceGetter()
	}
	return name.Getter()
}
