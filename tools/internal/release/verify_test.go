package release

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/emptypb"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/ecosystem/pluginarchive"
	"rules_pulumi_codegen/tools/internal/plugin/plugintest"
)

func TestMain(m *testing.M) {
	plugintest.Main(m, map[string]func(){
		"pulumi-resource-right":  reporter{version: "v1.0.0"}.serve,
		"pulumi-resource-silent": reporter{}.serve,
		"pulumi-resource-stale":  reporter{version: "1.0.0-dev"}.serve,
		"pulumi-resource-broken": func() { panic("no credentials") },
	})
}

type reporter struct {
	pulumirpc.UnimplementedResourceProviderServer
	version string
}

func (r reporter) serve() {
	plugintest.Serve(func(server *grpc.Server) { pulumirpc.RegisterResourceProviderServer(server, r) })
}

func (r reporter) GetPluginInfo(context.Context, *emptypb.Empty) (*pulumirpc.PluginInfo, error) {
	return &pulumirpc.PluginInfo{Version: r.version}, nil
}

func TestVerifyStartsThePlugin(t *testing.T) {
	executable, err := os.ReadFile(plugintest.Executable(t, "any"))
	require.NoError(t, err)
	here := runtime.GOOS + "-" + runtime.GOARCH
	for _, test := range []struct{ name, platform, want, wantError string }{
		{name: "right", platform: here, want: "plugin right: starts on " + here + ", and reports version 1.0.0"},
		{name: "silent", platform: here, want: "reports no version"},
		{name: "foreign", platform: "plan9-amd64", want: "not tried, since it is not built for " + here},
		{name: "stale", platform: here, wantError: `plugin stale: the binary reports version "1.0.0-dev", and the release is 1.0.0`},
		{name: "broken", platform: here, wantError: "panic: no credentials"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			plugin := Plugin{Package: &pb.Package{Plugin: &pb.Plugin{Name: test.name, Version: "1.0.0"}}, Dir: t.TempDir()}
			archive, err := pluginarchive.Archive(plugin.Package.Plugin, here, executable, nil)
			require.NoError(t, err)
			require.NoError(t, pluginarchive.Lay(plugin.Package.Plugin, map[string][]byte{test.platform: archive}).WriteTo(plugin.Dir))
			options := PublishOptions{Release: t.TempDir(), WorkDir: t.TempDir(), Verify: true, Flags: map[string]string{"plugin-folder": "site"}}
			require.NoError(t, Gather(nil, []Plugin{plugin}, options.Release))

			log, err := run(t, options)
			if test.wantError != "" {
				require.ErrorContains(t, err, test.wantError)
				require.NoDirExists(t, filepath.Join(options.WorkDir, "site"))
				return
			}
			require.NoError(t, err)
			require.Contains(t, log, test.want)
			require.DirExists(t, filepath.Join(options.WorkDir, "site"))
		})
	}
}
