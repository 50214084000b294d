package release

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/message"
)

func newPack(t *testing.T, name, language string, files fileset.Files) Pack {
	t.Helper()
	pack := Pack{Language: language, Dir: t.TempDir(), Schema: filepath.Join(t.TempDir(), "schema.json"), Sdk: &pb.Sdk{
		Label:     "//:" + name,
		Package:   &pb.Package{Name: name, Version: "1.0.0-rc.1"},
		Artifacts: []*pb.Artifact{{Language: language, Name: "acme_" + name, Version: "1.0.0rc1"}},
	}}
	require.NoError(t, files.WriteTo(pack.Dir))
	require.NoError(t, os.WriteFile(pack.Schema, []byte("{}"), 0o644))
	return pack
}

func zipOf(t *testing.T, name string) []byte {
	t.Helper()
	data, err := archive.Zip(archive.Compress(fileset.Files{name: nil}))
	require.NoError(t, err)
	return data
}

// The fixture is a release that users may have stored. It is never regenerated.
const fixture = "testdata/format1"

func TestWritesFormatOne(t *testing.T) {
	key := newPack(t, "key", "python", fileset.Files{"acme_key.txt": []byte("key\n")})
	cert := newPack(t, "cert", "python", fileset.Files{"nested/acme_cert.txt": []byte("cert\n")})
	cert.Sdk.Package.PlaceholderVersion = true
	cert.Sdk.Dependencies = []*pb.Dependency{{Name: "key", Artifacts: key.Sdk.Artifacts}}
	java := newPack(t, "key", "java", fileset.Files{"key.pom": []byte("<project/>\n")})
	key.Generators = map[string]string{"example.com/generator": "v1.0.0"}
	java.Generators = map[string]string{"example.com/generator": "v1.0.0"}
	dir := t.TempDir()
	require.NoError(t, Gather([]Pack{key, cert, java}, nil, dir))

	written, err := Open(dir)
	require.NoError(t, err)
	got, err := message.Marshal(written)
	require.NoError(t, err)
	want, err := os.ReadFile(filepath.Join(fixture, manifestName))
	require.NoError(t, err)
	require.JSONEq(t, string(want), string(got))

	files, err := fileset.ReadDir(dir)
	require.NoError(t, err)
	require.Equal(t,
		digest([]byte("<project/>\n"))+"  java/key.pom\n"+
			digest(files[manifestName])+"  manifest.json\n"+
			digest([]byte("key\n"))+"  python/acme_key.txt\n"+
			digest([]byte("cert\n"))+"  python/nested/acme_cert.txt\n",
		string(files[checksumsName]))
}

func TestOpen(t *testing.T) {
	for name, test := range map[string]struct{ file, old, new, wantErr string }{
		"as stored":    {manifestName, "", "", ""},
		"added field":  {manifestName, `"formatVersion"`, `"signer": "x", "formatVersion"`, ""},
		"later format": {manifestName, `"formatVersion": 1`, `"formatVersion": 2`, "has format version 2"},
		"path outside": {manifestName, "java/key.pom", "../key.pom", "is not a path inside"},
		"changed file": {"java/key.pom", "project", "other", "java/key.pom does not have the digest"},
	} {
		t.Run(name, func(t *testing.T) {
			files, err := fileset.ReadDir(fixture)
			require.NoError(t, err)
			files[test.file] = []byte(strings.Replace(string(files[test.file]), test.old, test.new, 1))
			dir := t.TempDir()
			require.NoError(t, files.WriteTo(dir))

			manifest, err := Open(dir)
			if test.wantErr != "" {
				require.ErrorContains(t, err, test.wantErr)
				return
			}
			require.NoError(t, err)
			require.Equal(t, "acme_key", manifest.Artifacts[1].Dependencies[0].RegistryName)
		})
	}
}

func TestSourceOnlyLooksInsideArchives(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, Gather([]Pack{
		newPack(t, "a", "java", fileset.Files{"a-sources.jar": zipOf(t, "A.java")}),
		newPack(t, "b", "java", fileset.Files{"b-sources.jar": zipOf(t, "B.java"), "b.jar": zipOf(t, "B.class")}),
		newPack(t, "a", "dotnet", fileset.Files{"a.nupkg": zipOf(t, "contentFiles/A.cs")}),
		newPack(t, "b", "dotnet", fileset.Files{"b.nupkg": zipOf(t, "lib/net8.0/B.dll")}),
	}, nil, dir))
	manifest, err := Open(dir)
	require.NoError(t, err)
	var got []bool
	for _, artifact := range manifest.Artifacts {
		got = append(got, artifact.SourceOnly)
	}
	require.Equal(t, []bool{true, false, true, false}, got)
}

func TestRefusesClashes(t *testing.T) {
	first := newPack(t, "key", "nodejs", fileset.Files{"key.tgz": []byte("1")})
	second := newPack(t, "key", "nodejs", fileset.Files{"key-2.tgz": []byte("2")})
	second.Sdk.Label = "//next:key"
	require.ErrorContains(t, Gather([]Pack{first, second}, nil, t.TempDir()), "//:key and //next:key both give the nodejs package acme_key")

	other := newPack(t, "other", "nodejs", fileset.Files{"key.tgz": []byte("3")})
	require.ErrorContains(t, Gather([]Pack{first, other}, nil, t.TempDir()), "//:other gives a file nodejs/key.tgz, and another package gives a different file")
}
