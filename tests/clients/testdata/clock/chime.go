// Package extras is written by hand.
package extras

import (
	"example.com/clock/sdk/go/clock/internal"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// Chime names the plugin version that the SDK asks for.
func Chime() string {
	options, _ := pulumi.NewResourceOptions(internal.PkgResourceDefaultOpts(nil)...)
	return "chime " + options.Version
}
