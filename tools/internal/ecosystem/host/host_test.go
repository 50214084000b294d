package host

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	codegenrpc "github.com/pulumi/pulumi/sdk/v3/proto/go/codegen"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/pclsource"
	"rules_pulumi_codegen/tools/internal/plugin/plugintest"
	"rules_pulumi_codegen/tools/internal/schema/catalog"
	"rules_pulumi_codegen/tools/internal/schemadoc"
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
	if request.GetSchema() == `{"name":"bad"}` {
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
	_, missing := client.LoadPackage("aws", nil)
	files, err := fileset.ReadDir(request.GetSourceDirectory())
	if err != nil {
		return nil, err
	}
	files["request"] = fmt.Appendf(nil, "%s %s %t", tls.Version, request.GetLocalDependencies(), request.GetStrict())
	files["missing"] = []byte(missing.Error())
	return &pulumirpc.GenerateProjectResponse{}, files.WriteTo(request.GetTargetDirectory())
}

func (echo) Pack(_ context.Context, request *pulumirpc.PackRequest) (*pulumirpc.PackResponse, error) {
	artifact := filepath.Join(request.GetDestinationDirectory(), "crate")
	return &pulumirpc.PackResponse{ArtifactPath: artifact}, os.CopyFS(artifact, os.DirFS(request.GetPackageDirectory()))
}

func packageRequest(t *testing.T, text string) ecosystem.PackageRequest {
	doc, err := schemadoc.FromNormal("schema.json", []byte(text))
	require.NoError(t, err)
	return ecosystem.PackageRequest{Document: doc, Loader: &catalog.Catalog{}}
}

func TestSDKInAForeignLanguage(t *testing.T) {
	foreign := Foreign{Host{Executable: plugintest.Executable(t, "echo")}, map[string]fileset.Files{"tls": {"tls.crate": []byte("tls")}}}
	request := packageRequest(t, `{"name":"cert","newerField":1}`)
	request.ExtraFiles, request.Local = fileset.Files{"a": []byte("b")}, true
	sources, err := foreign.GeneratePackage(t.Context(), request)
	require.NoError(t, err)
	require.Equal(t, `{"name":"cert","newerField":1} map[a:b] map[tls:./sdks/tls/tls.crate] true`, string(sources["request"]))

	packed, err := foreign.Pack(t.Context(), ecosystem.PackRequest{Sources: archive.Compress(sources)})
	require.NoError(t, err)
	require.Equal(t, fileset.Files{"crate/request": sources["request"], "crate/sdks/tls/tls.crate": []byte("tls")}, packed.Files)
	_, zipped, err := ecosystem.ReadZipped(packed.Archive, "crate/request")
	require.NoError(t, err)
	require.Equal(t, sources["request"], zipped)

	_, err = foreign.GeneratePackage(t.Context(), packageRequest(t, `{"name":"bad"}`))
	require.ErrorContains(t, err, "#/name: too short")
}

func TestProjectLoadsDeclaredSchemasOnly(t *testing.T) {
	document := filepath.Join(t.TempDir(), "tls.json")
	require.NoError(t, os.WriteFile(document, []byte(`{"name":"tls"}`), 0o644))
	schemas, err := catalog.New([]catalog.Source{{Package: &pb.Package{Name: "tls", Version: "4.6.1"}, Document: document}})
	require.NoError(t, err)
	source, diags := pclsource.Parse([]pclsource.File{{Path: "app/main.pp", Text: []byte("a = 1\r\n")}}, "app")
	require.Empty(t, diags)

	files, _, err := Host{Executable: plugintest.Executable(t, "echo")}.GenerateProject(t.Context(), ecosystem.ProjectRequest{
		ProgramRequest:    ecosystem.ProgramRequest{Source: source, Loader: schemas, Strict: true},
		Project:           workspace.Project{Name: "site"},
		LocalDependencies: map[string]string{"tls": "./sdks/tls"},
	})
	require.NoError(t, err)
	require.Equal(t, "a = 1\n", string(files["main.pp"]))
	require.Equal(t, "4.6.1 map[tls:./sdks/tls] true", string(files["request"]))
	require.Contains(t, string(files["missing"]), `no label supplies the package "aws"`)
}

func TestFaultyHost(t *testing.T) {
	for role, want := range map[string]string{"crash": "crashed (exit status 3)", "no port": "before it could be reached"} {
		_, err := Host{Executable: plugintest.Executable(t, role)}.GeneratePackage(t.Context(), packageRequest(t, "{}"))
		require.ErrorContains(t, err, want)
		require.ErrorContains(t, err, "last words")
	}
	// On a busy machine the time runs out before the port is printed, which is as good.
	_, err := Host{Executable: plugintest.Executable(t, "hang"), Timeout: time.Second}.GeneratePackage(t.Context(), packageRequest(t, "{}"))
	require.ErrorContains(t, err, " in 1s")
}
