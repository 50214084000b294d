package deploy

import (
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"rules_pulumi_codegen/tools/internal/base/textfile"
)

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
