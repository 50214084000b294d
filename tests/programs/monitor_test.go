package programs

import (
	"context"
	"net"
	"strings"
	"sync"
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"
)

// registration is what a program asked for.
type registration struct {
	Type, Version string
	// Parent is the name of the enclosing component, if any.
	Parent string
	Inputs map[string]any
}

// monitor takes the engine's place for a running program. A resource's outputs
// are its inputs, and a name.
type monitor struct {
	pulumirpc.UnimplementedResourceMonitorServer

	address   string
	mutex     sync.Mutex
	resources map[string]registration
}

func startMonitor(t *testing.T) *monitor {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	m := &monitor{address: listener.Addr().String(), resources: map[string]registration{}}
	server := grpc.NewServer()
	pulumirpc.RegisterResourceMonitorServer(server, m)
	pulumirpc.RegisterEngineServer(server, engine{t: t})
	go func() { _ = server.Serve(listener) }() // If it fails, so does the program.
	t.Cleanup(server.Stop)
	return m
}

func (m *monitor) SupportsFeature(context.Context, *pulumirpc.SupportsFeatureRequest) (*pulumirpc.SupportsFeatureResponse, error) {
	return &pulumirpc.SupportsFeatureResponse{}, nil
}

func (m *monitor) RegisterResource(_ context.Context, request *pulumirpc.RegisterResourceRequest) (*pulumirpc.RegisterResourceResponse, error) {
	name := request.GetName()
	if request.GetType() != "pulumi:pulumi:Stack" {
		resource := registration{Type: request.GetType(), Version: request.GetVersion(), Inputs: request.GetObject().AsMap()}
		if parent := request.GetParent(); !strings.Contains(parent, "pulumi:pulumi:Stack") {
			resource.Parent = parent[strings.LastIndex(parent, ":")+1:]
		}
		m.mutex.Lock()
		defer m.mutex.Unlock()
		m.resources[name] = resource
	}
	outputs := request.GetObject().AsMap()
	outputs["name"] = name + "-name"
	object, err := structpb.NewStruct(outputs)
	return &pulumirpc.RegisterResourceResponse{
		Urn:    "urn:pulumi:stack::project::" + request.GetType() + "::" + name,
		Id:     name + "-id",
		Object: object,
	}, err
}

func (m *monitor) RegisterResourceOutputs(context.Context, *pulumirpc.RegisterResourceOutputsRequest) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}

func (m *monitor) SignalAndWaitForShutdown(context.Context, *emptypb.Empty) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}

func (m *monitor) registered() map[string]registration {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.resources
}

type engine struct {
	pulumirpc.UnimplementedEngineServer
	t *testing.T
}

func (e engine) Log(_ context.Context, request *pulumirpc.LogRequest) (*emptypb.Empty, error) {
	if request.GetSeverity() == pulumirpc.LogSeverity_ERROR {
		e.t.Errorf("the program logged: %s", request.GetMessage())
	}
	return &emptypb.Empty{}, nil
}
