package pypi

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/stretchr/testify/require"
)

func TestWheelVersion(t *testing.T) {
	for semantic, want := range map[string]string{
		"1.2.3":                "1.2.3",
		"v1.2.3-alpha.4":       "1.2.3a4",
		"1.0.0-rc.1":           "1.0.0rc1",
		"9.0.0-dev":            "9.0.0+dev",
		"1.0.0-dev.7":          "1.0.0.dev7",
		"1.0.0-beta.2+Abc-007": "1.0.0b2+abc.7",
	} {
		got, err := WheelVersion(semantic)
		require.NoError(t, err)
		require.Equal(t, want, got)
	}
}

func TestUsualVersionsGetDistinctNormalForms(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	semanticOf := map[string]string{}
	for range 2000 {
		semantic := fmt.Sprintf("%d.%d.%d", random.IntN(3), random.IntN(3), random.IntN(12))
		if kind := []string{"", "alpha", "beta", "rc", "dev"}[random.IntN(5)]; kind != "" {
			semantic += fmt.Sprintf("-%s.%d", kind, random.IntN(12))
		}
		if random.IntN(3) == 0 {
			semantic += fmt.Sprintf("+g%x", random.IntN(40))
		}
		wheel, err := WheelVersion(semantic)
		require.NoError(t, err)
		require.Regexp(t, normalVersion, wheel, semantic)
		if other, seen := semanticOf[wheel]; seen {
			require.Equal(t, other, semantic)
		}
		semanticOf[wheel] = semantic
	}
}

func TestCompatibleRelease(t *testing.T) {
	for version, want := range map[string]string{"4.6.1": ">=4.6.1,<5.0.0", "0.3.0a1": ">=0.3.0a1,<0.4.0", "9.0.0+dev": "==9.0.0+dev", "": ""} {
		require.Equal(t, want, compatibleRelease(version))
	}
}

func TestSpellsVersionsAsTheGeneratorDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	tags := []string{"alpha", "beta", "rc", "dev", "post", "a1", "beta2", "dev3", "post4", "7", "12", "x-y", "Nightly"}
	for range 5000 {
		text := "1.2.3"
		for _, separator := range []string{"-", "+"} {
			for range random.IntN(5) {
				text, separator = text+separator+tags[random.IntN(len(tags))], "."
			}
		}
		version := semver.MustParse(text)
		require.Equal(t, python.PypiVersion(version), pulumiSpelling(version), text)
	}
}
