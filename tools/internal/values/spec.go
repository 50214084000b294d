package values

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"

	"rules_pulumi_codegen/tools/internal/schema/graph"
)

// packageSpec is the part of a schema that says what an SDK sends and reads.
type packageSpec struct {
	Name   string
	Config struct {
		Variables map[string]*typeSpec
		Defaults  []string
		Required  []string
	}
	Provider  *resourceSpec
	Resources map[string]*resourceSpec
	Functions map[string]*functionSpec
	Types     map[string]*typeSpec
	Language  struct {
		Go struct {
			DisableObjectDefaults bool
			Generics              string
		}
		Python struct{ Compatibility string }
	}
}

type resourceSpec struct {
	InputProperties, Properties map[string]*typeSpec
	RequiredInputs, Required    []string
	StateInputs                 *typeSpec
	IsComponent, IsOverlay      bool
	Methods                     map[string]string
}

type functionSpec struct {
	Inputs, Outputs, ReturnType *typeSpec
	MultiArgumentInputs         []string
	Plain                       *bool
	IsOverlay                   bool
}

// typeSpec is a property, a type or a named type.
type typeSpec struct {
	Type                        string
	Ref                         string `json:"$ref"`
	Items, AdditionalProperties *typeSpec
	OneOf                       []*typeSpec
	Discriminator               *struct {
		PropertyName string
		Mapping      map[string]string
	}
	Properties               map[string]*typeSpec
	Required                 []string
	Enum                     []struct{ Value any }
	Const, Default           any
	DefaultInfo              struct{ Environment []string }
	Secret, Plain, IsOverlay bool
}

func (t *typeSpec) hasDefault() bool { return t.Default != nil || t.DefaultInfo.Environment != nil }

// kind is what a type is once its reference is followed.
type kind string

const (
	unknownKind  kind = ""
	stringKind   kind = "string"
	integerKind  kind = "integer"
	numberKind   kind = "number"
	booleanKind  kind = "boolean"
	enumKind     kind = "enum"
	listKind     kind = "list"
	mapKind      kind = "map"
	objectKind   kind = "object"
	unionKind    kind = "union"
	anyKind      kind = "any"
	assetKind    kind = "asset"
	archiveKind  kind = "archive"
	resourceKind kind = "resource"
	// These two stand around another value.
	outputKind kind = "output"
	secretKind kind = "secret"
)

func (k kind) isScalar() bool {
	return slices.Contains([]kind{stringKind, integerKind, numberKind, booleanKind, enumKind}, k)
}

// resolved is a type with the package that its own references start from.
type resolved struct {
	*typeSpec
	kind  kind
	token string
	home  *packageSpec
}

// schemas holds packages by name.
type schemas map[string]*packageSpec

func (s schemas) read(path string) (*packageSpec, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	pkg := &packageSpec{}
	if err := json.Unmarshal(data, pkg); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	s[pkg.Name] = pkg
	return pkg, nil
}

var builtInKinds = map[string]kind{"Any": anyKind, "Json": anyKind, "Asset": assetKind, "Archive": archiveKind}

func (s schemas) resolve(home *packageSpec, t *typeSpec) resolved {
	switch {
	case t == nil: // A map holds strings unless it says otherwise.
		return resolved{typeSpec: &typeSpec{}, kind: stringKind}
	case t.Ref != "":
		return s.follow(home, t)
	case t.OneOf != nil:
		return resolved{t, unionKind, "", home}
	case t.Properties != nil:
		return resolved{t, objectKind, "", home}
	case t.Type == "array":
		return resolved{t, listKind, "", home}
	case t.Type == "object":
		return resolved{t, mapKind, "", home}
	}
	return resolved{t, kind(t.Type), "", home}
}

func (s schemas) follow(home *packageSpec, t *typeSpec) resolved {
	ref := graph.ParseRef(t.Ref)
	name := cmp.Or(ref.Package, home.Name)
	switch home = s[name]; {
	case ref.IsBuiltIn():
		return resolved{typeSpec: t, kind: builtInKinds[ref.Kind]}
	case home == nil:
		return resolved{typeSpec: t}
	case ref.Kind == "provider":
		return resolved{t, resourceKind, providerToken(name), home}
	case ref.Kind == "resources" && home.Resources[ref.Token] != nil && !home.Resources[ref.Token].IsOverlay:
		return resolved{t, resourceKind, ref.Token, home}
	}
	switch named := home.Types[ref.Token]; {
	case named == nil && kind(t.Type).isScalar(): // The token only stands for that type.
		return resolved{t, kind(t.Type), "", home}
	case named == nil || named.IsOverlay:
		return resolved{typeSpec: t}
	case named.Enum != nil:
		return resolved{named, enumKind, ref.Token, home}
	default:
		return resolved{named, objectKind, ref.Token, home}
	}
}

func providerToken(name string) string { return "pulumi:providers:" + name }

// eachProperty visits those that can have a default.
func (p *packageSpec) eachProperty(visit func(*typeSpec)) {
	lists := []map[string]*typeSpec{p.Config.Variables}
	for _, resource := range append(slices.Collect(maps.Values(p.Resources)), cmp.Or(p.Provider, &resourceSpec{})) {
		lists = append(lists, resource.InputProperties)
	}
	for _, function := range p.Functions {
		lists = append(lists, cmp.Or(function.Inputs, &typeSpec{}).Properties)
	}
	for _, named := range p.Types {
		lists = append(lists, named.Properties)
	}
	for _, list := range lists {
		for _, property := range list {
			visit(property)
		}
	}
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
