package gofmt

import (
	"fmt"
	"go/format"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// methods are as the generator writes them, and then what it might.
var methods = []string{
	"func (o AOutput) B() COutput {\n\treturn o.ApplyT(func (v A) *C { return v.B }).(COutput)\n}\n\n",
	"// B is documented.\nfunc (A) ElementType() reflect.Type {\n\treturn reflect.TypeOf((*[]C)(nil)).Elem()\n}\n",
	"func (o A) Index(i B) C {\nreturn All(o, i).ApplyT(func (vs []interface{}) C {\nreturn vs[0].([]C)[vs[1].(int)]\n}).(C)\n}\n\n\n",
	"func (o A) B() C {\n\treturn C{\nB: 1,\nA: 2,\n}\n}\n\n",
	"func (o A) B() {\n\tA() // One.\n\tC() // Two.\n}\n\n",
	"func (o A) B() {\n\tf(func() { A() }, func() { C(B) })\n}\n\n",
	"func (o A) B() {\n\tf(funcA, g(func() { C(B) }))\n}\n\n",
	"func (o A) B() {\nif A {\nC()\n}\n}\n\n",
	"func (o A) B() {}\ntype C struct {\nA int\nB int\n}\n\n",
	"// A has fields.\ntype A struct {\n\tp.C\n\n\t// B is one.\n\t//\n\t// \tcode\n\tB *C `pulumi:\"b\"`\n\tA map[string][]interface{} `pulumi:\"a\"`\n\t// Last.\n\tC p.A `pulumi:\"c\"`\n}\n\n",
	"// XAInput accepts XAArgs.\n// Make `XAInput` so:\n//\n// \t\t XAArgs{...}\n//  \ntype XAInput interface {\n\tp.Input\n\n\tToXA(B) XAOutput\n}\n\n",
	"// A has a list:\n// * B\n//   C\ntype A struct {\n\tB C\n\tC B\n}\n\n",
	"// A says ``B'' and [C].\ntype A struct {\n\tB C `pulumi:\"b\"`\n\tC B\n\t// Open. \n\tA B\n}\n\n",
	"func A(v *B) C {\treturn (*A)(v)\n}\n\n",
	"func (o A) B(c p.C) C {\n\treturn o.ApplyT(c, func(_ p.C, v A) *B {\n\t\treturn &v\n\t}).(C)\n}\n\n",
	"func init() {\n\tp.A(r.B((*C)(nil)).Elem(), &A{})\n\tp.B(C{})\n}\n\n",
	"type A struct { *pulumi.OutputState }\n\ntype B []C\n\n",
	"func (o A) B(c p.C) C {\n\treturn o.ApplyT(c, func(v A) *C { return &v }).(C)\n}\n\n",
	"func init() {\n\tA( B)\n\n\n\tC(func() { A(C) })\n}\n\n",
	"type C A\ntype A B\n\n",
}

func requireSame(t testing.TB, formatter *Formatter, source string) {
	want, wantErr := format.Source([]byte(source))
	got, err := formatter.Source([]byte(source))
	require.Equal(t, string(want), string(got), source)
	require.Equal(t, wantErr, err)
}

func TestNamesOfEveryWidthGiveWhatGofmtGives(t *testing.T) {
	var formatter Formatter
	for a := 1; a < 90; a += 4 {
		var file strings.Builder
		for c := 1; c < 90; c++ {
			names := strings.NewReplacer("ApplyT", "ApplyT", "All", "All", "A", strings.Repeat("a", a), "B", fmt.Sprint("b", c), "C", strings.Repeat("c", c))
			file.WriteString(names.Replace(strings.Join(methods, "")))
		}
		requireSame(t, &formatter, "package p\n"+file.String())
	}
	require.True(t, formatter.takeDeclarations(methods[0]+methods[0]))
	require.Equal(t, standIn+"\n", string(formatter.rest), "the generator's methods take the short way")
	require.True(t, formatter.takeDeclarations("\n"+methods[9]+strings.ReplaceAll(methods[10], "XA", "Box")+methods[1]))
	require.Equal(t, "\n"+standIn, string(formatter.rest), "so do its structs, its interfaces and its plain comments")
	require.True(t, formatter.takeDeclarations("\n"+strings.Join(methods[13:17], "")))
	require.Equal(t, "\n"+standIn+"\n", string(formatter.rest), "and its functions, its registrations and its types of one line")
}

func TestRandomDeclarationsGiveWhatGofmtGives(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	some := func(most int, lines ...string) (text string) {
		for range random.IntN(most + 1) {
			text += lines[random.IntN(len(lines))]
		}
		return text
	}
	comments := []string{"// Text.\n", "// Text.\n", "// More Text\n", "//\n", "// - item\n", "// 1. item\n", "//  indented\n", "// # Head\n", "// end \n", "// a\tb é\n", "// {\n", "// }\n"}
	fields := []string{"\tA int\n", "\tLonger *p.T\n", "\tB []T `pulumi:\"b\"`\n", "\tWider map[string]interface{} `pulumi:\"w\"`\n", "\n", "\tp.T\n"}
	for _, comment := range comments[:9] {
		fields = append(fields, "\t"+comment)
	}
	var formatter Formatter
	for range 10_000 {
		source := "package p\n\n"
		for range 3 {
			declarations := []string{
				"type T struct {\n" + some(1, "\tp.T\n\n") + some(5, fields...) + "}\n", "type L []T\n", "func (T) M() {\n\treturn\n}\n", "var v int\n",
				"type O struct { *pulumi.OutputState }\n", "func F() T {\treturn T(v)\n}\n", "func init() {\n" + some(3, "\tf(T{})\n", "\n", "f()\n", "\t// Text.\n") + "}\n",
				"type BoxInput interface {\n\tp.Input\n\n\tToBox() BoxOutput\n}\n",
			}
			source += some(3, comments...) + declarations[max(0, random.IntN(len(declarations)+2)-2)] + some(2, "\n")
		}
		requireSame(t, &formatter, source)
	}
}

func FuzzAnySourceGivesWhatGofmtGives(f *testing.F) {
	for _, source := range append(methods, "var s = `\n"+methods[0]+"`\n", "/*\n"+methods[0]+"*/\n", standIn+methods[0], "func (o A) B( {\n}\n") {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) { requireSame(t, &Formatter{}, "package p\n\n"+source) })
}
