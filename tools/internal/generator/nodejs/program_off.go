//go:build upstream

package nodejs

import (
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/generator/driver"
)

// These need our patches.
var (
	compiler     driver.Compiler
	adaptPackage func(*schema.Package) error
)
