package host

import (
	"context"
	"sync"

	codegenrpc "github.com/pulumi/pulumi/sdk/v3/proto/go/codegen"

	"rules_pulumi_codegen/tools/internal/protocol"
)

// schemaServer sends documents as they are. Upstream's server binds and
// rewrites them, which drops the fields that only a newer host knows.
type schemaServer struct {
	codegenrpc.UnimplementedLoaderServer
	// mutex keeps a host's concurrent calls apart.
	mutex sync.Mutex
	load  protocol.Loader
	core  func(context.Context) ([]byte, error)
}

func (s *schemaServer) GetSchema(ctx context.Context, request *codegenrpc.GetSchemaRequest) (*codegenrpc.GetSchemaResponse, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	// The host accepts no other version, however compatible.
	lookup := protocol.Lookup{Name: request.GetPackage(), Version: request.GetVersion(), Exact: true}
	if parameterization := request.GetParameterization(); parameterization != nil {
		lookup.Name, lookup.Version = parameterization.GetName(), parameterization.GetVersion()
	}
	if lookup.Name == protocol.CorePackage {
		text, err := s.core(ctx)
		return &codegenrpc.GetSchemaResponse{Schema: text}, err
	}
	schema, err := s.load(lookup)
	return &codegenrpc.GetSchemaResponse{Schema: schema.JSON}, err
}
