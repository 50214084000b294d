package graph

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestParseRef(t *testing.T) {
	for target, want := range map[string]Ref{
		"#/types/a:b%2Fc:D":                    {Kind: "types", Token: "a:b/c:D"},
		"#/resources/a:b/c:D":                  {Kind: "resources", Token: "a:b/c:D"},
		"#/types/%zz":                          {Kind: "types", Token: "%zz"},
		"pulumi.json#/Any":                     {Document: "pulumi.json", Kind: "Any"},
		"/my-tls/v4.6.1/schema.json#/provider": {Document: "/my-tls/v4.6.1/schema.json", Package: "my-tls", Version: "v4.6.1", Kind: "provider"},
	} {
		require.Equal(t, want, ParseRef(target))
	}
}

func TestDocRefsNameMembersAndNotProperties(t *testing.T) {
	text := `{"description":"{{% ref #/resources/a:b%2Fc:D/properties/e %}}, {{%ref\t#/provider/properties/f%}}, {{% example %}} ` +
		`and {{% ref /tls/v4.0.0/schema.json#/functions/tls:index:get%}}"}`
	require.Equal(t, []Ref{
		{Kind: "resources", Token: "a:b/c:D"},
		{Kind: "provider"},
		{Document: "/tls/v4.0.0/schema.json", Package: "tls", Version: "v4.0.0", Kind: "functions", Token: "tls:index:get"},
	}, slices.Collect(DocRefs([]byte(text))))
}
