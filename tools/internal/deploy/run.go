package deploy

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"rules_pulumi_codegen/tools/internal/base/usercache"
)

// Request is one `bazel run` of a deployment.
type Request struct {
	Job *Job
	// Workspace is the root of the source tree, and WorkDir is where the user stands.
	Workspace, WorkDir string
	// TargetArgs are the target's args, and Args are the command and what else the user typed.
	TargetArgs, Args []string
	// InGroup is set if other deployments get the same Args.
	InGroup bool
}

// Run stages the project in the user's cache, and then is the CLI: it returns only with an error.
func Run(r Request) error {
	var err error
	if r.Workspace, err = filepath.EvalSymlinks(r.Workspace); err != nil {
		return err
	}
	c, err := r.stage()
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	args, err := r.prepare(ctx, c)
	err = cmp.Or(err, ctx.Err())
	if stop(); err != nil {
		return err
	}
	return become(c.command(context.Background(), args...))
}

func (r *Request) configFile() string { return filepath.Join(r.Workspace, r.Job.Config) }

// stage returns the CLI in a staged project that this process has to itself.
func (r *Request) stage() (*cli, error) {
	executable, err := findCLI(r.Job)
	if err != nil {
		return nil, err
	}
	dir, err := stageFolder(r.Job, r.Workspace)
	if err != nil {
		return nil, err
	}
	if err := lock(filepath.Join(dir, "lock")); err != nil {
		return nil, fmt.Errorf("%s is running already (%w); wait for that run to end", r.Job.Label, err)
	}
	s, err := newStage(r.Job, dir)
	if err != nil {
		return nil, err
	}
	if err := r.checkConfigPlace(s.StackConfigDir); err != nil {
		return nil, err
	}
	// The CLI joins this to the project's folder, so it must be relative.
	configDir, err := filepath.Rel(s.root(), filepath.Dir(r.configFile()))
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(s.anchorBackend(filepath.Join(r.Workspace, r.Job.Package)), s.Set("stackConfigDir", configDir), s.write()); err != nil {
		return nil, err
	}
	return newCLI(r.Job, executable, s)
}

// prepare does all that must come before the command, and returns the CLI's arguments.
func (r *Request) prepare(ctx context.Context, c *cli) ([]string, error) {
	args, takesOver := cutTakeOver(r.Args)
	targetArgs, alwaysTakesOver := cutTakeOver(r.TargetArgs)
	in, err := c.readInvocation(ctx, args)
	if err != nil {
		return nil, err
	}
	if _, wantsHelp := in.last("--help"); wantsHelp || in.name == "" {
		return args, nil
	}
	if err := in.refuseSharedFile(); err != nil && r.InGroup {
		return nil, err
	}
	if !in.is("login", "logout") {
		if err := c.stage.checkBackend(transientFolders(c.stage.dir)...); err != nil {
			return nil, err
		}
	}
	if err := c.addTargetFlags(ctx, in, targetArgs); err != nil {
		return nil, fmt.Errorf("%s: %w", r.Job.Label, err)
	}
	in.startPathsIn(r.WorkDir)
	if err := in.addPolicies(c.stage); err != nil {
		return nil, fmt.Errorf("%s: %w", r.Job.Label, err)
	}
	stack := in.settleStack(r.Job.Stack)
	if err := r.readyProgram(ctx, c, in, stack); err != nil {
		return nil, err
	}
	if stack == "" || in.onlyReads() {
		return in.args, nil
	}
	if !takesOver && !alwaysTakesOver {
		if err := c.checkDeployer(ctx, r.Job, in, stack, args); err != nil {
			return nil, err
		}
	}
	in.recordDeployer(r.Job)
	return in.args, nil
}

// readyProgram installs and checks what the command needs of the program.
func (r *Request) readyProgram(ctx context.Context, c *cli, in *invocation, stack string) error {
	_, hasPolicies := in.last(policyFlag)
	if !in.is(programCommands...) && !hasPolicies {
		return nil
	}
	c.stage.warnOfStrayKeys(r.Job, r.configFile(), os.Stderr)
	if in.is(updatingCommands...) {
		if err := c.checkReferences(ctx, stack); err != nil && !in.onlyReads() {
			return err
		} else if err != nil {
			fmt.Fprintln(os.Stderr, "warning:", err)
		}
	}
	// Standard output is the command's alone.
	if err := c.install(ctx, os.Stderr, hasPolicies); err != nil || !in.is(updatingCommands...) {
		return err
	}
	return c.checkInstalledNeeds()
}

// stageFolder returns one that is the same for every run of a target in a workspace.
func stageFolder(job *Job, workspace string) (string, error) {
	return usercache.Folder("deployments", fmt.Sprintf("%.8x", sha256.Sum256([]byte(workspace+"\n"+job.Label))))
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
