package gomod

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

//go:embed trial.go
var trialProgram []byte

// Needs implements ecosystem.Verifier.
func (Language) Needs() []string { return []string{"go"} }

// Verify implements ecosystem.Verifier.
func (Language) Verify(ctx context.Context, trial ecosystem.Trial) (string, error) {
	trial.Env = append(trial.Env, "GOWORK=off")
	edit := []string{"mod", "edit"}
	build := []string{"build", "-mod=mod", "-buildvcs=false", "-trimpath", "-ldflags=-s -w", "-o", "trial.exe"}
	constructors := map[string][]string{} // By import path.
	for _, artifact := range trial.Artifacts {
		id := artifact.GetRegistryName() + "@" + artifact.GetRegistryVersion()
		dir, err := download(ctx, trial, id)
		if err == nil && artifact.GetRegistryName() != coreModule {
			err = findConstructors(os.DirFS(dir), artifact.GetRegistryName(), constructors)
			// Optimising an SDK is most of compiling it, and finds no fault.
			build = append(build, "-gcflags="+artifact.GetRegistryName()+"/...=-N -l -dwarf=false")
		}
		if err != nil {
			return "", err
		}
		edit = append(edit, "-require="+id, "-replace="+artifact.GetRegistryName()+"="+dir)
	}
	if err := (fileset.Files{"main.go": trialProgram, "packages.go": listConstructors(constructors)}).WriteTo(trial.WorkDir); err != nil {
		return "", err
	}
	steps := [][]string{{"mod", "init", "trial"}, edit, {"get", coreModule + "@latest"}, append(build, "main.go", "packages.go")}
	if trial.HasCore() {
		steps = slices.Delete(steps, 2, 3)
	}
	for _, step := range steps {
		if _, err := trial.Run(ctx, "go", step...); err != nil {
			return "", err
		}
	}
	core, err := trial.Summary(ctx, "go", "list", "-m", coreModule)
	if err != nil {
		return "", err
	}
	resources, err := trial.Summary(ctx, filepath.Join(trial.WorkDir, "trial.exe"))
	return fmt.Sprintf("%d packages and %s work on %s", len(constructors), resources, core), err
}

// download has go take a module from the release as from a proxy, into a cache of its own.
func download(ctx context.Context, trial ecosystem.Trial, id string) (dir string, err error) {
	proxy := url.URL{Scheme: "file", Path: path.Join("/", filepath.ToSlash(trial.Release), "go")}
	trial.Env = slices.Concat(trial.Env, []string{
		"GOPROXY=" + proxy.String(), "GONOPROXY=none", "GOSUMDB=off", "GOFLAGS=-modcacherw", "GOTOOLCHAIN=local", "GOMODCACHE=" + filepath.Join(trial.WorkDir, "_modules"),
	})
	output, err := trial.Run(ctx, "go", "mod", "download", "-json", id)
	if err != nil {
		return "", err
	}
	var module struct{ Dir string }
	err = json.Unmarshal(output, &module)
	return module.Dir, err
}

var constructor = regexp.MustCompile(`(?m)^func (New\pL\w*)\(ctx \*pulumi\.Context,\n\tname string, args \*\w+, opts \.\.\.`)

// findConstructors lists every package that a program can import, with the constructors of its generated resources.
func findConstructors(module fs.FS, modulePath string, found map[string][]string) error {
	return fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (entry.Name() == "internal" || entry.Name() == "testdata") {
			return fs.SkipDir
		}
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		content, err := fs.ReadFile(module, name)
		if strings.Contains("\n"+string(content), "\npackage main\n") {
			return err
		}
		importPath := path.Join(modulePath, path.Dir(name))
		names := found[importPath]
		if match := constructor.FindSubmatch(content); match != nil && strings.HasPrefix(string(content), "// Code generated") {
			names = append(names, string(match[1]))
		}
		found[importPath] = names
		return err
	})
}

func listConstructors(constructors map[string][]string) []byte {
	var imports, body strings.Builder
	for i, importPath := range slices.Sorted(maps.Keys(constructors)) {
		alias := "_"
		for _, name := range constructors[importPath] {
			alias = fmt.Sprint("sdk", i)
			fmt.Fprintf(&body, "\tconstructors[%q] = %s.%s\n", importPath+"."+name, alias, name)
		}
		fmt.Fprintf(&imports, "import %s %q\n", alias, importPath)
	}
	return fmt.Appendf(nil, "package main\n\n%s\nfunc init() {\n%s}\n", &imports, &body)
}
