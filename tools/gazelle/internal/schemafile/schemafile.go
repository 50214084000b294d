// Package schemafile reads from a Pulumi schema the little that BUILD files
// depend on. It validates nothing: that is the build's job.
package schemafile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/textfile"
	"rules_pulumi_codegen/tools/internal/base/yamlfile"
	"rules_pulumi_codegen/tools/internal/schema/graph"
)

// Schema is the outline of a package.
type Schema struct {
	Name string
	// Size is the length of the text in UTF-8.
	Size int
	// Dependencies lists the other packages that it names, in order.
	Dependencies []string

	header   header
	moduleOf func(token string) string
	// members holds what Go code is generated for, by token.
	members map[string][]Ref

	hasConfig, hasTokens bool
}

// Ref is a reference to a type or resource.
type Ref struct {
	Package, Token string
}

type header struct {
	Name, Namespace, Repository string
	Version                     any // YAML may give a number.
	Parameterization            any
	Extension                   any `json:"extensionParameterization" yaml:"extensionParameterization"`
	Dependencies                []struct{ Name string }
	Meta                        struct {
		ModuleFormat string `yaml:"moduleFormat"`
		SupportPack  bool   `yaml:"supportPack"`
	}
	Language struct {
		Go             goSettings
		Java           javaSettings
		Nodejs, Python packageSettings
	}
}

type document struct {
	header                      `yaml:",inline"`
	Provider                    any
	Config                      struct{ Variables map[string]any }
	Resources, Functions, Types map[string]map[string]any
}

// HasExtension reports whether a file's name allows it to be a schema.
func HasExtension(name string) bool {
	return isYAML(name) || strings.EqualFold(filepath.Ext(name), ".json")
}

func isYAML(name string) bool {
	return slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(name)))
}

// Read reads a schema in JSON or YAML.
func Read(path string) (*Schema, error) {
	data, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	schema, err := parse(data, isYAML(path))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return schema, nil
}

func unmarshalYAML(data []byte, into any) error {
	root, err := yamlfile.Parse(data)
	if root == nil {
		return err
	}
	return root.Decode(into)
}

// HasVersion reports whether the file gives one.
func (s *Schema) HasVersion() bool { return s.header.Version != nil && s.header.Version != "" }

func parse(data []byte, isYAML bool) (*Schema, error) {
	var doc document
	unmarshal := json.Unmarshal
	if isYAML {
		unmarshal = unmarshalYAML
	}
	if err := unmarshal(data, &doc); err != nil {
		return nil, err
	}
	if doc.Name == "" {
		return nil, errors.New("not a Pulumi schema: it has no name")
	}
	s := &Schema{Name: doc.Name, Size: len(data), header: doc.header, members: map[string][]Ref{}}
	var err error
	if s.moduleOf, err = graph.Modules(doc.Meta.ModuleFormat); err != nil {
		return nil, fmt.Errorf("meta.moduleFormat: %w", err)
	}
	for _, dependency := range doc.Dependencies {
		s.addDependency(dependency.Name)
	}
	s.hasConfig = len(doc.Config.Variables) > 0
	s.collectRefs(nil, doc.Config.Variables) // For the dependencies alone: Go reads configuration as strings.
	s.members[providerToken] = s.collectRefs(nil, doc.Provider)
	for _, section := range []map[string]map[string]any{doc.Resources, doc.Functions, doc.Types} {
		for token, member := range section {
			s.hasTokens = s.hasTokens || strings.Count(token, ":") == 2
			// An overlay is written by hand, but one that is an object type still gets a file.
			isObjectType := doc.Types[token] != nil && member["enum"] == nil
			if refs := s.collectRefs(nil, member); member["isOverlay"] != true || isObjectType {
				s.members[token] = append(s.members[token], refs...)
			}
		}
	}
	slices.Sort(s.Dependencies)
	return s, nil
}

// HasMembers tells a schema from other files with a name, such as package.json
// and Pulumi.yaml: only a schema has tokens as keys.
func (s *Schema) HasMembers() bool { return s.hasTokens }

func (s *Schema) addDependency(name string) {
	if name != s.Name && name != "pulumi" && !slices.Contains(s.Dependencies, name) {
		s.Dependencies = append(s.Dependencies, name)
	}
}

// collectRefs appends each $ref under value, and notes the packages that they name.
func (s *Schema) collectRefs(refs []Ref, value any) []Ref {
	switch value := value.(type) {
	case map[string]any:
		if target, ok := value["$ref"].(string); ok {
			if ref, ok := s.parseRef(target); ok {
				s.addDependency(ref.Package)
				refs = append(refs, ref)
			}
		}
		for _, child := range value {
			refs = s.collectRefs(refs, child)
		}
	case map[any]any: // YAML, with a key that is not a string.
		for _, child := range value {
			refs = s.collectRefs(refs, child)
		}
	case []any:
		for _, child := range value {
			refs = s.collectRefs(refs, child)
		}
	}
	return refs
}

const providerToken = "pulumi:providers:"

// parseRef leaves out the built-in types, which the core SDK holds.
func (s *Schema) parseRef(target string) (Ref, bool) {
	ref := graph.ParseRef(target)
	if ref.Package == "pulumi" || ref.Package == "" && ref.Document != "" {
		return Ref{}, false
	}
	return Ref{Package: cmp.Or(ref.Package, s.Name), Token: cmp.Or(ref.Token, providerToken)}, true
}
