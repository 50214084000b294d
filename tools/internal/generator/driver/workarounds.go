//go:build !upstream

package driver

import (
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// workarounds is off under the build tag upstream, with which tests show that each one is still needed.
const workarounds = true

func usePlainStrings(plain bool) { model.PlainStrings = plain }

func init() { schema.IsPlainProse = isPlainProse }
