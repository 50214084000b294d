package program

import (
	"fmt"
	"slices"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/pcl"
	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/schema/subset"
)

// Members returns what the PCL files among some sources use of a package. They may be of several programs.
func Members(sources fileset.Tree, pkg string) (wanted []subset.Wanted, err error) {
	files, err := tree(sources).pclFiles()
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		outline, diags := pcl.Scan(file.Shown, file.Text)
		if diags.HasErrors() {
			return nil, diags
		}
		for _, use := range slices.DeleteFunc(outline.Uses, func(use pcl.Use) bool { return use.Package != pkg || use.Token == "" }) {
			section := schema.Resources
			if use.Invoked {
				section = schema.Functions
			}
			wanted = append(wanted, subset.Wanted{Token: use.Token, Section: section, Where: fmt.Sprintf("%s:%d", file.Shown, use.Range.Start.Line)})
		}
	}
	return wanted, nil
}
