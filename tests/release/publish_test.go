package release_test

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
)

// uploads lists each file, in the order of publishing.
var uploads = append(pluginFiles(), strings.Fields(strings.NewReplacer("$V", version, "$P", pythonVersion).Replace(`
	dotnet/Acme.Key.$V.nupkg dotnet/Acme.Cert.$V.nupkg
	go/example.com/key/sdk/@v/v$V.zip go/example.com/key/sdk/@v/v$V.mod go/example.com/key/sdk/@v/v$V.info go/example.com/key/sdk/@v/list
	go/example.com/cert/sdk/@v/v$V.zip go/example.com/cert/sdk/@v/v$V.mod go/example.com/cert/sdk/@v/v$V.info go/example.com/cert/sdk/@v/list
	java/com/acme/key/$V/key-$V-javadoc.jar java/com/acme/key/$V/key-$V-sources.jar java/com/acme/key/$V/key-$V.jar java/com/acme/key/$V/key-$V.pom
	java/com/acme/cert/$V/cert-$V-javadoc.jar java/com/acme/cert/$V/cert-$V-sources.jar java/com/acme/cert/$V/cert-$V.jar java/com/acme/cert/$V/cert-$V.pom
	nodejs/acme-key-$V.tgz nodejs/acme-cert-$V.tgz
	python/acme_key-$P-py3-none-any.whl python/acme_key-$P.tar.gz python/acme_cert-$P-py3-none-any.whl python/acme_cert-$P.tar.gz`))...)

// logged returns the files that a run printed with the given words before them.
func logged(log, words string) []string {
	var files []string
	for line := range strings.Lines(log) {
		if file, found := strings.CutPrefix(strings.TrimSpace(line), words+" "); found {
			files = append(files, file)
		}
	}
	return files
}

// startRegistries gives the publisher a server for each client that uploads, and folders for the rest.
func startRegistries(t *testing.T, p *publisher) (nuget string) {
	p.useNpm(t, startVerdaccio(t))
	p.usePython(startPypiserver(t))
	nuget = new(feed).start(t)
	p.home.Write(t, ".nuget/NuGet/NuGet.Config", `<configuration><packageSources><clear/><add key="ours" value="`+nuget+`" allowInsecureConnections="true"/></packageSources></configuration>`)
	p.flags = []string{"--plugin-folder=" + p.folder("plugins"), "--go-proxy=" + p.folder("go"), "--maven-repository=" + p.folder("maven"), "--nuget-source=" + nuget, "--npm-access=public"}
	if clients.DotnetFeed() == "" {
		log, err := p.publish(t, nil)
		require.Error(t, err)
		require.Contains(t, log, "nothing was published:\nthe dotnet package Acme.Key holds no compiled code")
		p.flags = append(p.flags, "--allow-source-only")
	}
	return nuget
}

// killAfter kills a run and its clients as soon as a file is published.
func killAfter(t *testing.T, p *publisher, file string) (log string) {
	cmd := exec.CommandContext(t.Context(), p.script, p.flags...)
	cmd.Dir, cmd.Env, cmd.SysProcAttr = p.home.Dir, p.home.Env, &syscall.SysProcAttr{Setpgid: true}
	stdout, err := cmd.StdoutPipe()
	require.NoError(t, err)
	cmd.Stderr = cmd.Stdout
	require.NoError(t, cmd.Start())
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if log += lines.Text() + "\n"; lines.Text() == "published "+file {
			require.NoError(t, syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL))
		}
	}
	require.ErrorContains(t, cmd.Wait(), "killed", log)
	return log
}

func testPublishing(t *testing.T, p *publisher) {
	log, err := p.publish(t, nil, "--dry-run")
	require.NoError(t, err, log)
	require.Equal(t, uploads, logged(log, "would publish"))
	require.Empty(t, readTree(t, os.DirFS(p.registries)))

	// The next upload takes dotnet, which is far slower to start than the signal is to arrive.
	killed := 1 + slices.Index(uploads, "dotnet/Acme.Key."+version+".nupkg")
	require.Equal(t, uploads[:killed], logged(killAfter(t, p, uploads[killed-1]), "published"))

	// Python comes last, so a wrong password stops the run with the rest published.
	const wrong = "not-the-password"
	python := slices.IndexFunc(uploads, func(file string) bool { return strings.HasPrefix(file, "python/") })
	log, err = p.publish(t, []string{"TWINE_PASSWORD=" + wrong})
	require.Error(t, err)
	require.Equal(t, uploads[killed:python], logged(log, "published"), log)
	require.Contains(t, log, "403 Forbidden")
	require.NotContains(t, log, wrong)

	log, err = p.publish(t, nil)
	require.NoError(t, err, log)
	require.Equal(t, uploads[python:], logged(log, "published"))

	log, err = p.publish(t, nil)
	require.NoError(t, err, log)
	require.Equal(t, uploads, logged(log, "already published"))
	require.Empty(t, logged(log, "published"))
}

// testConflict expects a release in which only the code of cert has changed.
func testConflict(t *testing.T, p *publisher) {
	log, err := p.publish(t, nil)
	require.Error(t, err)
	require.Empty(t, logged(log, "published"))
	for _, file := range uploads {
		if strings.HasPrefix(file, "plugins/") && !testing.Short() {
			// The example's own provider holds the stamp and the flag in two variables.
			require.Contains(t, log, file+" is already published with different bytes")
		} else if strings.Contains(strings.ToLower(file), "key") {
			require.Contains(t, logged(log, "already published"), file)
		} else if slices.Contains([]string{".gz", ".nupkg", ".tgz", ".whl", ".zip"}, filepath.Ext(file)) || strings.HasSuffix(file, "-sources.jar") {
			require.Contains(t, log, file+" is already published with different bytes")
		}
	}
}

// testInstalling asks each client for cert alone, which must bring key along.
func testInstalling(t *testing.T, p *publisher, nuget string) {
	t.Run("plugin", func(t *testing.T) { testPluginRuns(t, p.folder("plugins")) })
	t.Run("dotnet", func(t *testing.T) { testDotnetConsumer(t, nuget) })
	t.Run("npm", func(t *testing.T) {
		dir := t.TempDir()
		core := filepath.Join(clients.NodeModules(t, clients.NodeCore), "@pulumi/pulumi")
		p.run(t, dir, "npm", "install", "--prefix=.", "--ignore-scripts", "--no-audit", core, "@acme/cert@next")
		require.Equal(t, "cert:web:Certificate "+version+"\n", p.run(t, dir, "node", "--print",
			`require("@acme/cert").web.Certificate.__pulumiType + " " + require("@acme/key/utilities").getVersion()`))
		require.Contains(t, read(t, dir, "node_modules/@acme/key/package.json"), `"bugs": "https://example.com/key/issues"`)
	})
	t.Run("pip", func(t *testing.T) {
		python := clients.NewVenv(t).Bin("python")
		p.run(t, "", "pip", "--python", python, "install", "--disable-pip-version-check", "acme_cert=="+pythonVersion)
		require.Equal(t, "Certificate "+version+"\n", p.run(t, "", python, "-c",
			"import acme_cert, acme_key; print(acme_cert.web.Certificate.__name__, acme_key._utilities.get_version())"))
	})
	t.Run("go", func(t *testing.T) {
		for _, name := range []string{"cert", "key"} {
			module := clients.GoDownload(t, p.folder("go"), "example.com/"+name+"/sdk@latest")
			require.Contains(t, read(t, module, "go", name, "pulumi-plugin.json"), version)
		}
	})
	t.Run("maven", func(t *testing.T) {
		dir := t.TempDir()
		require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/java")))
		p.run(t, dir, "mvn", "--batch-mode", "--quiet", "--strict-checksums", "-Dreleases="+p.folder("maven"), "-Dmdep.outputFile=classpath",
			clients.CompilerPlugin+":compile", clients.DependencyPlugin+":build-classpath")
		require.Equal(t, "cert:web:Certificate "+version+"\n",
			p.run(t, dir, "java", "-classpath", "target/classes:"+read(t, dir, "classpath"), "Program"))
	})
}
