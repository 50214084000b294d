package driver

import (
	"errors"
	"testing"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/internal/protocol"
)

func TestOnePackageAnswersForEachVersionThatTheCoreGrants(t *testing.T) {
	var asked []string
	loader := NewLoader(func(lookup protocol.Lookup) (protocol.Schema, error) {
		if asked = append(asked, lookup.Version); lookup.Version == "2.0.0" {
			return protocol.Schema{}, errors.New("incompatible")
		}
		return protocol.Schema{JSON: []byte(`{"name":"tls","version":"1.5.0"}`)}, nil
	})
	// Pulumi's wrapper is what the binder calls, and it insists on an equal version.
	load := func(version string) (schema.PackageReference, error) {
		return schema.LoadPackageReferenceV2(t.Context(), loader, &schema.PackageDescriptor{Name: "tls", Version: new(semver.MustParse(version))})
	}
	unversioned, err := loader.LoadPackage("tls", nil)
	require.NoError(t, err)
	for range 2 {
		older, err := load("1.2.0")
		require.NoError(t, err)
		definition, err := older.Definition()
		require.NoError(t, err)
		require.Same(t, unversioned, definition)
		require.Equal(t, "1.5.0", definition.Version.String())
	}
	_, err = load("2.0.0")
	require.ErrorContains(t, err, "incompatible")
	require.Equal(t, []string{"", "1.2.0", "2.0.0"}, asked)
}
