package python

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/generator/adapt"
	"rules_pulumi_codegen/tools/internal/protocol"
)

//go:embed helper.py
var helper []byte

// corrector has the helper complete the inputs that the generator would send without a secret, a default or the right keys.
type corrector struct {
	// shapes and usesHelper are those of the file that is being written.
	shapes           adapt.Shapes
	usesHelper, used bool
	inputTypes       func() map[schema.Type]bool
}

var notation = adapt.Notation{
	Key: func(key string) string { return adapt.JSON(key) }, List: "[%s]", Value: literal, Indent: "    ",
	More: func(field adapt.Field) []string {
		if field.Property == nil || !isRenamed(field.Property) {
			return nil
		}
		return []string{`"python": ` + adapt.JSON(propertyName(field.Property))}
	},
}

func literal(value any) string {
	switch value := value.(type) {
	case bool:
		return cgstrings.UppercaseFirst(strconv.FormatBool(value))
	case string: // texts has escaped it.
		return "'" + value + "'"
	}
	return adapt.JSON(value)
}

func isRenamed(property *schema.Property) bool {
	return propertyName(property) != strings.ReplaceAll(property.Name, marker, "")
}

var utilitiesImport = regexp.MustCompile(`(?m)^from (\.+) import _utilities\n`)

func (c *corrector) rewrite(site string, member any, property *schema.Property, code string, facts ...string) string {
	switch site {
	case "input":
		if call := c.complete(member, property, facts[0], false); call != facts[0] {
			return fmt.Sprintf("            %s = %s\n", facts[0], call)
		}
	case "argument", "state":
		return c.complete(member, property, code, site == "state")
	case "result":
		if inner, _ := adapt.Innermost(member.(*schema.Function).ReturnType); inner == schema.IntType {
			c.usesHelper = true
			return "_values.integers(" + code + ")"
		}
	case "getter":
		if decorator := decoratorFor(property, member.(bool)); decorator != "" {
			c.usesHelper = true
			return facts[0] + "    @_values." + decorator + "\n"
		}
	case "file":
		if resource, isResource := member.(*schema.Resource); isResource {
			code = importCyclesLast(resource, code)
		}
		if function, isFunction := member.(*schema.Function); isFunction {
			code = c.withoutTakenExport(function, code)
		}
		if c.usesHelper {
			code = utilitiesImport.ReplaceAllString(code, "${0}from ${1} import "+protocol.HelperStem+"\n")
		}
		if c.usesHelper && strings.Contains(code, ", _shapes)") {
			code += "\n_shapes: _values.Shapes = " + notation.Shapes(c.shapes) + "\n"
		}
		c.shapes, c.usesHelper, c.used = adapt.Shapes{}, false, c.used || c.usesHelper
	}
	return code
}

func (c *corrector) complete(member any, property *schema.Property, code string, isState bool) string {
	function, isFunction := member.(*schema.Function)
	// The core SDK strips the secrets from a function's arguments, and translates keys only in the typed inputs of a resource.
	isTyped := !isFunction && !member.(*schema.Resource).IsProvider
	wants := adapt.Wants{Secrets: !isFunction || function.IsMethod, Defaults: !isState}
	renames := adapt.Holds(property, func(p *schema.Property, route adapt.Route) bool {
		return isRenamed(p) && (!isTyped || route.ThroughUnion)
	})
	var field adapt.Field
	if isState || isFunction && function.IsMethod { // The generator does nothing to a state or to a method's arguments.
		field = wants.OwnField(property)
	}
	if renames {
		wants.IsRenamed = isRenamed
	}
	if field.Types = c.shapes.Add(property, wants); field.IsPlain() {
		return code
	}
	c.usesHelper = true
	own := notation
	if own.More = nil; renames {
		own.More = func(adapt.Field) []string { return []string{`"renames": True`} }
	}
	return fmt.Sprintf("_values.complete(%s, %s, _shapes)", code, own.Field(field))
}

// withoutTakenExport is for a function whose result is a type that is a plain input too. The class of the input keeps the name.
func (c *corrector) withoutTakenExport(function *schema.Function, code string) string {
	if result, isObject := function.ReturnType.(*schema.ObjectType); isObject && function.Outputs == nil && c.inputTypes()[result] {
		return strings.Replace(code, "__all__ = [\n    '"+adapt.NameOf(result.Token)+"',\n", "__all__ = [\n", 1)
	}
	return code
}

// decoratorFor names the helper's, for the getter of a property whose union the core SDK fails on.
func decoratorFor(property *schema.Property, isInput bool) string {
	fails := slices.ContainsFunc(adapt.Unions(property.Type), func(union *schema.UnionType) bool {
		hasDict := adapt.HasMember[*schema.ObjectType](union) || adapt.HasMember[*schema.MapType](union)
		isScalar := !isInput && (adapt.IsMixed(union) || union.DefaultType != nil && !codegen.IsWireDiscriminatableUnionType(union))
		isAny := !isInput && !isScalar && !codegen.IsWireDiscriminatableUnionType(union)
		takesList := adapt.HasMember[*schema.ArrayType](union) || isInput && slices.ContainsFunc(union.ElementTypes, isUntyped)
		return (takesList || !isInput && adapt.HasMember[*schema.MapType](union)) && !isAny || hasDict && isScalar
	})
	switch {
	case !fails:
		return ""
	case isInput:
		return "untyped"
	}
	return "converted"
}

func isUntyped(t schema.Type) bool {
	return codegen.UnwrapType(t) == schema.AnyType || codegen.UnwrapType(t) == schema.JSONType
}

// importCyclesLast moves the import of each resource that leads back to this one to the end of the file, where this one is defined.
func importCyclesLast(resource *schema.Resource, code string) string {
	for _, other := range referencedResources(resource) {
		line := regexp.MustCompile(`(?m)^from \.+\w+ import ` + regexp.QuoteMeta(adapt.NameOf(other.Token)) + "\n").FindString(code)
		if other != resource && line != "" && leadsTo(other, resource, map[*schema.Resource]bool{}) {
			code = strings.Replace(code, line, "", 1) + line
		}
	}
	return code
}

func leadsTo(from, to *schema.Resource, seen map[*schema.Resource]bool) bool {
	seen[from] = true
	return slices.ContainsFunc(referencedResources(from), func(next *schema.Resource) bool { return next == to || !seen[next] && leadsTo(next, to, seen) })
}

func referencedResources(resource *schema.Resource) (others []*schema.Resource) {
	properties := slices.Concat(resource.InputProperties, resource.Properties, adapt.StateOf(resource))
	for _, method := range resource.Methods {
		properties = append(properties, &schema.Property{Type: method.Function.Inputs}, &schema.Property{Type: method.Function.ReturnType})
	}
	codegen.VisitTypeClosure(properties, func(t schema.Type) {
		if reference, isResource := t.(*schema.ResourceType); isResource && reference.Resource != nil {
			others = append(others, reference.Resource)
		}
	})
	return others
}
