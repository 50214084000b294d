package golang

import (
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// SDKs says what Pulumi's generator calls the parts of each package.
type SDKs interface {
	// Type takes an object type, an enum or a resource's type.
	Type(schema.Type) source.Symbol
	Function(*schema.Function) source.Symbol
	EnumValue(*schema.EnumType, *schema.Enum) string
	// Field takes the resource that has the property, or nil for a property of an object.
	Field(*schema.Resource, *schema.Property) string
	// Accessor is the method of an object's output that gives a property's.
	Accessor(*schema.Property) string
	Method(*schema.Method) string
	// HasOutputForm reports whether a function has a form that takes and gives outputs.
	HasOutputForm(*schema.Function) bool
	// Declares reports whether the Go package of a type has a name, such as that of the output of a list of it.
	Declares(t schema.Type, name string) bool
}
