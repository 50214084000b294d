package npm

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/diag"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

//go:embed trial.js
var trialScript []byte

//go:embed values.js
var valuesScript []byte

// Needs implements ecosystem.Verifier.
func (Language) Needs() []string { return []string{"node", "npm"} }

// Verify implements ecosystem.Verifier.
func (Language) Verify(ctx context.Context, trial ecosystem.Trial) (string, error) {
	files := fileset.Files{"package.json": []byte(`{"private": true}`), "trial.js": trialScript, "values.js": valuesScript}
	for i, name := range trial.Names() {
		files["types.ts"] = fmt.Appendf(files["types.ts"], "export * as sdk%d from %q;\n", i, name)
	}
	if err := files.WriteTo(trial.WorkDir); err != nil {
		return "", err
	}
	// npm caches a tarball under its digest, which no registry's answer leads to.
	install := append([]string{"install", "--no-audit", "--no-fund", "--loglevel=error", "typescript@5"}, trial.Files(".tgz")...)
	if _, err := trial.Run(ctx, "npm", install...); err != nil {
		return "", err
	}
	summary, err := trial.Summary(ctx, "node", append([]string{"trial.js"}, trial.Names()...)...)
	if err == nil {
		summary, err = trial.CheckValues(ctx, summary, "node", append([]string{"values.js"}, trial.Names()...)...)
	}
	return summary, errors.Join(err, checkTypes(ctx, trial))
}

// checkTypes compiles against the declarations. Errors in other packages' are not the SDKs' to answer for.
func checkTypes(ctx context.Context, trial ecosystem.Trial) error {
	output, err := trial.Run(ctx, "node", "node_modules/typescript/bin/tsc", "--noEmit", "--strict", "--module", "nodenext", "--pretty", "false", "types.ts")
	if len(output) == 0 {
		return err
	}
	var problems []string
	for line := range strings.Lines(string(output)) {
		isOurs := func(name string) bool { return strings.HasPrefix(line, "node_modules/"+name+"/") }
		if strings.HasPrefix(line, "types.ts") || slices.ContainsFunc(trial.Names(), isOurs) {
			problems = append(problems, "tsc: "+strings.TrimSpace(line))
		}
	}
	return diag.Error(problems)
}
