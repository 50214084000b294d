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

// commandOf returns the CLI's command, or "".
func commandOf(args []string) string {
	for i, arg := range args {
		if !strings.HasPrefix(arg, "-") && (i == 0 || !slices.Contains(globalFlags, args[i-1])) {
			return arg
		}
	}
	return ""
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
