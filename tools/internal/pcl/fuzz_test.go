package pcl

import (
	"strings"
	"testing"
)

// FuzzParse checks that no text makes parsing or reporting panic, and that every error names the file.
func FuzzParse(f *testing.F) {
	f.Add("resource \"a\" \"b:c:D\" {\n  options { version = \"1.0.0\" }\n}")
	f.Add(`x = invoke("a:b:c", {}, { version = 1, (y) = null })`)
	f.Add(`component "c" "./c" {}`)
	f.Add("package {\n  baseProviderName = \"a\"\n  parameterization {}\n}")
	f.Add("x = \"${[\xff")
	f.Fuzz(func(t *testing.T, text string) {
		program, diags := Parse([]File{{Path: "main.pp", Shown: "site/main.pp", Text: []byte(text)}}, ".")
		if report := program.Report(diags); diags.HasErrors() && !strings.Contains(report, "site/main.pp:") {
			t.Errorf("the report gives no place:\n%s", report)
		}
	})
}
