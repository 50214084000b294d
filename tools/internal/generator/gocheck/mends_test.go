package gocheck_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/internal/generator/gocheck"
)

// The checker mends against an outline, so each result is compiled against the real core SDK.
func TestAMendedProgramCompiles(t *testing.T) {
	config := types.Config{Importer: compiled(t)}
	compile := func(code []byte) error {
		positions := token.NewFileSet()
		file, err := parser.ParseFile(positions, "main.go", code, 0)
		if err == nil {
			_, err = config.Check("main", positions, []*ast.File{file}, nil)
		}
		return err
	}
	for name, body := range map[string]string{
		"a missing import":            `ctx.Export("a", pulumi.String(strings.ToUpper("a")))`,
		"an unused variable":          `unused := 1`,
		"a variable declared twice":   "a := pulumi.Int(1)\na := pulumi.Int(2)\n" + `ctx.Export("a", a)`,
		"an undeclared error":         "_, err = os.Getwd()\nif err != nil {\nreturn err\n}",
		"a plain value as an input":   `a := "text"` + "\n" + `ctx.Export("a", a)`,
		"a plain element of an input": `a := "text"` + "\n" + `ctx.Export("a", pulumi.StringArray{a})`,
	} {
		t.Run(name, func(t *testing.T) {
			files := map[string][]byte{"main.go": []byte("package main\n\nimport (\n\"" + core + "\"\n)\n\n" +
				"func main() {\npulumi.Run(func(ctx *pulumi.Context) error {\n" + body + "\nreturn nil\n})\n}\n")}
			require.Error(t, compile(files["main.go"]))
			require.Empty(t, gocheck.New(nil).Check(files))
			require.NoError(t, compile(files["main.go"]), "%s", files["main.go"])
		})
	}
}
