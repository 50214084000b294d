package pcl

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"golang.org/x/text/encoding"
	"golang.org/x/text/transform"
)

// The parser and the binder recurse on brackets and on operators, and a stack
// overflow cannot be recovered from.
const (
	maxNesting = 200
	// maxOperators is for one top-level block or variable.
	maxOperators = 10_000
)

// checkText refuses what the parser would let through in a comment, or crash on.
func checkText(name string, text []byte) hcl.Diagnostics {
	if _, valid, err := transform.Bytes(encoding.UTF8Validator, text); err != nil {
		at := hcl.Pos{Byte: valid}
		return Errorf(hcl.Range{Filename: name, Start: at, End: at}, "Save it as UTF-8.", "the file is not UTF-8")
	}

	const cure = "Move inner values into variables."
	tokens, _ := hclsyntax.LexConfig(text, name, hcl.InitialPos) // The parser reports these.
	depth, operators := 0, 0
	for _, token := range tokens {
		switch token.Type {
		case hclsyntax.TokenOBrace, hclsyntax.TokenOBrack, hclsyntax.TokenOParen,
			hclsyntax.TokenTemplateInterp, hclsyntax.TokenTemplateControl:
			if depth++; depth > maxNesting {
				return Errorf(token.Range, cure, "brackets are nested more than %d deep", maxNesting)
			}
		case hclsyntax.TokenCBrace, hclsyntax.TokenCBrack, hclsyntax.TokenCParen, hclsyntax.TokenTemplateSeqEnd:
			depth = max(0, depth-1)
		case hclsyntax.TokenBang, hclsyntax.TokenQuestion, hclsyntax.TokenAnd, hclsyntax.TokenOr,
			hclsyntax.TokenPlus, hclsyntax.TokenMinus, hclsyntax.TokenStar, hclsyntax.TokenSlash, hclsyntax.TokenPercent,
			hclsyntax.TokenEqualOp, hclsyntax.TokenNotEqual, hclsyntax.TokenLessThan, hclsyntax.TokenLessThanEq,
			hclsyntax.TokenGreaterThan, hclsyntax.TokenGreaterThanEq:
			if operators++; operators > maxOperators {
				return Errorf(token.Range, cure, "one declaration has more than %d operators", maxOperators)
			}
		case hclsyntax.TokenNewline:
			if depth == 0 {
				operators = 0
			}
		}
	}
	return nil
}
