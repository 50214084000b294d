package host

import (
	"context"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	codegenrpc "github.com/pulumi/pulumi/sdk/v3/proto/go/codegen"

	"rules_pulumi_codegen/tools/internal/schema/catalog"
	"rules_pulumi_codegen/tools/internal/schemadoc"
)

// schemaServer sends documents as they are. Upstream's server binds and
// rewrites them, which drops the fields that only a newer host knows.
type schemaServer struct {
	codegenrpc.UnimplementedLoaderServer
	schemas *catalog.Catalog
}

func (s schemaServer) GetSchema(ctx context.Context, request *codegenrpc.GetSchemaRequest) (*codegenrpc.GetSchemaResponse, error) {
	name, version := request.GetPackage(), request.GetVersion()
	if parameterization := request.GetParameterization(); parameterization != nil {
		name, version = parameterization.GetName(), parameterization.GetVersion()
	}
	if name == "pulumi" {
		return schema.NewLoaderServer(s.schemas).GetSchema(ctx, request)
	}

	var wanted *semver.Version
	if version != "" {
		parsed, err := schemadoc.ParseVersion(version)
		if err != nil {
			return nil, err
		}
		wanted = &parsed
	}
	doc, err := s.schemas.Document(name, wanted)
	if err != nil {
		return nil, err
	}
	if wanted != nil {
		// The host accepts no other version, however compatible.
		if err := doc.Set(wanted.String(), "version"); err != nil {
			return nil, err
		}
	}
	return &codegenrpc.GetSchemaResponse{Schema: doc.Bytes()}, nil
}
