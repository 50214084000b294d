// Command pulumi-resource-garden is the provider's plugin.
package main

import (
	_ "embed"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"

	"example.com/pulumi-garden/provider"
)

var (
	//go:embed schema.json
	schema []byte
	//go:embed bridge-metadata.json
	metadata []byte
)

func main() {
	tfbridge.Main("garden", provider.Version, provider.Provider(metadata), schema)
}
