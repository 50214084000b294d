package conformance

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

// YAML's generator is older than the suite, and its module holds what its own host wrote.
func TestYAMLProgramsEqualTheSnapshots(t *testing.T) {
	t.Parallel()
	programs := targets(t, programs(t), tooltest.Workspace{})
	byProgram, matched := group(readShipped(t), programs), 0
	for _, name := range slices.Sorted(maps.Keys(byProgram)) {
		require.Contains(t, programs, name)
		differences := compare(t, programs[name], byProgram[name])
		slices.Sort(differences)
		if exception, listed := unlike[name]; listed {
			assert.Equal(t, exception.differences, strings.Join(differences, "; "), "%s is listed because %s", name, exception.reason)
		} else if assert.Empty(t, differences, name) {
			matched++
		}
	}
	t.Logf("%d of %d snapshots match", matched, len(byProgram))
	require.Positive(t, matched)
}

// group sorts files by their program, whose name has one folder or two.
func group(files snapshots, programs map[string]tooltest.Program) map[string]snapshots {
	groups := map[string]snapshots{}
	for name, file := range files {
		program, rest, _ := strings.Cut(name, "/")
		if run, inRun, _ := strings.Cut(rest, "/"); programs[program+"/"+run].Dir != "" {
			program, rest = program+"/"+run, inRun
		}
		if groups[program] == nil {
			groups[program] = snapshots{}
		}
		groups[program][rest] = file
	}
	return groups
}

// compare returns the files in which a generated project departs from its snapshot.
func compare(t *testing.T, program tooltest.Program, snapshot snapshots) (differences []string) {
	project, err := program.Generate(t, "yaml")
	if err != nil {
		return []string{err.Error()}
	}
	for name, want := range snapshot {
		got, generated := project.Files[name]
		got = strings.Replace("\n"+got, "\nconfig:\n", "\nconfiguration:\n", 1)[1:] // Upstream writes the deprecated key.
		switch {
		case !generated && path.Base(path.Dir(name)) == "sdks":
			// Upstream's runner declares each of a test's providers, used or not.
			main := project.Files[path.Join(path.Dir(path.Dir(name)), "Main.yaml")]
			if strings.Contains(main, "\n    type: "+strings.TrimSuffix(path.Base(name), ".yaml")+":") {
				differences = append(differences, name+" is missing")
			}
		case !generated:
			differences = append(differences, name+" is missing")
		case digest(got) != want.digest:
			differences = append(differences, fmt.Sprintf("%s is %.8s", path.Base(name), digest(got)))
			if want.text != "" && testing.Verbose() {
				t.Logf("%s/%s is\n%s\nand not\n%s", program.Name, name, got, want.text)
			}
		}
	}
	return differences
}
