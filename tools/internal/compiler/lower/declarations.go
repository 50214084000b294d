package lower

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

// declarations lowers the folder's in the order of the source, but for those that an earlier one needs.
func (l *lowerer) declarations() []ir.Statement {
	nodes := slices.Clone(l.source.Nodes)
	slices.SortStableFunc(nodes, func(a, b pcl.Node) int {
		first, second := a.SyntaxNode().Range(), b.SyntaxNode().Range()
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(first.Filename, second.Filename), cmp.Compare(first.Start.Byte, second.Start.Byte))
	})
	for _, node := range nodes {
		l.declare(node)
	}
	return l.body
}

// rank puts the check of the CLI's version before every resource.
func rank(node pcl.Node) int {
	if _, isCheck := node.(*pcl.PulumiBlock); isCheck {
		return 0
	}
	return 1
}

func (l *lowerer) declare(node pcl.Node) {
	if l.started[node] {
		return
	}
	l.started[node] = true
	if component, isComponent := node.(*pcl.Component); isComponent {
		l.declareNeedsOf(component)
	} else {
		for _, needed := range node.GetDependencies() {
			l.declare(needed)
		}
	}

	at := node.SyntaxNode().Range()
	defer l.placed(at)()
	l.hint, l.isDynamicRange = node.Name(), false
	statement := ir.Statement{Source: at, Comments: l.comments.of(at)}
	switch node := node.(type) {
	case *pcl.ConfigVariable:
		statement.Comments = append(statement.Comments, descriptionOf(node)...)
		statement.Value = l.config(node)
	case *pcl.LocalVariable:
		statement.Value = l.expression(node.Definition.Value)
	case *pcl.Resource:
		statement.Value = l.resource(node)
	case *pcl.ReadResource:
		statement.Value = l.read(node)
	case *pcl.Component:
		statement.Value = l.instance(node)
	case *pcl.Hook:
		statement.Value = l.hook(node)
	case *pcl.OutputVariable:
		l.output(node, statement)
		return
	case *pcl.PulumiBlock:
		if node.RequiredVersion != nil {
			statement.Value = call(ir.RequireVersion, ir.Null, l.withoutOutputs(node.RequiredVersion, ir.String))
			l.body = append(l.body, statement)
		}
		return
	}
	if argument, isArgument := statement.Value.(*ir.Argument); isArgument {
		l.values[node] = argument
		return
	}
	statement.Var, statement.Comments = variable(node.Name(), statement.Value.Type()), slices.Concat(statement.Comments, l.comments.leftIn(at))
	l.values[node], l.body = statement.Var, append(l.body, statement)
	if l.isDynamicRange {
		l.dynamicRanges[statement.Var] = node.Name()
	}
	l.resolveDeferred()
}

func descriptionOf(config *pcl.ConfigVariable) []string {
	if description := strings.TrimSpace(config.Description); description != "" {
		return strings.Split(description, "\n")
	}
	return nil
}

func (l *lowerer) config(config *pcl.ConfigVariable) ir.Expr {
	if l.self != nil {
		return l.input(config)
	}
	key := text(config.LogicalName())
	t := declaredType(config.Type(), config.Name())
	value := call(ir.Config, t.Required(), key)
	if config.DefaultValue != nil || config.Nullable {
		fallback := null()
		if config.DefaultValue != nil {
			fallback = l.expression(config.DefaultValue)
		}
		t = holding(t.Required(), fallback.Type())
		value = conditional(call(ir.HasConfig, ir.Bool, key), l.convert(value, t), l.convert(fallback, t), t)
	}
	if config.Secret {
		return call(ir.Secret, ir.OutputOf(value.Type()), toOutput(value))
	}
	return value
}

// holding widens a declared type so that it holds the nulls and the outputs of a value that is converted to it.
func holding(declared, given *ir.Type) *ir.Type {
	if given.Resolved().Is(ir.KindNull, ir.KindOptional) {
		declared = ir.OptionalOf(declared)
	}
	if given.HasOutputs() {
		return ir.OutputOf(declared)
	}
	return declared
}

func (l *lowerer) output(output *pcl.OutputVariable, statement ir.Statement) {
	value := l.expression(output.Value)
	statement.Comments = slices.Concat(statement.Comments, l.comments.leftIn(statement.Source))
	if l.self == nil {
		statement.IsExport, statement.Export, statement.Value = true, output.LogicalName(), l.fit(value, ir.AnySlot)
		l.body = append(l.body, statement)
		return
	}
	comments := statement.Comments
	if !isPath(value) {
		statement.Var, statement.Value, statement.Comments = variable(output.Name(), value.Type()), value, nil
		value, l.body = statement.Var, append(l.body, statement)
	}
	l.self.Outputs = append(l.self.Outputs, ir.Item{Name: output.LogicalName(), Value: value, Comments: comments})
	l.self.Exports = append(l.self.Exports, ir.Item{Key: text(output.LogicalName()), Value: l.fit(value, ir.AnySlot)})
}

// needsOf returns the declarations that an expression reads.
func needsOf(e model.Expression) (needs []pcl.Node) {
	_, _ = model.VisitExpression(e, nil, func(e model.Expression) (model.Expression, hcl.Diagnostics) {
		if path, isPath := e.(*model.ScopeTraversalExpression); isPath {
			if node, isNode := path.Parts[0].(pcl.Node); isNode {
				needs = append(needs, node)
			}
		}
		return e, nil
	})
	return needs
}
