package deploy

import (
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"rules_pulumi_codegen/tools/internal/base/textfile"
)

// checkConfigPlace refuses to start a stack's file anew while the project has one of that name, since the stack would lose its configuration.
// stackConfigDir is the project's own.
func (r *Request) checkConfigPlace(stackConfigDir string) error {
	if _, missing := os.Stat(r.configFile()); missing == nil || r.Job.Settings == "" {
		return nil
	}
	usual := path.Join(path.Dir(r.Job.Settings), stackConfigDir, path.Base(r.Job.Config))
	if _, missing := os.Stat(filepath.Join(r.Workspace, usual)); missing != nil {
		return nil
	}
	return fmt.Errorf("the stack_config of %s is %s, which does not exist, and the project has %s; "+
		"name that file, or create the other if the stack is meant to start without configuration", r.Job.Label, r.Job.Config, usual)
}

// warnOfStrayKeys names the keys in a stack's file that are for another project, which the CLI ignores without a word.
func (s *stage) warnOfStrayKeys(job *Job, file string, log io.Writer) {
	var stack struct{ Config map[string]yaml.Node }
	if content, err := textfile.Read(file); err != nil || yaml.Unmarshal(content, &stack) != nil {
		return // The file need not exist, and the CLI reports a malformed one.
	}
	project := s.Name
	known := append([]string{project, "pulumi"}, job.Packages...)
	for _, plugin := range job.Plugins {
		known = append(known, plugin.Name)
	}
	for _, key := range slices.Sorted(maps.Keys(stack.Config)) {
		if prefix, name, found := strings.Cut(key, ":"); found && !slices.Contains(known, prefix) {
			fmt.Fprintf(log, "warning: %s sets %s, and %s is neither the project nor a package that it uses; the program's own key is %s:%s\n",
				filepath.Base(file), key, prefix, project, name)
		}
	}
}
