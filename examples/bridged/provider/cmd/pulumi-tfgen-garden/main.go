// Command pulumi-tfgen-garden writes the provider's schema and metadata.
package main

import (
	_ "embed"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfgen"

	"example.com/pulumi-garden/provider"
)

// history is what tfgen wrote last. It records the names and shapes that releases have had, so that they stay.
//
//go:embed bridge-metadata.json
var history []byte

func main() {
	tfgen.Main("garden", provider.Version, provider.Provider(history))
}
