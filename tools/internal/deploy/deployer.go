package deploy

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Two targets whose programs have one name share their stacks, and each would delete the other's resources.
// So every update says in the stack's history which target made it. All backends keep that history, the
// entry is written with the update itself, and the state does not change by it.

const (
	takeOverFlag = "--take-over"
	// agentFlag is how automation tells the CLI who runs it, and agentKey is where the history has that.
	agentFlag, agentKey = "--exec-agent", "exec.agent"
	agentPrefix         = "rules_pulumi_codegen "
	// The history is searched this far back, since each entry can cost a request.
	historyPages, historyPageSize = 10, 10
)

// readingCommands leave a stack's state and resources as they are. A command that is not listed may change them.
var readingCommands = []string{
	"about *", "config *", "console", "logs *", "policy analyze", "preview", "stack", "stack export", "stack get",
	"stack graph", "stack history *", "stack init", "stack list", "stack ls", "stack new", "stack output",
	"stack select", "stack tag *", "stack unselect", "state", "state get",
}

func (in *invocation) onlyReads() bool {
	previewOnly, given := in.last("--preview-only")
	return in.is(readingCommands...) || given && (!previewOnly.hasValue || previewOnly.value == "true")
}

// deployer is the target that made an update. Stacks store it, so its fields keep their names.
type deployer struct {
	Module  string `json:"module,omitempty"`
	Target  string `json:"target"`
	Program string `json:"program"`
	// ConfigDir is the folder of the stack's file.
	ConfigDir string `json:"configDir"`
}

func (job *Job) deployer() deployer {
	return deployer{job.Module, job.Label, job.Program, path.Dir(job.Config)}
}

// sameAs also holds for two targets that deploy one program with one file, as after a rename or with --stack.
func (d deployer) sameAs(other deployer) bool {
	if d.Module != other.Module && d.Module != "" && other.Module != "" {
		return false
	}
	return d.Target == other.Target || d.Program == other.Program && d.ConfigDir == other.ConfigDir
}

func (d deployer) String() string {
	if d.Module == "" {
		return d.Target
	}
	return d.Target + " in the module " + d.Module
}

// cutTakeOver removes our flag from the arguments, and reports whether it was there.
func cutTakeOver(args []string) ([]string, bool) {
	at := slices.Index(args[:endOfFlags(args)], takeOverFlag)
	if at < 0 {
		return args, false
	}
	rest, _ := cutTakeOver(slices.Delete(slices.Clone(args), at, at+1))
	return rest, true
}

func (in *invocation) recordDeployer(job *Job) {
	if !in.takes(agentFlag) {
		return
	}
	record, _ := json.Marshal(job.deployer()) // Strings always encode.
	in.setArguments(slices.Insert(in.args, endOfFlags(in.args), agentFlag+"="+agentPrefix+string(record)))
}

// checkDeployer refuses a stack that has resources, unless they are the job's own.
func (c *cli) checkDeployer(ctx context.Context, job *Job, in *invocation, stack string, typed []string) error {
	place := []string{"--stack=" + stack}
	if cwd, given := in.last("--cwd"); given {
		place = append(place, cwd.String())
	}
	last, err := c.lastDeployer(ctx, place)
	switch {
	case isNoStack(err):
		if in.is(updatingCommands...) { // The command goes on to fail, or offers to create it.
			fmt.Fprintf(os.Stderr, "The stack %s does not exist yet. To create it, run: bazel run %s -- stack init\n", stack, job.Label)
		}
		return nil
	case err != nil:
		return fmt.Errorf("finding out which target deployed the stack %s: %w", stack, err)
	case last != nil && last.sameAs(job.deployer()):
		return nil
	}
	var current state
	if err := c.ask(ctx, &current, append([]string{"stack", "export"}, place...)...); err != nil {
		return err
	}
	if !slices.ContainsFunc(current.resources(), resource.isPhysical) {
		return nil
	}
	problem := fmt.Sprintf("was last deployed by %s", last)
	if last == nil {
		if c.previewsNoChange(ctx, in, place) {
			return nil
		}
		problem = "has no record of which target deployed it, and a preview does not show that it matches this program"
	}
	return fmt.Errorf(`the stack %s of the project %s %s, so %s leaves it alone.
If this program needs stacks of its own, add a Pulumi.yaml with another name to its srcs, and then run stack init.
If the stack is this target's from now on, add %s to the command:
    bazel run %[4]s -- %[6]s`,
		stack, c.stage.Name, problem, job.Label, takeOverFlag, withTakeOver(typed))
}

func isNoStack(err error) bool { return err != nil && strings.Contains(err.Error(), "no stack named") }

var needsQuotes = regexp.MustCompile(`[^\w@%+=:,./-]|^$`)

// withTakeOver returns a command line with our flag. It keeps every argument, since one such as --target limits what is changed.
func withTakeOver(typed []string) string {
	words := slices.Insert(slices.Clone(typed), endOfFlags(typed), takeOverFlag)
	for i, word := range words {
		if needsQuotes.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}

func endOfFlags(args []string) int {
	if end := slices.Index(args, "--"); end >= 0 {
		return end
	}
	return len(args)
}

// lastDeployer returns nil if no recent update names one.
func (c *cli) lastDeployer(ctx context.Context, place []string) (*deployer, error) {
	for page := 1; page <= historyPages; page++ {
		var updates []struct{ Environment map[string]string }
		args := []string{"stack", "history", "--json", fmt.Sprint("--page=", page), fmt.Sprint("--page-size=", historyPageSize)}
		if err := c.ask(ctx, &updates, append(args, place...)...); err != nil {
			return nil, err
		}
		for _, update := range updates {
			if record, isOurs := strings.CutPrefix(update.Environment[agentKey], agentPrefix); isOurs {
				found := &deployer{}
				return found, json.Unmarshal([]byte(record), found)
			}
		}
		if len(updates) < historyPageSize {
			break
		}
	}
	return nil, nil
}

// previewsNoChange reports whether the stack is what this program would deploy.
func (c *cli) previewsNoChange(ctx context.Context, in *invocation, place []string) bool {
	fmt.Fprintln(os.Stderr, "The stack has no record of which target deployed it, so it is compared with this program first.")
	if c.install(ctx, os.Stderr, false) != nil {
		return false
	}
	args := append([]string{"preview", "--expect-no-changes"}, place...)
	if file, given := in.last("--config-file"); given {
		args = append(args, file.String())
	}
	cmd := c.command(ctx, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stderr, os.Stderr // The CLI may ask for the passphrase.
	return cmd.Run() == nil
}
