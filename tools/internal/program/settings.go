package program

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/encoding"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	"gopkg.in/yaml.v3"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/textfile"
	"rules_pulumi_codegen/tools/internal/base/yamlfile"
)

const settingsName = "Pulumi.yaml"

// settings is a Pulumi.yaml. Generators get only its name and main folder, and
// the rest joins their output afterwards: they would drop the runtime's options.
type settings struct {
	Name    string         `yaml:"name"`
	Runtime any            `yaml:"runtime,omitempty"`
	Main    string         `yaml:"main,omitempty"`
	Rest    map[string]any `yaml:",inline"`
}

// readSettings reads the user's file, which is optional, as is its name.
func readSettings(file, defaultName string) (*settings, error) {
	s := &settings{Name: defaultName}
	if file == "" {
		if err := checkName(s.Name); err != nil {
			return nil, fmt.Errorf("the target's name %q cannot name a project: %w; set name in a %s", s.Name, err, settingsName)
		}
		return s, nil
	}
	content, err := textfile.Read(file)
	if err != nil {
		return nil, err
	}
	if err := s.parse(content); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return s, nil
}

func (s *settings) parse(content []byte) error {
	root, err := yamlfile.Parse(content)
	if err != nil {
		return err
	}
	if root == nil { // The file is empty, or has only comments.
		root = &yaml.Node{Kind: yaml.MappingNode}
	}
	if root.Kind != yaml.MappingNode {
		return fmt.Errorf(`expected a project's settings, such as "name: %s"`, s.Name)
	}
	hideScalars(root)
	if err := root.Decode(s); err != nil {
		return err
	}
	s.Name, s.Main = strings.TrimPrefix(s.Name, asTyped), strings.TrimPrefix(s.Main, asTyped)
	s.Runtime = revealScalars(s.Runtime)
	revealScalars(s.Rest)
	if err := checkName(s.Name); err != nil {
		return fmt.Errorf("name %q: %w", s.Name, err)
	}
	if s.Main = path.Clean(s.Main); s.Main == "." {
		s.Main = ""
	} else if err := fileset.CheckName(s.Main); err != nil {
		return fmt.Errorf("main: %w", err)
	}

	normal, err := encoding.YAML.Marshal(s)
	if err != nil {
		return err
	}
	return checkAsCLI(normal)
}

// checkAsCLI applies the CLI's own rules to the text of a Pulumi.yaml.
func checkAsCLI(text []byte) error {
	if _, err := workspace.LoadProjectBytes(text, settingsName, encoding.YAML); err != nil {
		return errors.New(strings.TrimSpace(err.Error()))
	}
	return nil
}

// checkName keeps markup and paths out of the manifests and file names that hold the name.
func checkName(name string) error {
	if strings.Trim(name, ".") == "" {
		return errors.New("a project's name cannot consist of periods alone")
	}
	return tokens.ValidateProjectName(name)
}

// mergeInto adds the settings to the generated Pulumi.yaml. The user's runtime
// is kept if it is the generated language's, so one file serves every language.
func (s *settings) mergeInto(project fileset.Files) error {
	merged := settings{Rest: map[string]any{}}
	if err := yaml.Unmarshal(project[settingsName], &merged); err != nil {
		return fmt.Errorf("the generated %s: %w", settingsName, err)
	}
	merged.Name, merged.Main = s.Name, s.Main
	if withOptions, ok := s.Runtime.(map[string]any); ok && withOptions["name"] == runtimeName(merged.Runtime) {
		merged.Runtime = withOptions
	}
	maps.Copy(merged.Rest, s.Rest)

	var err error
	project[settingsName], err = encoding.YAML.Marshal(merged)
	return err
}

func runtimeName(runtime any) any {
	if withOptions, ok := runtime.(map[string]any); ok {
		return withOptions["name"]
	}
	return runtime
}
