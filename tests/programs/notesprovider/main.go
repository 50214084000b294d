// Command notesprovider is a resource provider whose resource is a text file.
// It serves the schema.json that lies beside its executable, or the file that NOTES_SCHEMA names.
package main

import (
	"cmp"
	"context"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/provider"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"
)

type notes struct {
	pulumirpc.UnimplementedResourceProviderServer
}

func main() {
	err := provider.Main("notes", func(*provider.HostClient) (pulumirpc.ResourceProviderServer, error) { return notes{}, nil })
	if err != nil {
		log.Fatal(err)
	}
}

func (notes) GetPluginInfo(context.Context, *emptypb.Empty) (*pulumirpc.PluginInfo, error) {
	return &pulumirpc.PluginInfo{Version: "1.2.0"}, nil
}

func (notes) GetSchema(context.Context, *pulumirpc.GetSchemaRequest) (*pulumirpc.GetSchemaResponse, error) {
	executable, err := os.Executable()
	if err != nil {
		return nil, err
	}
	schema, err := os.ReadFile(cmp.Or(os.Getenv("NOTES_SCHEMA"), filepath.Join(filepath.Dir(executable), "schema.json")))
	return &pulumirpc.GetSchemaResponse{Schema: string(schema)}, err
}

func (notes) Configure(context.Context, *pulumirpc.ConfigureRequest) (*pulumirpc.ConfigureResponse, error) {
	return &pulumirpc.ConfigureResponse{}, nil
}

func (notes) Check(_ context.Context, request *pulumirpc.CheckRequest) (*pulumirpc.CheckResponse, error) {
	return &pulumirpc.CheckResponse{Inputs: request.GetNews()}, nil
}

// Diff leaves it to the engine to compare the inputs.
func (notes) Diff(context.Context, *pulumirpc.DiffRequest) (*pulumirpc.DiffResponse, error) {
	return &pulumirpc.DiffResponse{}, nil
}

// Create takes until a file <path>.hold, if there is one, is gone.
func (notes) Create(_ context.Context, request *pulumirpc.CreateRequest) (*pulumirpc.CreateResponse, error) {
	path, err := write(request.GetProperties())
	for _, missing := os.Stat(path + ".hold"); missing == nil; _, missing = os.Stat(path + ".hold") {
		time.Sleep(50 * time.Millisecond)
	}
	return &pulumirpc.CreateResponse{Id: path, Properties: request.GetProperties()}, err
}

// Read imports the file that the ID names.
func (notes) Read(_ context.Context, request *pulumirpc.ReadRequest) (*pulumirpc.ReadResponse, error) {
	text, err := os.ReadFile(request.GetId())
	if err != nil {
		return nil, err
	}
	properties, err := structpb.NewStruct(map[string]any{"path": request.GetId(), "text": string(text)})
	return &pulumirpc.ReadResponse{Id: request.GetId(), Inputs: properties, Properties: properties}, err
}

func (notes) Update(_ context.Context, request *pulumirpc.UpdateRequest) (*pulumirpc.UpdateResponse, error) {
	_, err := write(request.GetNews())
	return &pulumirpc.UpdateResponse{Properties: request.GetNews()}, err
}

func write(properties *structpb.Struct) (path string, err error) {
	path = properties.GetFields()["path"].GetStringValue()
	return path, os.WriteFile(path, []byte(properties.GetFields()["text"].GetStringValue()), 0o644)
}

func (notes) Delete(_ context.Context, request *pulumirpc.DeleteRequest) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, os.Remove(request.GetId())
}
