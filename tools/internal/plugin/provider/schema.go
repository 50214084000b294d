// Package provider asks a resource provider's executable for its schema or its version.
package provider

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"rules_pulumi_codegen/tools/internal/plugin"
)

// Request names a provider and the package that is wanted of it.
type Request struct {
	Executable string
	// Env holds NAME=value pairs that are added to this process's environment.
	Env []string
	// Parameters, if there are any, select a package of a parameterized provider.
	Parameters []string
	Timeout    time.Duration
	// Warnings receives the warnings that the provider logs.
	Warnings io.Writer
}

// Answer is a provider's schema, as it wrote it.
type Answer struct {
	Text []byte
	// PluginVersion is set for a schema without a version, for which Pulumi takes it.
	PluginVersion string
}

// GetSchema runs the provider.
func GetSchema(ctx context.Context, request Request) (Answer, error) {
	var answer Answer
	options := plugin.Options{Executable: request.Executable, Env: request.Env, Timeout: request.Timeout, Warnings: request.Warnings}
	err := plugin.Run(ctx, options, func(ctx context.Context, running *plugin.Plugin) error {
		client := pulumirpc.NewResourceProviderClient(running.Conn)
		_, err := client.Handshake(ctx, &pulumirpc.ProviderHandshakeRequest{EngineAddress: running.EngineAddress, ConfigureWithUrn: true})
		if failed(err) {
			return fmt.Errorf("calling Handshake: %w", err)
		}
		if answer.Text, err = fetchSchema(ctx, client, request); err != nil {
			return err
		}
		var header struct{ Version json.RawMessage }
		_ = json.Unmarshal(answer.Text, &header) // The caller's parser explains a fault.
		if header.Version != nil || len(request.Parameters) > 0 {
			return nil
		}
		answer.PluginVersion, err = reportedVersion(ctx, client)
		return err
	})
	return answer, err
}

// failed is for the calls that a provider need not implement.
func failed(err error) bool {
	return err != nil && status.Code(err) != codes.Unimplemented
}

func fetchSchema(ctx context.Context, client pulumirpc.ResourceProviderClient, request Request) ([]byte, error) {
	wanted := &pulumirpc.GetSchemaRequest{}
	if len(request.Parameters) > 0 {
		subpackage, err := client.Parameterize(ctx, &pulumirpc.ParameterizeRequest{
			Parameters: &pulumirpc.ParameterizeRequest_Args{Args: &pulumirpc.ParameterizeRequest_ParametersArgs{Args: request.Parameters}},
		})
		if err != nil {
			return nil, fmt.Errorf("calling Parameterize with the parameters %q: %w", request.Parameters, err)
		}
		wanted.SubpackageName, wanted.SubpackageVersion = subpackage.Name, subpackage.Version
	}
	response, err := client.GetSchema(ctx, wanted)
	if failed(err) {
		return nil, fmt.Errorf("calling GetSchema: %w", err)
	}
	text := strings.TrimSpace(response.GetSchema())
	if text == "" || text == "{}" {
		return nil, fmt.Errorf("the provider %s has no schema; implement GetSchema, or give the schema as src", request.Executable)
	}
	return []byte(text), nil
}
