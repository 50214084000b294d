package conformance

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

// references matches a package and its version in the two manifests that hold
// upstream's local paths, and so cannot be compared whole.
var references = map[string]*regexp.Regexp{
	".csproj": regexp.MustCompile(`Include="[^"]+\.[^"]+" Version="[^"]+"`),
	".xml":    regexp.MustCompile(`<dependency>\s*<groupId>[^<]+</groupId>\s*<artifactId>[^<]+</artifactId>\s*<version>[^<]+<`),
}

// These three generators are older than the suite, and their modules hold what their own hosts wrote.
func TestProgramsEqualTheSnapshots(t *testing.T) {
	t.Parallel()
	programs := targets(t, programs(t), tooltest.Workspace{})
	for language := range shipped {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			byProgram := group(readShipped(t, language), programs)
			require.NotEmpty(t, byProgram)
			matched := 0
			for _, name := range slices.Sorted(maps.Keys(byProgram)) {
				program, inSuite := programs[name]
				differences := []string{absent}
				if inSuite {
					differences = compare(t, program, language, name, byProgram[name])
				}
				slices.Sort(differences)
				if exception, listed := unlike[language+"/"+name]; listed {
					assert.Equal(t, exception.differences, strings.Join(differences, "; "), "%s is listed because %s", name, exception.reason)
				} else if assert.Empty(t, differences, name) {
					matched++
				}
			}
			t.Logf("%s: %d of %d snapshots match", language, matched, len(byProgram))
		})
	}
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
func compare(t *testing.T, program tooltest.Program, language, name string, snapshot snapshots) (differences []string) {
	// The generator's bytes are compared even where a strict build refuses them.
	project, err := program.Generate(t, language)
	if cause, isListed := broken[language+"/"+name]; isListed {
		assert.ErrorContains(t, err, cause)
		program.Attrs = tooltest.Attrs{"strict": false}
		project, err = program.Generate(t, language)
	}
	if err != nil {
		return []string{err.Error()}
	}
	for name, want := range snapshot {
		got, generated := project.Files[name]
		switch pattern := references[path.Ext(name)]; {
		case generated && pattern != nil:
			wanted := strings.Join(strings.Fields(want.text), "")
			ours := pattern.FindAllString(got, -1)
			if len(ours) == 0 && pattern.MatchString(want.text) && !strings.Contains(got, `Include="Pulumi"`) {
				differences = append(differences, name+" has no reference")
			}
			for _, reference := range ours {
				// The snapshot's core SDK is a local one.
				if !strings.Contains(wanted, strings.Join(strings.Fields(reference), "")) && !strings.Contains(reference, "<artifactId>pulumi<") {
					differences = append(differences, fmt.Sprintf("%s has the reference %.8s", name, digest(reference)))
				}
			}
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
