package values

import (
	"context"
	"math"
	"net"
	"sync"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"
)

// request is what a program has sent for a member.
type request struct {
	inputs        map[string]any
	secretOutputs []string
}

// monitor takes the engine's place for one round. It starts no provider.
type monitor struct {
	pulumirpc.UnimplementedResourceMonitorServer

	address  string
	uses     map[string]*use
	mutex    sync.Mutex
	requests map[string]request
}

func startMonitor(r *round) (m *monitor, stop func(), err error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, nil, err
	}
	m = &monitor{address: listener.Addr().String(), uses: map[string]*use{}, requests: map[string]request{}}
	for _, u := range r.Uses {
		m.uses[u.key()] = u
	}
	server := grpc.NewServer(grpc.MaxRecvMsgSize(math.MaxInt32))
	pulumirpc.RegisterResourceMonitorServer(server, m)
	pulumirpc.RegisterEngineServer(server, engine{})
	go func() { _ = server.Serve(listener) }() // If it fails, so does the program.
	return m, server.Stop, nil
}

func (u *use) key() string { return u.Kind + " " + u.Token }

// answer records a request, and returns the member's result.
func (m *monitor) answer(key string, inputs *structpb.Struct, secretOutputs []string) (*structpb.Struct, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	given := inputs.AsMap()
	delete(given, "__self__")
	m.requests[key] = request{fromWire(given).(map[string]any), secretOutputs}
	return structpb.NewStruct(m.resultOf(key))
}

func (m *monitor) resultOf(key string) (result map[string]any) {
	if u := m.uses[key]; u != nil {
		result, _ = toWire(u.result).(map[string]any)
	}
	return result
}

func (m *monitor) received(u *use) (request, bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	sent, found := m.requests[u.key()]
	return sent, found
}

func (m *monitor) SupportsFeature(_ context.Context, request *pulumirpc.SupportsFeatureRequest) (*pulumirpc.SupportsFeatureResponse, error) {
	return &pulumirpc.SupportsFeatureResponse{HasSupport: request.GetId() != "transforms" && request.GetId() != "invokeTransforms"}, nil
}

func (m *monitor) RegisterPackage(context.Context, *pulumirpc.RegisterPackageRequest) (*pulumirpc.RegisterPackageResponse, error) {
	return &pulumirpc.RegisterPackageResponse{Ref: "package"}, nil
}

func (m *monitor) RegisterResource(_ context.Context, request *pulumirpc.RegisterResourceRequest) (*pulumirpc.RegisterResourceResponse, error) {
	outputs, err := m.answer("resource "+request.GetType(), request.GetObject(), request.GetAdditionalSecretOutputs())
	response := &pulumirpc.RegisterResourceResponse{Urn: urnOf(request.GetType(), request.GetName()), Object: outputs}
	if request.GetCustom() {
		response.Id = "id"
	}
	return response, err
}

func (m *monitor) ReadResource(_ context.Context, request *pulumirpc.ReadResourceRequest) (*pulumirpc.ReadResourceResponse, error) {
	outputs, err := m.answer("get "+request.GetType(), request.GetProperties(), request.GetAdditionalSecretOutputs())
	return &pulumirpc.ReadResourceResponse{Urn: urnOf(request.GetType(), request.GetName()), Properties: outputs}, err
}

func (m *monitor) Invoke(_ context.Context, request *pulumirpc.ResourceInvokeRequest) (*pulumirpc.ResourceInvokeResponse, error) {
	if request.GetTok() != "pulumi:pulumi:getResource" {
		result, err := m.answer("function "+request.GetTok(), request.GetArgs(), nil)
		return &pulumirpc.ResourceInvokeResponse{Return: result}, err
	}
	// Only a resource that the program has registered has outputs, since they may refer to other resources.
	urn, state := request.GetArgs().GetFields()["urn"].GetStringValue(), map[string]any{}
	if token := tokenOf(urn); urn != urnOf(token, "other") {
		state = m.resultOf("resource " + token)
	}
	result, err := structpb.NewStruct(map[string]any{"urn": urn, "id": "id", "state": state})
	return &pulumirpc.ResourceInvokeResponse{Return: result}, err
}

func (m *monitor) Call(_ context.Context, request *pulumirpc.ResourceCallRequest) (*pulumirpc.CallResponse, error) {
	result, err := m.answer("method "+request.GetTok(), request.GetArgs(), nil)
	return &pulumirpc.CallResponse{Return: result}, err
}

func (m *monitor) RegisterResourceOutputs(context.Context, *pulumirpc.RegisterResourceOutputsRequest) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}

func (m *monitor) SignalAndWaitForShutdown(context.Context, *emptypb.Empty) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}

// engine drops the log, which has a warning for each deprecated member.
type engine struct {
	pulumirpc.UnimplementedEngineServer
}

func (engine) Log(context.Context, *pulumirpc.LogRequest) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}

func (engine) SetRootResource(context.Context, *pulumirpc.SetRootResourceRequest) (*pulumirpc.SetRootResourceResponse, error) {
	return &pulumirpc.SetRootResourceResponse{}, nil
}

func (engine) GetRootResource(context.Context, *pulumirpc.GetRootResourceRequest) (*pulumirpc.GetRootResourceResponse, error) {
	return &pulumirpc.GetRootResourceResponse{}, nil
}
