package release

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/ecosystem/builtin"
	"rules_pulumi_codegen/tools/internal/ecosystem/pluginarchive"
	"rules_pulumi_codegen/tools/internal/values"
)

// Schemas are the files by which the values that SDKs send and read are checked.
type Schemas struct {
	// Checked has, by language, those of the SDKs that the built-in generator wrote.
	Checked map[string][]string
	// Others are all that those may refer to.
	Others []string
}

// Test tries every artifact of the release in dir as its user would, and says on log what worked.
func Test(ctx context.Context, dir string, schemas Schemas, log io.Writer) error {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	manifest, err := Open(dir)
	if err != nil {
		return err
	}
	return verify(ctx, dir, manifest.Artifacts, schemas, "the test's languages", log)
}

func verifyPlugins(ctx context.Context, dir string, listed []*pb.ReleasePlugin, log io.Writer) error {
	for _, plugin := range listed {
		summary, err := pluginarchive.Verify(ctx, dir, plugin)
		if err != nil {
			return fmt.Errorf("plugin %s: %w", plugin.Name, err)
		}
		fmt.Fprintf(log, "plugin %s: %s\n", plugin.Name, summary)
	}
	return nil
}

// verify goes on after a language has failed. choice says where the user chooses the languages.
func verify(ctx context.Context, dir string, artifacts []*pb.ReleaseArtifact, schemas Schemas, choice string, log io.Writer) error {
	byLanguage := map[string][]*pb.ReleaseArtifact{}
	for _, artifact := range artifacts {
		byLanguage[artifact.Language] = append(byLanguage[artifact.Language], artifact)
	}
	var failures []error
	for _, language := range slices.Sorted(maps.Keys(byLanguage)) {
		summary, err := verifyLanguage(ctx, language, ecosystem.Trial{Release: dir, Artifacts: byLanguage[language]}, schemas, choice)
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", language, err))
		} else {
			fmt.Fprintf(log, "%s: %s\n", language, summary)
		}
	}
	return errors.Join(failures...)
}

func verifyLanguage(ctx context.Context, language string, trial ecosystem.Trial, schemas Schemas, choice string) (summary string, err error) {
	verifier, known := builtin.Packagers[language]
	if !known {
		return "", fmt.Errorf("the rules have no client for this language; leave it out of %s", choice)
	}
	for _, program := range verifier.Needs() {
		if _, err := exec.LookPath(program); err != nil {
			return "", fmt.Errorf("%s is not on PATH; install it, or leave %s out of %s", program, language, choice)
		}
	}
	if trial.Values, err = values.Load(schemas.Checked[language], schemas.Others); err != nil {
		return "", err
	}
	if trial.WorkDir, err = os.MkdirTemp("", "verify"); err != nil {
		return "", err
	}
	defer os.RemoveAll(trial.WorkDir)
	return verifier.Verify(ctx, trial)
}
