package dotnet

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/generator/adapt"
	"rules_pulumi_codegen/tools/internal/protocol"
)

//go:embed PulumiValues.cs
var helper string

// corrector has the helper read what the core SDK cannot.
type corrector struct {
	// namespace is the helper's, once it is used.
	namespace string
	// flattened has the names of the provider's inputs that are sent as JSON text and can have an output inside them.
	flattened []string
}

// rewrite gets as its facts the SDK's namespace, the property's type, and then pairs of a token and a class.
func (c *corrector) rewrite(site string, member any, property *schema.Property, code string, facts ...string) string {
	if site == "json" {
		if !adapt.IsSentAsJSON(property) {
			return ""
		}
		if slices.ContainsFunc(adapt.Leaves(property.Type), adapt.HoldsValues) {
			c.flattened = append(c.flattened, property.Name)
		}
		return code
	}
	call := func(method, value string) string {
		c.namespace = facts[0]
		args := append([]string{value}, adapt.Constants(property.Type, facts[2:], "typeof(%s)")...)
		return fmt.Sprintf("global::%s.%s.%s<%s>(%s)", c.namespace, protocol.HelperClass, method, facts[1], strings.Join(args, ", "))
	}
	if _, isVariable := member.([]*schema.Property); isVariable {
		if !isBeyondJSON(property) {
			return code
		}
		return call("Setting", code)
	}
	resource, isResource := member.(*schema.Resource)
	isID := isResource && property.Name == "id" && adapt.LosesID(resource)
	if !isID && !slices.ContainsFunc(adapt.Unions(property.Type), isBeyondCore) {
		return code
	}
	if isID {
		code = fmt.Sprintf("global::%s.%s.IdOf(this)", facts[0], protocol.HelperClass)
	}
	if isResource {
		return code + ".Apply(value => " + call("Read", "value") + ")"
	}
	return call("Read", code)
}

// isBeyondCore reports whether a union has two members that look alike to the core SDK, which then always takes the first.
func isBeyondCore(union *schema.UnionType) bool {
	if len(union.ElementTypes) != 2 {
		return false // It is an object.
	}
	form := func(t schema.Type) string {
		switch codegen.UnwrapType(t).(type) {
		case *schema.ObjectType, *schema.MapType:
			return "dictionary"
		case *schema.ArrayType:
			return "list"
		}
		return t.String()
	}
	return form(union.ElementTypes[0]) == form(union.ElementTypes[1])
}

// isBeyondJSON reports whether a configuration variable has a union, or an enum inside it. The JSON reader of .NET can make neither.
func isBeyondJSON(variable *schema.Property) bool {
	isOdd := func(property *schema.Property) bool {
		inner, depth := adapt.Innermost(property.Type)
		return adapt.Unions(inner) != nil || adapt.Primitive(inner) != inner && (depth > 0 || property != variable)
	}
	return isOdd(variable) || adapt.Holds(variable, func(p *schema.Property, _ adapt.Route) bool { return isOdd(p) })
}
