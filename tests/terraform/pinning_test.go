package terraform_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/mod/sumdb/dirhash"

	"rules_pulumi_codegen/tests/internal/clients"
)

// lockFile is laid out as Terraform writes one. A hash in base 64 can hold what starts a comment.
const lockFile = `# This file is maintained automatically by "terraform init".

provider "registry.terraform.io/example/other" {
  version = "0.0.1"
  hashes = ["h1://AAAA/*AAAA=", %[1]q]
}

/* provider "registry.terraform.io/example/small" { version = "0.0.2" } */
provider "registry.terraform.io/example/small" {
  version     = "1.2.3"
  constraints = "~> 1.0" // {
  hashes = [
    "h1://AAAA/*AAAA=",
    %[2]q,
    "zh:0000000000000000000000000000000000000000000000000000000000000000",
  ]
}
`

// smallFiles need not run, since these tests only fetch them.
var smallFiles = map[string]string{"terraform-provider-small_v1.2.3": "../../LICENSE", "README.md": "../../README.md", "docs/a.md": "../../CHANGELOG.md"}

func testLockFile(t *testing.T, u user) {
	archive := u.site.publishProvider(t, "registry.terraform.io", "example/small", "1.2.3", smallFiles)
	content, err := os.ReadFile(archive)
	require.NoError(t, err)
	ofZip := fmt.Sprintf("zh:%x", sha256.Sum256(content))
	ofFiles, err := dirhash.HashZip(archive, dirhash.Hash1) // Terraform calls this too.
	require.NoError(t, err)

	good := fmt.Sprintf(lockFile, "", ofZip)
	cases := map[string]struct{ lock, attributes, refusal string }{
		"zip":         {lock: good},
		"files":       {lock: fmt.Sprintf(lockFile, "", ofFiles)},
		"windows":     {lock: "\ufeff" + strings.ReplaceAll(good, "\n", "\r\n"), attributes: `version = "1.2.3"`},
		"mirror":      {lock: good, attributes: `urls = ["https://registry.terraform.io/files/terraform-provider-{name}_{version}_{os}_{arch}.zip"]`},
		"anothers":    {lock: fmt.Sprintf(lockFile, ofZip, ""), refusal: "has no checksum that matches .* run `terraform providers lock -platform=" + hostPlatform},
		"stale":       {lock: good, attributes: `version = "1.3.0"`, refusal: `version is 1\.3\.0, and .* has 1\.2\.3`},
		"absent":      {lock: strings.ReplaceAll(good, "small", "large"), refusal: "has no entry for example/small; it has registry.terraform.io/example/other"},
		"conflict":    {lock: "<<<<<<< HEAD\n" + good, refusal: "merge conflict"},
		"half_a_file": {lock: good[:len(good)-10], refusal: "ends inside a block"},
	}
	tags := ""
	for name, c := range cases {
		u.Write(t, "locks/"+name+"/.terraform.lock.hcl", c.lock)
		tags += fmt.Sprintf("pulumi.terraform_provider(name = %[1]q, source = 'example/small', lock_file = '//locks:%[1]s/.terraform.lock.hcl', %s)\nuse_repo(pulumi, %[1]q)\n",
			name, c.attributes)
	}
	u.Write(t, "locks/BUILD.bazel", "")
	defer u.editing(t, "MODULE.bazel", "use_repo(", tags+"use_repo(")()
	accepted := []string{"build"}
	for name, c := range cases {
		if c.refusal == "" {
			accepted = append(accepted, "@"+name)
		} else {
			require.Regexp(t, "@"+name+": .*"+c.refusal, u.Fail(t, "build", "@"+name))
		}
	}
	u.Bazel(t, accepted...)
	for _, name := range accepted[1:] {
		require.FileExists(t, clients.Only(t, u.OutputBase, "external/*_"+name[1:]+"_"+hostPlatform+"/files/terraform-provider-small_v1.2.3"))
	}

	// The file is watched, and a changed archive is refused.
	u.site.publishProvider(t, "registry.terraform.io", "example/small", "1.2.4", map[string]string{"terraform-provider-small_v1.2.4": "../../README.md"})
	u.Replace(t, "locks/zip/.terraform.lock.hcl", "1.2.3", "1.2.4")
	require.Contains(t, u.Bazel(t, "query", "--output=build", "@zip").Stdout, "1.2.4", "a tool that compares queries would miss the upgrade")
	require.Contains(t, u.Fail(t, "build", "@zip"), "has no checksum that matches")
}

func testPrivateRegistry(t *testing.T, u user) {
	u.site.publishProvider(t, "", "example/small", "1.2.3", smallFiles)
	tag := fmt.Sprintf("pulumi.terraform_provider(name = \"private\", source = '%s/example/small', version = '1.2.3')\nuse_repo(pulumi, 'private')\n", u.site.host())
	defer u.editing(t, "MODULE.bazel", "use_repo(", tag+"use_repo(")()
	variable := "TF_TOKEN_" + strings.ReplaceAll(u.site.host(), ".", "_")
	require.Contains(t, u.Fail(t, "build", "@private"), "set "+variable)

	// A shell would drop a variable whose name has a port.
	defer u.editing(t, ".bazelrc", "common ", fmt.Sprintf("common '--repo_env=%s=%s' ", variable, token))()
	u.pin(t, "@private", 1)
	u.Bazel(t, "build", "@private")
	require.FileExists(t, clients.Only(t, u.OutputBase, "external/*private_"+hostPlatform+"/files/docs/a.md"))
}
