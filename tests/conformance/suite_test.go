package conformance

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/syntax"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/pkg/v3/testing/pulumi-test-language/providers"
	"github.com/pulumi/pulumi/pkg/v3/testing/pulumi-test-language/tests"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

// languageProviders are written in the language under test; these have the same schemas.
var languageProviders = map[string]func() plugin.Provider{
	"builtin-info-component": func() plugin.Provider { return &providers.BuiltinInfoComponentProvider{} },
	"conformance-component":  func() plugin.Provider { return &providers.ConformanceComponentProvider{} },
}

// suite turns upstream's tests into targets.
type suite struct {
	// schemas are by their text, so that each is built once.
	schemas map[string]*tooltest.Schema
}

// loadSuite returns every program, by the name of its snapshot: <test> or <test>/<run>.
func loadSuite(t *testing.T) map[string]tooltest.Program {
	s := suite{schemas: map[string]*tooltest.Schema{}}
	programs := map[string]tooltest.Program{}
	for _, name := range slices.Sorted(maps.Keys(tests.LanguageTests)) {
		test := tests.LanguageTests[name]
		for i, run := range test.Runs {
			key := name
			if len(test.Runs) > 1 && !test.RunsShareSource {
				key = path.Join(name, strconv.Itoa(i))
			}
			sources, err := fs.Sub(tests.LanguageTestdata, path.Join("testdata", key))
			require.NoError(t, err)
			if _, err := fs.Stat(sources, "."); err != nil || programs[key].Dir != "" {
				continue
			}
			dir := t.TempDir()
			require.NoError(t, os.CopyFS(dir, sources))
			if run.Main != "" {
				require.NoError(t, os.WriteFile(filepath.Join(dir, "Pulumi.yaml"), []byte("main: "+run.Main), 0o644))
			}
			if name == "l2-resource-option-version-sdk" {
				// Upstream picks an SDK by the version option. We go by the label, so supply that one.
				test.Providers = test.Providers[:1]
			}
			programs[key] = tooltest.Program{Name: name, Dir: dir, Deps: s.deps(t, test, filepath.Join(dir, run.Main))}
		}
	}
	return programs
}

// deps returns the highest version of each of a test's packages, as upstream's runner would load.
func (s suite) deps(t *testing.T, test tests.LanguageTest, dir string) []*tooltest.Schema {
	parser := syntax.NewParser()
	_, err := pcl.ParseDirectory(parser, dir)
	require.NoError(t, err)
	declared, _ := pcl.ReadAllPackageDescriptors(parser.Files)

	factories := slices.Clone(test.Providers)
	for _, name := range test.LanguageProviders {
		factories = append(factories, languageProviders[name])
	}
	highest := map[string]*tooltest.Schema{}
	add := func(provider plugin.Provider, request plugin.GetSchemaRequest) string {
		name, built := s.schema(t, provider, request)
		if other := highest[name]; other == nil || semver.MustParse(built.Version).GT(semver.MustParse(other.Version)) {
			highest[name] = built
		}
		return name
	}
	for _, factory := range factories {
		base := add(factory(), plugin.GetSchemaRequest{})
		for _, descriptor := range declared {
			if p := descriptor.Parameterization; p != nil && descriptor.Name == base {
				provider := factory()
				_, err := provider.Parameterize(t.Context(), plugin.ParameterizeRequest{
					Parameters: &plugin.ParameterizeValue{Name: p.Name, Version: p.Version, Value: p.Value},
				})
				require.NoError(t, err)
				add(provider, plugin.GetSchemaRequest{SubpackageName: p.Name, SubpackageVersion: &p.Version})
			}
		}
	}
	return slices.Collect(maps.Values(highest))
}

func (s suite) schema(t *testing.T, provider plugin.Provider, request plugin.GetSchemaRequest) (string, *tooltest.Schema) {
	response, err := provider.GetSchema(t.Context(), request)
	require.NoError(t, err)
	var spec schema.PackageSpec
	require.NoError(t, json.Unmarshal(response.Schema, &spec))
	if spec.Meta == nil {
		spec.Meta = &schema.MetadataSpec{}
	}
	spec.Meta.SupportPack = true // Upstream's runner forces this.
	text, err := json.Marshal(spec)
	require.NoError(t, err)

	if s.schemas[string(text)] == nil {
		built := &tooltest.Schema{Src: tooltest.WriteFile(t, spec.Name+".json", string(text)), Version: strings.TrimPrefix(spec.Version, "v")}
		_, err := built.Build(t)
		require.NoError(t, err)
		s.schemas[string(text)] = built
	}
	return spec.Name, s.schemas[string(text)]
}
