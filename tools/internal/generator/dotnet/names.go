//go:build !upstream

package dotnet

import (
	"strings"

	gen "github.com/pulumi/pulumi-dotnet/pulumi-language-dotnet/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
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

// symbol splits a class's name after its package's namespace, and joins its words as the mend of the SDKs does.
func (n sdkNames) symbol(pkg schema.PackageReference, class string) source.Symbol {
	class = cgstrings.ModifyStringAroundDelimeter(class, "-", cgstrings.UppercaseFirst)
	if pkg.Name() == protocol.CorePackage {
		return source.Symbol{Path: "Pulumi", Name: class[strings.LastIndex(class, ".")+1:]}
	}
	namespace := n.of(pkg).Namespace()
	name, isInside := strings.CutPrefix(class, namespace+".")
	if !isInside { // Its token starts with another name than the package's.
		namespace, name = class[:strings.LastIndex(class, ".")], class[strings.LastIndex(class, ".")+1:]
	}
	return source.Symbol{Path: namespace, Package: namespace[strings.LastIndex(namespace, ".")+1:], Name: name}
}

func (n sdkNames) Object(t *schema.ObjectType, role nominal.Role) (source.Symbol, *schema.ObjectType) {
	if role != nominal.AsOutput {
		t = n.declaredInput(t)
	}
	return n.symbol(t.PackageReference, n.of(t.PackageReference).Object(t, role != nominal.AsOutput, role == nominal.AsState)), t
}

func (n sdkNames) Enum(t *schema.EnumType) source.Symbol {
	return n.symbol(t.PackageReference, n.of(t.PackageReference).Enum(t))
}

func (sdkNames) EnumValue(t *schema.EnumType, member *schema.Enum) string {
	name, _ := gen.EnumValueName(t, member) // Such a package has no SDK, and the SDK's action says so.
	return name
}

func (n sdkNames) resource(r *schema.Resource, suffix string) source.Symbol {
	return n.symbol(r.PackageReference, n.of(r.PackageReference).Resource(r, suffix))
}

func (n sdkNames) Resource(r *schema.Resource) source.Symbol { return n.resource(r, "") }

func (n sdkNames) ResourceInputs(r *schema.Resource, role nominal.Role) source.Symbol {
	if role == nominal.AsState {
		return n.resource(r, "State")
	}
	return n.resource(r, "Args")
}

func (n sdkNames) Function(f *schema.Function) source.Symbol {
	return n.symbol(f.PackageReference, n.of(f.PackageReference).Function(f))
}

// part returns the class of a function's arguments or its result.
func (n sdkNames) part(f *schema.Function, self *schema.Resource, suffix string) source.Symbol {
	if self == nil {
		class := n.Function(f)
		class.Name += suffix
		return class
	}
	class := n.Resource(self)
	for _, method := range self.Methods {
		if method.Function == f {
			class.Name += n.Method(method) + suffix
		}
	}
	return class
}

func (n sdkNames) FunctionInputs(f *schema.Function, self *schema.Resource) source.Symbol {
	if self == nil && f.ReturnType != nil {
		return n.part(f, nil, "InvokeArgs")
	}
	return n.part(f, self, "Args")
}

func (n sdkNames) Result(f *schema.Function, self *schema.Resource) source.Symbol {
	if self == nil && !f.InlineObjectAsReturnType {
		class, _ := n.Object(f.ReturnType.(*schema.ObjectType), nominal.AsOutput)
		return class
	}
	return n.part(f, self, "Result")
}

func (sdkNames) Method(method *schema.Method) string { return cgstrings.UppercaseFirst(method.Name) }

// Property has the suffix that the NuGet package gives a member with the name of its class.
func (sdkNames) Property(property *schema.Property, class source.Symbol) string {
	name := gen.PropertyName(property)
	if strings.HasSuffix("."+class.Name, "."+name) {
		return name + "Value"
	}
	return name
}

func (n sdkNames) HasOptionalOutputs(pkg schema.PackageReference) bool {
	return n.of(pkg).HasOptionalOutputs()
}
