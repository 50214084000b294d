// Command codegen does the work of every action of rules_pulumi_codegen.
// Its command line is private to the rules.
package main

import (
	"os"

	// Keeps the generators in go.mod.
	_ "github.com/BurntSushi/toml"
	_ "github.com/pulumi/pulumi-dotnet/pulumi-language-dotnet/v3/codegen"
	_ "github.com/pulumi/pulumi-java/pkg/codegen/java"
	_ "github.com/pulumi/pulumi-yaml/pkg/pulumiyaml/codegen"
	_ "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	_ "github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"
	_ "github.com/pulumi/pulumi/pkg/v3/codegen/python"
	_ "golang.org/x/mod/zip"

	"rules_pulumi_codegen/tools/internal/cli"
)

func main() {
	os.Exit(cli.Main(os.Args[1:]))
}
