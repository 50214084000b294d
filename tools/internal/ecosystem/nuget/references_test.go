package nuget

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestRangesStartAtWhatWasCompiledAgainst(t *testing.T) {
	compiled := references{versions: map[string]string{"pulumi": "3.107.1"}}
	for asked, want := range map[string]string{
		"[3.76.1.0,4)":  "[3.107.1,4)",
		"(3.0, 4.0]":    "[3.107.1,4.0]",
		"[3.0,)":        "[3.107.1,)",
		"3.76.1":        "3.107.1",
		"[3.107.1]":     "[3.107.1]",
		"[3.110.0,4)":   "[3.110.0,4)",
		"[3.76.1]":      "",
		"[3.0,3.107.1)": "",
	} {
		got, err := compiled.narrow(nuspecDependency{"Pulumi", asked})
		require.Equal(t, want, got, asked)
		require.Equal(t, want == "", err != nil, asked)
	}
}
