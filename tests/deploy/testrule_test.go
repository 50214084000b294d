package deploy_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
)

func testTestRule(t *testing.T, u user) {
	notes := t.TempDir()
	// The key is another user's, and guards no secret. The file is as Windows saves it.
	u.Write(t, "app/Pulumi.test.yaml", fmt.Sprintf("\ufeffencryptionsalt: v1:YQ==:v1:YQ==:YQ==\r\nconfig:\r\n  app:folder: %s\r\n  app:text: tested\r\n", notes))
	config := u.Read(t, "app/Pulumi.test.yaml")
	test := []string{"test", "//app:test", "--test_output=all", "--test_env=PULUMI_BACKEND_URL"}
	requireNothingLeft := func() {
		left, err := os.ReadDir(notes)
		require.NoError(t, err)
		require.Empty(t, left)
		stacks, _ := filepath.Glob(filepath.Join(u.state, ".pulumi/stacks/app/test*"))
		require.Empty(t, stacks)
		require.Equal(t, config, u.Read(t, "app/Pulumi.test.yaml"))
	}
	require.Contains(t, u.Bazel(t, test...).Stdout, "3 deleted")
	requireNothingLeft()

	for want, edit := range map[string][3]string{
		`the output "last" is "after tested", and expected_outputs has "before"`: {"app/BUILD.bazel", `"after tested"`, `"before"`},
		`the stack has no output "size"; its outputs are ["last" "sizes"]`:       {"app/BUILD.bazel", `"sizes"`, `"size"`},
		`the output "last" is "[secret]"`:                                        {"app/main.pp", `second.text`, `secret("${second.text}!")`},
		"no such file or directory":                                              {"app/main.pp", `/second"`, `/missing/second"`},
	} {
		restore := u.editing(t, edit[0], edit[1], edit[2])
		output := u.Fail(t, test...)
		require.Contains(t, output, want)
		require.NotContains(t, output, "after tested!")
		requireNothingLeft()
		restore()
	}

	// At a timeout, Bazel sends this signal to the test's group.
	require.Contains(t, interrupt(t, u.Command("run", "//app:test"), filepath.Join(notes, "first"), syscall.SIGTERM, func() {}), "2 deleted")
	requireNothingLeft()

	// Two notes share a file, so the second cannot be deleted.
	restore := u.editing(t, "app/main.pp", `/second"`, `/first"`)
	u.Replace(t, "app/main.pp", `output "sizes"`, `output "hidden" { value = secret("hush") }`+"\n"+`output "sizes"`)
	output := u.Fail(t, append(test, "--nozip_undeclared_test_outputs", "--test_env=XDG_CACHE_HOME="+u.cache)...)
	require.Contains(t, output, "resources may be left, so the backend is kept")
	require.Regexp(t, `Left, since it could not be deleted: urn:\S+::first, whose ID is `+notes, output)
	requireOpensOnlyWithPassphrase(t, u.Path("bazel-testlogs/app/test/test.outputs/state"), output)
	restore()

	// The provider rewrites the file that the program reads.
	u.Write(t, "app/counter", "1")
	defer u.editing(t, "app/BUILD.bazel", `srcs = ["main.pp"]`, `srcs = ["main.pp", "counter"]`)()
	defer u.editing(t, "app/main.pp", `output "sizes"`, "resource \"c\" \"notes:index:Note\" {\npath = \"counter\"\ntext = toBase64(readFile(\"counter\"))\n}\n"+`output "sizes"`)()
	require.Contains(t, u.Fail(t, test...), "a second preview must succeed and show no change")
	requireNothingLeft()
}

// A test's outputs are often uploaded, and a state holds secrets.
func requireOpensOnlyWithPassphrase(t *testing.T, kept, log string) {
	backend := t.TempDir()
	require.NoError(t, os.CopyFS(backend, os.DirFS(kept)))
	stack := regexp.MustCompile(`pulumi stack init (\S+)`).FindStringSubmatch(log)[1]
	export := func(passphrase string) (string, error) {
		cmd := exec.Command(filepath.Join(clients.PulumiCLI(t), "pulumi"), "stack", "export", "--show-secrets", "--stack=organization/app/"+stack)
		cmd.Env = append(os.Environ(), "PULUMI_HOME="+t.TempDir(), "PULUMI_BACKEND_URL=file://"+backend, "PULUMI_SKIP_UPDATE_CHECK=true", passphrase)
		output, err := cmd.CombinedOutput()
		return string(output), err
	}
	output, err := export("PULUMI_CONFIG_PASSPHRASE=")
	require.Error(t, err, output)
	require.Contains(t, output, "passphrase")
	file := regexp.MustCompile(`set PULUMI_CONFIG_PASSPHRASE_FILE to (\S+)`).FindStringSubmatch(log)[1]
	output, err = export("PULUMI_CONFIG_PASSPHRASE_FILE=" + file)
	require.NoError(t, err, output)
	require.Contains(t, output, "hush")
}

func testOwnStackName(t *testing.T, u user) {
	notes := t.TempDir()
	pcl := `config "text" "string" {}` + "\n" + note("n", notes+"/${stack()}", "${text}") + `output "name" { value = stack() }`
	u.writePackage(t, "named", pcl, "", "")
	u.Write(t, "named/Pulumi.dev.yaml", "config: {program:text: tested}")
	require.NoError(t, os.WriteFile(notes+"/dev", []byte("real"), 0o644))
	require.Contains(t, u.Bazel(t, "test", "//named:test", "--test_output=all").Stdout, "2 deleted")
	requireNote(t, notes+"/dev", "real")

	u.Replace(t, "named/BUILD.bazel", `name = "test",`, `name = "test", expected_outputs = {"name": "test"},`)
	require.Contains(t, u.Fail(t, "test", "//named:test", "--test_output=all"), `add stack = "test" to //named:test`)
	u.Replace(t, "named/BUILD.bazel", `name = "test",`, `name = "test", stack = "test",`)
	u.Bazel(t, "test", "//named:test")
}

func testCleanUp(t *testing.T, u user) {
	notes := t.TempDir()
	real := notes + "/real"
	require.NoError(t, os.WriteFile(real, []byte("real"), 0o644))
	imports := fmt.Sprintf("import = %q", real)
	others := note("protected", notes+"/protected", "a", "protect = true") +
		note("retained", notes+"/retained", "a", "retainOnDelete = true") +
		note("inside", notes+"/inside", "a", "deletedWith = imported")
	u.writePackage(t, "adopts", note("imported", real, "real", imports, "protect = true")+others, "", "")
	log := u.Bazel(t, "test", "//adopts:test", "--test_output=all").Stdout
	requireNote(t, real, "real")
	require.NoFileExists(t, notes+"/protected")
	require.NoFileExists(t, notes+"/inside")
	require.FileExists(t, notes+"/retained")
	require.Regexp(t, `Left, since it has retainOnDelete: urn:\S+::retained, whose ID is `+notes+"/retained", log)
	require.Regexp(t, `Left, since it was imported: urn:\S+::imported`, log)

	u.Write(t, "adopts/main.pp", note("imported", real, "changed", imports))
	require.Contains(t, u.Fail(t, "test", "//adopts:test", "--test_output=all"), "would then change it")
	requireNote(t, real, "real")
}

// vault serves the two calls of Vault's transit engine that a secrets provider makes.
func vault(w http.ResponseWriter, r *http.Request) {
	var request struct{ Plaintext, Ciphertext string }
	if json.NewDecoder(r.Body).Decode(&request) != nil || r.Header.Get("X-Vault-Token") != "root" {
		http.Error(w, `{"errors": ["permission denied"]}`, http.StatusForbidden)
		return
	}
	fmt.Fprintf(w, `{"data": {"ciphertext": "vault:v1:%s", "plaintext": %q}}`, request.Plaintext, strings.TrimPrefix(request.Ciphertext, "vault:v1:"))
}

func testStackFileKeys(t *testing.T, u user) {
	u.writePackage(t, "keys", `config "text" "string" {}`+"\n"+`output "text" { value = text }`, "", `expected_outputs = {"text": "hunter2"}`)
	test := []string{"test", "//keys:test", "--test_output=all"}
	for file, want := range map[string]string{
		"environment: [acme/prod]":               "Pulumi.dev.yaml has the key environment",
		"config: {program:text: {secure: AAAB}}": "only Pulumi Cloud can decrypt program:text",
	} {
		u.Write(t, "keys/Pulumi.dev.yaml", file)
		require.Contains(t, u.Fail(t, test...), want)
	}

	server := httptest.NewServer(http.HandlerFunc(vault))
	defer server.Close()
	u = u.withBackend("file://" + t.TempDir())
	u.Env = append(u.Env, "VAULT_ADDR="+server.URL, "VAULT_SERVER_URL="+server.URL, "VAULT_SERVER_TOKEN=root")
	u.Write(t, "keys/Pulumi.dev.yaml", "")
	u.run(t, "//keys:dev", "stack", "init", "--secrets-provider=hashivault://key")
	u.run(t, "//keys:dev", "config", "set", "--secret", "text", "hunter2")
	test = append(test, "--test_env=VAULT_ADDR", "--test_env=VAULT_SERVER_URL")
	require.Contains(t, u.Fail(t, test...), "env_inherit must name the credentials for its secretsprovider")
	u.Bazel(t, append(test, "--test_env=VAULT_SERVER_TOKEN")...)
}
