package programs

import (
	"context"
	"errors"
	"fmt"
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
	// Provider is the name of an explicit provider, and Plugin serves a parameterized package.
	Provider, Plugin string
	Inputs           map[string]any
}

// monitor takes the engine's place for a running program. A resource's outputs
// are its inputs, and a name.
type monitor struct {
	pulumirpc.UnimplementedResourceMonitorServer

	address   string
	mutex     sync.Mutex
	resources map[string]registration
	// problems are the errors that the program logged, and the names that it used twice.
	problems []string
}

func startMonitor(t *testing.T) *monitor {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	m := &monitor{address: listener.Addr().String(), resources: map[string]registration{}}
	server := grpc.NewServer()
	pulumirpc.RegisterResourceMonitorServer(server, m)
	pulumirpc.RegisterEngineServer(server, engine{monitor: m})
	go func() { _ = server.Serve(listener) }() // If it fails, so does the program.
	t.Cleanup(server.Stop)
	return m
}

func (m *monitor) SupportsFeature(_ context.Context, request *pulumirpc.SupportsFeatureRequest) (*pulumirpc.SupportsFeatureResponse, error) {
	return &pulumirpc.SupportsFeatureResponse{HasSupport: request.GetId() == "parameterization"}, nil
}

// RegisterPackage gives a reference that no other monitor knows.
func (m *monitor) RegisterPackage(_ context.Context, request *pulumirpc.RegisterPackageRequest) (*pulumirpc.RegisterPackageResponse, error) {
	return &pulumirpc.RegisterPackageResponse{Ref: m.address + " " + request.GetName() + "@" + request.GetVersion()}, nil
}

// Invoke answers with the arguments, and with the name of an explicit provider before each string.
func (m *monitor) Invoke(_ context.Context, request *pulumirpc.ResourceInvokeRequest) (*pulumirpc.InvokeResponse, error) {
	result := request.GetArgs().AsMap()
	for key, value := range result {
		result[key] = strings.TrimSpace(fmt.Sprint(providerOf(request.GetProvider()), " ", value))
	}
	object, err := structpb.NewStruct(result)
	return &pulumirpc.InvokeResponse{Return: object}, err
}

// providerOf returns the name in a reference to a provider, which is "<urn>::<id>".
func providerOf(reference string) string {
	if parts := strings.Split(reference, "::"); len(parts) > 1 {
		return parts[len(parts)-2]
	}
	return ""
}

func (m *monitor) complain(problem string) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.problems = append(m.problems, problem)
}

func (m *monitor) RegisterResource(_ context.Context, request *pulumirpc.RegisterResourceRequest) (*pulumirpc.RegisterResourceResponse, error) {
	name := request.GetName()
	if request.GetType() != "pulumi:pulumi:Stack" {
		resource := registration{Type: request.GetType(), Version: request.GetVersion(), Inputs: request.GetObject().AsMap()}
		if parent := request.GetParent(); !strings.Contains(parent, "pulumi:pulumi:Stack") {
			resource.Parent = parent[strings.LastIndex(parent, ":")+1:]
		}
		resource.Provider = providerOf(request.GetProvider())
		resource.Plugin = strings.TrimPrefix(request.GetPackageRef(), m.address+" ")
		m.mutex.Lock()
		defer m.mutex.Unlock()
		if _, taken := m.resources[name]; taken {
			m.problems = append(m.problems, name+" is registered twice")
		}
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

func (m *monitor) registered() (map[string]registration, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.problems != nil {
		return m.resources, errors.New(strings.Join(m.problems, "\n"))
	}
	return m.resources, nil
}

type engine struct {
	pulumirpc.UnimplementedEngineServer
	monitor *monitor
}

func (e engine) Log(_ context.Context, request *pulumirpc.LogRequest) (*emptypb.Empty, error) {
	if request.GetSeverity() == pulumirpc.LogSeverity_ERROR {
		e.monitor.complain("the program logged: " + request.GetMessage())
	}
	return &emptypb.Empty{}, nil
}
