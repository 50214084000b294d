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

type typeSpec struct {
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
	objectSpec
	IsComponent     bool
	InputProperties map[string]typeSpec
	RequiredInputs  []string
	StateInputs     objectSpec
	Methods         map[string]string
}

type functionSpec struct {
	Inputs              objectSpec
	MultiArgumentInputs []string
	Outputs             resultSpec
}

// resultSpec is an object if it has properties, and otherwise a type.
type resultSpec struct {
	objectSpec
	typeSpec
}

func (r resultSpec) isNothing() bool {
	return r.Properties == nil && r.Type == "" && r.Ref == "" && len(r.OneOf) == 0
}

type namedTypeSpec struct {
	objectSpec
	Type string
	Enum []enumMember
}

type enumMember struct {
	Name  string
	Value any
}
