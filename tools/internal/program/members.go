package program

import (
	"fmt"
	"regexp"
	"slices"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/pcl"
	"rules_pulumi_codegen/tools/internal/protocol"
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

var unknownMember = regexp.MustCompile(`^unknown (resource type|function) '(([^:']+):.*)'$`)

// memberSuggester returns what gives advice for the binder's error about a token that its package lacks, and "" for any other.
func (r *Request) memberSuggester() func(protocol.Diagnostic) string {
	suggesters := map[string]func(subset.Wanted) string{}
	return func(d protocol.Diagnostic) string {
		match := unknownMember.FindStringSubmatch(d.Summary)
		if match == nil || d.Warning {
			return ""
		}
		wanted, pkg := subset.Wanted{Token: match[2], Section: schema.Resources}, match[3]
		if match[1] == "function" {
			wanted.Section = schema.Functions
		}
		if suggesters[pkg] == nil {
			suggester, err := r.suggesterOf(pkg)
			if err != nil {
				return "" // The binder's error stands without advice.
			}
			suggesters[pkg] = suggester
		}
		if nearest := suggesters[pkg](wanted); nearest != "" {
			return fmt.Sprintf("Did you mean %q?", nearest)
		}
		return ""
	}
}

func (r *Request) suggesterOf(pkg string) (func(subset.Wanted) string, error) {
	loaded, err := r.Loader.Load(protocol.Lookup{Name: pkg})
	if err != nil {
		return nil, err
	}
	doc, err := schema.FromNormal(loaded.Source, loaded.JSON)
	if err != nil {
		return nil, err
	}
	return subset.Suggester(doc)
}
