package clients_test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
)

var (
	commentLine = regexp.MustCompile(`(?m)^ *(?:/\*\*|\*|//).*\n?`)
	clusterType = regexp.MustCompile(`(?s)\n    interface BareMetalCluster\w+ \{\n.*?\n    \}\n`)
)

// testDeclarations compares our declarations with those that Pulumi published.
func testDeclarations(t *testing.T, built packs) {
	download := clients.Shell{Dir: t.TempDir()}
	download.Run(t, "npm", "pack", "@pulumi/gcp@9.35.1", "--ignore-scripts", "--prefer-offline", "--loglevel=error")
	files := []string{"package/gkeonprem/bareMetalCluster.d.ts", "package/types/input.d.ts", "package/types/output.d.ts"}
	declarations := func(dir string) (resource string, types []string) {
		sh := clients.Shell{Dir: t.TempDir()}
		sh.Run(t, "tar", append([]string{"-xzf", filepath.Join(dir, "pulumi-gcp-9.35.1.tgz")}, files...)...)
		for _, file := range files[1:] {
			_, namespace, _ := strings.Cut(read(t, sh.Dir, file), "export declare namespace gkeonprem {")
			namespace, _, _ = strings.Cut(namespace, "\n}")
			separated := strings.ReplaceAll(commentLine.ReplaceAllString(namespace, "")+"\n", "\n    }\n", "\n    }\n\n")
			types = append(types, clusterType.FindAllString(separated, -1)...)
		}
		return commentLine.ReplaceAllString(read(t, sh.Dir, files[0]), ""), types
	}

	wantResource, wantTypes := declarations(download.Dir)
	gotResource, gotTypes := declarations(built["gcp.nodejs.pack"])
	require.Contains(t, wantResource, "export declare class BareMetalCluster")
	// The published package comes from generators that were older than the function exists.
	const get, exists = "BareMetalCluster;\n", "    static exists(id: pulumi.Input<string>, state?: BareMetalClusterState, opts?: pulumi.CustomResourceOptions): pulumi.Output<boolean>;\n"
	require.Equal(t, strings.Replace(wantResource, get, get+exists, 1), gotResource)
	require.NotEmpty(t, wantTypes)
	require.Equal(t, wantTypes, gotTypes)
}
