// Package provider maps the Terraform provider to a Pulumi package.
package provider

import (
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge/tokens"
	shim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim/sdk-v2"

	"example.com/pulumi-garden/upstream"
)

// Version is the package's. A release sets it when it links.
var Version = "1.4.0-dev.0"

// Provider takes the content of a bridge-metadata.json.
func Provider(metadata []byte) tfbridge.ProviderInfo {
	info := tfbridge.ProviderInfo{
		P:                 shim.NewProvider(upstream.Provider()),
		Name:              "garden",
		Version:           Version,
		Description:       "A Pulumi package for garden beds.",
		License:           "Apache-2.0",
		GitHubOrg:         "example",
		LogoURL:           "https://example.com/logo.png",
		PluginDownloadURL: "github://api.github.com/example/pulumi-garden",
		MetadataInfo:      tfbridge.NewProviderMetadata(metadata),
		Golang:            &tfbridge.GolangInfo{ImportBasePath: "example.com/pulumi-garden/sdk/go/garden"},
	}
	info.MustComputeTokens(tokens.SingleModule("garden_", "index", tokens.MakeStandard("garden")))
	info.MustApplyAutoAliases()
	return info
}
