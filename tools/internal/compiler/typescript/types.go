package typescript

import (
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

var plainTypes = map[ir.Kind]string{ir.KindBool: "boolean", ir.KindInt: "number", ir.KindNumber: "number", ir.KindString: "string"}

// typeOf gives any for an SDK's object, whose type is left to inference wherever it can be.
func (p *printer) typeOf(t *ir.Type) string {
	switch t.Kind {
	case ir.KindAsset:
		return p.pulumi("asset.Asset") + " | " + p.pulumi("asset.Archive")
	case ir.KindArchive:
		return p.pulumi("asset.Archive")
	case ir.KindEnum:
		return p.qualified(p.sdks.Enum(t.Enum))
	case ir.KindList:
		if t.Elem.Is(ir.KindOptional, ir.KindAsset) {
			return "(" + p.typeOf(t.Elem) + ")[]"
		}
		return p.typeOf(t.Elem) + "[]"
	case ir.KindMap:
		return "Record<string, " + p.typeOf(t.Elem) + ">"
	case ir.KindRecord:
		var fields []string
		for _, f := range t.Fields {
			fields = append(fields, p.field(f.Name, f.Type, false))
		}
		return "{ " + strings.Join(fields, "; ") + " }"
	case ir.KindResource:
		return p.resourceType(t)
	case ir.KindOptional:
		return p.typeOf(t.Elem) + " | undefined"
	case ir.KindOutput:
		return p.pulumi("Output") + "<" + p.typeOf(t.Elem) + ">"
	case ir.KindBool, ir.KindInt, ir.KindNumber, ir.KindString:
		return plainTypes[t.Kind]
	}
	return "any"
}

func (p *printer) field(name string, t *ir.Type, mayBeLeftOut bool) string {
	if mayBeLeftOut || t.Is(ir.KindOptional) {
		return key(name) + "?: " + p.typeOf(t.Required())
	}
	return key(name) + ": " + p.typeOf(t)
}

func (p *printer) resourceType(t *ir.Type) string {
	switch {
	case t.Component != nil:
		return p.class(t.Component)
	case t.Resource != nil:
		return p.qualified(p.sdks.Resource(t.Resource))
	}
	return p.pulumi(t.CoreClass())
}

// typeArgument is for a generic function whose arguments may have several types.
func (p *printer) typeArgument(t *ir.Type) string {
	if t.IsPrimitive() || t.Holds(ir.KindObject) {
		return ""
	}
	return "<" + p.typeOf(t) + ">"
}

// needsDeclaredType reports whether TypeScript would infer another type for a value that is written out.
func needsDeclaredType(e ir.Expr) bool {
	t := e.Type()
	switch e.(type) {
	case *ir.Literal:
		return t.HoldsNull()
	case *ir.Collection, *ir.Conditional:
		return !t.Holds(ir.KindObject) && t.Holds(ir.KindAny, ir.KindNever, ir.KindNull, ir.KindMap, ir.KindOptional, ir.KindEnum)
	}
	return false
}

// hasLiteralType reports whether TypeScript may know some values that an operand cannot have.
func (f function) hasLiteralType(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Literal:
		return true
	case *ir.Var:
		return f.isConstant[e]
	case *ir.Template:
		return f.isWorkedOut(e)
	case *ir.Conditional:
		return f.hasLiteralType(e.Then) && f.hasLiteralType(e.Else)
	case *ir.Convert:
		return e.From.Type().Is(ir.KindEnum) || f.hasLiteralType(e.From)
	case *ir.Operation:
		return e.T.Is(ir.KindBool) && f.hasLiteralType(e.Operands[0])
	}
	return false
}

// isWorkedOut reports whether TypeScript computes a part of a template itself, as it does with arithmetic on constants.
func (f function) isWorkedOut(e ir.Expr) bool {
	var parts []ir.Expr
	switch e := e.(type) {
	case *ir.Convert:
		return f.isWorkedOut(e.From)
	case *ir.Template:
		parts = e.Parts
	case *ir.Operation:
		parts = e.Operands
	case *ir.Var:
		return f.isConstant[e]
	default:
		return f.hasLiteralType(e)
	}
	return !slices.ContainsFunc(parts, func(part ir.Expr) bool { return !f.isWorkedOut(part) })
}
