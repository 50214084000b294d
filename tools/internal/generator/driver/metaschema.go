package driver

import (
	"encoding/json"
	"maps"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/santhosh-tekuri/jsonschema/v5"
)

// meetsMetaschema gives the verdict that the binder's own check would, in a
// fraction of its time. The metaschema judges each property alone, and a large
// schema has tens of thousands of properties in a few dozen shapes.
func meetsMetaschema(spec schema.PackageSpec) bool {
	seen := shapes{}
	spec.Types = mapValues(spec.Types, func(t schema.ComplexTypeSpec) schema.ComplexTypeSpec {
		t.Description, t.Properties = "", seen.keepNew(t.Properties)
		return t
	})
	token := schema.MetaSchema.Properties["types"].PropertyNames
	maps.DeleteFunc(spec.Types, func(name string, t schema.ComplexTypeSpec) bool {
		return seen.hasLike(t) && token.Validate(name) == nil
	})
	spec.Resources = mapValues(spec.Resources, func(r schema.ResourceSpec) schema.ResourceSpec {
		r.Description, r.Properties = "", seen.keepNew(r.Properties)
		r.InputProperties, r.StateInputs = seen.keepNew(r.InputProperties), seen.thin(r.StateInputs)
		return r
	})
	spec.Functions = mapValues(spec.Functions, func(f schema.FunctionSpec) schema.FunctionSpec {
		f.Description, f.Inputs = "", seen.thin(f.Inputs)
		if f.ReturnType != nil {
			returns := *f.ReturnType
			returns.ObjectTypeSpec = seen.thin(returns.ObjectTypeSpec)
			f.ReturnType = &returns
		}
		return f
	})
	var raw any
	data, err := json.Marshal(spec)
	return err == nil && json.Unmarshal(data, &raw) == nil && schema.MetaSchema.Validate(raw) == nil
}

// skipMetaschema turns off the binder's own check until the returned function is called.
func skipMetaschema() (restore func()) {
	previous := schema.MetaSchema
	always := true
	schema.MetaSchema = &jsonschema.Schema{Always: &always}
	return func() { schema.MetaSchema = previous }
}

// shapes is a set of properties, less their descriptions and the names of the types they refer to.
type shapes map[string]bool

// keepNew returns the properties of shapes not seen before. It keeps one in any
// case, since the metaschema tells an object from other types by its properties.
func (s shapes) keepNew(properties map[string]schema.PropertySpec) map[string]schema.PropertySpec {
	kept := map[string]schema.PropertySpec{}
	var last string
	for name, property := range properties {
		property.Description = ""
		property.TypeSpec = *anonymous(&property.TypeSpec)
		shape, err := json.Marshal(property)
		if err != nil || !s[string(shape)] {
			kept[name], s[string(shape)] = properties[name], true
		}
		last = name
	}
	if len(kept) == 0 && len(properties) > 0 {
		kept[last] = properties[last]
	}
	return kept
}

// hasLike reports whether an object that keepNew has left with one property is like an earlier one, but for its names.
func (s shapes) hasLike(t schema.ComplexTypeSpec) bool {
	if len(t.Properties) != 1 {
		return false
	}
	for _, property := range t.Properties {
		property.Description, property.TypeSpec = "", *anonymous(&property.TypeSpec)
		t.Properties = map[string]schema.PropertySpec{"": property}
	}
	t.Required = nil // The metaschema takes any list of names.
	shape, err := json.Marshal(t)
	isSeen := err == nil && s[string(shape)]
	s[string(shape)] = true
	return isSeen
}

func (s shapes) thin(object *schema.ObjectTypeSpec) *schema.ObjectTypeSpec {
	if object == nil {
		return nil
	}
	thinned := *object
	thinned.Properties = s.keepNew(object.Properties)
	return &thinned
}

// anonymous drops the targets of local references, which the binder checks.
func anonymous(t *schema.TypeSpec) *schema.TypeSpec {
	if t == nil {
		return nil
	}
	result := *t
	if strings.HasPrefix(t.Ref, "#/") {
		result.Ref = "#/"
	}
	result.Items, result.AdditionalProperties = anonymous(t.Items), anonymous(t.AdditionalProperties)
	return &result
}

func mapValues[V any](values map[string]V, f func(V) V) map[string]V {
	mapped := make(map[string]V, len(values))
	for key, value := range values {
		mapped[key] = f(value)
	}
	return mapped
}
