package golang

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
	gen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/generator/adapt"
)

//go:embed values.go
var helper string

// helperSource returns the helper as a file of an SDK's internal package.
func helperSource(internal string) []byte {
	return []byte(strings.NewReplacer("//go:build ignore\n\n", "", "package internal\n", "package "+internal+"\n").Replace(helper))
}

var notation = adapt.Notation{Key: cgstrings.UppercaseFirst, List: "[]string{%s}", Value: adapt.JSON, Indent: "\t"}

// corrector has the helper complete the inputs that the generator would send without a secret or a default.
type corrector struct {
	settings gen.GoPackageInfo
	internal string
	used     bool
}

const yes = "yes"

func (c *corrector) rewrite(site string, member any, property *schema.Property, code string, facts ...string) string {
	resource, _ := member.(*schema.Resource)
	switch site {
	case "inputs":
		return c.complete(resource.InputProperties, task{keepsSecrets: true})
	case "arguments":
		if function := member.(*schema.Function); function.Inputs != nil {
			// Without this, a function that is given nil has no defaults.
			return c.complete(function.Inputs.Properties, task{function.IsMethod, true, function.IsMethod || facts[0] == "output"})
		}
	case "state":
		return c.markState(adapt.StateOf(resource))
	case "read options":
		return secretOutputs(resource)
	case "awaited arguments":
		// The core SDK sends no arguments if they are one output that has a secret or a dependency.
		return "args"
	case "defaults":
		if overridesZero(property) {
			return ""
		}
	case "holds a secret":
		if adapt.HoldsSecret(property) {
			return yes
		}
	case "registered":
		if adapt.LosesID(resource) {
			c.used = true
			return fmt.Sprintf("resource.Id = %s.ComponentID(ctx, &resource, resource.Id)\n", c.internal)
		}
	}
	return code
}

// overridesZero reports whether a property holds a required one with a default. In a plain struct, its zero looks like a missing value.
func overridesZero(property *schema.Property) bool {
	return adapt.Holds(property, func(p *schema.Property, route adapt.Route) bool {
		return adapt.HasDefault(p) && p.IsRequired() && route == adapt.Route{}
	})
}

// task says what the generator leaves to the helper, beyond what it hides in collections and unions.
type task struct{ keepsSecrets, ownFields, innerObjects bool }

// complete returns the statement that completes args, if one is needed.
func (c *corrector) complete(properties []*schema.Property, left task) string {
	wants, shapes := adapt.Wants{Secrets: left.keepsSecrets, Defaults: !c.settings.DisableObjectDefaults}, adapt.Shapes{}
	var fields []adapt.Field
	for _, property := range properties {
		field := adapt.Field{Name: property.Name}
		if left.ownFields {
			field = wants.OwnField(property)
		}
		if left.innerObjects || left.keepsSecrets && (adapt.HoldsSecret(property) || overridesZero(property)) || adapt.HidesDefault(property) {
			field.Types = shapes.Add(property, wants)
		}
		if !field.IsPlain() {
			fields = append(fields, field)
		}
	}
	return c.completion("args", fields, shapes)
}

// markState returns the statement that marks the secrets in what a resource is looked up by, if it has any.
func (c *corrector) markState(properties []*schema.Property) string {
	shapes := adapt.Shapes{}
	var fields []adapt.Field
	for _, property := range properties {
		if field := shapes.Field(property, adapt.Wants{Secrets: true}); !field.IsPlain() {
			fields = append(fields, field)
		}
	}
	return c.completion("state", fields, shapes)
}

func (c *corrector) completion(variable string, fields []adapt.Field, shapes adapt.Shapes) string {
	if fields == nil {
		return ""
	}
	shapes["arguments"], c.used = fields, true
	return fmt.Sprintf("%[1]s = %[2]s.Complete(%[1]s, \"arguments\", %[2]s.Shapes%s)\n", variable, c.internal, notation.Shapes(shapes))
}

// secretOutputs returns the statement that tells the engine of them, as the resource's constructor does.
func secretOutputs(resource *schema.Resource) string {
	var names []string
	for _, property := range resource.Properties {
		if property.Secret {
			names = append(names, property.Name)
		}
	}
	if names == nil {
		return ""
	}
	return fmt.Sprintf("opts = append(opts, pulumi.AdditionalSecretOutputs(%s))\n", notation.Strings(names))
}
