// Command codegen does the work of every action of rules_pulumi_codegen.
// Its command line is private to the rules.
package main

import (
	"os"

	"rules_pulumi_codegen/tools/internal/cli"
)

func main() {
	tuneRuntime()
	os.Exit(cli.Main(os.Args[1:]))
}
