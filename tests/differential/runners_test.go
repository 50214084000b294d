package differential_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tests/internal/monitor"
)

// run is one program in one language.
type run struct {
	// name is that of its folder.
	name    string
	config  map[string]string
	files   map[string]string
	monitor *monitor.Monitor
	// failure is that of its compiler or its process.
	failure error
}

func (r *run) configJSON() string {
	encoded, _ := json.Marshal(r.config) // Strings always encode.
	return string(encoded)
}

// start runs a command in the program's folder, with the environment that the engine gives a Go program.
func (r *run) start(t *testing.T, root clients.Shell, command string, args ...string) {
	shell := clients.Shell{Dir: filepath.Join(root.Dir, r.name), Env: append([]string{
		"PULUMI_MONITOR=" + r.monitor.Address, "PULUMI_ENGINE=" + r.monitor.Address, "PULUMI_PROJECT=project", "PULUMI_STACK=stack", "PULUMI_CONFIG=" + r.configJSON(),
	}, root.Env...)}
	_, r.failure = shell.Try(t, "timeout", append([]string{"60", command}, args...)...)
}

// runners each run many programs on one installation of the SDKs. root has a folder for each.
var runners = map[string]func(t *testing.T, root clients.Shell, runs []*run){"go": runGo, "nodejs": runNode, "python": runPython, "java": runJava, "dotnet": compileDotnet}

func runPython(t *testing.T, root clients.Shell, runs []*run) {
	venv := clients.NewVenv(t)
	clients.Shell{Dir: filepath.Join(root.Dir, runs[0].name)}.PipInstall(t, venv, "--requirement", "requirements.txt")
	runTogether(t, root, runs, "run.py", venv.Bin("python"))
}

// runTogether has one of the scripts in testdata run the programs that have not failed yet.
func runTogether(t *testing.T, root clients.Shell, runs []*run, script, interpreter string, flags ...string) {
	runs = slices.DeleteFunc(slices.Clone(runs), func(r *run) bool { return r.failure != nil })
	jobs := []map[string]string{}
	for _, r := range runs {
		jobs = append(jobs, map[string]string{"dir": filepath.Join(root.Dir, r.name), "monitor": r.monitor.Address, "config": r.configJSON()})
	}
	encoded, err := json.Marshal(jobs)
	require.NoError(t, err)
	content, err := os.ReadFile(filepath.Join("testdata", script))
	require.NoError(t, err)
	root.Write(t, script, string(content))
	root.Run(t, interpreter, append(flags, script, string(encoded))...)
	for _, r := range runs {
		failure, err := os.ReadFile(filepath.Join(root.Dir, r.name, "failure.txt"))
		if r.failure = err; len(failure) > 0 {
			r.failure = errors.New(string(failure))
		}
	}
}

// blame fails each program whose folder starts a line that a compiler printed.
func blame(t *testing.T, runs []*run, failure error) {
	if failure == nil {
		return
	}
	blamed := false
	for _, r := range runs {
		if lines := regexp.MustCompile(`(?m)^`+r.name+`/.*(\n\s.*)*`).FindAllString(failure.Error(), 3); lines != nil {
			r.failure, blamed = errors.New(strings.Join(lines, "\n")), true
		}
	}
	require.True(t, blamed, "%v", failure)
}

// runNode compiles with the projects' own settings, as ts-node would at each start.
func runNode(t *testing.T, root clients.Shell, runs []*run) {
	first := clients.Shell{Dir: filepath.Join(root.Dir, runs[0].name)}
	first.NpmUnpack(t)
	core := filepath.Join(root.Dir, "node_modules")
	for _, r := range runs[1:] {
		require.NoError(t, os.Symlink(filepath.Join(first.Dir, "node_modules"), filepath.Join(root.Dir, r.name, "node_modules")))
	}
	// A syntax error in one file would keep the compiler from checking any.
	for compiled := false; !compiled; {
		var files []string
		for _, r := range runs {
			if r.failure == nil {
				files = append(files, r.name+"/index.ts")
			}
		}
		settings, err := json.Marshal(map[string]any{
			"extends": "./" + runs[0].name + "/tsconfig.json", "files": files,
			"compilerOptions": map[string]any{"outDir": ".", "rootDir": ".", "pretty": false, "skipLibCheck": true},
		})
		require.NoError(t, err)
		root.Write(t, "tsconfig.json", string(settings))
		_, err = root.Try(t, "node", filepath.Join(core, "typescript/bin/tsc"))
		blame(t, runs, err)
		compiled = err == nil || !regexp.MustCompile(`error TS1\d\d\d:`).MatchString(err.Error())
	}
	runTogether(t, root, runs, "run.js", "node")
}

// runGo makes each program a package of one executable, since linking takes seconds.
func runGo(t *testing.T, root clients.Shell, runs []*run) {
	for name, content := range runs[0].files {
		if name == "go.mod" || strings.HasPrefix(name, "sdks/") {
			root.Write(t, name, content)
		}
	}
	var packages []string
	for _, r := range runs {
		require.NoError(t, os.Remove(filepath.Join(root.Dir, r.name, "go.mod")))
		for name, content := range r.files {
			if path.Dir(name) == "." && path.Ext(name) == ".go" {
				root.Write(t, r.name+"/"+name, strings.NewReplacer("package main\n", "package "+r.name+"\n", "func main()", "func Main()").Replace(content))
			}
		}
		packages = append(packages, "./"+r.name)
	}
	root.AlignGoModule(t)
	_, err := root.Try(t, "go", append([]string{"build", "-mod=mod"}, packages...)...)
	blame(t, runs, err)

	module := strings.TrimSpace(root.Run(t, "go", "list", "-m"))
	var imports, mains bytes.Buffer
	for _, r := range runs {
		if r.failure == nil {
			fmt.Fprintf(&imports, "import %q\n", module+"/"+r.name)
			fmt.Fprintf(&mains, "%q: %[1]s.Main,\n", r.name)
		}
	}
	root.Write(t, "main.go", fmt.Sprintf("package main\nimport \"os\"\n%s\nfunc main() { map[string]func(){\n%s}[os.Args[1]]() }\n", &imports, &mains))
	root.Run(t, "go", "build", "-mod=mod", "-ldflags=-s -w", "-o", "programs", ".")
	for _, r := range runs {
		if r.failure == nil {
			r.start(t, root, filepath.Join(root.Dir, "programs"), r.name)
		}
	}
}

// errNewerCore is for a Java project that cannot be tried, since the tests have only the oldest core SDK.
var errNewerCore = errors.New("needs a newer core SDK")

func runJava(t *testing.T, root clients.Shell, runs []*run) {
	classpath := clients.JavaCoreClasspath(t) + string(filepath.ListSeparator) + clients.Only(t, filepath.Join(root.Dir, runs[0].name), "sdks/*/com/pulumi/shop/*/shop-1.0.0.jar")
	oldest := regexp.MustCompile(`<artifactId>pulumi</artifactId>\s*<version>` + clients.JavaCoreVersion)
	root.Write(t, "note.txt", note)
	runTogether(t, root, runs, "Run.java", "java", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8", "--add-opens=java.base/java.util=ALL-UNNAMED", "-cp", classpath)
	for _, r := range runs {
		if !oldest.MatchString(r.files["pom.xml"]) {
			require.ErrorContains(t, r.failure, "cannot find symbol", "%s asks for a newer core SDK needlessly", r.name)
			// Only a method or a class can be one that the newer core SDK has. javac calls an unknown class before a dot a variable.
			if !regexp.MustCompile(`symbol: +variable [a-z]`).MatchString(r.failure.Error()) {
				r.failure = errNewerCore
			}
		}
	}
}
