package deploy

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

// Run stages the project in the user's cache, and then is the CLI: it returns only with an error.
// workspace is the root of the source tree, and workDir is where the user stands.
func Run(job *Job, workspace, workDir string, args []string) error {
	executable, err := findCLI(job)
	if err != nil {
		return err
	}
	if workspace, err = filepath.EvalSymlinks(workspace); err != nil {
		return err
	}
	dir, err := stageFolder(job, workspace)
	if err != nil {
		return err
	}
	if err := lock(filepath.Join(dir, "lock")); err != nil {
		return fmt.Errorf("%s is running already (%w); wait for that run to end", job.Label, err)
	}
	s, err := newStage(job, dir)
	if err != nil {
		return err
	}
	command := word(args, 0)
	s.settings.anchorBackend(filepath.Join(workspace, job.Package))
	if command != "login" && command != "logout" {
		if err := s.settings.checkBackend(transientFolders(dir)...); err != nil {
			return err
		}
	}
	// The CLI joins this to the project's folder, so it must be relative.
	if s.settings.StackConfigDir, err = filepath.Rel(s.path(""), filepath.Dir(filepath.Join(workspace, job.Config))); err != nil {
		return err
	}
	if err := s.write(); err != nil {
		return err
	}
	c, err := newCLI(job, executable, s)
	if err != nil {
		return err
	}
	if slices.Contains(programCommands, command) && !slices.Contains(args, "--help") {
		s.settings.warnOfStrayKeys(job, filepath.Join(workspace, job.Config), os.Stderr)
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		err := c.install(ctx, os.Stderr) // Standard output is the command's alone.
		if stop(); err != nil {
			return err
		}
	}
	return become(c.command(context.Background(), forStack(fromWorkDir(args, workDir), job.Stack)...))
}

// stageFolder returns one that is the same for every run of a target in a workspace.
func stageFolder(job *Job, workspace string) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(cache, "rules_pulumi_codegen", "deployments", fmt.Sprintf("%.8x", sha256.Sum256([]byte(workspace+"\n"+job.Label))))
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(dir)
}

// transientFolders returns those of all stages, and Bazel's output base, in which the tool starts.
func transientFolders(stage string) []string {
	folders := []string{filepath.Dir(stage)}
	if runfiles, err := syscall.Getwd(); err == nil {
		if outputBase, _, found := strings.Cut(runfiles, string(filepath.Separator)+"execroot"+string(filepath.Separator)); found {
			folders = append(folders, outputBase)
		}
	}
	return folders
}
