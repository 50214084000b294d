// Package runner compiles and runs many generated programs on one installation of their SDKs, since each client takes seconds to start.
package runner

import (
	"cmp"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tests/internal/monitor"
	"rules_pulumi_codegen/tools/tooltest"
)

// Run is one program in one language.
type Run struct {
	// Name is that of its folder, and an identifier.
	Name string
	// Files are those of the project's main folder.
	Files map[string]string
	// Monitor is nil for a program that is only compiled.
	Monitor *monitor.Monitor
	Config  map[string]string
	Secrets []string
	// Project defaults to "project", WorkDir to the program's folder, and RootDir to WorkDir.
	Project, WorkDir, RootDir string
	// Failure is that of its compiler or its process.
	Failure error
}

var languages = map[string]func(*testing.T, clients.Shell, []*Run){
	"dotnet": compileDotnet, "go": runGo, "java": runJava, "nodejs": runNode, "python": runPython,
}

// Languages are those that the compiler writes.
var Languages = slices.Sorted(maps.Keys(languages))

// Workspace returns one with the toolchain that a language's SDKs need. For dotnet, it skips the test without a corpus.
func Workspace(t *testing.T, language string) (workspace tooltest.Workspace) {
	switch language {
	case "dotnet":
		workspace.Dotnet = clients.DotnetToolchain(t)
	case "java":
		workspace.Java = clients.JavaToolchain(t)
	case "nodejs":
		workspace.TypeScript = clients.NativeTypeScript(t)
	}
	return workspace
}

// All compiles programs below a folder, and runs those that have a monitor and are not in C#.
func All(t *testing.T, language, dir string, runs []*Run) {
	for i, batch := range batches(runs) {
		root := clients.Shell{Dir: filepath.Join(dir, fmt.Sprint(i))}
		for name, content := range batch.sdks {
			root.Write(t, name, content)
		}
		for _, r := range batch.runs {
			for name, content := range r.Files {
				if !isSDK(name) {
					root.Write(t, r.Name+"/"+name, content)
				}
			}
		}
		languages[language](t, root, batch.runs)
	}
}

func isSDK(file string) bool { return strings.HasPrefix(file, "sdks/") }

// batch has programs whose SDKs of one name are the same.
type batch struct {
	sdks map[string]string
	// owners has the file that holds each package, whatever its version.
	owners map[string]string
	runs   []*Run
}

var version = regexp.MustCompile(`[-./]\d+\.\d+\.\d+.*\.(nupkg|pom|tgz|whl)$`)

func (b *batch) takes(r *Run) bool {
	return !slices.ContainsFunc(slices.Collect(maps.Keys(r.Files)), func(name string) bool {
		owner := b.owners[version.ReplaceAllString(name, "")]
		return isSDK(name) && owner != "" && (owner != name || b.sdks[name] != r.Files[name])
	})
}

func batches(runs []*Run) (all []*batch) {
	for _, r := range slices.SortedFunc(slices.Values(runs), func(a, b *Run) int { return cmp.Compare(a.Name, b.Name) }) {
		i := slices.IndexFunc(all, func(b *batch) bool { return b.takes(r) })
		if i < 0 {
			i, all = len(all), append(all, &batch{sdks: map[string]string{}, owners: map[string]string{}})
		}
		for name, content := range r.Files {
			if isSDK(name) {
				all[i].sdks[name], all[i].owners[version.ReplaceAllString(name, "")] = content, name
			}
		}
		all[i].runs = append(all[i].runs, r)
	}
	return all
}

func asJSON(value any) string {
	encoded, _ := json.Marshal(value) // Strings always encode.
	return string(encoded)
}

// job is what a program is told.
func (r *Run) job(root clients.Shell) map[string]string {
	dir := filepath.Join(root.Dir, r.Name)
	return map[string]string{
		"dir": dir, "workDir": cmp.Or(r.WorkDir, dir), "rootDir": cmp.Or(r.RootDir, r.WorkDir, dir), "monitor": r.Monitor.Address,
		"project": cmp.Or(r.Project, "project"), "config": asJSON(maps.Collect(maps.All(r.Config))), "secrets": asJSON(append([]string{}, r.Secrets...)),
	}
}

// Start runs a command with the environment that the engine gives a Go program.
func (r *Run) Start(t *testing.T, root clients.Shell, command ...string) {
	job := r.job(root)
	shell := clients.Shell{Dir: job["workDir"], Env: []string{
		"PULUMI_MONITOR=" + job["monitor"], "PULUMI_ENGINE=" + job["monitor"], "PULUMI_ROOT_DIRECTORY=" + job["rootDir"],
		"PULUMI_ORGANIZATION=organization", "PULUMI_PROJECT=" + job["project"], "PULUMI_STACK=stack",
		"PULUMI_CONFIG=" + job["config"], "PULUMI_CONFIG_SECRET_KEYS=" + job["secrets"],
	}}
	_, r.Failure = shell.Try(t, "timeout", append([]string{"60"}, command...)...)
}

// Record returns what the program asked for, and how it failed.
func (r *Run) Record() (monitor.Record, error) {
	record, logged := r.Monitor.Record()
	return record, errors.Join(r.Failure, logged)
}

// Together gives a command the programs that have a monitor and have not failed yet. It leaves a failure.txt beside each.
func Together(t *testing.T, root clients.Shell, runs []*Run, command string, args ...string) {
	runs = slices.DeleteFunc(slices.Clone(runs), func(r *Run) bool { return r.Failure != nil || r.Monitor == nil })
	if len(runs) == 0 {
		return
	}
	var jobs []map[string]string
	for _, r := range runs {
		jobs = append(jobs, r.job(root))
	}
	root.Write(t, "jobs.json", asJSON(jobs))
	root.Run(t, command, args...)
	for _, r := range runs {
		failure, err := os.ReadFile(filepath.Join(root.Dir, r.Name, "failure.txt"))
		if r.Failure = err; len(failure) > 0 {
			r.Failure = errors.New(string(failure))
		}
	}
}

// Blame fails each program whose folder starts a line that a compiler printed.
func Blame(t *testing.T, runs []*Run, failure error) {
	if failure == nil {
		return
	}
	blamed := false
	for _, r := range runs {
		if lines := regexp.MustCompile(`(?m)^`+r.Name+`/.*(\n\s.*)*`).FindAllString(failure.Error(), 3); lines != nil {
			r.Failure, blamed = errors.New(strings.Join(lines, "\n")), true
		}
	}
	require.True(t, blamed, "%v", failure)
}

//go:embed Run.java run.js run.py
var scripts embed.FS

func writeScript(t *testing.T, root clients.Shell, name string) string {
	content, err := scripts.ReadFile(name)
	require.NoError(t, err)
	root.Write(t, name, string(content))
	return name
}
