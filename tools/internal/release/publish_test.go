package release

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// goRelease returns options that publish one Go module to a new folder. No
// client is on PATH, so these tests can reach no registry.
func goRelease(t *testing.T, pkg *pb.Package, zip string) PublishOptions {
	t.Helper()
	t.Setenv("PATH", "")
	version := "v" + pkg.Version
	pack := Pack{Language: "go", Dir: t.TempDir(), Sdk: &pb.Sdk{
		Package:   pkg,
		Artifacts: []*pb.Artifact{{Language: "go", Name: "example.com/key", Version: version}},
	}}
	require.NoError(t, fileset.Files{
		"example.com/key/@v/list":                 []byte(version + "\n"),
		"example.com/key/@v/" + version + ".info": []byte("{}"),
		"example.com/key/@v/" + version + ".mod":  []byte("module example.com/key\n"),
		"example.com/key/@v/" + version + ".zip":  []byte(zip),
	}.WriteTo(pack.Dir))
	options := PublishOptions{Release: t.TempDir(), WorkDir: t.TempDir(), Flags: map[string]string{"go-proxy": "proxy"}}
	require.NoError(t, Gather([]Pack{pack}, nil, options.Release))
	return options
}

func run(t *testing.T, options PublishOptions) (string, error) {
	var log strings.Builder
	err := Publish(t.Context(), options, &log)
	return strings.ReplaceAll(log.String(), "go/example.com/key/@v/", ""), err
}

func TestPublishesOnlyWhatIsMissing(t *testing.T) {
	options := goRelease(t, &pb.Package{Name: "key", Version: "1.0.0"}, "first")
	versions := filepath.Join(options.WorkDir, "proxy/example.com/key/@v")

	options.DryRun = true
	log, err := run(t, options)
	require.NoError(t, err)
	require.Equal(t, "would publish v1.0.0.zip\nwould publish v1.0.0.mod\nwould publish v1.0.0.info\nwould publish list\n", log)
	require.NoDirExists(t, filepath.Join(options.WorkDir, "proxy"))

	options.DryRun = false
	require.NoError(t, fileset.WriteFile(filepath.Join(versions, "v1.0.0.zip"), []byte("first")))
	require.NoError(t, fileset.WriteFile(filepath.Join(versions, "list"), []byte("v0.9.0")))
	log, err = run(t, options)
	require.NoError(t, err)
	require.Equal(t, "already published v1.0.0.zip\npublished v1.0.0.mod\npublished v1.0.0.info\npublished list\n", log)

	log, err = run(t, options)
	require.NoError(t, err)
	require.Equal(t, 4, strings.Count(log, "already published"))
	list, err := os.ReadFile(filepath.Join(versions, "list"))
	require.NoError(t, err)
	require.Equal(t, "v0.9.0\nv1.0.0\n", string(list))
}

func TestDifferentBytesStopEveryUpload(t *testing.T) {
	options := goRelease(t, &pb.Package{Name: "key", Version: "1.0.0"}, "first")
	versions := filepath.Join(options.WorkDir, "proxy/example.com/key/@v")
	require.NoError(t, fileset.WriteFile(filepath.Join(versions, "v1.0.0.info"), []byte("other")))

	_, err := run(t, options)
	require.EqualError(t, err, "nothing was published:\n"+
		"go/example.com/key/@v/v1.0.0.info is already published with different bytes; release key under a new version")
	require.NoFileExists(t, filepath.Join(versions, "v1.0.0.zip"))
}

func TestRefusesBeforeUploading(t *testing.T) {
	for want, edit := range map[string]func(*PublishOptions){
		"say where go packages go with --go-proxy":         func(o *PublishOptions) { o.Flags["go-proxy"] = "" },
		"--go-proxy must be a folder":                      func(o *PublishOptions) { o.Flags["go-proxy"] = "http://127.0.0.1" },
		"--go-proxy must be the path of a folder, or":      func(o *PublishOptions) { o.Flags["go-proxy"] = "file:///proxy" },
		"--go-proxy holds credentials":                     func(o *PublishOptions) { o.Flags["go-proxy"] = "http://me:hunter2@127.0.0.1" },
		`names "golang", but the release has only go`:      func(o *PublishOptions) { o.Languages = []string{"golang"} },
		"key has the placeholder version 1.0.0-dev; build": nil,
	} {
		options := goRelease(t, &pb.Package{Name: "key", Version: "1.0.0-dev", PlaceholderVersion: edit == nil}, "")
		if edit != nil {
			edit(&options)
		}
		log, err := run(t, options)
		require.ErrorContains(t, err, want)
		require.NotContains(t, err.Error(), "hunter2")
		require.Empty(t, log)
	}
}
