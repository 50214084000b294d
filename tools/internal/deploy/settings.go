package deploy

import (
	"fmt"
	"path"

	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	"gopkg.in/yaml.v3"
)

const projectFile = "Pulumi.yaml"

// settings is a project's Pulumi.yaml. What is not ours to change stays as it was typed.
type settings struct {
	Main           string                    `yaml:"main,omitempty"`
	Runtime        any                       `yaml:"runtime"`
	StackConfigDir string                    `yaml:"stackConfigDir,omitempty"`
	Backend        *workspace.ProjectBackend `yaml:"backend,omitempty"`
	Plugins        workspace.Plugins         `yaml:"plugins,omitempty"`
	Rest           map[string]yaml.Node      `yaml:",inline"`
}

func parseSettings(content []byte) (*settings, error) {
	s := &settings{}
	if err := yaml.Unmarshal(content, s); err != nil {
		return nil, fmt.Errorf("the program's %s: %w", projectFile, err)
	}
	return s, nil
}

func (s *settings) project() string { return s.Rest["name"].Value }

// inMain returns the path in the project of a file in the program's folder.
func (s *settings) inMain(name string) string { return path.Join(s.Main, name) }

func (s *settings) setRuntimeOptions(more map[string]string) {
	if len(more) == 0 {
		return
	}
	runtime, hasOptions := s.Runtime.(map[string]any)
	if !hasOptions {
		runtime = map[string]any{"name": s.Runtime}
	}
	options, _ := runtime["options"].(map[string]any)
	if options == nil {
		options = map[string]any{}
	}
	for name, value := range more {
		options[name] = value
	}
	runtime["options"], s.Runtime = options, runtime
}
