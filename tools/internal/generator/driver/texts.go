package driver

import "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

// Texts edits the text that a generator pastes into code. A nil function leaves its kind alone.
// An edit must return as it is any text that the generator gets right.
type Texts struct {
	Description func(string) string
	// Deprecation is told whether the message is a property's or an enum value's.
	Deprecation func(text string, ofProperty bool) string
	// Value is for a string that is a default or a constant, or names an environment variable.
	Value func(string) string
}

// Edit changes a bound package in place.
func (t Texts) Edit(pkg *schema.Package) {
	e := editor{t, map[any]bool{}}
	e.prose(&pkg.Description, new(string), false)
	e.properties(pkg.Config)
	for _, resource := range append([]*schema.Resource{pkg.Provider}, pkg.Resources...) {
		if resource != nil && e.isNew(resource) {
			e.prose(&resource.Comment, &resource.DeprecationMessage, false)
			e.properties(resource.InputProperties)
			e.properties(resource.Properties)
			e.object(resource.StateInputs)
		}
	}
	for _, function := range pkg.Functions {
		e.prose(&function.Comment, &function.DeprecationMessage, false)
		e.object(function.Inputs)
		if result, isObject := function.ReturnType.(*schema.ObjectType); isObject && result.PackageReference.Name() == pkg.Name {
			e.object(result)
		}
	}
	for _, member := range pkg.Types {
		switch member := member.(type) {
		case *schema.ObjectType:
			e.object(member)
		case *schema.EnumType:
			e.prose(&member.Comment, new(string), false)
			for _, value := range member.Elements {
				e.prose(&value.Comment, &value.DeprecationMessage, true)
			}
		}
	}
}

type editor struct {
	Texts
	seen map[any]bool
}

// isNew keeps what is reached twice from being escaped twice.
func (e editor) isNew(pointer any) bool {
	defer func() { e.seen[pointer] = true }()
	return !e.seen[pointer]
}

func (e editor) prose(description, deprecation *string, ofProperty bool) {
	if e.Description != nil {
		*description = e.Description(*description)
	}
	if e.Deprecation != nil && *deprecation != "" {
		*deprecation = e.Deprecation(*deprecation, ofProperty)
	}
}

func (e editor) object(object *schema.ObjectType) {
	if object != nil && e.isNew(object) {
		e.prose(&object.Comment, new(string), false)
		e.properties(object.Properties)
		e.object(object.InputShape)
		e.object(object.PlainShape)
	}
}

func (e editor) properties(properties []*schema.Property) {
	for _, property := range properties {
		if !e.isNew(property) {
			continue
		}
		e.prose(&property.Comment, &property.DeprecationMessage, true)
		if e.Value == nil {
			continue
		}
		e.value(&property.ConstValue)
		if fallback := property.DefaultValue; fallback != nil && e.isNew(fallback) {
			e.value(&fallback.Value)
			var names []string
			for _, name := range fallback.Environment {
				names = append(names, e.Value(name))
			}
			fallback.Environment = names
		}
	}
}

func (e editor) value(value *any) {
	if text, isText := (*value).(string); isText {
		*value = e.Value(text)
	}
}
