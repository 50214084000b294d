// Package host generates through a pulumi-language-* executable instead of a
// built-in generator. Each call starts the host, serves it schemas from the
// action's declared inputs, and ends it.
package host

import (
	"context"
	"os"
	"time"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	codegenrpc "github.com/pulumi/pulumi/sdk/v3/proto/go/codegen"
	"google.golang.org/grpc"

	"rules_pulumi_codegen/tools/internal/plugin"
	"rules_pulumi_codegen/tools/internal/protocol"
)

// Host is a language host's executable.
type Host struct {
	Executable string
	// Timeout bounds each call. Zero means plugin.Run's default.
	Timeout time.Duration
	// CoreSchema supplies the package that is built into Pulumi, which no label does.
	CoreSchema func(context.Context) ([]byte, error)
}

// session is a running host.
type session struct {
	pulumirpc.LanguageRuntimeClient
	loaderTarget string
}

func (h Host) run(ctx context.Context, load protocol.Loader, job func(context.Context, session) error) error {
	options := plugin.Options{
		Executable: h.Executable,
		Timeout:    h.Timeout,
		Warnings:   os.Stderr,
	}
	if load != nil {
		options.Register = func(server *grpc.Server) {
			codegenrpc.RegisterLoaderServer(server, &schemaServer{load: load, core: h.CoreSchema})
		}
	}
	return plugin.Run(ctx, options, func(ctx context.Context, p *plugin.Plugin) error {
		return job(ctx, session{pulumirpc.NewLanguageRuntimeClient(p.Conn), p.EngineAddress})
	})
}

func diagnostics(messages []*codegenrpc.Diagnostic) (diags []protocol.Diagnostic) {
	for _, message := range messages {
		diags = append(diags, protocol.Diagnostic{
			Warning: message.GetSeverity() != codegenrpc.DiagnosticSeverity_DIAG_ERROR,
			Summary: message.GetSummary(),
			Detail:  message.GetDetail(),
			File:    message.GetSubject().GetFilename(),
			Offset:  int(message.GetSubject().GetStart().GetByte()),
		})
	}
	return diags
}
