// Command interpreter runs the PCL in the working directory with Pulumi's own interpreter, which tests take
// as the meaning of a program. Its argument is a schema, and its environment is that of a Go program.
package main

import (
	"context"
	"encoding/json"
	"log"
	"net"
	"os"

	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/pkg/v3/pcl/runtime"
	codegenrpc "github.com/pulumi/pulumi/sdk/v3/proto/go/codegen"
	"google.golang.org/grpc"

	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/protocol"
)

func main() {
	if err := run(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func run(schemaFile string) error {
	loader := driver.NewLoader(func(protocol.Lookup) (protocol.Schema, error) {
		content, err := os.ReadFile(schemaFile)
		return protocol.Schema{Source: schemaFile, JSON: content}, err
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
		Project: os.Getenv("PULUMI_PROJECT"), Stack: os.Getenv("PULUMI_STACK"), RootDirectory: dir, ProgramDir: dir, WorkingDir: dir,
		MonitorAddress: os.Getenv("PULUMI_MONITOR"), LoaderAddress: listener.Addr().String(), Parallel: 1,
	}
	if err := json.Unmarshal([]byte(os.Getenv("PULUMI_CONFIG")), &info.Config); err != nil {
		return err
	}
	return runtime.NewInterpreter(program, info).Run(context.Background())
}
