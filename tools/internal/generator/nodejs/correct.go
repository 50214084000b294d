package nodejs

import (
	_ "embed"
	"fmt"
	"regexp"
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
	case "registered":
		return c.outputs(member.(*schema.Resource))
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
	wrapsAnother := func(p *schema.Property, _ adapt.Route) bool { return p.Secret && adapt.HoldsSecret(p) }
	for _, property := range resource.Properties {
		if !resource.IsProvider && (wrapsAnother(property, adapt.Route{}) || adapt.Holds(property, wrapsAnother)) {
			code += fmt.Sprintf("        _values.unwrapSecrets(this, %s);\n", adapt.JSON(property.Name))
		}
	}
	c.usesHelper = c.usesHelper || code != ""
	return code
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
	if field.IsPlain() {
		return code
	}
	c.usesHelper = true
	return fmt.Sprintf("_values.complete(%s, %s, _shapes)", code, notation.Field(field))
}
