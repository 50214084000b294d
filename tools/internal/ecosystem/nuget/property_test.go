package nuget

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestPropertyTextEscapesOnlySyntax(t *testing.T) {
	for text, want := range map[string]string{
		"> A quote, 100% of $5 @ home.": "> A quote, 100% of $5 @ home.",
		"<b> & ]]>":                     "&lt;b> &amp; ]]&gt;",
		"$(A) @(B) %(C) %41":            "%24(A) %40(B) %25(C) %2541",
		"a\x00\n":                       "a\ufffd\n",
	} {
		require.Equal(t, want, propertyText(text))
	}
}
