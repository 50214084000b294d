package java

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi-java/pkg/codegen/java/names"
	"github.com/pulumi/pulumi/pkg/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/generator/adapt"
	"rules_pulumi_codegen/tools/internal/protocol"
)

//go:embed PulumiValues.java
var helper string

// corrector marks secrets, and has the helper read what the core SDK cannot.
type corrector struct {
	// root is the SDK's Java package, once the helper is used.
	root       string
	inputTypes func() map[schema.Type]bool
	// sendsJSON says that the provider has an input that is sent as JSON text.
	sendsJSON bool
}

// site is a place in a class, with what the generator knows of it.
type site struct {
	*corrector
	property *schema.Property
	// root is the SDK's Java package, and javaType the type of the property or the result.
	root, javaType string
	// constants tell the members of that type's unions apart.
	constants []string
}

func (s site) call(method string, args ...string) string {
	s.corrector.root = s.root
	return fmt.Sprintf("%s.%s.%s(%s)", s.root, protocol.HelperClass, method, strings.Join(args, ", "))
}

func typeToken(javaType string) string {
	return "new com.google.gson.reflect.TypeToken<" + javaType + ">() {}"
}

// rewrite gets as its facts the SDK's package, the type, a field or a setter, and then pairs of a token and a class.
func (c *corrector) rewrite(place string, member any, property *schema.Property, code string, facts ...string) string {
	switch {
	case place == "json" && (property.Secret || !adapt.IsSentAsJSON(property)), place == "config's package" && (c.holdsPlainInput(property) || holdsItself(property)):
		return ""
	case place == "json":
		c.sendsJSON = true
		return code
	case place == "config's package":
		return code
	}
	s, name := site{c, property, facts[0], facts[1], adapt.Constants(property.Type, facts[3:], "%s.class")}, facts[2]
	resource, _ := member.(*schema.Resource)
	switch {
	case place == "default" && isEnumFromEnvironment(property):
		return fmt.Sprintf("            if (%[1]s == null) {\n                %[1]s = %s;\n            }\n", name, s.setting("java.util.Optional.empty()", "null"))
	case place == "secret" && adapt.IsSecret(property):
		return fmt.Sprintf("            if (%[1]s != null) {\n                %[1]s = %[1]s.asSecret();\n            }\n", name)
	case place == "config" && isBeyondGson(property):
		return s.setting("config.get("+adapt.JSON(property.Name)+")", code)
	case place == "output" && property.Name == "id" && adapt.LosesID(resource):
		return s.call("idOf", "this") + ".applyValue($ -> " + s.read("$") + ")"
	case place == "output" && isBeyondCore(property.Type):
		return code + ".applyValue($ -> " + s.read("$") + ")"
	case place == "setter" && isBeyondCore(property.Type):
		return fmt.Sprintf("@CustomType.Setter(%s)\n        private Builder %s$read(java.lang.Object $) {\n            return %[2]s(%s);\n        }", adapt.JSON(property.Name), name, s.read("$"))
	case place == "result":
		if _, isObject := property.Type.(*schema.ObjectType); isObject {
			return "$ -> " + s.read("$")
		}
		return "$ -> " + s.read(s.call("only", "$"))
	}
	return code
}

// holdsPlainInput reports whether a variable has an object whose class as an input would take the name of the variable's.
func (c *corrector) holdsPlainInput(variable *schema.Property) (found bool) {
	codegen.VisitTypeClosure([]*schema.Property{variable}, func(t schema.Type) {
		_, isObject := t.(*schema.ObjectType)
		found = found || isObject && c.inputTypes()[t]
	})
	return found
}

// holdsItself reports whether a variable's type is recursive. The generator then names a class of outputs that it does not write.
func holdsItself(variable *schema.Property) bool {
	return slices.ContainsFunc(adapt.Leaves(variable.Type), func(leaf schema.Type) bool {
		object, isObject := leaf.(*schema.ObjectType)
		return isObject && adapt.TypesIn(object.Properties)[object]
	})
}

// isEnumFromEnvironment is for a default that the core SDK would look for among the names of an enum's constants.
func isEnumFromEnvironment(property *schema.Property) bool {
	_, isEnum := codegen.UnwrapType(property.Type).(*schema.EnumType)
	return isEnum && adapt.HasDefault(property) && property.DefaultValue.Environment != nil
}

func (s site) read(value string) string {
	return s.call("read", append([]string{value, typeToken(s.javaType)}, s.constants...)...)
}

func (s site) setting(configured, fallback string) string {
	var variables []string
	if adapt.HasDefault(s.property) {
		variables = s.property.DefaultValue.Environment
	}
	isJSON := adapt.Primitive(s.property.Type) != schema.StringType
	args := []string{configured, typeToken(s.javaType), fmt.Sprint(isJSON), "() -> " + fallback, adapt.Notation{List: "new java.lang.String[] {%s}"}.Strings(variables)}
	return s.call("setting", append(args, s.constants...)...)
}

// isBeyondCore reports whether a type has an Either of which the core SDK cannot choose the side. A larger union is an Object.
func isBeyondCore(t schema.Type) bool {
	return slices.ContainsFunc(adapt.Unions(t), func(union *schema.UnionType) bool {
		hasObject := slices.ContainsFunc(adapt.Leaves(union), func(leaf schema.Type) bool {
			_, isObject := leaf.(*schema.ObjectType)
			return isObject || leaf == schema.JSONType
		})
		return len(union.ElementTypes) == 2 && (hasObject && !adapt.HasMember[*schema.EnumType](union) || adapt.IsMixed(union))
	})
}

// isBeyondGson reports whether a configuration variable has an enum, a union, or a property whose field has another name.
func isBeyondGson(variable *schema.Property) bool {
	isOdd := func(property *schema.Property) bool {
		inner, _ := adapt.Innermost(property.Type)
		return adapt.Primitive(inner) != inner || adapt.Unions(inner) != nil
	}
	return isOdd(variable) || adapt.Holds(variable, func(p *schema.Property, _ adapt.Route) bool {
		return isOdd(p) || names.Ident(p.Name).String() != p.Name || adapt.Spelling(p) != ""
	})
}
