// Package terraform_test takes Terraform providers through real Bazel, the real bridge and the real CLI.
package terraform_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tests/internal/clients"
)

const defs = `load("@rules_pulumi_codegen//rules:defs.bzl", "pulumi_deployment", "pulumi_deployment_test", "pulumi_program", ` +
	`"pulumi_sdk", "pulumi_terraform_provider", "pulumi_tfgen")` + "\n"

// user is examples/terraform, and the settings of someone who deploys from it.
type user struct {
	*bazeltest.Workspace
	site *internet
}

// The steps share one Bazel server, and each starts from the state that the last one left.
func TestTerraformProviders(t *testing.T) {
	w := bazeltest.Example(t, "terraform", bazeltest.Options{})
	u := user{w, connect(t, w)}
	withCLI(t, w)
	for _, step := range []struct {
		name string
		run  func(*testing.T, user)
	}{
		{"the example is pinned by following the errors, and deploys", testExample},
		{"the schema is the CLI's", testSchema},
		{"a stack outlives an upgrade, and nothing is downloaded", testUpgrade},
		{"a provider that is built here", testOwnProvider},
		{"a project is taken as pulumi package add leaves it", testPackageAdd},
		{"a lock file gives the checksums", testLockFile},
		{"a private registry gets its token", testPrivateRegistry},
		{"only a deployment needs another platform's binaries", testOtherPlatform},
		{"mistakes name the label", testMistakes},
	} {
		t.Run(step.name, func(t *testing.T) { step.run(t, u) })
	}
}

func withCLI(t *testing.T, w *bazeltest.Workspace) {
	w.Env = append(w.Env, "PATH="+clients.PulumiCLI(t)+":"+os.Getenv("PATH"), "PULUMI_HOME="+t.TempDir(),
		"PULUMI_BACKEND_URL=file://"+t.TempDir(), "PULUMI_CONFIG_PASSPHRASE=", "PULUMI_SKIP_UPDATE_CHECK=true")
}

// editing returns the function that puts a file back.
func (u user) editing(t *testing.T, name, old, replacement string) func() {
	before := u.Read(t, name)
	u.Replace(t, name, old, replacement)
	return func() { u.Write(t, name, before) }
}

// pin follows the errors of the repositories that a target needs and that have no checksum.
func (u user) pin(t *testing.T, target string, repositories int) {
	output := u.Fail(t, "build", "--keep_going", target)
	entries := map[string]string{}
	for _, match := range regexp.MustCompile(`@(\w+) is not pinned for this platform.* add to its integrity: (.*)`).FindAllStringSubmatch(output, -1) {
		entries[match[1]] = match[2]
	}
	require.Len(t, entries, repositories, output)
	for name, entry := range entries {
		u.Replace(t, "MODULE.bazel", fmt.Sprintf("name = %q,", name), fmt.Sprintf("name = %q, integrity = {%s},", name, entry))
	}
}

func randomFiles(t *testing.T) map[string]string {
	return map[string]string{"terraform-provider-random_v3.9.0_x5": clients.TerraformRandom(t), "LICENSE.txt": "../../LICENSE"}
}

func testExample(t *testing.T, u user) {
	u.site.publishBridge(t)
	u.site.publishProvider(t, "registry.opentofu.org", "hashicorp/random", "3.9.0", randomFiles(t))
	u.pin(t, "//:random_provider", 2)
	u.site.requested()

	u.Bazel(t, "test", "--test_output=errors", "//...")
	require.Contains(t, u.Read(t, "bazel-testlogs/pets_test/test.log"), "random:index:Pet")
	require.FileExists(t, u.Path("bazel-bin/random.nodejs.pack/pulumi-random-3.9.0.tgz"))
	require.NotContains(t, strings.Join(u.site.requested(), " "), "registry", "the archive that was shown is the one that is used")
}

type schemaHeader struct {
	Name, Version    string
	Resources        map[string]any
	Parameterization struct {
		BaseProvider struct{ Name, Version string }
		Parameter    string
	}
}

func (u user) schema(t *testing.T, name string) (header schemaHeader, parameter string) {
	require.NoError(t, json.Unmarshal([]byte(u.Read(t, "bazel-bin/"+name+".schema/schema.json")), &header))
	decoded, err := base64.StdEncoding.DecodeString(header.Parameterization.Parameter)
	require.NoError(t, err)
	return header, string(decoded)
}

func testSchema(t *testing.T, u user) {
	header, parameter := u.schema(t, "random_provider")
	require.Equal(t, "random 3.9.0", header.Name+" "+header.Version)
	require.JSONEq(t, `{"remote": {"url": "registry.opentofu.org/hashicorp/random", "version": "3.9.0"}}`, parameter)

	// The CLI binds a schema and writes it out again, so both go through that.
	cache := t.TempDir()
	cached := filepath.Join(cache, "registry.opentofu.org/hashicorp/random/3.9.0", hostPlatform)
	require.NoError(t, os.MkdirAll(cached, 0o755))
	require.NoError(t, os.Symlink(clients.TerraformRandom(t), filepath.Join(cached, "terraform-provider-random")))
	cli := clients.Shell{Dir: t.TempDir(), Env: append(u.Env, "PULUMI_DYNAMIC_TF_PLUGIN_CACHE_DIR="+cache, "PULUMI_DISABLE_REGISTRY_RESOLVE=true")}
	getSchema := func(args ...string) string {
		return cli.Run(t, filepath.Join(clients.PulumiCLI(t), "pulumi"), append([]string{"package", "get-schema"}, args...)...)
	}
	want := getSchema(filepath.Join(clients.Bridged(t), "pulumi-resource-terraform-provider"), "hashicorp/random", "3.9.0")
	require.Contains(t, want, "random:index/pet:Pet")
	require.JSONEq(t, want, getSchema(u.Path("bazel-bin/random_provider.schema/schema.json")))
}

func testUpgrade(t *testing.T, u user) {
	cache := t.TempDir()
	dev := func(args ...string) []string {
		return append([]string{"run", "--run_under=env XDG_CACHE_HOME=" + cache, "//:dev", "--"}, args...)
	}
	u.Bazel(t, dev("stack", "init")...)
	u.Bazel(t, dev("up", "--yes", "--skip-preview")...)
	name := u.Bazel(t, dev("stack", "output", "name")...).Stdout
	require.Regexp(t, `^\w+-\w+\n$`, name)

	// The state still asks for 3.9.0, in order to delete the integer.
	require.NoError(t, os.Symlink(clients.TerraformRandom(t), u.Path("newer")))
	defer u.editing(t, "BUILD.bazel", `binary = "@terraform_random",`, `binary = "newer", source = "hashicorp/random", version = "3.10.0",`)()
	defer u.editing(t, "Pulumi.yaml", "legs", "paws")()
	require.Regexp(t, `(?s)1 created.*1 deleted.*2 unchanged`, u.Bazel(t, dev("up", "--yes", "--skip-preview")...).Stdout)
	require.Equal(t, name, u.Bazel(t, dev("stack", "output", "name")...).Stdout)

	restore := u.editing(t, "BUILD.bazel", "hashicorp/random", "example/random")
	require.Contains(t, u.Fail(t, dev("destroy", "--yes", "--skip-preview")...),
		"needs the Terraform provider registry.opentofu.org/hashicorp/random 3.10.0, and nothing is downloaded")
	restore()
	require.Contains(t, u.Bazel(t, dev("destroy", "--yes", "--skip-preview")...).Stdout, "3 deleted")
}

func testOwnProvider(t *testing.T, u user) {
	// Like a py_binary, it finds the rest in its runfiles.
	u.Write(t, "own/launcher.sh", "#!/bin/sh\nexec \"$0.runfiles/_main/own/built\"\n")
	require.NoError(t, os.Chmod(u.Path("own/launcher.sh"), 0o755))
	u.Write(t, "MODULE.bazel", u.Read(t, "MODULE.bazel")+`bazel_dep(name = "rules_shell", version = "0.6.1")`+"\n")
	u.Write(t, "own/BUILD.bazel", `load("@rules_shell//shell:sh_binary.bzl", "sh_binary")`+"\n"+defs+`
sh_binary(name = "binary", srcs = ["launcher.sh"], data = ["built"])
pulumi_terraform_provider(name = "garden", binary = ":binary", bridge = "@terraform_bridge", source = "Example.com/Acme/garden", version = "v0.1.0")
pulumi_terraform_provider(name = "few", binary = "@terraform_random", bridge = "@terraform_bridge", parameters = ["--include=random_pet", "--provider-name=few"],
    namespace = "acme", go_import_path = "example.com/sdks/few/v3/few")
pulumi_sdk(name = "few_sdk", schema = ":few")
pulumi_program(name = "program", srcs = ["main.pp"], language = "yaml", deps = [":few", ":garden"])
pulumi_deployment_test(name = "test", program = ":program", plugins = [":few", ":garden", "@terraform_bridge"], expected_outputs = {"sign": "A bed of loam"})
`)
	u.Write(t, "own/main.pp", `resource "pet" "few:index:Pet" {}
resource "bed" "garden:index:Bed" { soilType = "loam" }
output "sign" { value = bed.sign }
`)
	require.NoError(t, os.Symlink(filepath.Join(clients.Bridged(t), "terraform-provider-garden"), u.Path("own/built")))
	u.Bazel(t, "test", "--test_output=errors", "//own:all")
	_, parameter := u.schema(t, "own/garden")
	require.JSONEq(t, `{"remote": {"url": "example.com/acme/garden", "version": "0.1.0"}}`, parameter)
	few, _ := u.schema(t, "own/few")
	require.Len(t, few.Resources, 1)
	for _, artifact := range []string{
		"nodejs.pack/acme-few-3.9.0.tgz", "python.pack/acme_few-3.9.0-py3-none-any.whl", "dotnet.pack/Acme.Few.3.9.0.nupkg",
		"java.pack/com/acme/few/3.9.0/few-3.9.0.pom", "go.pack/example.com/sdks/few/v3/@v/v3.9.0.zip",
	} {
		require.FileExists(t, u.Path("bazel-bin/own/few_sdk."+artifact))
	}

	example := t.TempDir()
	require.NoError(t, os.CopyFS(example, os.DirFS("../../examples/bridged")))
	source, err := os.ReadFile(filepath.Join(example, "upstream/garden.go"))
	require.NoError(t, err)
	edited := clients.Shell{Dir: example}
	edited.Write(t, "upstream/garden.go", strings.NewReplacer("A bed of", "A plot of", "Computed: true", `Computed: true, Description: "Edited."`).Replace(string(source)))
	require.NoError(t, os.Remove(u.Path("own/built")))
	edited.BuildBridged(t, u.Path("own/built"), "./upstream/cmd/terraform-provider-garden")
	require.Contains(t, u.Fail(t, "test", "--test_output=errors", "//own:all"), "A plot of loam")
	require.Contains(t, u.Read(t, "bazel-bin/own/garden.schema/schema.json"), "Edited.")
}

func testPackageAdd(t *testing.T, u user) {
	u.Write(t, "added/Pulumi.yaml", u.Read(t, "Pulumi.yaml")+"packages:\n  random: {source: terraform-provider, version: 1.1.4, parameters: [hashicorp/random, 3.6.0]}\n")
	u.Write(t, "added/BUILD.bazel", defs+`[(
    pulumi_program(name = name, srcs = ["Pulumi.yaml"] + more, language = "yaml", deps = deps),
    pulumi_deployment_test(name = name + "_test", program = name, plugins = ["//:random_provider"], expected_outputs = {"legs": "4"}),
) for name, more, deps in [("alone", glob(["sdks/**"]), []), ("wired", [], ["//:random_provider"]), ("bare", [], [])]]`)
	u.Write(t, "added/sdks/random/random-3.9.0.yaml", u.Read(t, "bazel-bin/pets/sdks/random.yaml"))
	require.Contains(t, u.Fail(t, "build", "//added:bare_test"), "the CLI would download its plugin to generate the SDK")
	// A download would go to this server, and fail.
	printed := u.Bazel(t, "test", "--test_output=errors", "--test_env=PULUMI_PLUGIN_DOWNLOAD_URL_OVERRIDES=.*="+u.site.URL, "//added:alone_test", "//added:wired_test")
	require.Contains(t, printed.Stderr, "Pulumi.yaml lists the package random 3.6.0, and the program gets 3.9.0 from //:random_provider")
}

func testOtherPlatform(t *testing.T, u user) {
	cpu, arch := "aarch64", "arm64"
	if runtime.GOARCH == arch {
		cpu, arch = "x86_64", "amd64"
	}
	u.Write(t, "MODULE.bazel", u.Read(t, "MODULE.bazel")+`bazel_dep(name = "platforms", version = "1.1.0")`+"\n")
	u.Write(t, "other/BUILD.bazel", `platform(name = "other", constraint_values = ["@platforms//os:linux", "@platforms//cpu:`+cpu+`"])`)
	u.site.requested()
	u.Bazel(t, "build", "--nobuild", "--platforms=//other", "//:random.go")
	require.Empty(t, u.site.requested())
	require.Contains(t, u.Fail(t, "build", "--keep_going", "--platforms=//other", "//:dev.job"),
		"@terraform_random: the registry registry.opentofu.org has no hashicorp/random 3.9.0 for linux_"+arch)
}

func testMistakes(t *testing.T, u user) {
	u.Write(t, "wrong/BUILD.bazel", defs+`
[pulumi_terraform_provider(
    name = name,
    binary = attrs.get("binary", "@terraform_random"),
    bridge = attrs.get("bridge", "@terraform_bridge"),
    parameters = attrs.get("parameters", []),
    source = attrs.get("source", ""),
    version = attrs.get("version", ""),
) for name, attrs in {
    "text": {"binary": "main.pp", "source": "a/b", "version": "1.0.0"},
    "exits": {"binary": "exits.sh", "source": "a/b", "version": "1.0.0"},
    "old": {"binary": "old.sh", "source": "a/b", "version": "1.0.0"},
    "plugin": {"binary": "pulumi-resource-notes", "source": "a/b", "version": "1.0.0"},
    "no_bridge": {"bridge": "pulumi-resource-notes"},
    "swapped": {"binary": "@terraform_bridge"},
    "no_files": {"binary": ":nothing", "source": "a/b", "version": "1.0.0"},
    "no_source": {"binary": "main.pp"},
    "other_version": {"version": "3.8.0"},
    "constraint": {"version": "~> 3.9"},
    "short": {"source": "random"},
    "escapes": {"source": "../../random"},
    "positional": {"parameters": ["hashicorp/random"]},
    "clones": {"parameters": ["--fullDocs"]},
    "unknown_flag": {"parameters": ["--includes=random_pet"]},
    "misspelt": {"parameters": ["--include", "random_pet,random_idd"]},
    "not_a_program": {"binary": "no_program.sh", "source": "a/b", "version": "1.0.0"},
    "copy": {"binary": "copy_of_random", "source": "hashicorp/random", "version": "3.9.0"},
}.items()]
filegroup(name = "nothing")
pulumi_program(name = "unwired", srcs = ["Pulumi.yaml"], language = "yaml")
pulumi_deployment(name = "no_deps", program = ":unwired", plugins = ["//:random_provider"], stack_config = "Pulumi.a.yaml")
pulumi_program(name = "program", srcs = ["main.pp"], language = "yaml", deps = ["//:random_provider"])
[pulumi_deployment(name = name, program = ":program", plugins = plugins, stack_config = "Pulumi.a.yaml") for name, plugins in {
    "only_the_bridge": ["@terraform_bridge"],
    "only_the_binary": ["@terraform_random"],
    "twice": ["//:random_provider", ":copy"],
}.items()]`)
	u.Write(t, "wrong/main.pp", `resource "pet" "random:index:Pet" {}`)
	u.Write(t, "wrong/Pulumi.yaml", u.Read(t, "Pulumi.yaml"))
	require.NoError(t, os.WriteFile(u.Path("wrong/no_program.sh"), []byte("for another machine"), 0o755))
	for name, script := range map[string]string{"exits.sh": "echo Usage: exits FILE >&2; exit 2", "old.sh": "echo '1|4|unix|socket|netrpc'; exec /bin/sleep 60"} {
		require.NoError(t, os.WriteFile(u.Path("wrong/"+name), []byte("#!/bin/sh\n"+script+"\n"), 0o755))
	}
	require.NoError(t, os.Symlink(clients.TerraformRandom(t), u.Path("wrong/copy_of_random")))
	clients.Shell{}.Run(t, "go", "build", "-o", u.Path("wrong/pulumi-resource-notes"), "../programs/notesprovider")
	output := u.Fail(t, "build", "--keep_going", "//wrong:all")
	for _, want := range []string{
		"//wrong:main.pp is not executable", "//wrong:no_program.sh does not run on this platform",
		"parameters includes random_idd, which the provider does not have",
		`uses the package random without saying where it is from; add "//:random_provider" to the deps of //wrong:unwired`,
		"//wrong:exits.sh is not a Terraform provider: it ended (exit status 2)", "Usage: exits FILE",
		"//wrong:old.sh speaks version 4 of Terraform's protocol",
		"//wrong:pulumi-resource-notes is not a Terraform provider",
		"the bridge //wrong:pulumi-resource-notes gave no schema for @terraform_random",
		"binary must be a Terraform provider, and @terraform_bridge is not",
		"binary must be one executable, and //wrong:nothing is not",
		"set source and version",
		"say hashicorp/random 3.8.0, and @terraform_random is registry.opentofu.org/hashicorp/random 3.9.0",
		`one exact version, such as "3.9.0", and "~> 3.9" is not`,
		`and "random" is not`, `and "../../random" is not`,
		`"hashicorp/random" belongs in source or version`,
		"parameters cannot have --fullDocs",
		"unknown flag: --includes",
		"needs the Terraform provider registry.opentofu.org/hashicorp/random 3.9.0, and plugins lacks it.\nAdd \"//:random_provider\" to plugins",
		"@terraform_random is only a Terraform provider's binary",
		"are both the Terraform provider registry.opentofu.org/hashicorp/random 3.9.0",
	} {
		require.Contains(t, output, want)
	}
}
