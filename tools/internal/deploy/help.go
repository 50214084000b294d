package deploy

import (
	"context"
	"fmt"
	"regexp"
	"strings"
)

// helpFlag has a value so that the CLI does not take the next argument for one.
const helpFlag = "--help=true"

var (
	usageLine = regexp.MustCompile(`(?m)^Usage:\r?\n +\S+((?: [a-z][a-z-]*)*)`)
	flagLine  = regexp.MustCompile(`(?m)^ {2}(?:(-\w), | {4})(--[\w-]+)( \S)?`)
)

// command is one of the CLI's commands. Its flags come from the CLI that runs, since they differ between versions.
type command struct {
	// name has no alias in it, and is "stack init" for example.
	name  string
	long  map[string]string
	known map[string]arity
	// try returns what the CLI says to this command with one flag, and does not run the command.
	try func(flag string) string
}

// findCommand returns the command that the arguments would run, or the CLI's complaint about them.
func (c *cli) findCommand(ctx context.Context, args ...string) (*command, error) {
	help, err := c.command(ctx, append([]string{helpFlag}, args...)...).CombinedOutput()
	if err != nil {
		return nil, fmt.Errorf("the CLI does not take these arguments (%w):\n%s", err, strings.TrimSpace(string(help)))
	}
	usage := usageLine.FindSubmatch(help)
	if usage == nil {
		return nil, fmt.Errorf("the help of %s does not say which command these arguments run:\n%s", c.executable, help)
	}
	found := &command{name: strings.TrimSpace(string(usage[1])), long: map[string]string{}, known: map[string]arity{}}
	for _, line := range flagLine.FindAllStringSubmatch(string(help), -1) {
		short, long, placeholder := line[1], line[2], line[3]
		found.long[short] = long
		// The help shows a placeholder for some flags that need no value, so only its absence is proof.
		if placeholder == "" {
			found.known[long] = standsAlone
		}
	}
	found.try = func(flag string) string {
		output, err := c.command(ctx, append(strings.Fields(found.name), helpFlag, flag)...).CombinedOutput()
		if err == nil {
			return ""
		}
		return string(output)
	}
	return found, nil
}

// lookup is a flagLookup. It knows hidden flags too.
func (c *command) lookup(typed string) (string, arity) {
	name := typed
	if long, isShort := c.long[typed]; isShort {
		name = long
	}
	if _, asked := c.known[name]; !asked {
		switch complaint := c.try(name); {
		case complaint == "":
			c.known[name] = standsAlone
		case strings.Contains(complaint, "flag needs an argument"):
			c.known[name] = needsValue
		default:
			c.known[name] = notTaken
		}
	}
	return name, c.known[name]
}

func (c *command) takes(flag string) bool {
	_, takes := c.lookup(flag)
	return takes != notTaken
}

// is reports whether the command is one of those.
func (c *command) is(names ...string) bool {
	for _, name := range names {
		if group, isGroup := strings.CutSuffix(name, " *"); c.name == group || isGroup && strings.HasPrefix(c.name, group+" ") {
			return true
		}
	}
	return false
}
