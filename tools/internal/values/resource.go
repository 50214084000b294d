package values

import (
	"cmp"
	"maps"
	"slices"
)

// resource returns the use that creates one.
func (a *author) resource(pkg *packageSpec, token string, spec *resourceSpec) *use {
	inputs := &typeSpec{Properties: spec.InputProperties, Required: spec.RequiredInputs}
	return a.useOfResource("resource", pkg, token, spec, inputs, place{keepsSecrets: true, isJSON: spec == pkg.Provider})
}

// get returns the use that reads an existing resource, or nil if that has nothing to send or to mark.
func (a *author) get(pkg *packageSpec, token string, spec *resourceSpec) *use {
	// In Python, a member called get takes the function's place.
	isHidden := a.language == "python" && (spec.Properties["get"] != nil || spec.Methods["get"] != "")
	if spec == pkg.Provider || spec.IsComponent || isHidden {
		return nil
	}
	u := a.useOfResource("get", pkg, token, spec, cmp.Or(spec.StateInputs, &typeSpec{}), place{keepsSecrets: true, isState: true})
	if u != nil && a.language == "java" { // Its core SDK sends no options about secrets when it reads a resource.
		u.secretOutputs = nil
	}
	if u == nil || spec.StateInputs == nil && u.secretOutputs == nil {
		return nil
	}
	return u
}

func (a *author) useOfResource(kind string, pkg *packageSpec, token string, spec *resourceSpec, inputs *typeSpec, at place) *use {
	given, found := a.inputs(pkg, inputs, at)
	if !found || spec.IsOverlay {
		return nil
	}
	outputs := &typeSpec{Properties: map[string]*typeSpec{}, Required: slices.Clone(spec.Required)}
	u := &use{Kind: kind, Token: token, Inputs: given.given, sent: given.want, resource: spec}
	for _, name := range sortedKeys(spec.Properties) {
		property := spec.Properties[name]
		if t := a.resolve(pkg, property); spec == pkg.Provider && t.Type != "string" { // A provider has no other outputs.
			continue
		}
		outputs.Properties[name], u.Outputs = property, append(u.Outputs, name)
		if inputs.Properties[name] != nil { // A core SDK would take the input for a missing output.
			outputs.Required = append(outputs.Required, name)
		}
		if property.Secret && !spec.IsComponent {
			u.secretOutputs = append(u.secretOutputs, name)
		}
	}
	a.room = roomPerMember
	result, found := a.object(resolved{outputs, objectKind, "", pkg}, place{isResult: true, keepsSecrets: true})
	if u.result = result.want; !found {
		u.result, u.Outputs = map[string]any{}, nil
	}
	a.nestSecrets(u.result, spec.IsComponent)
	return u
}

func (a *author) inputs(pkg *packageSpec, declared *typeSpec, at place) (sample, bool) {
	// The build has warned that these core SDKs drop them.
	isDropped := func(name string) bool {
		return (a.language == "nodejs" || a.language == "java") && (name == "id" || name == "urn")
	}
	inputs := &typeSpec{Properties: maps.Clone(declared.Properties), Required: declared.Required}
	maps.DeleteFunc(inputs.Properties, func(name string, _ *typeSpec) bool { return isDropped(name) && !slices.Contains(inputs.Required, name) })
	given, found := a.object(resolved{inputs, objectKind, "", pkg}, at)
	if !found {
		return given, false
	}
	want := given.want.(map[string]any)
	for name, property := range inputs.Properties {
		if property.Const != nil {
			want[name] = marked(property.Const, property, at)
		}
	}
	maps.DeleteFunc(want, func(name string, _ any) bool { return isDropped(name) })
	given.given.Names = sortedKeys(declared.Properties)
	return given, true
}
