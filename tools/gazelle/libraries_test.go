package gazelle_test

import (
	"testing"

	"github.com/bazel-contrib/bazel-gazelle/v2/cmd/gazelle/update"
	"github.com/bazelbuild/bazel-gazelle/config"
	"github.com/bazelbuild/bazel-gazelle/label"
	"github.com/bazelbuild/bazel-gazelle/language"
	"github.com/bazelbuild/bazel-gazelle/repo"
	"github.com/bazelbuild/bazel-gazelle/resolve"
	"github.com/bazelbuild/bazel-gazelle/rule"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/gazelle"
	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// importer asks Gazelle's index as the extensions of rules_python, rules_js and rules_jvm do.
type importer struct {
	language.BaseLang
	// found is by directory, extension and import.
	found map[[3]string]string
}

func (*importer) Name() string { return "importer" }

func (*importer) Kinds() map[string]rule.KindInfo { return map[string]rule.KindInfo{"importer": {}} }

func (*importer) GenerateRules(language.GenerateArgs) language.GenerateResult {
	return language.GenerateResult{Gen: []*rule.Rule{rule.NewRule("importer", "importer")}, Imports: []any{nil}}
}

func (i *importer) Resolve(c *config.Config, index *resolve.RuleIndex, _ *repo.RemoteCache, _ *rule.Rule, _ any, from label.Label) {
	for key := range i.found {
		if key[0] != from.Pkg {
			continue
		}
		for _, result := range index.FindRulesByImportWithConfig(c, resolve.ImportSpec{Lang: key[1], Imp: key[2]}, key[1]) {
			i.found[key] += result.Label.String()
		}
	}
}

func TestOtherExtensionsFindTheLibraries(t *testing.T) {
	want := map[[3]string]string{
		{"web/src", "py", "acme_base"}:              "//base:base_py",
		{"web/src", "py", "acme_base.disk.Disk"}:    "//base:base_py",
		{"web/src", "py", "pulumi_top"}:             "//top:top_py",
		{"web/src", "py", "acme_basement"}:          "",
		{"web/src", "java", "com.acme.base.inputs"}: "//base:base_java",
		{"web/src", "java", "com.pulumi.core"}:      "",
		{"web/src", "js", "@acme/base"}:             "//web:node_modules/@acme/base",
		{"web/src", "js", "@acme/base/types"}:       "//web:node_modules/@acme/base",
		{"web/src", "js", "acme_base"}:              "",
		// Node.js would not find a package that has no link, or one that is not above the importer.
		{"web/src", "js", "summit"}:   "",
		{"plain", "js", "@acme/base"}: "",
	}
	asker := &importer{found: map[[3]string]string{}}
	for key := range want {
		asker.found[key] = ""
	}
	dir := readScenario(t, "testdata/libraries.txtar").run(t)
	require.NoError(t, fileset.Files{"web/src/BUILD.bazel": nil}.WriteTo(dir))
	require.NoError(t, update.Run(t.Context(), []language.Language{gazelle.NewLanguage(), asker}, dir, []string{"-repo_root=" + dir}))
	require.Equal(t, want, asker.found)
}
