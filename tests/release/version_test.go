package release_test

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
)

// requireVersion checks that a release has one version throughout, in each
// ecosystem's spelling, and that its manifest and checksums describe it.
func requireVersion(t *testing.T, dir string) {
	clients.Shell{Dir: dir}.Run(t, "sha256sum", "--check", "--strict", "SHA256SUMS")
	files := unpack(t, dir)
	for name, content := range files {
		if strings.HasPrefix(name, "plugins/") {
			content = "" // The linker leaves a variable's first value in the binary.
		}
		require.NotRegexp(t, `1\.4\.0.dev|\$\{VERSION\}`, name+"\n"+content, "the placeholder is left in %s", name)
	}

	expand := strings.NewReplacer("$V", version, "$P", pythonVersion).Replace
	const plugin = `"version":"$V"`
	for name, wants := range map[string][]string{
		"nodejs/acme-cert-$V.tgz!package/package.json":                                           {`"name":"@acme/cert","version":"$V"`, `"@acme/key":"^$V"`},
		"python/acme_cert-$P-py3-none-any.whl!acme_cert-$P.dist-info/METADATA":                   {"Version:$P", "Requires-Dist:acme_key>=$P"},
		"python/acme_cert-$P-py3-none-any.whl!acme_cert/pulumi-plugin.json":                      {plugin},
		"python/acme_cert-$P.tar.gz!acme_cert-$P/PKG-INFO":                                       {"Version:$P"},
		"python/acme_key-$P-py3-none-any.whl!acme_key-$P.dist-info/METADATA":                     {"Version:$P", "Classifier:Topic::Security::Cryptography"},
		"go/example.com/cert/sdk/@v/v$V.mod":                                                     {"example.com/key/sdkv$V"},
		"go/example.com/cert/sdk/@v/v$V.zip!example.com/cert/sdk@v$V/go/cert/pulumi-plugin.json": {plugin},
		"java/com/acme/cert/$V/cert-$V.pom":                                                      {"cert</artifactId><version>$V<", "key</artifactId><version>$V<"},
		"java/com/acme/cert/$V/cert-$V.jar!com/acme/cert/version.txt":                            {"$V"},
		"java/com/acme/cert/$V/cert-$V.jar!com/acme/cert/plugin.json":                            {plugin},
		"dotnet/Acme.Cert.$V.nupkg!Acme.Cert.nuspec":                                             {"<version>$V<", `id="Acme.Key"version="$V"`},
		"dotnet/Acme.Cert.$V.nupkg!content/pulumi-plugin.json":                                   {plugin},
	} {
		content, found := files[expand(name)]
		require.True(t, found, "the release has no %s", expand(name))
		for _, want := range wants {
			require.Contains(t, strings.Join(strings.Fields(content), ""), expand(want), name)
		}
	}

	var manifest struct {
		Artifacts []struct {
			Language, Package, Version string
			SourceOnly                 bool
			Dependencies               []struct{ Package string }
		}
	}
	require.NoError(t, json.Unmarshal([]byte(files["manifest.json"]), &manifest))
	var listed []string
	for _, artifact := range manifest.Artifacts {
		require.Equal(t, version, artifact.Version)
		require.Equal(t, artifact.Language == "dotnet" && clients.DotnetFeed() == "", artifact.SourceOnly)
		line := artifact.Language + " " + artifact.Package
		for _, dependency := range artifact.Dependencies {
			line += " on " + dependency.Package
		}
		listed = append(listed, line)
	}
	require.Equal(t, []string{
		"dotnet key", "dotnet cert on key", "go key", "go cert on key", "java key", "java cert on key",
		"nodejs key", "nodejs cert on key", "python key", "python cert on key",
	}, listed)
}

// unpack returns the files under dir, with those inside archives as "archive!file".
func unpack(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	for name, content := range readTree(t, os.DirFS(dir)) {
		var inner map[string]string
		switch path.Ext(name) {
		case ".jar", ".nupkg", ".whl", ".zip":
			archive, err := zip.NewReader(strings.NewReader(content), int64(len(content)))
			require.NoError(t, err)
			inner = readTree(t, archive)
		case ".gz", ".tgz":
			inner = readTarball(t, content)
		default:
			files[name] = content
		}
		for innerName, innerContent := range inner {
			files[name+"!"+innerName] = innerContent
		}
	}
	return files
}

func readTree(t *testing.T, tree fs.FS) map[string]string {
	files := map[string]string{}
	require.NoError(t, fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(tree, name)
		files[name] = string(content)
		return err
	}))
	return files
}

func readTarball(t *testing.T, content string) map[string]string {
	decompressed, err := gzip.NewReader(strings.NewReader(content))
	require.NoError(t, err)
	files := map[string]string{}
	for archive := tar.NewReader(decompressed); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		require.NoError(t, err)
		data, err := io.ReadAll(archive)
		require.NoError(t, err)
		files[header.Name] = string(data)
	}
}
