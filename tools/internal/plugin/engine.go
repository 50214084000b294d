package plugin

import (
	"context"
	"fmt"
	"io"
	"net"
	"strings"
	"sync"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/health"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/protobuf/types/known/emptypb"
)

// engine is as much of Pulumi's engine as a plugin needs in order to start.
type engine struct {
	pulumirpc.UnimplementedEngineServer

	address string
	server  *grpc.Server

	logMutex sync.Mutex
	log      io.Writer
}

func startEngine(options Options, output io.Writer) (*engine, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort(loopback, "0"))
	if err != nil {
		return nil, fmt.Errorf("a plugin needs the loopback network: %w", err)
	}
	e := &engine{
		address: listener.Addr().String(),
		server:  grpc.NewServer(grpc.MaxRecvMsgSize(maxMessageSize), grpc.MaxSendMsgSize(maxMessageSize)),
		log:     output,
	}
	if options.Warnings != nil {
		e.log = options.Warnings
	}
	pulumirpc.RegisterEngineServer(e.server, e)
	// Plugins poll this, and exit when the engine seems gone.
	grpc_health_v1.RegisterHealthServer(e.server, health.NewServer())
	if options.Register != nil {
		options.Register(e.server)
	}
	// If serving fails, so do the plugin's calls, and the job reports that.
	go func() { _ = e.server.Serve(listener) }()
	return e, nil
}

func (e *engine) stop() { e.server.Stop() }

// Log passes on warnings and errors.
func (e *engine) Log(_ context.Context, request *pulumirpc.LogRequest) (*emptypb.Empty, error) {
	if request.Severity >= pulumirpc.LogSeverity_WARNING {
		e.logMutex.Lock()
		defer e.logMutex.Unlock()
		fmt.Fprintf(e.log, "%s: %s\n", strings.ToLower(request.Severity.String()), strings.TrimSpace(request.Message))
	}
	return &emptypb.Empty{}, nil
}

// RequirePulumiVersion accepts any range, which is about the engine that deploys.
func (e *engine) RequirePulumiVersion(context.Context, *pulumirpc.RequirePulumiVersionRequest) (*pulumirpc.RequirePulumiVersionResponse, error) {
	return &pulumirpc.RequirePulumiVersionResponse{}, nil
}
