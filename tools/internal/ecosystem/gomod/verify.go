package gomod

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

//go:embed trial.go
var trialProgram []byte

//go:embed values.go
var valuesProgram []byte

// Needs implements ecosystem.Verifier.
func (Language) Needs() []string { return []string{"go"} }

// Verify implements ecosystem.Verifier.
func (Language) Verify(ctx context.Context, trial ecosystem.Trial) (string, error) {
	trial.Env = append(trial.Env, "GOWORK=off")
	edit := []string{"mod", "edit"}
	build := []string{"build", "-mod=mod", "-buildvcs=false", "-trimpath", "-ldflags=-s -w"}
	packages, generic := index{}, index{}
	for _, artifact := range trial.Artifacts {
		id := artifact.GetRegistryName() + "@" + artifact.GetRegistryVersion()
		dir, err := download(ctx, trial, id)
		if err == nil && artifact.GetRegistryName() != coreModule {
			err = packages.add(os.DirFS(dir), artifact.GetRegistryName(), ".", generic)
			// Optimising an SDK is most of compiling it, and finds no fault.
			build = append(build, "-gcflags="+artifact.GetRegistryName()+"/...=-N -l -dwarf=false")
		}
		if err != nil {
			return "", err
		}
		edit = append(edit, "-require="+id, "-replace="+artifact.GetRegistryName()+"="+dir)
	}
	steps := [][]string{{"mod", "init", "trial"}, edit}
	if !trial.HasCore() {
		steps = append(steps, []string{"get", coreModule + "@latest"})
	}
	for _, step := range steps {
		if _, err := trial.Run(ctx, "go", step...); err != nil {
			return "", err
		}
	}
	if len(generic) > 0 {
		if _, err := construct(ctx, trial, build, generic); err != nil {
			return "", err
		}
	}
	resources, err := construct(ctx, trial, build, packages)
	if err != nil {
		return "", err
	}
	core, err := trial.Summary(ctx, "go", "list", "-m", coreModule)
	if err != nil {
		return "", err
	}
	summary := fmt.Sprintf("%d packages and %s work on %s", len(packages)+len(generic), resources, core)
	return trial.CheckValues(ctx, summary, filepath.Join(trial.WorkDir, trialExecutable), "values")
}

const trialExecutable = "trial.exe"

// construct builds and runs the program that constructs the resources of some packages, and returns how many it has found.
func construct(ctx context.Context, trial ecosystem.Trial, build []string, packages index) (string, error) {
	if err := (fileset.Files{"main.go": trialProgram, "values.go": valuesProgram, "packages.go": packages.source()}).WriteTo(trial.WorkDir); err != nil {
		return "", err
	}
	if _, err := trial.Run(ctx, "go", slices.Concat(build, []string{"-o", trialExecutable, "main.go", "values.go", "packages.go"})...); err != nil {
		return "", err
	}
	return trial.Summary(ctx, filepath.Join(trial.WorkDir, trialExecutable))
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
