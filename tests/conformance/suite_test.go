package conformance

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/syntax"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/pkg/v3/resource/plugin"
	"github.com/pulumi/pulumi/pkg/v3/testing/pulumi-test-language/providers"
	"github.com/pulumi/pulumi/pkg/v3/testing/pulumi-test-language/tests"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/config"
	"github.com/stretchr/testify/require"
)

// standIns have the schemas of the providers that upstream writes in the language under test.
var standIns = map[string]plugin.Provider{
	"builtin-info-component": &providers.BuiltinInfoComponentProvider{},
	"conformance-component":  &providers.ConformanceComponentProvider{},
	"nested-failure":         &providers.NestedFailureProvider{},
}

// program is one of the suite's, on disk.
type program struct {
	name, dir, main string
	// schemas holds one version of each package, as a workspace has: the highest.
	schemas map[string]schema.PackageSpec
	config  map[string]string
	secrets []string
}

// programs returns the suite's programs by <test> or <test>/<run>.
func programs(t *testing.T) map[string]program {
	all := map[string]program{}
	for name, test := range tests.LanguageTests {
		for i, run := range test.Runs {
			key := name
			if len(test.Runs) > 1 && !test.RunsShareSource {
				key += fmt.Sprint("/", i)
			}
			sources, _ := fs.Sub(tests.LanguageTestdata, "testdata/"+key) // Stat tells.
			if _, err := fs.Stat(sources, "."); err != nil || all[key].dir != "" {
				continue
			}
			p := program{name: name, dir: t.TempDir(), main: run.Main, schemas: map[string]schema.PackageSpec{}}
			require.NoError(t, os.CopyFS(p.dir, sources))
			p.addSchemas(t, test)
			p.configure(t, run.Config)
			all[key] = p
		}
	}
	return all
}

func (p *program) configure(t *testing.T, settings config.Map) {
	values, err := settings.Decrypt(config.Base64Crypter)
	require.NoError(t, err, p.name)
	p.config, p.secrets = map[string]string{}, []string{}
	for key, value := range values {
		if p.config[key.String()] = value; settings[key].Secure() {
			p.secrets = append(p.secrets, key.String())
		}
	}
}

func (p program) addSchemas(t *testing.T, test tests.LanguageTest) {
	for _, name := range test.LanguageProviders {
		p.add(t, standIns[name], plugin.GetSchemaRequest{})
	}
	parser := syntax.NewParser()
	_, err := pcl.ParseDirectory(parser, filepath.Join(p.dir, p.main))
	require.NoError(t, err)
	blocks, _ := pcl.ReadAllPackageDescriptors(parser.Files)
	for _, newProvider := range test.Providers {
		base := p.add(t, newProvider(), plugin.GetSchemaRequest{})
		for _, block := range blocks {
			if wanted := block.Parameterization; wanted != nil && block.Name == base {
				provider, value := newProvider(), plugin.ParameterizeValue{Name: wanted.Name, Version: wanted.Version, Value: wanted.Value}
				_, err := provider.Parameterize(t.Context(), plugin.ParameterizeRequest{Parameters: &value})
				require.NoError(t, err)
				p.add(t, provider, plugin.GetSchemaRequest{SubpackageName: wanted.Name, SubpackageVersion: &wanted.Version})
			}
		}
	}
}

// add returns the name of the provider's package.
func (p program) add(t *testing.T, provider plugin.Provider, request plugin.GetSchemaRequest) string {
	response, err := provider.GetSchema(t.Context(), request)
	require.NoError(t, err, p.name)
	spec := schema.PackageSpec{Meta: &schema.MetadataSpec{}}
	require.NoError(t, json.Unmarshal(response.Schema, &spec))
	spec.Version = strings.TrimPrefix(spec.Version, "v")
	spec.Meta.SupportPack = true // Upstream's runner forces this.
	if other, found := p.schemas[spec.Name]; !found || semver.MustParse(spec.Version).GT(semver.MustParse(other.Version)) {
		p.schemas[spec.Name] = spec
	}
	return spec.Name
}
