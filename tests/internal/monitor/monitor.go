// Package monitor takes the engine's place for a running program, and records what it asks for.
package monitor

import (
	"context"
	"errors"
	"maps"
	"math"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"
)

const stackType = "pulumi:pulumi:Stack"

// Registration is a resource that a program asked for.
type Registration struct {
	Type, Version string
	// Parent is the name of the enclosing component, if any.
	Parent string
	// Provider is the name of an explicit provider, and Plugin serves a parameterized package.
	Provider, Plugin string
	Inputs           map[string]any
}

// Record is all that a program asked for.
type Record struct {
	// Resources are by name.
	Resources map[string]Registration
	// Outputs are the stack's.
	Outputs map[string]any
	// Details are options and calls, each under a few words. Only StartWithSchemas records them.
	Details map[string]any
}

// Monitor serves one run. A resource's outputs are its inputs and a name, and a function returns its arguments.
type Monitor struct {
	pulumirpc.UnimplementedResourceMonitorServer

	Address string

	defaults map[string]any
	mutex    sync.Mutex
	record   Record
	// problems are the errors that the program logged, and the names that it used twice.
	problems []string
}

// Start serves until the test ends. The defaults fill in the outputs for which a program gives no input.
func Start(t testing.TB, defaults map[string]any) *Monitor {
	m := &Monitor{defaults: defaults, record: Record{Resources: map[string]Registration{}}}
	m.serve(t, m)
	return m
}

func (m *Monitor) serve(t testing.TB, service pulumirpc.ResourceMonitorServer) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	m.Address = listener.Addr().String()
	server := grpc.NewServer(grpc.MaxRecvMsgSize(math.MaxInt32))
	pulumirpc.RegisterResourceMonitorServer(server, service)
	pulumirpc.RegisterEngineServer(server, engine{monitor: m})
	go func() { _ = server.Serve(listener) }() // If it fails, so does the program.
	t.Cleanup(server.Stop)
}

// Record returns what the program has asked for, and any error that it logged.
func (m *Monitor) Record() (Record, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.problems != nil {
		return m.record, errors.New(strings.Join(m.problems, "\n"))
	}
	return m.record, nil
}

// SupportsFeature implements the service.
func (m *Monitor) SupportsFeature(_ context.Context, request *pulumirpc.SupportsFeatureRequest) (*pulumirpc.SupportsFeatureResponse, error) {
	return &pulumirpc.SupportsFeatureResponse{HasSupport: slices.Contains([]string{"parameterization", "secrets"}, request.GetId())}, nil
}

// RegisterPackage gives a reference that no other monitor knows.
func (m *Monitor) RegisterPackage(_ context.Context, request *pulumirpc.RegisterPackageRequest) (*pulumirpc.RegisterPackageResponse, error) {
	return &pulumirpc.RegisterPackageResponse{Ref: m.Address + " " + request.GetName() + "@" + request.GetVersion()}, nil
}

// Invoke puts the name of an explicit provider before each string.
func (m *Monitor) Invoke(_ context.Context, request *pulumirpc.ResourceInvokeRequest) (*pulumirpc.ResourceInvokeResponse, error) {
	result := m.echo(request.GetArgs())
	for key, value := range result {
		if text, isText := value.(string); isText && request.GetProvider() != "" {
			result[key] = providerOf(request.GetProvider()) + " " + text
		}
	}
	object, err := structpb.NewStruct(result)
	return &pulumirpc.ResourceInvokeResponse{Return: object}, err
}

func (m *Monitor) echo(inputs *structpb.Struct) map[string]any {
	outputs := map[string]any{}
	maps.Copy(outputs, m.defaults)
	maps.Copy(outputs, inputs.AsMap())
	return outputs
}

// providerOf returns the name in a reference to a provider, which is "<urn>::<id>".
func providerOf(reference string) string {
	if parts := strings.Split(reference, "::"); len(parts) > 1 {
		return parts[len(parts)-2]
	}
	return ""
}

// RegisterResource implements the service.
func (m *Monitor) RegisterResource(_ context.Context, request *pulumirpc.RegisterResourceRequest) (*pulumirpc.RegisterResourceResponse, error) {
	name := request.GetName()
	response := &pulumirpc.RegisterResourceResponse{Urn: "urn:pulumi:stack::project::" + request.GetType() + "::" + name, Id: name + "-id"}
	if request.GetType() == stackType {
		return response, nil
	}
	resource := Registration{Type: request.GetType(), Version: request.GetVersion(), Inputs: request.GetObject().AsMap()}
	if parent := request.GetParent(); !strings.Contains(parent, stackType) {
		resource.Parent = parent[strings.LastIndex(parent, ":")+1:]
	}
	resource.Provider = providerOf(request.GetProvider())
	resource.Plugin = strings.TrimPrefix(request.GetPackageRef(), m.Address+" ")

	m.mutex.Lock()
	defer m.mutex.Unlock()
	if _, taken := m.record.Resources[name]; taken {
		m.problems = append(m.problems, name+" is registered twice")
	}
	m.record.Resources[name] = resource
	if !request.GetCustom() && !request.GetRemote() {
		return response, nil // A component of the program's own has no provider to give it outputs.
	}
	outputs := m.echo(request.GetObject())
	outputs["name"] = name + "-name"
	var err error
	response.Object, err = structpb.NewStruct(outputs)
	return response, err
}

// RegisterResourceOutputs implements the service.
func (m *Monitor) RegisterResourceOutputs(_ context.Context, request *pulumirpc.RegisterResourceOutputsRequest) (*emptypb.Empty, error) {
	if strings.Contains(request.GetUrn(), stackType) {
		m.mutex.Lock()
		defer m.mutex.Unlock()
		m.record.Outputs = request.GetOutputs().AsMap()
	}
	return &emptypb.Empty{}, nil
}

// SignalAndWaitForShutdown implements the service.
func (m *Monitor) SignalAndWaitForShutdown(context.Context, *emptypb.Empty) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}

type engine struct {
	pulumirpc.UnimplementedEngineServer
	monitor *Monitor
}

func (e engine) Log(_ context.Context, request *pulumirpc.LogRequest) (*emptypb.Empty, error) {
	if request.GetSeverity() == pulumirpc.LogSeverity_ERROR {
		e.monitor.mutex.Lock()
		defer e.monitor.mutex.Unlock()
		e.monitor.problems = append(e.monitor.problems, "the program logged: "+request.GetMessage())
	}
	return &emptypb.Empty{}, nil
}

func (engine) RequirePulumiVersion(context.Context, *pulumirpc.RequirePulumiVersionRequest) (*pulumirpc.RequirePulumiVersionResponse, error) {
	return &pulumirpc.RequirePulumiVersionResponse{}, nil
}
