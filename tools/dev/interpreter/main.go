// Command interpreter runs the PCL in the working directory with Pulumi's own interpreter, which tests take
// as the meaning of a program. Its arguments are schemas, and its environment is that of a Go program.
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"os"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/syntax"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/pkg/v3/pcl/runtime"
	codegenrpc "github.com/pulumi/pulumi/sdk/v3/proto/go/codegen"
	"google.golang.org/grpc"

	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/protocol"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err) // Pulumi takes over the log package.
		os.Exit(1)
	}
}

func run(schemaFiles []string) error {
	schemas := map[string]protocol.Schema{}
	for _, file := range schemaFiles {
		content, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		var header struct{ Name string }
		if err := json.Unmarshal(content, &header); err != nil {
			return err
		}
		schemas[header.Name] = protocol.Schema{Source: file, JSON: content}
	}
	loader := driver.NewLoader(func(lookup protocol.Lookup) (protocol.Schema, error) {
		if found, isKnown := schemas[lookup.Name]; isKnown {
			return found, nil
		}
		return protocol.Schema{}, fmt.Errorf("no argument is the schema of %s", lookup.Name)
	})
	dir, err := os.Getwd()
	if err != nil {
		return err
	}
	program, diags, err := pcl.BindDirectory(dir, loader)
	if diags.HasErrors() {
		return diags
	}
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	server := grpc.NewServer()
	codegenrpc.RegisterLoaderServer(server, schema.NewLoaderServer(loader))
	go func() { _ = server.Serve(listener) }() // If it fails, so does the program.

	info := runtime.RunInfo{
		Organization: os.Getenv("PULUMI_ORGANIZATION"), Project: os.Getenv("PULUMI_PROJECT"), Stack: os.Getenv("PULUMI_STACK"),
		RootDirectory: cmp.Or(os.Getenv("PULUMI_ROOT_DIRECTORY"), dir), ProgramDir: dir, WorkingDir: dir,
		MonitorAddress: os.Getenv("PULUMI_MONITOR"), EngineAddress: os.Getenv("PULUMI_ENGINE"), LoaderAddress: listener.Addr().String(), Parallel: 1,
	}
	parser := syntax.NewParser()
	if _, err := pcl.ParseDirectory(parser, dir); err != nil {
		return err
	}
	info.PackageDescriptors, _ = pcl.ReadAllPackageDescriptors(parser.Files) // The binder has read them too.
	if err := json.Unmarshal([]byte(cmp.Or(os.Getenv("PULUMI_CONFIG_SECRET_KEYS"), "[]")), &info.ConfigSecrets); err != nil {
		return err
	}
	if err := json.Unmarshal([]byte(os.Getenv("PULUMI_CONFIG")), &info.Config); err != nil {
		return err
	}
	return runtime.NewInterpreter(program, info).Run(context.Background())
}
