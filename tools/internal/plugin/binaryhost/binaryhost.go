// Package binaryhost is a language host for a program that is an executable.
// Pulumi's own hosts can run one too, but Go's needs the go command even then, and Java's takes only a jar.
package binaryhost

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strconv"
	"time"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/emptypb"
)

const (
	// Runtime is the name by which a project asks for this host. Its one option, binary, is the program's path.
	Runtime = "bazel"
	// Executable is the name under which the CLI starts it.
	Executable = "pulumi-language-" + Runtime

	// loggedError is the exit status of a program that has told the engine what is wrong.
	loggedError = 32
)

type host struct {
	pulumirpc.UnimplementedLanguageRuntimeServer
	engine string
	// cancelled ends when the engine asks the program to stop.
	cancelled context.Context
	cancel    context.CancelFunc
}

// Serve answers the engine at an address until that closes the standard input.
func Serve(engine string) error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	h := &host{engine: engine}
	h.cancelled, h.cancel = context.WithCancel(context.Background())
	server := grpc.NewServer(grpc.MaxRecvMsgSize(400 << 20))
	pulumirpc.RegisterLanguageRuntimeServer(server, h)
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin) // An error ends it too.
		server.Stop()
	}()
	fmt.Println(listener.Addr().(*net.TCPAddr).Port)
	return server.Serve(listener)
}

func (*host) GetPluginInfo(context.Context, *emptypb.Empty) (*pulumirpc.PluginInfo, error) {
	return &pulumirpc.PluginInfo{}, nil
}

// GetRequiredPackages names none, since the build has checked them.
func (*host) GetRequiredPackages(context.Context, *pulumirpc.GetRequiredPackagesRequest) (*pulumirpc.GetRequiredPackagesResponse, error) {
	return &pulumirpc.GetRequiredPackagesResponse{}, nil
}

func (*host) GetProgramDependencies(context.Context, *pulumirpc.GetProgramDependenciesRequest) (*pulumirpc.GetProgramDependenciesResponse, error) {
	return &pulumirpc.GetProgramDependenciesResponse{}, nil
}

func (*host) InstallDependencies(*pulumirpc.InstallDependenciesRequest, pulumirpc.LanguageRuntime_InstallDependenciesServer) error {
	return nil
}

func (*host) About(_ context.Context, request *pulumirpc.AboutRequest) (*pulumirpc.AboutResponse, error) {
	return &pulumirpc.AboutResponse{Executable: binaryOf(request.GetInfo())}, nil
}

func (h *host) Cancel(context.Context, *emptypb.Empty) (*emptypb.Empty, error) {
	h.cancel()
	return &emptypb.Empty{}, nil
}

func (h *host) Run(ctx context.Context, request *pulumirpc.RunRequest) (*pulumirpc.RunResponse, error) {
	monitor, err := watch(request.GetMonitorAddress())
	if err != nil {
		return nil, err
	}
	defer monitor.Close()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(h.cancelled, cancel)()

	binary := binaryOf(request.GetInfo())
	cmd := exec.CommandContext(ctx, binary, request.GetArgs()...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = request.GetPwd(), os.Stdout, os.Stderr
	cmd.Env = append(cmd.Environ(), environment(request, h.engine, monitor.Addr().String())...)
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(os.Interrupt) }, 5*time.Second
	err = cmd.Run()
	if exit, exited := errors.AsType[*exec.ExitError](err); exited && exit.ExitCode() == loggedError {
		return &pulumirpc.RunResponse{Bail: true}, nil
	}
	if err != nil {
		return &pulumirpc.RunResponse{Error: fmt.Sprintf("the program %s failed: %v", binary, err)}, nil
	}
	// The engine would take that for a program without resources, and delete them all.
	if !monitor.wasCalled.Load() {
		return &pulumirpc.RunResponse{Error: binary + " ended without calling Pulumi; its main function must run the program, as pulumi.Run does"}, nil
	}
	return &pulumirpc.RunResponse{}, nil
}

func binaryOf(program *pulumirpc.ProgramInfo) string {
	return program.GetOptions().GetFields()["binary"].GetStringValue()
}

// environment is what the core SDKs of Go, Java and .NET read.
func environment(request *pulumirpc.RunRequest, engine, monitor string) []string {
	config := []byte("{}")
	if request.GetConfig() != nil {
		config, _ = json.Marshal(request.GetConfig()) // Strings always encode.
	}
	secretKeys, _ := json.Marshal(append([]string{}, request.GetConfigSecretKeys()...))
	return []string{
		"PULUMI_CONFIG=" + string(config),
		"PULUMI_CONFIG_SECRET_KEYS=" + string(secretKeys),
		"PULUMI_DRY_RUN=" + strconv.FormatBool(request.GetDryRun()),
		"PULUMI_ENGINE=" + engine,
		"PULUMI_MONITOR=" + monitor,
		"PULUMI_ORGANIZATION=" + request.GetOrganization(),
		"PULUMI_PARALLEL=" + strconv.Itoa(int(request.GetParallel())),
		"PULUMI_PROJECT=" + request.GetProject(),
		"PULUMI_PWD=" + request.GetPwd(),
		"PULUMI_ROOT_DIRECTORY=" + request.GetInfo().GetRootDirectory(),
		"PULUMI_STACK=" + request.GetStack(),
	}
}
