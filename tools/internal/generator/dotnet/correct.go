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
}

// rewrite gets as its facts the SDK's namespace, the property's type, and then pairs of a token and a class.
func (c *corrector) rewrite(site string, member any, property *schema.Property, code string, facts ...string) string {
	if site == "json" {
		return map[bool]string{true: code}[adapt.IsSentAsJSON(property)]
	}
	resource, isResource := member.(*schema.Resource)
	isID := isResource && property.Name == "id" && adapt.LosesID(resource)
	if !isID && !slices.ContainsFunc(adapt.Unions(property.Type), isBeyondCore) {
		return code
	}
	c.namespace = facts[0]
	class := fmt.Sprintf("global::%s.%s", c.namespace, protocol.HelperClass)
	read := func(value string) string {
		args := append([]string{value}, adapt.Constants(property.Type, facts[2:], "typeof(%s)")...)
		return fmt.Sprintf("%s.Read<%s>(%s)", class, facts[1], strings.Join(args, ", "))
	}
	if isID {
		code = class + ".IdOf(this)"
	}
	if isResource {
		return code + ".Apply(value => " + read("value") + ")"
	}
	return read(code)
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
