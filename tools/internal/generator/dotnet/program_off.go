//go:build upstream

package dotnet

import "rules_pulumi_codegen/tools/internal/generator/driver"

// The compiler needs our patch for the names of SDKs.
var compiler driver.Compiler
