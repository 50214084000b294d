// Package restate finds the expressions of a program that Pulumi's generators for Python and TypeScript
// would write wrongly, and writes them itself. A program without such a fault is left alone.
//
// The generators decide where to wait for an output from the binder's types, which often say otherwise than
// the code that they write. This package tracks what each piece of code really gives, and waits at the
// very operation that needs a value. The generators still write the statements, and the calls of SDKs.
package restate

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
)

// A Fault is a part of a program that the generator would write wrongly.
type Fault struct {
	Where hcl.Range
	// What completes "the generator cannot write".
	What string
	// Advice is a way round it, or empty.
	Advice string
	// Final says that Mend cannot mend it.
	Final bool
	// site is the index of the expression among the program's, or -1.
	site int
}

// Mend rewrites a program in which Find has found the faults, for a generator with our patch that prints code.
// It returns the faults that no code can mend.
func Mend(program *pcl.Program, faults []Fault, dialect *Dialect) []Fault {
	if len(faults) == 0 {
		return nil
	}
	renameAwkward(program, dialect)
	sites := sitesOf(program)
	faulty := map[*model.Expression]bool{}
	for _, fault := range faults {
		if fault.site >= 0 {
			faulty[sites[fault.site].expression] = true
		}
	}
	PassDefaults(program)
	sites = sitesOf(program)
	w := &writer{Dialect: dialect, flow: traceInputs(sites, dialect), locals: map[*pcl.LocalVariable]value{}}
	var written []value
	for _, s := range sites {
		written = append(written, w.site(s))
	}
	for i, s := range sites {
		if faulty[s.expression] || s.followsOthers() {
			s.replace(written[i].expression())
		}
	}
	return w.faults
}
