package runner

import (
	"encoding/json"
	"errors"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
)

// runNode compiles with the projects' own settings, as ts-node would at each start.
func runNode(t *testing.T, root clients.Shell, runs []*Run) {
	core := clients.NodeModules(t, clients.NodeCore, clients.TypeScript, "@types/node@18")
	if link := filepath.Join(root.Dir, "../node_modules"); !exists(link) {
		require.NoError(t, os.Symlink(core, link))
	}
	for _, r := range runs {
		var manifest struct{ Dependencies map[string]string }
		require.NoError(t, json.Unmarshal([]byte(r.Files["package.json"]), &manifest))
		for name, specifier := range manifest.Dependencies {
			if dir := filepath.Join(root.Dir, "node_modules", name); strings.HasSuffix(specifier, ".tgz") && !exists(dir) {
				require.NoError(t, os.MkdirAll(dir, 0o755))
				root.Run(t, "tar", "-xzf", strings.TrimPrefix(specifier, "file:"), "--strip-components=1", "-C", dir)
			}
		}
	}
	// A syntax error in one file would keep the compiler from checking any.
	for compiled := false; !compiled; {
		var files []string
		for _, r := range runs {
			if r.Failure == nil {
				files = append(files, r.Name+"/index.ts")
			}
		}
		root.Write(t, "tsconfig.json", asJSON(map[string]any{
			"extends": "./" + runs[0].Name + "/tsconfig.json", "files": files,
			"compilerOptions": map[string]any{"outDir": ".", "rootDir": ".", "pretty": false},
		}))
		_, err := root.Try(t, "node", filepath.Join(core, "typescript/bin/tsc"))
		Blame(t, runs, err)
		compiled = err == nil || !regexp.MustCompile(`error TS1\d\d\d:`).MatchString(err.Error())
	}
	Together(t, root, runs, "node", writeScript(t, root, "run.js"))
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

// runPython looks for names that are not defined, since Python's compiler finds only errors of syntax.
func runPython(t *testing.T, root clients.Shell, runs []*Run) {
	wheels, err := filepath.Glob(filepath.Join(root.Dir, "sdks/*.whl"))
	require.NoError(t, err)
	python := clients.SharedVenv(t, append([]string{"pyflakes==3.4.0"}, clients.PythonCore...)...).Bin("python")
	root.Run(t, python, append([]string{"-c", "import sys, zipfile\nfor wheel in sys.argv[1:]: zipfile.ZipFile(wheel).extractall('site')"}, wheels...)...)
	root.Env = []string{"PYTHONPATH=" + filepath.Join(root.Dir, "site")}

	check := []string{"-m", "pyflakes"}
	for _, r := range runs {
		for name := range r.Files {
			if name == "__main__.py" || name == "pcl_helpers.py" || strings.HasSuffix(name, "_component.py") {
				check = append(check, path.Join(r.Name, name))
			}
		}
	}
	// A program keeps the names of its source, read or not.
	printed, err := root.Try(t, python, check...)
	if unread := regexp.MustCompile(`.* is assigned to but never used\n`); err != nil && (printed == "" || unread.ReplaceAllString(printed, "") != "") {
		Blame(t, runs, errors.New(unread.ReplaceAllString(err.Error(), "")))
	}
	Together(t, root, runs, python, writeScript(t, root, "run.py"))
}
