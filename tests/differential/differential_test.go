// Package differential_test holds the rules to their promise on programs: each builds, and does
// what Pulumi's interpreter does with the same PCL.
package differential_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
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
type bench struct{ schema *tooltest.Schema }

func newBench() bench { return bench{&tooltest.Schema{Src: "testdata/shop.yaml"}} }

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
type outcome struct{ refusal, failure error }

// try builds programs and runs those that build. name tells its folder from those of other calls.
func (b bench) try(t *testing.T, name, language string, specimens []specimen) map[string]outcome {
	workspace, outcomes := runner.Workspace(t, language), map[string]outcome{}
	sdk := &tooltest.SDK{Schema: &tooltest.Schema{Workspace: workspace, Src: b.schema.Src}, Attrs: tooltest.Attrs{"languages": []string{language}}}
	root := folder(t, name)
	var runs []*runner.Run
	meanings := map[*runner.Run]monitor.Record{}
	for _, s := range specimens {
		project, err := tooltest.Program{Workspace: workspace, Dir: s.dir, LocalDependencies: []tooltest.Local{sdk}}.Generate(t, language)
		if err != nil {
			outcomes[s.name] = outcome{refusal: err}
			continue
		}
		r := &runner.Run{Name: s.name, Config: s.config, Files: project.Files, Monitor: monitor.Start(t, defaults)}
		runs, meanings[r] = append(runs, r), s.meant
	}
	runner.All(t, language, root.Dir, runs)
	for _, r := range runs {
		got, failure := r.Record()
		if lines := monitor.Differences(meanings[r], got); failure == nil && lines != nil && language != "dotnet" {
			failure = errors.New(strings.Join(lines, "\n"))
		}
		outcomes[r.Name] = outcome{failure: failure}
	}
	return outcomes
}

// eachLanguage runs a test for those that were asked for.
func eachLanguage(t *testing.T, test func(t *testing.T, language string)) {
	for language := range strings.SplitSeq(*languages, ",") {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			test(t, language)
		})
	}
}

// requireWorking builds programs, and fails for each that is refused or does not do what it means.
// Java's SDKs and C#'s have no room for an integer of more than 32 bits, so a program that sends one must stop.
func (b bench) requireWorking(t *testing.T, name, language string, specimens []specimen) {
	outcomes, valid, working := b.try(t, name+"-"+language, language, specimens), 0, 0
	for _, s := range specimens {
		values, _ := monitor.Facts(s.meant)
		isValid, err := !hasWideInteger(values), errors.Join(outcomes[s.name].refusal, outcomes[s.name].failure)
		if isValid {
			valid++
		}
		if !isValid && (language == "java" || language == "dotnet" && err != nil) {
			assert.ErrorContains(t, err, "32 bits", s.name)
		} else if isWideLiteral(outcomes[s.name].refusal) && (language == "java" || language == "dotnet") {
			t.Logf("%s gives a function an integer of more than 32 bits", s.name)
		} else if assert.NoError(t, err, s.name) && isValid {
			working++
		}
	}
	t.Logf("%d of %d programs work in %s; %d more send an integer of more than 32 bits", working, valid, language, len(specimens)-valid)
	require.GreaterOrEqual(t, working, valid*95/100)
	require.Positive(t, working)
}

// isWideLiteral reports whether a refusal is for such an integer, and the line that it shows has one.
func isWideLiteral(refusal error) bool {
	return refusal != nil && wideLiteral.MatchString(refusal.Error())
}

var wideLiteral = regexp.MustCompile(`(?s)no integer input of more than 32 bits.*(height|depth)"? = 3000000000`)

var integerInput = regexp.MustCompile(`(?:\.height|"height"|"depth")"?:(-?\d{10,})`)

func hasWideInteger(values map[string]any) bool {
	maps.DeleteFunc(values, func(place string, _ any) bool { return strings.HasPrefix(place, "output ") })
	text, _ := json.Marshal(values) // They came from JSON.
	return slices.ContainsFunc(integerInput.FindAllSubmatch(text, -1), func(match [][]byte) bool {
		_, err := strconv.ParseInt(string(match[1]), 10, 32)
		return err != nil
	})
}

func TestRandomPrograms(t *testing.T) {
	t.Parallel()
	b := newBench()
	specimens := b.randomSpecimens(t)
	eachLanguage(t, func(t *testing.T, language string) { b.requireWorking(t, "random", language, specimens) })
}

func (b bench) randomSpecimens(t *testing.T) (specimens []specimen) {
	for seed, valid := *first, uint64(0); valid < *seeds; seed++ {
		// A program without a meaning is skipped. Pulumi's binder cannot type every expression.
		if s, err := b.interpret(t, fmt.Sprint("seed", seed), randomProgram(seed)); err == nil {
			// One that sends an integer beyond the schema's 32 bits is tried too, and is not counted.
			if values, _ := monitor.Facts(s.meant); !hasWideInteger(values) {
				valid++
			}
			specimens = append(specimens, s)
		} else {
			t.Logf("seed%d is skipped: %.400v", seed, err)
			require.Less(t, seed-*first, 2**seeds+5, "the interpreter fails on most programs")
		}
	}
	return specimens
}
