// Command terraform-provider-garden is the upstream provider as Terraform runs it.
package main

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/plugin"

	"example.com/pulumi-garden/upstream"
)

func main() {
	plugin.Serve(&plugin.ServeOpts{ProviderFunc: upstream.Provider})
}
