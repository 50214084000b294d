package restate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
)

// Habits are what Find must know of a generator.
type Habits struct {
	// Lowers reports whether it adds callbacks to a site. Otherwise it prints the PCL's own structure.
	Lowers func(Site) bool
	// VariableName is how it spells a reference to a variable.
	VariableName func(string) string
	// NamesOfCalls are the names that its code for each function uses.
	NamesOfCalls map[string][]string
	// Python has three: a callback sees a loop's variable at its last value, several outputs
	// arrive in one parameter, and a component's output is whatever was assigned to it.
	Python bool
	// Inspect reports the faults that show in a site as it was bound.
	Inspect func(*Finder, Site)
	// InspectProgram reports those of the declarations in one folder.
	InspectProgram func(f *Finder, program *pcl.Program, inComponent bool)
}

// Format implements pcl.NameInfo.
func (h *Habits) Format(name string) string { return h.VariableName(name) }

// Uses reports whether the code for a call itself uses a name.
func (h *Habits) Uses(call *model.FunctionCallExpression, name string) bool {
	token, _ := Text(FirstArgument(call))
	return slices.Contains(h.NamesOfCalls[call.Name], name) || call.Name == pcl.Invoke && strings.HasPrefix(token, name+":")
}

const lateUse = "a use of what a range over an output makes"

// Finder gathers faults.
type Finder struct {
	// Sites are all of the program's.
	Sites []Site

	python  bool
	faults  []Fault
	current int
}

// Report records a fault of the site in hand.
func (f *Finder) Report(where model.Expression, fault Fault) {
	if f.current >= 0 {
		fault.Where = f.Sites[f.current].Expression().SyntaxNode().Range()
	}
	if where != nil && where.SyntaxNode() != nil && where.SyntaxNode().Range().Filename != "" {
		fault.Where = where.SyntaxNode().Range()
	}
	fault.site = f.current
	f.faults = append(f.faults, fault)
}

// Find returns what a generator would get wrong, the gravest fault of each site. It spoils scratch, a second copy of the program.
func Find(program, scratch *pcl.Program, dialect *Dialect, habits *Habits) []Fault {
	if hasCycle(program) {
		return nil // The generator cuts the cycle by rewriting the inputs, in a way that is not followed here.
	}
	markComponents(program)
	markComponents(scratch)
	f := &Finder{Sites: sitesOf(program), current: -1, python: habits.Python}
	programsOf(program, "", func(program *pcl.Program, folder string) {
		habits.InspectProgram(f, program, folder != "")
	})
	w := &writer{Dialect: dialect, flow: traceInputs(f.Sites, dialect), locals: map[*pcl.LocalVariable]value{}}
	for i, s := range f.Sites {
		f.current = i
		habits.Inspect(f, s)
		inspectCommon(f, s)
		if habits.Python {
			inspectGuards(f, s)
		}
		w.faults, w.waited = nil, nil
		w.site(s)
		for _, x := range w.waited {
			f.Report(x, Fault{What: lateUse})
		}
		for _, fault := range w.faults {
			if fault.What != unknownRange {
				fault.site, fault.Final = i, true
				f.faults = append(f.faults, fault)
			}
		}
	}
	t := &tracer{Finder: f, Habits: habits, sites: sitesOf(scratch), results: map[int]*result{}, aroundRange: map[pcl.Node][]binding{}}
	t.imported = map[string]bool{"pulumi": true}
	for _, reference := range program.PackageReferences() {
		t.imported[reference.Name()] = true
	}
	for i := range t.sites {
		t.site(i)
	}
	rank := func(fault Fault) int { return map[bool]int{false: 1}[fault.Final] }
	slices.SortStableFunc(f.faults, func(a, b Fault) int { return cmp.Or(a.site-b.site, rank(a)-rank(b)) })
	return slices.CompactFunc(f.faults, func(a, b Fault) bool { return a.site == b.site && a.site >= 0 })
}
