package terraform_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/emptypb"

	"rules_pulumi_codegen/tools/internal/plugin"
	"rules_pulumi_codegen/tools/internal/plugin/plugintest"
	"rules_pulumi_codegen/tools/internal/plugin/terraform"
)

func TestMain(m *testing.M) {
	plugintest.Main(m, map[string]func(){
		"relay": func() { log.Fatal(terraform.Serve(filepath.Dir(os.Args[0]), os.Args[1:])) },
		"bridge": func() {
			plugintest.Serve(func(server *grpc.Server) { pulumirpc.RegisterResourceProviderServer(server, bridge{}) })
		},
	})
}

type bridge struct {
	pulumirpc.UnimplementedResourceProviderServer
}

// Parameterize answers with its arguments, and with each version in its cache and the binary behind it.
func (bridge) Parameterize(_ context.Context, request *pulumirpc.ParameterizeRequest) (*pulumirpc.ParameterizeResponse, error) {
	links, err := filepath.Glob(filepath.Join(os.Getenv("PULUMI_DYNAMIC_TF_PLUGIN_CACHE_DIR"), "*/*/*/*/*_amd64/*[0-9]"))
	var cached []string
	for _, link := range links {
		binary, _ := os.Readlink(link)
		cached = append(cached, filepath.Base(link)+"="+filepath.Base(binary))
	}
	return &pulumirpc.ParameterizeResponse{Name: strings.Join(request.GetArgs().GetArgs(), " "), Version: strings.Join(cached, " ")}, err
}

func (bridge) Create(_ context.Context, request *pulumirpc.CreateRequest) (*pulumirpc.CreateResponse, error) {
	halfMade, _ := status.New(codes.Unknown, "it does not start").WithDetails(&pulumirpc.ErrorResourceInitFailed{Id: request.GetName()})
	return nil, halfMade.Err()
}

func (bridge) GetSchema(context.Context, *pulumirpc.GetSchemaRequest) (*pulumirpc.GetSchemaResponse, error) {
	return &pulumirpc.GetSchemaResponse{Schema: strings.Repeat("x", 20<<20)}, nil
}

func (bridge) Delete(context.Context, *pulumirpc.DeleteRequest) (*emptypb.Empty, error) {
	panic("the cause")
}

func throughRelay(t *testing.T, job func(context.Context, pulumirpc.ResourceProviderClient) error) error {
	relay := plugintest.Executable(t, "relay")
	deployed := terraform.Deployed{Deployment: "//:dev", Bridge: plugintest.Executable(t, "bridge"), Providers: []terraform.Provider{
		{Source: "registry.opentofu.org/acme/disk", Version: "1.0.0", Binary: "old"},
		{Source: "registry.opentofu.org/acme/disk", Version: "2.0.0", Binary: "new"},
		{Source: "example.com/acme/tape", Version: "3.0.0", Binary: "tape"},
	}}
	require.NoError(t, deployed.Save(filepath.Dir(relay)))
	return plugin.Run(t.Context(), plugin.Options{Executable: relay}, func(ctx context.Context, running *plugin.Plugin) error {
		return job(ctx, pulumirpc.NewResourceProviderClient(running.Conn))
	})
}

func TestTheBridgeFindsEveryProviderThatItIsAskedFor(t *testing.T) {
	value := func(parameter string) *pulumirpc.ParameterizeRequest {
		return &pulumirpc.ParameterizeRequest{Parameters: &pulumirpc.ParameterizeRequest_Value{
			Value: &pulumirpc.ParameterizeRequest_ParametersValue{Value: []byte(parameter)},
		}}
	}
	remote := func(url, version string) *pulumirpc.ParameterizeRequest {
		return value(fmt.Sprintf(`{"remote": {"url": %q, "version": %q}}`, url, version))
	}
	args := func(args ...string) *pulumirpc.ParameterizeRequest {
		return &pulumirpc.ParameterizeRequest{Parameters: &pulumirpc.ParameterizeRequest_Args{
			Args: &pulumirpc.ParameterizeRequest_ParametersArgs{Args: args},
		}}
	}
	const disk = "registry.opentofu.org/acme/disk"
	for name, c := range map[string]struct {
		request                 *pulumirpc.ParameterizeRequest
		passed, cached, refusal string
	}{
		"a pinned version":       {request: remote(disk, "1.0.0"), cached: "terraform-provider-disk_v1.0.0=old"},
		"the state's version":    {request: remote(disk, "0.9.0"), cached: "terraform-provider-disk_v0.9.0=new"},
		"a path":                 {request: value(`{"local": {"path": "./terraform-provider-disk"}}`)},
		"another registry":       {request: remote("registry.opentofu.org/acme/tape", "3.0.0"), refusal: "to the plugins of //:dev"},
		"a version that is none": {request: remote(disk, "../../x"), refusal: `the version "../../x"`},
		"arguments":              {request: args("Acme/disk", "1.0.0"), passed: "Acme/disk 1.0.0", cached: "terraform-provider-disk_v1.0.0=old"},
		"a constraint":           {request: args("acme/disk", ">= 1"), passed: "acme/disk 2.0.0", cached: "terraform-provider-disk_v2.0.0=new"},
		"flags around the source": {
			request: args("--include", "a", "example.com/acme/tape", "--exclude=b"),
			passed:  "--include a example.com/acme/tape 3.0.0 --exclude=b", cached: "terraform-provider-tape_v3.0.0=tape",
		},
		"a path as an argument":    {request: args("./terraform-provider-disk"), passed: "./terraform-provider-disk"},
		"arguments that are wrong": {request: args("acme/floppy"), refusal: "needs the Terraform provider acme/floppy"},
	} {
		t.Run(name, func(t *testing.T) {
			var answer *pulumirpc.ParameterizeResponse
			err := throughRelay(t, func(ctx context.Context, client pulumirpc.ResourceProviderClient) (err error) {
				answer, err = client.Parameterize(ctx, c.request)
				return err
			})
			if c.refusal != "" {
				require.ErrorContains(t, err, c.refusal)
				return
			}
			require.NoError(t, err)
			require.Equal(t, []string{c.passed, c.cached}, []string{answer.GetName(), answer.GetVersion()})
		})
	}
}

func TestTheEngineGetsWhatTheBridgeSays(t *testing.T) {
	err := throughRelay(t, func(ctx context.Context, client pulumirpc.ResourceProviderClient) error {
		schema, err := client.GetSchema(ctx, &pulumirpc.GetSchemaRequest{})
		require.NoError(t, err)
		require.Len(t, schema.GetSchema(), 20<<20)

		// Without the details, the stack would forget a resource that exists.
		_, err = client.Create(ctx, &pulumirpc.CreateRequest{Name: "disk-1"})
		details := status.Convert(err).Details()
		require.Len(t, details, 1)
		require.Equal(t, "disk-1", details[0].(*pulumirpc.ErrorResourceInitFailed).GetId())

		_, err = client.Diff(ctx, &pulumirpc.DiffRequest{})
		require.Equal(t, codes.Unimplemented, status.Code(err))

		_, err = client.Delete(ctx, &pulumirpc.DeleteRequest{})
		return err
	})
	require.ErrorContains(t, err, "crashed")
	require.ErrorContains(t, err, "panic: the cause")
}
