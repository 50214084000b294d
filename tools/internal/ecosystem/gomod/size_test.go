package gomod_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/internal/ecosystem/gomod"
)

func TestOnlyAPackageThatIsTooLargeGetsASubset(t *testing.T) {
	half := &fstest.MapFile{Data: make([]byte, 15<<20)}
	sdk := fstest.MapFS{
		"sdk/shop/types.go":      half,
		"sdk/shop/logo.png":      half,
		"sdk/shop/cart/types.go": half,
		"sdk/shop/cart/init.go":  {Data: []byte("switch typ {\n\tcase \"shop:cart/item:Item\":")},
	}
	require.Empty(t, gomod.SizeWarning(sdk, "//:shop"))

	sdk["sdk/shop/cart/types1.go"] = half
	warning := gomod.SizeWarning(sdk, "//:shop")
	for _, want := range []string{"the Go package cart has 30 MB", "pulumi_schema_subset(", `schema = "//:shop",`, `tokens = ["shop:cart/item:Item"],`} {
		require.Contains(t, warning, want)
	}
}
