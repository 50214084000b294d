// Command installhost stands in for Pulumi's hosts for Node.js and Python, which no registry serves.
// It installs a project with the libraries that they use, says that it needs the plugin "extra", and runs nothing.
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil"
	"github.com/pulumi/pulumi/sdk/v3/nodejs/npm"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/pulumi/pulumi/sdk/v3/python/toolchain"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/emptypb"
)

type host struct {
	pulumirpc.UnimplementedLanguageRuntimeServer
}

func main() {
	server, err := rpcutil.ServeWithOptions(rpcutil.ServeOptions{Init: func(s *grpc.Server) error {
		pulumirpc.RegisterLanguageRuntimeServer(s, host{})
		return nil
	}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(server.Port)
	log.Fatal(<-server.Done)
}

func (host) GetPluginInfo(context.Context, *emptypb.Empty) (*pulumirpc.PluginInfo, error) {
	return &pulumirpc.PluginInfo{}, nil
}

func (host) GetRequiredPackages(context.Context, *pulumirpc.GetRequiredPackagesRequest) (*pulumirpc.GetRequiredPackagesResponse, error) {
	return &pulumirpc.GetRequiredPackagesResponse{Packages: []*pulumirpc.PackageDependency{{Kind: "resource", Name: "extra", Version: "2.0.0"}}}, nil
}

func (host) InstallDependencies(request *pulumirpc.InstallDependenciesRequest, stream pulumirpc.LanguageRuntime_InstallDependenciesServer) error {
	dir, options := request.GetInfo().GetProgramDirectory(), request.GetInfo().GetOptions().GetFields()
	if client := options["packagemanager"].GetStringValue(); client != "" {
		_, err := npm.Install(stream.Context(), npm.PackageManagerType(client), dir, false, os.Stderr, os.Stderr)
		return err
	}
	python := toolchain.PythonOptions{Root: dir, ProgramDir: dir, Virtualenv: options["virtualenv"].GetStringValue(), Toolchain: toolchain.Pip}
	switch options["toolchain"].GetStringValue() {
	case "poetry":
		python.Toolchain = toolchain.Poetry
	case "uv":
		python.Toolchain = toolchain.Uv
	}
	client, err := toolchain.ResolveToolchain(python)
	if err != nil {
		return err
	}
	return client.InstallDependencies(stream.Context(), dir, false, true, os.Stderr, os.Stderr)
}
