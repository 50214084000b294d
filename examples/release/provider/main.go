// The provider of the package "key", which makes private keys.
package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"log"
	"net"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"
)

// A release build sets one of these; see x_defs in BUILD.bazel.
var stamped, flagged string

type keys struct {
	rpc.UnimplementedResourceProviderServer
}

func (keys) GetPluginInfo(context.Context, *emptypb.Empty) (*rpc.PluginInfo, error) {
	return &rpc.PluginInfo{Version: cmp.Or(stamped, flagged, "1.4.0-dev.0")}, nil
}

func (keys) Configure(context.Context, *rpc.ConfigureRequest) (*rpc.ConfigureResponse, error) {
	return &rpc.ConfigureResponse{}, nil
}

func (keys) Check(_ context.Context, request *rpc.CheckRequest) (*rpc.CheckResponse, error) {
	return &rpc.CheckResponse{Inputs: request.News}, nil
}

func bits(inputs *structpb.Struct) int {
	return cmp.Or(int(inputs.GetFields()["bits"].GetNumberValue()), 2048)
}

func (keys) Diff(_ context.Context, request *rpc.DiffRequest) (*rpc.DiffResponse, error) {
	if bits(request.Olds) == bits(request.News) {
		return &rpc.DiffResponse{Changes: rpc.DiffResponse_DIFF_NONE}, nil
	}
	return &rpc.DiffResponse{Changes: rpc.DiffResponse_DIFF_SOME, Replaces: []string{"bits"}}, nil
}

func (keys) Create(_ context.Context, request *rpc.CreateRequest) (*rpc.CreateResponse, error) {
	key, err := rsa.GenerateKey(rand.Reader, bits(request.Properties))
	if err != nil {
		return nil, err
	}
	text := pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(key)})
	state, err := structpb.NewStruct(map[string]any{"bits": bits(request.Properties), "pem": string(text)})
	return &rpc.CreateResponse{Id: rand.Text(), Properties: state}, err
}

// Delete has nothing to do: the key lives in the stack's state alone.
func (keys) Delete(context.Context, *rpc.DeleteRequest) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}

func main() {
	server := grpc.NewServer()
	rpc.RegisterResourceProviderServer(server, keys{})
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err == nil {
		fmt.Println(listener.Addr().(*net.TCPAddr).Port) // The engine waits for this line.
		err = server.Serve(listener)
	}
	log.Fatal(err)
}
