package nominal

import (
	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

func (b *Block) operation(e *ir.Operation) Code {
	first := e.Operands[0]
	switch {
	case len(e.Operands) == 1:
		t := b.TypeOf(e.T)
		return Code{Doc: source.Cat(e.Operator, b.As(first, t).At(Primary)), Type: t, Precedence: Unary, IsUnboxed: true}
	case ir.IsNull(e.Operands[1]):
		return Infix(BoolType, b.Exact(first, b.TypeOf(first.Type())), e.Operator, Atom(nil, "null"))
	case e.Operator == "==" || e.Operator == "!=":
		return b.Equal(b, b.operand(first), b.operand(e.Operands[1]), e.Operator)
	case e.Operator == "&&" || e.Operator == "||":
		return b.logic(e)
	case e.T.Is(ir.KindBool):
		return Infix(BoolType, b.operand(first), e.Operator, b.operand(e.Operands[1]))
	}
	return b.arithmetic(e)
}

// operand returns code for a primitive. A whole number keeps its width.
func (b *Block) operand(e ir.Expr) Code {
	code := b.Value(e)
	if e.Type().Is(ir.KindInt) && code.Type.Is(Int) {
		return b.Coerce(code, IntType)
	}
	return b.Coerce(code, b.TypeOf(e.Type()))
}

// arithmetic computes whole numbers with 64 bits, since an int would wrap around at two billion.
func (b *Block) arithmetic(e *ir.Operation) Code {
	precedence := precedences[e.Operator]
	chain := e.Chain(func(step *ir.Operation) bool { return precedences[step.Operator] == precedence })
	left := b.operand(chain[0].Operands[0])
	var others []link
	for i, step := range chain {
		right := b.operand(step.Operands[1])
		if i == 0 && left.Type.Is(Int) && right.Type.Is(Int) {
			if right.number != nil {
				right = b.Coerce(right, LongType)
			} else {
				left = b.Coerce(left, LongType)
			}
		}
		others = append(others, link{step.Operator, right.At(precedence + 1)})
	}
	return b.operands(b.TypeOf(e.T), precedence, left.At(precedence), others)
}

// logic becomes a statement if its second operand needs any, since that must not be computed early.
func (b *Block) logic(e *ir.Operation) Code {
	precedence := precedences[e.Operator]
	chain := e.Chain(func(step *ir.Operation) bool { return step.Operator == e.Operator })
	left := b.As(chain[0].Operands[0], BoolType)
	var others []link
	joined := func() Code {
		if others == nil {
			return left
		}
		return b.operands(BoolType, precedence, left.At(precedence), others)
	}
	for _, step := range chain {
		inner := b.Inner()
		switch right := inner.As(step.Operands[1], BoolType); {
		case len(inner.lines) == 0:
			others = append(others, link{e.Operator, right.At(precedence + 1)})
		case e.Operator == "&&":
			left, others = b.Choose(BoolType, joined(), inner, right, b.Inner(), Atom(BoolType, "false")), nil
		default:
			left, others = b.Choose(BoolType, joined(), b.Inner(), Atom(BoolType, "true"), inner, right), nil
		}
	}
	return joined()
}

// TemplatePart returns code for one. A number or a bool is left as it is if the language writes it as PCL does.
func (b *Block) TemplatePart(part ir.Expr, isWrittenRight func(Code) bool) Code {
	if convert, isConvert := part.(*ir.Convert); isConvert && convert.From.Type().Is(ir.KindInt, ir.KindBool) {
		code := b.operand(convert.From)
		if isWrittenRight(code) {
			return code
		}
		return b.Coerce(code, StringType)
	}
	if part.Type().Is(ir.KindOutput) {
		return b.As(part, Of(Output, StringType))
	}
	return b.As(part, StringType)
}
