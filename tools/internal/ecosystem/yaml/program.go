package yaml

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"rules_pulumi_codegen/tools/internal/base/yamlfile"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// Use is a package that a program names, with the plugin that its text or a declaration asks for.
type Use struct {
	Package, Plugin, Version, DownloadURL string
	// IsOption marks one that is from the text, and so holds whatever is declared.
	IsOption bool
}

// Uses reads a program that a user wrote. It fails if there is none, since the host would run it as an empty one.
func Uses(p *ecosystem.Project) (uses []Use, err error) {
	if p.Runtime.Options()["compiler"] != nil {
		return nil, nil
	}
	program, err := readProgram(p)
	hasProgram := false
	for _, key := range []string{"components", "outputs", "resources", "variables"} {
		if section := field(program, key); !section.IsZero() {
			hasProgram, uses = true, append(uses, usesIn(section, key)...)
		}
	}
	if err == nil && !hasProgram {
		err = fmt.Errorf("the project of %s has no program, so an update would delete all its resources; "+
			`add its Main.yaml to srcs, or write "resources: {}" if that is meant`, p.SettingsFile)
	}
	for _, declared := range declarations(p) {
		for i, use := range uses {
			if use.Package == declared.packageName() && use.Version == "" {
				uses[i] = Use{use.Package, declared.Name, declared.Version, declared.DownloadURL, false}
			}
		}
	}
	return uses, err
}

// readProgram returns an empty node if there is none.
func readProgram(p *ecosystem.Project) (program *yaml.Node, err error) {
	names := []string{path.Join(p.Dir, "Main.json"), path.Join(p.Dir, "Main.yaml"), path.Join(p.Dir, "Pulumi.yaml")}
	if i := slices.IndexFunc(names, p.Has); i >= 0 {
		err = p.Read(names[i], func(text []byte) (err error) {
			program, err = yamlfile.Parse(text)
			return err
		})
	}
	return cmp.Or(program, &yaml.Node{}), err
}

// StackReferences returns the names, as they are typed, of the stacks that a program reads.
func StackReferences(p *ecosystem.Project) (names []string) {
	program, _ := readProgram(p) // The host reports a malformed one.
	resources := field(program, "resources").Content
	for i := 1; i < len(resources); i += 2 {
		if field(resources[i], "type").Value == "pulumi:pulumi:StackReference" {
			names = append(names, field(field(resources[i], "properties"), "name").Value)
		}
	}
	return names
}

// usesIn takes one of a program's sections.
func usesIn(section *yaml.Node, key string) (uses []Use) {
	for i := 1; i < len(section.Content); i += 2 {
		switch key {
		case "resources":
			uses = append(uses, useOf(field(section.Content[i], "type").Value, field(section.Content[i], "options"))...)
		case "components":
			uses = append(uses, usesIn(field(section.Content[i], "resources"), "resources")...)
		}
	}
	return append(uses, invokesIn(section)...)
}

func invokesIn(node *yaml.Node) (uses []Use) {
	if node.Kind == yaml.MappingNode && len(node.Content) == 2 {
		if function, isCall := strings.CutPrefix(node.Content[0].Value, "fn::"); strings.EqualFold(function, "invoke") && isCall {
			uses = useOf(field(node.Content[1], "function").Value, field(node.Content[1], "options"))
		} else if isCall {
			uses = useOf(function, &yaml.Node{})
		}
	}
	for _, child := range node.Content {
		uses = append(uses, invokesIn(child)...)
	}
	return uses
}

func useOf(token string, options *yaml.Node) []Use {
	name, _, isToken := strings.Cut(token, ":")
	if provider, found := strings.CutPrefix(token, "pulumi:providers:"); found {
		name = provider
	}
	if !isToken || name == "pulumi" {
		return nil
	}
	return []Use{{name, name, strings.TrimPrefix(field(options, "version").Value, "v"), field(options, "pluginDownloadURL").Value, true}}
}

// field returns an empty node if there is no such key. The host takes keys in any case.
func field(mapping *yaml.Node, key string) *yaml.Node {
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		if strings.EqualFold(mapping.Content[i].Value, key) {
			return mapping.Content[i+1]
		}
	}
	return &yaml.Node{}
}
