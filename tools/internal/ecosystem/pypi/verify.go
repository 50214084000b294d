package pypi

import (
	"context"
	_ "embed"
	"path/filepath"
	"runtime"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

//go:embed trial.py
var trialScript []byte

//go:embed values.py
var valuesScript []byte

// Needs implements ecosystem.Verifier.
func (Language) Needs() []string { return []string{"python3"} }

// Verify implements ecosystem.Verifier.
func (Language) Verify(ctx context.Context, trial ecosystem.Trial) (string, error) {
	if err := (fileset.Files{"trial.py": trialScript, "values.py": valuesScript}).WriteTo(trial.WorkDir); err != nil {
		return "", err
	}
	if _, err := trial.Run(ctx, "python3", "-m", "venv", "venv"); err != nil {
		return "", err
	}
	python := filepath.Join(trial.WorkDir, "venv", "bin", "python")
	if runtime.GOOS == "windows" {
		python = filepath.Join(trial.WorkDir, "venv", "Scripts", "python.exe")
	}
	install := append([]string{"-m", "pip", "install", "--quiet", "--no-compile", "--disable-pip-version-check"}, trial.Files(".whl")...)
	if _, err := trial.Run(ctx, python, install...); err != nil {
		return "", err
	}
	summary, err := trial.Summary(ctx, python, append([]string{"-W", "ignore", "trial.py"}, trial.Names()...)...)
	if err != nil {
		return "", err
	}
	return trial.CheckValues(ctx, summary, python, append([]string{"-W", "ignore", "values.py"}, trial.Names()...)...)
}
