// Package differential_test holds the rules to their promise on programs: one that builds does
// what Pulumi's interpreter does with the same PCL, and one that does not build names its line.
package differential_test

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tests/internal/monitor"
	"rules_pulumi_codegen/tests/internal/runner"
	"rules_pulumi_codegen/tools/tooltest"
)

var (
	first     = flag.Uint64("first", 0, "the first seed")
	seeds     = flag.Uint64("seeds", 30, "how many seeds")
	languages = flag.String("languages", "dotnet,go,java,nodejs,python", "those to run; dotnet is only compiled, and only with a corpus")
	keep      = flag.String("keep", "", "a folder to write the programs to")
)

// defaults are the outputs of a shelf that was given no inputs.
var defaults = map[string]any{
	"label": "d,e", "items": []any{"i", "j"}, "prices": map[string]any{"b": "7", "a": "9"}, "height": 2, "maxLoad": 3, "open": true,
	"slots": []any{map[string]any{"slotName": "s", "depth": 1}, map[string]any{"slotName": "t", "depth": 2}}, "topSlot": map[string]any{"slotName": "u", "depth": 3},
}

// specimen is a program, and what it means.
type specimen struct {
	source
	name, dir string
	meant     monitor.Record
}

// bench builds and runs programs on the package shop.
type bench struct {
	workspace tooltest.Workspace
	schema    *tooltest.Schema
}

func newBench(t *testing.T) bench {
	workspace := tooltest.Workspace{TypeScript: clients.NativeTypeScript(t), Java: clients.JavaToolchain(t)}
	return bench{workspace, &tooltest.Schema{Workspace: workspace, Src: "testdata/shop.yaml"}}
}

func folder(t *testing.T, name string) clients.Shell {
	return clients.Shell{Dir: filepath.Join(cmp.Or(*keep, t.TempDir()), name)}
}

// interpret writes a program to a folder, and finds its meaning.
func (b bench) interpret(t *testing.T, name string, program source) (specimen, error) {
	root := folder(t, "pcl")
	for file, content := range program.files {
		root.Write(t, name+"/"+file, content)
	}
	r := &runner.Run{Name: name, Config: program.config, Monitor: monitor.Start(t, defaults)}
	schema, err := b.schema.Build(t)
	require.NoError(t, err)
	r.Start(t, root, tooltest.Interpreter(t), schema)
	meant, err := r.Record()
	return specimen{program, name, filepath.Join(root.Dir, name), meant}, err
}

// outcome is what became of one program in one language. All of it is empty if it does what it means.
type outcome struct {
	refusal, failure error
	warnings         string
}

// try builds programs and runs those that build. name tells its folder from those of other calls.
func (b bench) try(t *testing.T, name, language string, specimens []specimen, attrs tooltest.Attrs) map[string]outcome {
	if language == "dotnet" {
		b.workspace.Dotnet = clients.DotnetToolchain(t)
		b.schema = &tooltest.Schema{Workspace: b.workspace, Src: b.schema.Src}
	}
	outcomes := map[string]outcome{}
	sdk := &tooltest.SDK{Schema: b.schema, Attrs: tooltest.Attrs{"languages": []string{language}}}
	root := folder(t, name)
	var runs []*runner.Run
	meanings, warnings := map[*runner.Run]monitor.Record{}, map[*runner.Run]string{}
	for _, s := range specimens {
		project, err := tooltest.Program{Workspace: b.workspace, Dir: s.dir, LocalDependencies: []tooltest.Local{sdk}, Attrs: attrs}.Generate(t, language)
		if err != nil {
			outcomes[s.name] = outcome{refusal: err}
			continue
		}
		r := &runner.Run{Name: s.name, Config: s.config, Files: project.Files, Monitor: monitor.Start(t, defaults)}
		runs, meanings[r], warnings[r] = append(runs, r), s.meant, project.Warnings
	}
	if runs != nil {
		runAll(t, language, root, runs)
	}
	for _, r := range runs {
		got, failure := r.Record()
		if lines := monitor.Differences(meanings[r], got); failure == nil && lines != nil && language != "dotnet" {
			failure = errors.New(strings.Join(lines, "\n"))
		}
		outcomes[r.Name] = outcome{failure: failure, warnings: warnings[r]}
	}
	return outcomes
}

// refusal matches the place of an error, and captures its summary up to the first detail.
var refusal = regexp.MustCompile(`error: \S*main\.pp:\d+:\d+: ([^:\n]*)`)

// leastWorking is the percentage of the programs that must build and work, so that refusing them all does not pass.
var leastWorking = map[string]int{"dotnet": 5, "go": 100, "java": 3, "nodejs": 100, "python": 100}

func TestAGreenBuildIsAWorkingProgram(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	full := sync.OnceValue(func() []specimen { return b.randomSpecimens(t, "full", *seeds, fullStyles) })
	mixed := sync.OnceValue(func() []specimen { return b.randomSpecimens(t, "seed", *seeds, mixedStyles) })
	tiny := sync.OnceValue(func() []specimen { return b.randomSpecimens(t, "tiny", 2**seeds, tinyStyles) })
	for language := range strings.SplitSeq(*languages, ",") {
		var specimens []specimen
		switch language {
		case "dotnet", "java":
			specimens = slices.Concat(mixed(), tiny())
		default:
			specimens = full()
		}
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			outcomes := b.try(t, language, language, specimens, nil)
			assert.GreaterOrEqual(t, 100*report(t, language, outcomes), len(specimens)*leastWorking[language], "too many programs are refused")
		})
	}
}

func (b bench) randomSpecimens(t *testing.T, prefix string, count uint64, styles []style) (specimens []specimen) {
	for seed := *first; len(specimens) < int(count); seed++ {
		// A program without a meaning is skipped. Pulumi's binder cannot type every expression.
		if s, err := b.interpret(t, fmt.Sprint(prefix, seed), randomProgram(seed, styles)); err == nil {
			specimens = append(specimens, s)
		} else {
			t.Logf("%s%d is skipped: %.400v", prefix, seed, err)
			require.Less(t, seed-*first, 2*count+5, "the interpreter fails on most programs")
		}
	}
	return specimens
}

// report returns how many programs work.
func report(t *testing.T, language string, outcomes map[string]outcome) int {
	counts := map[string]int{}
	for _, name := range slices.Sorted(maps.Keys(outcomes)) {
		switch o := outcomes[name]; {
		case errors.Is(o.failure, errNewerCore):
			counts[errNewerCore.Error()]++
		case o.failure != nil:
			t.Errorf("%s in %s fails: %v", name, language, o.failure)
		case o.refusal != nil:
			t.Logf("%s in %s is refused: %v", name, language, o.refusal)
			if match := refusal.FindStringSubmatch(o.refusal.Error()); assert.NotNil(t, match, "%s in %s: a refusal names its line", name, language) {
				counts["refused: "+match[1]]++
			}
		case language == "dotnet":
			counts["compile"]++
		default:
			counts["agree"]++
		}
	}
	for _, what := range slices.Sorted(maps.Keys(counts)) {
		t.Logf("%4d %s %s", counts[what], language, what)
	}
	return counts["agree"] + counts["compile"]
}
