package compat

// Package is the declarations of a schema, which is all that a comparison reads.
type Package struct {
	Name, Version string
	Config        struct {
		Variables map[string]typeSpec
		Required  []string `json:"defaults"`
	}
	Provider  resourceSpec
	Resources map[string]resourceSpec
	Functions map[string]functionSpec
	Types     map[string]namedTypeSpec
}

type deprecatable struct{ DeprecationMessage string }

func (d deprecatable) isDeprecated() bool { return d.DeprecationMessage != "" }

type typeSpec struct {
	deprecatable
	Type                        string
	Ref                         string `json:"$ref"`
	Items, AdditionalProperties *typeSpec
	OneOf                       []typeSpec
	// Plain is true, or in an object may be the obsolete list of its plain properties.
	Plain any
}

type objectSpec struct {
	Properties map[string]typeSpec
	Required   []string
}

type resourceSpec struct {
	deprecatable
	objectSpec
	IsComponent     bool
	InputProperties map[string]typeSpec
	RequiredInputs  []string
	StateInputs     objectSpec
	Methods         map[string]string
}

type functionSpec struct {
	deprecatable
	Inputs              objectSpec
	MultiArgumentInputs []string
	Outputs             resultSpec
}

// takesInputs does not count the resource of a method.
func (f functionSpec) takesInputs() bool {
	_, isMethod := f.Inputs.Properties["__self__"]
	return len(f.Inputs.Properties) > 1 || len(f.Inputs.Properties) == 1 && !isMethod
}

// resultSpec is an object if it has properties, and otherwise a type.
type resultSpec struct {
	objectSpec
	typeSpec
}

func (r resultSpec) isNothing() bool {
	return r.Properties == nil && r.Type == "" && r.Ref == "" && len(r.OneOf) == 0
}

func (r resultSpec) isEmpty() bool {
	return r.isNothing() || r.Properties != nil && len(r.Properties) == 0
}

type namedTypeSpec struct {
	deprecatable
	objectSpec
	Type string
	Enum []enumMember
}

type enumMember struct {
	Name  string
	Value any
}
