// Command codegen does the work of every action of rules_pulumi_codegen.
// Its command line is private to the rules.
package main

import (
	_ "github.com/BurntSushi/toml"
	_ "github.com/go-json-experiment/json/jsontext"
	_ "github.com/klauspost/compress/gzip"
	_ "github.com/pulumi/pulumi-dotnet/pulumi-language-dotnet/v3/codegen"
	_ "github.com/pulumi/pulumi-java/pkg/codegen/java"
	_ "github.com/pulumi/pulumi-yaml/pkg/pulumiyaml/codegen"
	_ "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	_ "github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"
	_ "github.com/pulumi/pulumi/pkg/v3/codegen/python"
	_ "golang.org/x/mod/zip"
	_ "golang.org/x/text/encoding/unicode"
)

func main() {}
