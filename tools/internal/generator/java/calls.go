package java

import (
	"regexp"
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"

	"rules_pulumi_codegen/tools/internal/generator/refusals"
)

// unwritten are the functions whose code does not compile.
var unwritten = []string{"element", "entries", "filebase64", "filebase64sha256", "lookup", "readFile", "sha1"}

// plainSeparator is one that means itself as a regular expression.
var plainSeparator = regexp.MustCompile(`^[^\\.+*?()|\[{^$]+$`)

func (r *reviewer) checkCall(x *model.FunctionCallExpression, at place) {
	inner := place{inInput: at.inInput, doubles: at.doubles}
	switch {
	case slices.Contains(unwritten, x.Name):
		r.Refuse(x, "a call of "+x.Name, refusals.Elsewhere)
	case x.Name == pcl.IntrinsicConvert:
		inner = at
	case x.Name == "secret" || x.Name == "unsecret":
		inner = place{keeps: at.keeps}
	case x.Name == "split":
		if separator, isLiteral := refusals.Text(x.Args[0]); !isLiteral {
			r.Refuse(x.Args[0], "a computed separator, which it takes as a regular expression", refusals.Elsewhere)
		} else if !plainSeparator.MatchString(separator) {
			r.Refuse(x.Args[0], "this separator, which it takes as a regular expression", refusals.Elsewhere)
		}
	case x.Name == "join":
		if _, isList := x.Args[1].(*model.TupleConsExpression); isList {
			inner.inInput = false // String.join also takes the elements as arguments.
		}
	case x.Name == "toJSON":
		if _, isObject := x.Args[0].(*model.ObjectConsExpression); !isObject {
			r.Refuse(x, "toJSON of anything but a literal object", refusals.Elsewhere)
		}
		inner.inInput, inner.inJSON = false, true
	case x.Name == pcl.Invoke:
		if len(x.Args) > 1 && len(x.Signature.Parameters) > 1 {
			r.check(x.Args[1], inputOf(x.Signature.Parameters[1].Type))
		}
		return
	}
	for _, arg := range x.Args {
		r.check(arg, inner)
	}
}
