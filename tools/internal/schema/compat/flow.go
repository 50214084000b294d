package compat

// A flow says which way values travel. A newly required property only breaks
// programs that send it, and a newly optional one only those that receive it.
type flow uint8

const (
	sent flow = 1 << iota
	received
)

// typeFlows returns the flow of every named type. Nothing says how other
// packages use a type that its own package does not, so that flows both ways.
func typeFlows(pkg *Package) map[string]flow {
	w := flowWalk{pkg, map[string]flow{}}
	w.properties(pkg.Config.Variables, sent)
	w.resource(pkg.Provider)
	for _, resource := range pkg.Resources {
		w.resource(resource)
	}
	for _, function := range pkg.Functions {
		w.properties(function.Inputs.Properties, sent)
		w.properties(function.Outputs.Properties, received)
		w.visit(&function.Outputs.typeSpec, received)
	}
	for token := range pkg.Types {
		if w.flows[token] == 0 {
			w.flows[token] = sent | received
		}
	}
	return w.flows
}

type flowWalk struct {
	pkg   *Package
	flows map[string]flow
}

// resource leaves out state inputs. They mirror the outputs, so counting them
// would make every output type of a bridged provider an input type too.
func (w flowWalk) resource(resource resourceSpec) {
	w.properties(resource.InputProperties, sent)
	w.properties(resource.Properties, received)
}

func (w flowWalk) properties(properties map[string]typeSpec, direction flow) {
	for _, property := range properties {
		w.visit(&property, direction)
	}
}

func (w flowWalk) visit(t *typeSpec, direction flow) {
	if t == nil {
		return
	}
	if document, token := splitRef(w.pkg, t.Ref); document == "" && token != "" && w.flows[token]&direction == 0 {
		w.flows[token] |= direction
		w.properties(w.pkg.Types[token].Properties, direction)
	}
	w.visit(t.Items, direction)
	w.visit(t.AdditionalProperties, direction)
	for i := range t.OneOf {
		w.visit(&t.OneOf[i], direction)
	}
}
