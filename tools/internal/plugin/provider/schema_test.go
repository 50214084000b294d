package provider_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/emptypb"

	"rules_pulumi_codegen/tools/internal/plugin/plugintest"
	"rules_pulumi_codegen/tools/tooltest"
)

var largeSchema = `{"description":"` + strings.Repeat("x", 5<<20) + `","name":"a"}`

func TestMain(m *testing.M) {
	plugintest.Main(m, map[string]func(){
		"untidy":      fake{schema: "{\r\n \"version\": \"1.0.0\",\r\n \"name\": \"a\"\r\n}", version: "2.0.0"}.serve,
		"unversioned": fake{schema: `{"name":"a"}`, version: "v2.0.0"}.serve,
		"development": fake{schema: `{"name":"a"}`, version: "dev"}.serve,
		"large":       fake{schema: largeSchema}.serve,
		"blank":       fake{schema: "{}"}.serve,
		"truncated":   fake{schema: `{"name":`}.serve,
	})
}

type fake struct {
	pulumirpc.UnimplementedResourceProviderServer
	schema, version string
}

func (f fake) serve() {
	plugintest.Serve(func(server *grpc.Server) { pulumirpc.RegisterResourceProviderServer(server, f) })
}

func (f fake) GetPluginInfo(context.Context, *emptypb.Empty) (*pulumirpc.PluginInfo, error) {
	return &pulumirpc.PluginInfo{Version: f.version}, nil
}

func (f fake) Parameterize(_ context.Context, request *pulumirpc.ParameterizeRequest) (*pulumirpc.ParameterizeResponse, error) {
	args := request.GetArgs().GetArgs()
	if len(args) != 2 {
		return nil, errors.New("want a name and a version")
	}
	return &pulumirpc.ParameterizeResponse{Name: args[0], Version: args[1]}, nil
}

func (f fake) GetSchema(_ context.Context, request *pulumirpc.GetSchemaRequest) (*pulumirpc.GetSchemaResponse, error) {
	if request.SubpackageName != "" {
		f.schema = fmt.Sprintf(`{"name":%q,"version":%q}`, request.SubpackageName, request.SubpackageVersion)
	}
	return &pulumirpc.GetSchemaResponse{Schema: f.schema}, nil
}

func TestGetSchema(t *testing.T) {
	for _, test := range []struct {
		name, role      string
		parameters      []string
		want, wantError string
	}{
		{name: "is normalised", role: "untidy", want: `{"name":"a","version":"1.0.0"}`},
		{name: "takes the plugin's version", role: "unversioned", want: `{"name":"a","version":"2.0.0"}`},
		{name: "ignores a version that is not one", role: "development", want: `{"name":"a"}`},
		{name: "exceeds 4 MB", role: "large", want: largeSchema},
		{name: "is parameterized", role: "untidy", parameters: []string{"b c", "3.0.0"}, want: `{"name":"b c","version":"3.0.0"}`},
		{name: "bad parameters", role: "untidy", parameters: []string{"b"}, wantError: `parameters ["b"]: want a name and a version`},
		{name: "no schema", role: "blank", wantError: "has no schema; implement GetSchema"},
		{name: "bad schema", role: "truncated", wantError: "(its schema):1:9"},
	} {
		t.Run(test.name, func(t *testing.T) {
			out := filepath.Join(t.TempDir(), "schema.json")
			args := []string{"get-schema", "--provider", plugintest.Executable(t, test.role), "--out", out}
			for _, parameter := range test.parameters {
				args = append(args, "--parameter", parameter)
			}
			_, err := tooltest.Run(t, args...)
			written, _ := os.ReadFile(out) // A failed command writes nothing.
			switch {
			case test.wantError != "":
				if !strings.Contains(fmt.Sprint(err), test.wantError) {
					t.Errorf("got the error %v, want %q", err, test.wantError)
				}
			case err != nil:
				t.Fatal(err)
			case string(written) != test.want:
				t.Errorf("got %.100s, want %.100s", written, test.want)
			}
		})
	}
}
