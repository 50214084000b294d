package deploy

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"slices"
	"strings"
	"syscall"
)

// Member is one deployment of a group.
type Member struct {
	Label string
	// Args and Env make the tool run that deployment.
	Args []string
	Env  map[string]string
}

// destroyingCommands take the members in reverse order. They are known by name, since each member may have another CLI.
var destroyingCommands = []string{"destroy", "dn", "down"}

// RunGroup runs one command of the CLI on each member, which are in the order of their references, until one fails.
func RunGroup(members []Member, args []string, log io.Writer) error {
	if len(args) == 0 || strings.HasPrefix(args[0], "-") {
		return errors.New("give the command first, as in: bazel run <group> -- up --yes")
	}
	if slices.Contains(destroyingCommands, args[0]) {
		members = slices.Clone(members)
		slices.Reverse(members)
	}
	title := "pulumi " + args[0]
	if len(args) > 1 && slices.Contains([]string{"config", "stack", "state"}, args[0]) && !strings.HasPrefix(args[1], "-") {
		title += " " + args[1]
	}
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(signals)

	results := slices.Repeat([]string{"not started"}, len(members))
	var failure error
	for i, member := range members {
		fmt.Fprintf(log, "== %s: %s (%d of %d)\n", member.Label, title, i+1, len(members))
		wasInterrupted, err := member.run(args, signals)
		if results[i] = "done"; err != nil {
			results[i], failure = "failed", fmt.Errorf("%s failed (%w), so the group stopped there", member.Label, err)
		}
		if wasInterrupted && i+1 < len(members) {
			failure = cmp.Or(failure, errors.New("the group was interrupted"))
		}
		if failure != nil {
			break
		}
	}
	fmt.Fprintln(log, "==", title)
	for i, member := range members {
		fmt.Fprintf(log, "%-12s %s\n", results[i]+":", member.Label)
	}
	return failure
}

// refuseSharedFile fails if the user has named a file that belongs to one stack, which each member would overwrite or take for its own.
func (in *invocation) refuseSharedFile() error {
	for _, f := range in.flags {
		if slices.Contains(pathFlags, f.name) && f.name != policyFlag && f.name != policyConfigFlag {
			return fmt.Errorf("%s names one file, and every stack of the group would use it; run each deployment by itself, or put the flag in its args", f.name)
		}
	}
	return nil
}

func (m Member) run(args []string, signals <-chan os.Signal) (wasInterrupted bool, err error) {
	tool, err := os.Executable()
	if err != nil {
		return false, err
	}
	cmd := exec.Command(tool, slices.Concat(m.Args, args)...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.Env = os.Stdin, os.Stdout, os.Stderr, os.Environ()
	for name, value := range m.Env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	if err := cmd.Start(); err != nil {
		return false, err
	}
	ended := make(chan error)
	go func() { ended <- cmd.Wait() }()
	for {
		select {
		case err := <-ended:
			return wasInterrupted || len(signals) > 0, err
		case received := <-signals:
			// Ctrl-C reaches the CLI by itself, and a second one would stop it at once.
			if wasInterrupted = true; received == syscall.SIGTERM {
				_ = cmd.Process.Signal(received) // It may have ended.
			}
		}
	}
}

// ReadGroup reads a group's members as JSON.
func ReadGroup(path string) (members []Member, err error) {
	err = readJSON(path, &members)
	return members, err
}
