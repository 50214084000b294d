package host

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	codegenrpc "github.com/pulumi/pulumi/sdk/v3/proto/go/codegen"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/plugin/plugintest"
	"rules_pulumi_codegen/tools/internal/protocol"
	"rules_pulumi_codegen/tools/tooltest"
)

func TestMain(m *testing.M) {
	serve := func(host echo) func() {
		return func() {
			plugintest.Serve(func(server *grpc.Server) { pulumirpc.RegisterLanguageRuntimeServer(server, host) })
		}
	}
	plugintest.Main(m, map[string]func(){
		"echo":    serve(echo{}),
		"crash":   serve(echo{before: func() { fmt.Fprintln(os.Stderr, "last words"); os.Exit(3) }}),
		"hang":    serve(echo{before: func() { fmt.Fprintln(os.Stderr, "last words"); time.Sleep(time.Hour) }}),
		"no port": func() { fmt.Fprintln(os.Stderr, "last words") },
	})
}

// echo is a language whose generated code is the request for it.
type echo struct {
	pulumirpc.UnimplementedLanguageRuntimeServer
	before func()
}

func (e echo) GeneratePackage(_ context.Context, request *pulumirpc.GeneratePackageRequest) (*pulumirpc.GeneratePackageResponse, error) {
	if e.before != nil {
		e.before()
	}
	if strings.Contains(request.GetSchema(), `"name":"bad"`) {
		return &pulumirpc.GeneratePackageResponse{Diagnostics: []*codegenrpc.Diagnostic{
			{Severity: codegenrpc.DiagnosticSeverity_DIAG_ERROR, Summary: "#/name: too short"},
		}}, nil
	}
	return &pulumirpc.GeneratePackageResponse{}, fileset.Files{
		"request": fmt.Appendf(nil, "%s %s %s %t", request.GetSchema(), request.GetExtraFiles(), request.GetLocalDependencies(), request.GetLocal()),
	}.WriteTo(request.GetDirectory())
}

func (echo) GenerateProject(_ context.Context, request *pulumirpc.GenerateProjectRequest) (*pulumirpc.GenerateProjectResponse, error) {
	client, err := schema.NewLoaderClient(request.GetLoaderTarget())
	if err != nil {
		return nil, err
	}
	tls, err := client.LoadPackage("tls", nil)
	if err != nil {
		return nil, err
	}
	core, err := client.LoadPackage("pulumi", nil)
	if err != nil {
		return nil, err
	}
	_, missing := client.LoadPackage("aws", nil)
	files, err := fileset.ReadDir(request.GetSourceDirectory())
	if err != nil {
		return nil, err
	}
	files["request"] = fmt.Appendf(nil, "%s %s %t", tls.Version, request.GetLocalDependencies(), request.GetStrict())
	files["core"] = []byte(core.Resources[0].Token)
	files["missing"] = []byte(missing.Error())
	return &pulumirpc.GenerateProjectResponse{}, files.WriteTo(request.GetTargetDirectory())
}

func (echo) Pack(_ context.Context, request *pulumirpc.PackRequest) (*pulumirpc.PackResponse, error) {
	artifact := filepath.Join(request.GetDestinationDirectory(), "crate")
	return &pulumirpc.PackResponse{ArtifactPath: artifact}, os.CopyFS(artifact, os.DirFS(request.GetPackageDirectory()))
}

func TestSDKInAForeignLanguage(t *testing.T) {
	sdk := func(text string, dependencies ...tooltest.Local) *tooltest.SDK {
		return &tooltest.SDK{
			Schema:            &tooltest.Schema{Label: "//:" + text[9:12], Src: tooltest.WriteFile(t, "schema.json", text), Version: "1.0.0"},
			LocalDependencies: dependencies,
			Attrs: tooltest.Attrs{
				"languages":   []string{"rust"},
				"hosts":       []*tooltest.Target{tooltest.Host(t, "rust", plugintest.Executable(t, "echo"))},
				"extra_files": map[string]any{"rust": map[*tooltest.Target]string{tooltest.File(tooltest.WriteFile(t, "a", "b")): "a"}},
				"local_sdk":   true,
			},
		}
	}
	cert := sdk(`{"name":"cert","newerField":1}`, sdk(`{"name":"tls"}`))
	sources, err := cert.Sources(t, "rust")
	require.NoError(t, err)
	require.Regexp(t, `"name":"cert","newerField":1,"version":"1.0.0"} map\[a:b\] map\[tls:./sdks/tls/crate\] true$`, string(sources["request"]))

	dir, zip, err := cert.Pack(t, "rust")
	require.NoError(t, err)
	packed, err := fileset.ReadDir(dir)
	require.NoError(t, err)
	require.Equal(t, []string{"crate/a", "crate/request", "crate/sdks/tls/crate/a", "crate/sdks/tls/crate/request"}, packed.Names())
	zipped, err := archive.ReadZip(zip)
	require.NoError(t, err)
	require.Equal(t, packed.Names(), zipped.Names())

	_, err = sdk(`{"name":"bad"}`).Sources(t, "rust")
	require.ErrorContains(t, err, "#/name: too short")
}

func TestProjectLoadsDeclaredSchemasOnly(t *testing.T) {
	tls := &tooltest.Schema{Src: tooltest.WriteFile(t, "tls.json", `{"name":"tls"}`), Version: "4.6.1"}
	project := tooltest.Program{
		Dir:   tooltest.WriteFiles(t, map[string]string{"main.pp": "a = 1\r\n"}),
		Deps:  []*tooltest.Schema{tls},
		Attrs: tooltest.Attrs{"hosts": []*tooltest.Target{tooltest.Host(t, "rust", plugintest.Executable(t, "echo"))}},
	}.MustGenerate(t, "rust")
	require.Equal(t, "a = 1\n", project.Files["main.pp"])
	require.Equal(t, "4.6.1 map[] true", project.Files["request"])
	require.Contains(t, project.Files["core"], "pulumi:")
	require.Contains(t, project.Files["missing"], `no dependency provides the package "aws"`)
}

func TestFaultyHost(t *testing.T) {
	for role, want := range map[string]string{"crash": "crashed (exit status 3)", "no port": "before it could be reached"} {
		_, err := Host{Executable: plugintest.Executable(t, role)}.GeneratePackage(t.Context(), protocol.PackageRequest{}, nil)
		require.ErrorContains(t, err, want)
		require.ErrorContains(t, err, "last words")
	}
	// On a busy machine the time runs out before the port is printed, which is as good.
	_, err := Host{Executable: plugintest.Executable(t, "hang"), Timeout: time.Second}.GeneratePackage(t.Context(), protocol.PackageRequest{}, nil)
	require.ErrorContains(t, err, " in 1s")
}
