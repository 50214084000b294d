// Package host generates through a pulumi-language-* executable instead of a
// built-in generator. Each call starts the host, serves it schemas from the
// action's declared inputs, and ends it.
package host

import (
	"context"
	"os"
	"time"

	"github.com/hashicorp/hcl/v2"
	engineplugin "github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	codegenrpc "github.com/pulumi/pulumi/sdk/v3/proto/go/codegen"
	"google.golang.org/grpc"

	"rules_pulumi_codegen/tools/internal/plugin"
	"rules_pulumi_codegen/tools/internal/schema/catalog"
)

// Host is a language host's executable.
type Host struct {
	Executable string
	// Timeout bounds each call. Zero means plugin.Run's default.
	Timeout time.Duration
}

// session is a running host.
type session struct {
	pulumirpc.LanguageRuntimeClient
	loaderTarget string
}

func (h Host) run(ctx context.Context, schemas *catalog.Catalog, job func(context.Context, session) error) error {
	options := plugin.Options{
		Executable: h.Executable,
		Timeout:    h.Timeout,
		Warnings:   os.Stderr,
	}
	if schemas != nil {
		options.Register = func(server *grpc.Server) { codegenrpc.RegisterLoaderServer(server, schemaServer{schemas: schemas}) }
	}
	return plugin.Run(ctx, options, func(ctx context.Context, p *plugin.Plugin) error {
		return job(ctx, session{pulumirpc.NewLanguageRuntimeClient(p.Conn), p.EngineAddress})
	})
}

func diagnostics(messages []*codegenrpc.Diagnostic) hcl.Diagnostics {
	var diags hcl.Diagnostics
	for _, message := range messages {
		diags = append(diags, engineplugin.RPCDiagnosticToHclDiagnostic(message))
	}
	return diags
}
