// Command codegen does the work of every action of rules_pulumi_codegen. Each of
// its commands parses flags and calls the package that does the work. The command
// line is private to the rules.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"rules_pulumi_codegen/tools/internal/base/diag"
	"rules_pulumi_codegen/tools/internal/base/onecore"
	"rules_pulumi_codegen/tools/internal/base/runfiles"
	"rules_pulumi_codegen/tools/internal/plugin/binaryhost"
	"rules_pulumi_codegen/tools/internal/plugin/terraform"
	"rules_pulumi_codegen/tools/internal/plugin/tfgen"
)

func commands() []*cobra.Command {
	return []*cobra.Command{
		checkCommand(),
		checkCompatibilityCommand(),
		checkSourcesCommand(),
		componentArchiveCommand(),
		componentCommand(),
		componentRequirementsCommand(),
		deployCommand(),
		deployGroupCommand(),
		describeCommand(),
		exportCommand(),
		generateCommand(),
		generateLeavesCommand(),
		generateShardCommand(),
		getSchemaCommand(),
		goPackagesCommand(),
		javaResourcesCommand(),
		javaUnitCommand(),
		javacCommand(),
		javadocCommand(),
		npmLibraryCommand(),
		packCommand(),
		planDeploymentCommand(),
		pluginArchiveCommand(),
		pluginCommand(),
		programCommand(),
		programSdksCommand(),
		publishCommand(),
		releaseCommand(),
		screenCommand(),
		splitCommand(),
		subsetCommand(),
		summariseChangesCommand(),
		terraformSchemaCommand(),
		testDeploymentCommand(),
		testSdkCommand(),
		tfgenCommand(),
		tscCommand(),
		typescriptUnitsCommand(),
		unpackCommand(),
		validateCommand(),
		versionCommand(),
		wrapCommand(),
		writeSourcesCommand(),
	}
}

func main() {
	onecore.Tune(300 << 20)
	// Pulumi's programs start some of the tool's parts by these names.
	switch strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe") {
	case binaryhost.Executable:
		cobra.CheckErr(binaryhost.Serve(os.Args[len(os.Args)-1]))
	case terraform.BridgeExecutable:
		cobra.CheckErr(terraform.Serve(filepath.Dir(os.Args[0]), os.Args[1:]))
	case tfgen.GoExecutable:
		cobra.CheckErr(tfgen.AnswerAsGo(os.Args[1:], os.Stdout))
	default:
		os.Exit(run(os.Args[1:]))
	}
}

// run returns the exit status.
func run(args []string) int {
	root := &cobra.Command{
		Use:               "codegen",
		Short:             "Does the work of the actions of rules_pulumi_codegen",
		Long:              "Does the work of the actions of rules_pulumi_codegen.\nThis command line is private to the rules and may change in any release.",
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.AddCommand(commands()...)
	_, err := diag.Guard("codegen", func() (*cobra.Command, error) {
		if err := enterRunfiles(); err != nil {
			return nil, err
		}
		expanded, err := expandParamFile(args)
		if err != nil {
			return nil, err
		}
		root.SetArgs(expanded)
		return root.ExecuteC()
	})
	if err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		return 1
	}
	return 0
}

// enterRunfiles is for the tool as the executable of a `bazel run` or test target, whose rule sets the variable.
func enterRunfiles() error {
	const variable = "PULUMI_CODEGEN_RUNFILE"
	own := os.Getenv(variable)
	if own == "" {
		return nil
	}
	executable, err := filepath.Abs(os.Args[0])
	return errors.Join(err, os.Unsetenv(variable), runfiles.Enter(executable, own))
}

// expandParamFile reads the arguments, one a line, from a lone "@file".
func expandParamFile(args []string) ([]string, error) {
	if len(args) != 1 || !strings.HasPrefix(args[0], "@") {
		return append([]string{}, args...), nil // Given nil, cobra would read os.Args.
	}
	data, err := os.ReadFile(args[0][1:])
	if err != nil {
		return nil, err
	}
	return strings.Split(strings.TrimSuffix(string(data), "\n"), "\n"), nil
}
