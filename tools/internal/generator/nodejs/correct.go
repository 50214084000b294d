package nodejs

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/generator/adapt"
	"rules_pulumi_codegen/tools/internal/protocol"
)

//go:embed values.ts
var helper []byte

var notation = adapt.Notation{Key: strings.Clone, List: "[%s]", Value: adapt.JSON, Indent: "    "}

// corrector has the helper complete the inputs that the generator would send without a secret or a default.
type corrector struct {
	// shapes and usesHelper are those of the file that is being written.
	shapes           adapt.Shapes
	usesHelper, used bool
}

var utilitiesImport = regexp.MustCompile(`(?m)^import \* as utilities from "(.*)/utilities";\n`)

func (c *corrector) rewrite(site string, member any, property *schema.Property, code string, _ ...string) string {
	switch site {
	case "input":
		return c.input(member, property, code)
	case "state":
		return c.complete(code, c.shapes.Field(property, adapt.Wants{Secrets: true}))
	case "registered":
		return c.outputs(member.(*schema.Resource))
	case "call":
		return c.call(member.(*schema.Function), code)
	case "file":
		if c.usesHelper {
			code = utilitiesImport.ReplaceAllString(code, `${0}import * as _values from "${1}/`+protocol.HelperStem+"\";\n")
		}
		if strings.Contains(code, ", _shapes)") {
			code += "\nconst _shapes: _values.Shapes = " + notation.Shapes(c.shapes) + ";\n"
		}
		c.shapes, c.usesHelper, c.used = adapt.Shapes{}, false, c.used || c.usesHelper
	}
	return code
}

// outputs returns the statements that correct a resource's outputs.
func (c *corrector) outputs(resource *schema.Resource) (code string) {
	if adapt.LosesID(resource) {
		code = "        _values.defineId(this);\n"
	}
	var names []string
	for _, property := range resource.Properties {
		if !resource.IsProvider && property.Name != "id" && property.Name != "urn" && mayNestSecrets(property, resource.IsComponent) {
			names = append(names, adapt.JSON(property.Name))
		}
	}
	if names != nil {
		code += fmt.Sprintf("        _values.unwrapSecrets(this, %s);\n", strings.Join(names, ", "))
	}
	c.usesHelper = c.usesHelper || code != ""
	return code
}

// call returns what a function or a method calls in place of the core SDK's own function.
func (c *corrector) call(function *schema.Function, callee string) string {
	results := []*schema.Property{{Type: function.ReturnType}}
	if object, isObject := function.ReturnType.(*schema.ObjectType); isObject {
		results = object.Properties
	}
	if function.ReturnType == nil || !slices.ContainsFunc(results, func(p *schema.Property) bool { return mayNestSecrets(p, function.IsMethod) }) {
		return callee
	}
	c.usesHelper = true
	return "_values.unwrapping(" + callee + ")"
}

// mayNestSecrets reports whether a result can be a secret with another inside it. The schema need mark only one of them,
// since a program can give the other. A component is a program too, so it can make both.
func mayNestSecrets(property *schema.Property, isOfComponent bool) bool {
	return adapt.HoldsValues(adapt.Declared(property)) &&
		(isOfComponent || property.Secret || adapt.Holds(property, func(p *schema.Property, _ adapt.Route) bool { return p.Secret }))
}

func (c *corrector) input(member any, property *schema.Property, code string) string {
	function, isFunction := member.(*schema.Function)
	// The core SDK strips the secrets from a function's arguments.
	wants := adapt.Wants{Secrets: !isFunction || function.IsMethod, Defaults: true}
	var field adapt.Field
	isNeeded := wants.Secrets && adapt.HoldsSecret(property) || adapt.HidesDefault(property)
	if isFunction && function.IsMethod { // The generator does nothing to a method's arguments.
		field, isNeeded = wants.OwnField(property), true
	}
	if isNeeded {
		field.Types = c.shapes.Add(property, wants)
	}
	return c.complete(code, field)
}

func (c *corrector) complete(code string, field adapt.Field) string {
	if field.IsPlain() {
		return code
	}
	c.usesHelper = true
	return fmt.Sprintf("_values.complete(%s, %s, _shapes)", code, notation.Field(field))
}
