package deploy_test

import (
	"fmt"
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"
)

const loadRules = `load("@rules_pulumi_codegen//rules:defs.bzl", "pulumi_deployment", "pulumi_deployment_group", "pulumi_deployment_test", "pulumi_program")
package(default_visibility = ["//visibility:public"])
`

// writeStack writes a YAML program by hand, whose note and secret output hold a text. common goes to its deployment and its test.
func (u user) writeStack(t *testing.T, name, notes, text, reads, common, ofTest string) {
	if reads != "" {
		reads = fmt.Sprintf("  other: {type: 'pulumi:pulumi:StackReference', properties: {name: 'organization/%s'}}\n", reads)
	}
	u.Write(t, name+"/Pulumi.yaml", fmt.Sprintf(`name: %[1]s
runtime: yaml
packages: {notes: ../nowhere}
resources:
%[4]s  note:
    type: notes:Note
    properties:
      path: %[2]s/%[1]s-${pulumi.stack}
      text: %[3]s
outputs:
  text: {fn::secret: "${note.text}"}
`, name, notes, text, reads))
	u.Write(t, name+"/BUILD.bazel", loadRules+`pulumi_program(name = "program", srcs = ["Pulumi.yaml"], language = "yaml", deps = ["//:schema"])
pulumi_deployment(name = "dev", program = ":program", plugins = ["//:plugin"], stack_config = "Pulumi.dev.yaml", `+common+`)
pulumi_deployment_test(name = "test", program = ":program", plugins = ["//:plugin"], `+common+ofTest+`)
`)
}

func matches(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

func testReferences(t *testing.T, u user) {
	notes := t.TempDir()
	u = u.withBackend("file://" + t.TempDir())
	u.writeStack(t, "base", notes, "a", "", "", "")
	u.writeStack(t, "middle", notes, `${other.outputs["text"]}b`, "base/dev", `stack_references = ["//base:dev"], policy_packs = ["//:policy"], `, "")
	u.writeStack(t, "top", notes, `${other.outputs["text"]}c`, "middle/${pulumi.stack}", `stack_references = ["//middle:dev"], `, `expected_outputs = {"text": "abc"}`)
	u.Write(t, "all/BUILD.bazel", loadRules+`pulumi_deployment_group(name = "all", deployments = ["//top:dev", "//base:dev", "//middle:dev"])`)

	log := u.Bazel(t, "test", "//top:test", "--test_output=all").Stdout
	require.Equal(t, []string{"base:dev", "middle:dev", "top:test"}, matches(`== pulumi up .*\(//(.*)\)`, log))
	require.Equal(t, []string{"top:test", "middle:dev", "base:dev"}, matches(`== pulumi destroy .*\(//(.*)\)`, log))
	require.NotContains(t, log, "base-dev", "the test must not make the real stack's names")
	left, err := os.ReadDir(notes)
	require.NoError(t, err)
	require.Empty(t, left)

	require.Contains(t, u.fail(t, "//top:dev.up", "--yes"), "reads the stack dev of the project middle, which does not exist")
	u.run(t, "//all", "stack", "init")
	require.Contains(t, u.fail(t, "//middle:dev.up", "--yes"), "the stack dev of the project base, which has no outputs; deploy that first, with: bazel run //base:dev.up")

	restore := u.editing(t, "top/BUILD.bazel", `stack_references = ["//middle:dev"], `, "")
	require.Contains(t, u.fail(t, "//top:dev.up", "--yes"), "reads the stack organization/middle/dev, which has no outputs")
	restore()
	require.Contains(t, u.fail(t, "//all", "stack", "export", "--file", "backup.json"), "--file names one file, and every stack of the group would use it")
	require.NoFileExists(t, u.Path("backup.json"))

	restore = u.editing(t, "middle/Pulumi.yaml", `${other.outputs["text"]}b`, "forbidden")
	output := u.fail(t, "//all:all.up", "--yes")
	require.Contains(t, output, "This note breaks the policy.")
	require.Contains(t, output, "done:        //base:dev\nfailed:      //middle:dev\nnot started: //top:dev\n")
	require.Contains(t, u.fail(t, "//middle:dev", "update", "--yes", "--skip-preview", "--policy-pack=policy", "--policy-pack-config="), "This note breaks the policy.")
	require.Contains(t, u.fail(t, "//middle:dev.preview"), "This note breaks the policy.")
	require.Contains(t, u.Fail(t, "test", "//middle:test", "--test_output=errors"), "This note breaks the policy.")
	require.Contains(t, u.fail(t, "//middle:dev", "neo"), "a target with policy_packs does not run it")
	require.NoFileExists(t, notes+"/middle-dev")
	restore()

	u.run(t, "//all:all.up", "--yes", "--skip-preview")
	requireNote(t, notes+"/top-dev", "abc")
	output = u.Bazel(t, u.running("//all:all.destroy", "--yes", "--skip-preview")...).Stderr
	require.Equal(t, []string{"top", "middle", "base"}, matches(`done: +//(.*):dev`, output))
	require.NoFileExists(t, notes+"/base-dev")
}

func testBinary(t *testing.T, u user) {
	u = u.withBackend("file://" + t.TempDir())
	u.Write(t, "idle/idle.sh", "#!/bin/sh\n")
	require.NoError(t, os.Chmod(u.Path("idle/idle.sh"), 0o755))
	u.Write(t, "idle/BUILD.bazel", loadRules+`pulumi_program(name = "idle", binary = "idle.sh")
pulumi_deployment(name = "dev", program = ":idle", stack_config = "Pulumi.dev.yaml")`)
	u.run(t, "//idle:dev", "stack", "init")
	require.Contains(t, u.fail(t, "//idle:dev.up", "--yes"), "idle.sh ended without calling Pulumi")
}

func testProjectInAFolder(t *testing.T, u user) {
	u = u.withBackend("file://" + t.TempDir())
	u.Write(t, "nested/word.txt", "above")
	u.Write(t, "nested/infra/Pulumi.dev.yaml", "config: {nested:word: real}\n")
	u.Write(t, "nested/infra/Pulumi.yaml", `name: nested
runtime: yaml
config: {word: {default: fallback}}
variables: {file: {fn::readFile: "${pulumi.cwd}/../word.txt"}}
outputs: {text: "${word} ${file}"}`)
	u.Write(t, "nested/BUILD.bazel", loadRules+`pulumi_program(name = "program", srcs = glob(["**"]), language = "yaml")
pulumi_deployment(name = "dev", program = ":program", stack_config = "Pulumi.dev.yaml")`)
	require.Contains(t, u.fail(t, "//nested:dev", "stack", "init"), "which does not exist, and the project has nested/infra/Pulumi.dev.yaml")
	u.Replace(t, "nested/BUILD.bazel", `"Pulumi.dev.yaml"`, `"infra/Pulumi.dev.yaml"`)
	u.run(t, "//nested:dev", "stack", "init")
	require.Contains(t, u.run(t, "//nested:dev.up", "--yes", "--skip-preview"), `text: "real above"`)
}
