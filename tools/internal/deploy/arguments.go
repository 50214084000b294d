package deploy

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

var (
	// pathFlags name a file of the user's.
	pathFlags = strings.Fields("--config-file --file --import-file --out --plan --policy-pack --policy-pack-config --save-plan")
	// programCommands can run the program.
	programCommands = strings.Fields("destroy import install preview refresh up watch")
	// deployingCommands get the flags in a target's args.
	deployingCommands = strings.Fields("up preview destroy watch")
	// updatingCommands make the stack what the program says, or show what that would take.
	updatingCommands = strings.Fields("up preview watch")
	// stackCommands take the stack's name as their argument.
	stackCommands = []string{"cancel", "stack init", "stack new", "stack remove", "stack rm", "stack select"}
)

// invocation is one run of the CLI.
type invocation struct {
	*command
	args  []string
	flags []flag
	// words are the places of the command's words, and then of its own arguments.
	words []int
}

// readInvocation understands arguments as the CLI does.
func (c *cli) readInvocation(ctx context.Context, args []string) (*invocation, error) {
	command, err := c.findCommand(ctx, args...)
	if err != nil {
		return nil, err
	}
	in := &invocation{command: command}
	in.setArguments(slices.Clone(args))
	return in, nil
}

func (in *invocation) setArguments(args []string) {
	in.args = args
	in.flags, in.words = splitArguments(args, in.lookup)
}

// depth is the number of words that name the command.
func (in *invocation) depth() int { return min(len(strings.Fields(in.name)), len(in.words)) }

// addFlags puts flags right after the command, where the user's own come later and win.
func (in *invocation) addFlags(flags ...string) {
	at := 0
	if in.depth() > 0 {
		at = in.words[in.depth()-1] + 1
	}
	in.setArguments(slices.Insert(in.args, at, flags...))
}

// last returns the flag of that name that counts.
func (in *invocation) last(name string) (flag, bool) {
	for _, f := range slices.Backward(in.flags) {
		if f.name == name {
			return f, true
		}
	}
	return flag{}, false
}

// settleStack returns the stack that the command works on, or "". It names the target's stack unless the user
// has named one. Given only PULUMI_STACK, and no stack of that name, the CLI would offer the project's others.
func (in *invocation) settleStack(target string) string {
	if in.is(stackCommands...) && len(in.words) > in.depth() {
		return in.args[in.words[in.depth()]]
	}
	name := "--stack"
	if in.is("state move") {
		name = "--source"
	}
	if f, given := in.last(name); given {
		return cmp.Or(f.value, target)
	}
	if !in.takes(name) {
		return ""
	}
	in.addFlags(name + "=" + target)
	return target
}

// startPathsIn makes the paths among the flags, and the folder of a backend to log in to, start where the user stands, and not in the staged project.
func (in *invocation) startPathsIn(workDir string) {
	for _, f := range in.flags {
		if slices.Contains(pathFlags, f.name) && f.value != "" && f.value != "-" && !filepath.IsAbs(f.value) {
			in.args[f.at] = strings.TrimSuffix(in.args[f.at], f.value) + filepath.Join(workDir, f.value)
		}
	}
	for _, at := range in.words[in.depth():] {
		if in.is("login", "logout") {
			in.args[at] = anchored(in.args[at], workDir)
		}
	}
	in.setArguments(in.args)
}

// addTargetFlags adds those of a target's args that the command takes. One that no command takes is a mistake.
func (c *cli) addTargetFlags(ctx context.Context, in *invocation, targetArgs []string) (err error) {
	if !in.is(deployingCommands...) {
		return nil
	}
	commands := map[string]*command{in.name: in.command}
	lookup := func(typed string) (string, arity) {
		for _, name := range append([]string{in.name}, deployingCommands...) {
			if commands[name] == nil {
				if commands[name], err = c.findCommand(ctx, name); err != nil {
					return typed, notTaken
				}
			}
			if long, takes := commands[name].lookup(typed); takes != notTaken {
				return long, takes
			}
		}
		return typed, notTaken
	}
	flags, words := splitArguments(targetArgs, lookup)
	var taken []string
	for _, f := range flags {
		switch _, takes := lookup(f.name); {
		case err != nil:
			return err
		case takes == notTaken:
			return fmt.Errorf("args has %s, which is not a flag of up, preview or destroy", f.name)
		case takes == needsValue && !f.hasValue:
			return fmt.Errorf("args ends with %s, which needs a value", f.name)
		case in.takes(f.name):
			taken = append(taken, f.String())
		}
	}
	if len(words) > 0 {
		return fmt.Errorf("args takes only flags, and %q is neither a flag nor a flag's value; "+
			"Bazel splits args at spaces, so put a value with a space in single quotes", targetArgs[words[0]])
	}
	in.addFlags(taken...)
	return nil
}
