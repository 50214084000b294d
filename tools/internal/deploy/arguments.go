package deploy

import (
	"path/filepath"
	"slices"
	"strings"
)

var (
	// globalFlags are those that take a value and may stand before the command.
	globalFlags = strings.Fields("--color --cwd --memprofilerate --otel-traces --profiling --stack --tracing --verbose -C -s -v")
	// pathFlags name a file of the user's.
	pathFlags = strings.Fields("--config-file --file --import-file --out --plan --policy-pack --policy-pack-config --save-plan")
	// programCommands can run the program.
	programCommands = strings.Fields("destroy dn down import install pre preview refresh up update watch")
)

// words returns the places of the arguments that are neither a flag nor a global flag's value.
func words(args []string) (places []int) {
	for i, arg := range args {
		if !strings.HasPrefix(arg, "-") && (i == 0 || !slices.Contains(globalFlags, args[i-1])) {
			places = append(places, i)
		}
	}
	return places
}

// word returns one of those, such as the command, or "".
func word(args []string, n int) string {
	if places := words(args); n < len(places) {
		return args[places[n]]
	}
	return ""
}

// forStack names the stack to a command that takes one. Given only PULUMI_STACK, and no stack
// of that name, the CLI would offer the project's others. The user's own --stack comes later, and wins.
func forStack(args []string, stack string) []string {
	command, subcommand := word(args, 0), word(args, 1)
	takesFlag := slices.Contains(programCommands, command) && command != "install"
	switch command {
	case "config", "logs":
		takesFlag = true
	case "cancel":
		takesFlag = subcommand == ""
	case "stack":
		namesOne := slices.Contains([]string{"init", "remove", "rm", "select"}, subcommand) && word(args, 2) != ""
		takesFlag = !namesOne && !slices.Contains([]string{"list", "ls", "unselect"}, subcommand)
	case "state":
		takesFlag = slices.Contains(strings.Fields("delete edit protect rename repair taint unprotect untaint"), subcommand)
	}
	if !takesFlag {
		return args
	}
	return slices.Insert(slices.Clone(args), words(args)[0]+1, "--stack="+stack)
}

// fromWorkDir makes the paths among the arguments start where the user stands, and not in the staged project.
func fromWorkDir(args []string, workDir string) []string {
	absolute := func(path string) string {
		if filepath.IsAbs(path) || path == "" || path == "-" {
			return path
		}
		return filepath.Join(workDir, path)
	}
	args = slices.Clone(args)
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		switch flag, value, joined := strings.Cut(args[i], "="); {
		case !slices.Contains(pathFlags, flag):
		case joined:
			args[i] = flag + "=" + absolute(value)
		case i+1 < len(args):
			i++
			args[i] = absolute(args[i])
		}
	}
	return args
}
