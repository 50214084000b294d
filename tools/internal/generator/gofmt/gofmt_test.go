package gofmt

import (
	"fmt"
	"go/format"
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
}

func requireSame(t testing.TB, formatter *Formatter, source string) {
	want, wantErr := format.Source([]byte(source))
	got, err := formatter.Source([]byte(source))
	require.Equal(t, string(want), string(got))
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
	require.True(t, formatter.takeMethods(methods[0]+methods[0]))
	require.Equal(t, standIn+"\n", string(formatter.rest), "the generator's methods take the short way")
}

func FuzzAnySourceGivesWhatGofmtGives(f *testing.F) {
	for _, source := range append(methods, "var s = `\n"+methods[0]+"`\n", "/*\n"+methods[0]+"*/\n", standIn+methods[0], "func (o A) B( {\n}\n") {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) { requireSame(t, &Formatter{}, "package p\n\n"+source) })
}
