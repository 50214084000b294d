package tfgen_test

import (
	"context"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/emptypb"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/plugin/plugintest"
	"rules_pulumi_codegen/tools/internal/plugin/tfgen"
)

func TestMain(m *testing.M) {
	plugintest.Main(m, map[string]func(){
		"tfgen": generate,
		"pulumi": func() {
			installed, _ := fs.Glob(os.DirFS(os.Getenv("PULUMI_HOME")), "plugins/*/*")
			fmt.Print("converted with ", installed)
		},
		"pulumi-resource-tap": func() {
			plugintest.Serve(func(server *grpc.Server) { pulumirpc.RegisterResourceProviderServer(server, tap{}) })
		},
		"fails": func() { log.Fatal("garden_bed has no token") },
	})
}

type tap struct {
	pulumirpc.UnimplementedResourceProviderServer
}

func (tap) GetPluginInfo(context.Context, *emptypb.Empty) (*pulumirpc.PluginInfo, error) {
	return &pulumirpc.PluginInfo{Version: "v4.1.0"}, nil
}

// generate acts as the tfgen of a provider whose UpstreamRepoPath is third_party/garden. tests/terraform has the real one.
func generate() {
	docs, err := os.ReadFile("third_party/garden/docs/resources/bed.md")
	if err != nil {
		fmt.Fprintln(os.Stderr, "warning: could not find docs for resource 'garden_bed'. Override the Docs property")
	}
	for i := range 12 {
		fmt.Fprintf(os.Stderr, "warning: could not find docs for resource 'garden_tap%d'.\n", i)
	}
	edits, _ := os.ReadFile("provider/edits.txt")
	var examples []byte
	if !slices.Contains(os.Args, "--skip-examples") {
		examples, _ = exec.Command("pulumi").Output()
	}
	if err := fileset.WriteFile(filepath.Join(os.Args[3], "schema.json"), fmt.Appendf(nil, "%s|%s|%s", docs, edits, examples)); err != nil {
		log.Fatal(err)
	}
}

func request(t *testing.T) (tfgen.Request, *strings.Builder) {
	dir, warnings := t.TempDir(), &strings.Builder{}
	require.NoError(t, fileset.Files{"docs/garden/docs/resources/bed.md": []byte("A bed."), "edits.txt": []byte("edits")}.WriteTo(dir))
	return tfgen.Request{
		Executable: plugintest.Executable(t, "tfgen"),
		Label:      "//:tfgen",
		Docs:       []string{filepath.Join(dir, "docs")},
		DocsPath:   "./third_party/garden",
		Data:       fileset.Tree{"provider/edits.txt": filepath.Join(dir, "edits.txt")},
		Wanted:     []string{"bridge-metadata.json", "schema.json"},
		Warnings:   warnings,
	}, warnings
}

func TestTfgenGetsWhatIsDeclared(t *testing.T) {
	r, warnings := request(t)
	files, err := tfgen.Run(t.Context(), r)
	require.NoError(t, err)
	require.Equal(t, fileset.Files{"schema.json": []byte("A bed.|edits|"), "bridge-metadata.json": []byte("{}")}, files)
	require.Contains(t, warnings.String(), "garden_tap9'.\n//:tfgen gave 2 more warnings.\n")

	r.Programs = map[string]string{"pulumi": plugintest.Executable(t, "pulumi")}
	r.Plugins = []string{plugintest.Executable(t, "pulumi-resource-tap")}
	files, err = tfgen.Run(t.Context(), r)
	require.NoError(t, err)
	require.Equal(t, "A bed.|edits|converted with [plugins/resource-tap-v4.1.0/pulumi-resource-tap.exe]", string(files["schema.json"]))
}

func TestMistakesAreExplained(t *testing.T) {
	for want, change := range map[string]func(*tfgen.Request){
		"did not find the docs in upstream, such as docs/resources/bed.md; set docs_path": func(r *tfgen.Request) { r.DocsPath = "upstream" },
		"docs_path must stay inside":    func(r *tfgen.Request) { r.DocsPath = "../upstream" },
		"give the docs of one provider": func(r *tfgen.Request) { other, _ := request(t); r.Docs = append(r.Docs, other.Docs...) },
		"garden_bed has no token":       func(r *tfgen.Request) { r.Executable = plugintest.Executable(t, "fails") },
	} {
		r, _ := request(t)
		change(&r)
		_, err := tfgen.Run(t.Context(), r)
		require.ErrorContains(t, err, want)
	}
}
