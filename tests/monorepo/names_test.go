package monorepo_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tools/tooltest"
)

// Bazel says that it may spell canonical names otherwise in any release.
func canonicalNamesHold(t *testing.T, w *bazeltest.Workspace) {
	const file = "rules/private/library/peer_modules.bzl"
	mapping := func(repository string) (names map[string]string) {
		require.NoError(t, json.Unmarshal([]byte(w.Bazel(t, "mod", "dump_repo_mapping", repository).Stdout), &names))
		return names
	}
	root := mapping("")
	actual := []string{root["aspect_rules_js"], root["gazelle"], mapping(root["gazelle"])["com_github_bazelbuild_buildtools"], root["rules_go"]}

	text, err := os.ReadFile(filepath.Join(tooltest.Checkout(), file))
	require.NoError(t, err)
	var assumed []string
	for _, match := range regexp.MustCompile(`: _peer\("([^"]+)"`).FindAllStringSubmatch(string(text), -1) {
		assumed = append(assumed, match[1])
	}
	require.Equal(t, strings.Join(assumed, " "), strings.ReplaceAll(strings.Join(actual, " "), "~", "+"), "Bazel has changed the canonical names that %s spells out", file)
}
