package driver

import (
	"regexp"
	"slices"
	"sort"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
)

// foldersOf returns each copy of a program's components, by folder, and under "" the program. The order puts a component before its callers.
func foldersOf(program *pcl.Program, folder string, copies map[string][]*pcl.Program) (order []string) {
	for _, node := range program.Nodes {
		if component, ok := node.(*pcl.Component); ok && component.Program != nil {
			order = append(order, foldersOf(component.Program, component.DirPath(), copies)...)
		}
	}
	copies[folder] = append(copies[folder], program)
	return append(order, folder)
}

func inputsOf(node pcl.Node) *[]*model.Attribute {
	switch node := node.(type) {
	case *pcl.Resource:
		return &node.Inputs
	case *pcl.Component:
		return &node.Inputs
	}
	return new([]*model.Attribute)
}

// counter is the number in the name of a temporary variable, which changes as code is cut.
var counter = regexp.MustCompile(`\d+`)

// locate finds the declaration that causes a problem, by generating less and less of the program. The generators keep no positions.
func (j *programJob) locate(problem string) *hcl.Range {
	// persists keeps so many declarations of one folder, and so many inputs of the last, or all for -1.
	persists := func(folder string, nodes, inputs int) bool {
		program, _ := j.review()
		copies := map[string][]*pcl.Program{}
		foldersOf(program, "", copies)
		for _, part := range copies[folder] {
			if part.Nodes = pcl.Linearize(part)[:nodes]; inputs >= 0 {
				kept := inputsOf(part.Nodes[nodes-1])
				*kept = (*kept)[:inputs]
			}
		}
		return slices.ContainsFunc(j.write(program).problems, func(other string) bool {
			return counter.ReplaceAllString(other, "") == counter.ReplaceAllString(problem, "")
		})
	}
	program, _ := j.bind()
	copies := map[string][]*pcl.Program{}
	for _, folder := range foldersOf(program, "", copies) {
		nodes := pcl.Linearize(copies[folder][0])
		if len(nodes) == 0 || folder != "" && persists(folder, 0, -1) {
			continue
		}
		i := sort.Search(len(nodes)-1, func(i int) bool { return persists(folder, i+1, -1) })
		inputs := *inputsOf(nodes[i])
		if k := sort.Search(len(inputs), func(k int) bool { return persists(folder, i+1, k) }); k > 0 && inputs[k-1].Syntax != nil {
			return inputs[k-1].Syntax.Range().Ptr()
		}
		return nodes[i].SyntaxNode().Range().Ptr()
	}
	return nil
}
