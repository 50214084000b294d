// Package pclfile reads from a PCL file the packages and files that it uses.
package pclfile

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"rules_pulumi_codegen/tools/internal/base/textfile"
)

// Uses is what a file refers to. Its lists may hold repeats.
type Uses struct {
	// Packages names Pulumi packages, without the built-in one.
	Packages []string
	// Paths lists the literal paths that are read as assets or files.
	Paths []string
}

var fileFunctions = []string{"fileArchive", "fileAsset", "filebase64", "filebase64sha256", "readDir", "readFile"}

// Read parses one file.
func Read(path string) (Uses, error) {
	data, err := textfile.Read(path)
	if err != nil {
		return Uses{}, err
	}
	file, diagnostics := hclsyntax.ParseConfig(data, path, hcl.InitialPos)
	if diagnostics.HasErrors() {
		return Uses{}, diagnostics
	}
	body := file.Body.(*hclsyntax.Body)

	var uses Uses
	for _, block := range body.Blocks {
		if (block.Type == "resource" || block.Type == "read") && len(block.Labels) == 2 {
			uses.addToken(block.Labels[1])
		}
	}
	diagnostics = hclsyntax.VisitAll(body, func(node hclsyntax.Node) hcl.Diagnostics {
		call, isCall := node.(*hclsyntax.FunctionCallExpr)
		if !isCall || len(call.Args) == 0 {
			return nil
		}
		first, problems := call.Args[0].Value(nil)
		switch {
		case problems.HasErrors() || first.Type() != cty.String || !first.IsKnown() || first.IsNull():
		case call.Name == "invoke":
			uses.addToken(first.AsString())
		case slices.Contains(fileFunctions, call.Name):
			uses.Paths = append(uses.Paths, first.AsString())
		}
		return nil
	})
	if diagnostics.HasErrors() {
		return Uses{}, diagnostics
	}
	return uses, nil
}

func (u *Uses) addToken(token string) {
	name, _, _ := strings.Cut(strings.TrimPrefix(token, "pulumi:providers:"), ":")
	if name != "pulumi" {
		u.Packages = append(u.Packages, name)
	}
}
