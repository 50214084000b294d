package conformance

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tests/internal/monitor"
	"rules_pulumi_codegen/tests/internal/runner"
	"rules_pulumi_codegen/tools/tooltest"
)

var keep = flag.String("keep", "", "a folder to write the programs to")

// leastAgreeing keeps the exceptions few.
var leastAgreeing = map[string]int{"dotnet": 210, "go": 212, "java": 185, "nodejs": 210, "python": 210}

func TestProgramsDoWhatTheInterpreterDoes(t *testing.T) {
	t.Parallel()
	suite := programs(t)
	plain := targets(t, suite, tooltest.Workspace{})
	meanings := map[string]*runner.Run{}
	for key, p := range suite {
		meanings[key] = p.interpret(t, plain[key].Deps)
	}
	for _, language := range runner.Languages {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			if testing.Short() && (language == "java" || language == "dotnet") {
				t.Skip("compiling its seventy SDKs takes minutes")
			}
			targets := targets(t, suite, runner.Workspace(t, language))
			outcomes, runs, sdks := map[string]string{}, map[string]*runner.Run{}, sdks{}
			for key, p := range suite {
				target := targets[key]
				target.LocalDependencies = sdks.of(language, target.Deps)
				project, err := target.Generate(t, language)
				if err != nil {
					outcomes[key] = "refused: " + err.Error()
					continue
				}
				runs[key] = p.newRun(t)
				runs[key].Name, runs[key].Files = regexp.MustCompile(`\W`).ReplaceAllString(key, "_"), inMainFolder(project.Files, p.main)
			}
			runner.All(t, language, filepath.Join(cmp.Or(*keep, t.TempDir()), language), slices.Collect(maps.Values(runs)))
			for key, r := range runs {
				if language != "dotnet" {
					outcomes[key] = compareRuns(meanings[key], r)
				} else if outcomes[key] = ""; r.Failure != nil {
					outcomes[key] = fmt.Sprint("does not compile: ", r.Failure)
				}
			}
			judge(t, language, outcomes)
		})
	}
}

func judge(t *testing.T, language string, outcomes map[string]string) {
	agreeing := 0
	for _, key := range slices.Sorted(maps.Keys(outcomes)) {
		listed, isOwn := exceptions[language+"/"+key]
		// C# is not run, so of what all languages share only a refusal shows there.
		if !isOwn && (language != "dotnet" || strings.HasPrefix(exceptions[key].failure, "^refused")) {
			listed = exceptions[key]
		}
		if listed != (exception{}) {
			assert.Regexp(t, listed.failure, outcomes[key], "%s is listed because %s", key, listed.reason)
		} else if assert.Empty(t, outcomes[key], key) {
			agreeing++
		}
	}
	t.Logf("%d of %d programs agree in %s", agreeing, len(outcomes), language)
	assert.GreaterOrEqual(t, agreeing, leastAgreeing[language])
}

// sdks builds each schema's once.
type sdks map[*tooltest.Schema]*tooltest.SDK

// of returns the SDKs of a program's schemas, each with those that it refers to.
func (s sdks) of(language string, schemas []*tooltest.Schema) (locals []tooltest.Local) {
	for _, schema := range schemas {
		if s[schema] == nil {
			s[schema] = &tooltest.SDK{Label: fmt.Sprint("//:sdk", len(s)), Schema: schema, Attrs: tooltest.Attrs{"languages": []string{language}}}
			s[schema].LocalDependencies = s.of(language, schema.Deps)
		}
		locals = append(locals, s[schema])
	}
	return locals
}

func inMainFolder(files map[string]string, main string) map[string]string {
	moved := map[string]string{}
	for name, content := range files {
		moved[strings.TrimPrefix(name, main+"/")] = content
	}
	return moved
}

// newRun has no monitor for a program with a remote asset, which the interpreter would download.
func (p program) newRun(t *testing.T) *runner.Run {
	r := &runner.Run{Project: p.name, WorkDir: filepath.Join(p.dir, p.main), RootDir: p.dir, Config: p.config, Secrets: p.secrets}
	if source, _ := os.ReadFile(filepath.Join(r.WorkDir, "main.pp")); !bytes.Contains(source, []byte("remoteA")) {
		r.Monitor = monitor.StartWithSchemas(t, slices.Collect(maps.Values(p.schemas))...)
	}
	return r
}

func (p program) interpret(t *testing.T, schemas []*tooltest.Schema) *runner.Run {
	command := []string{tooltest.Interpreter(t)}
	for _, schema := range schemas {
		built, err := schema.Build(t)
		require.NoError(t, err)
		command = append(command, built)
	}
	r := p.newRun(t)
	if r.Monitor != nil {
		r.Start(t, clients.Shell{}, command...)
	}
	return r
}

// compareRuns says how a program's departs from the interpreter's, or returns "".
func compareRuns(interpreted, compiled *runner.Run) string {
	if compiled.Monitor == nil {
		return fmt.Sprint("only compiled: ", compiled.Failure)
	}
	meant, theirs := interpreted.Record()
	got, ours := compiled.Record()
	switch {
	case ours != nil && strings.HasPrefix(ours.Error(), compiled.Name+"/"):
		return fmt.Sprint("does not compile: ", ours)
	case theirs != nil && ours != nil:
		return fmt.Sprintf("both fail: %.600v\n%.600v", theirs, ours)
	case theirs != nil:
		return fmt.Sprintf("only the interpreter fails: %.600v", theirs)
	case ours != nil:
		return fmt.Sprintf("only the program fails: %.1200v", ours)
	}
	return strings.Join(monitor.Differences(meant, got), "\n")
}
