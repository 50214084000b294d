package main

import (
	"fmt"
	"path/filepath"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// measureChain times loading and analysis of SDKs that each depend on the one before.
func measureChain(w *workspace, length, runs int) error {
	fmt.Println("| SDKs in the chain | Loading and analysis, s |\n|---|---|")
	for _, count := range []int{length / 2, length} {
		build := loadRules + `pulumi_schema(name = "schema0", src = "schema.json")` + "\n" + `pulumi_sdk(name = "sdk0", schema = ":schema0")` + "\n"
		for i := 1; i < count; i++ {
			build += fmt.Sprintf(`pulumi_schema(name = "schema%d", src = "schema.json", deps = [":schema%d"])
pulumi_sdk(name = "sdk%[1]d", schema = ":schema%[1]d", local_dependencies = [":sdk%d"])
`, i, i-1)
		}
		ours := record{}
		for range runs {
			pkg := w.newName()
			if err := (fileset.Files{"BUILD.bazel": []byte(build), "schema.json": nil}).WriteTo(filepath.Join(w.dir, pkg)); err != nil {
				return err
			}
			s, err := w.build("--nobuild", fmt.Sprintf("%s:sdk%d", pkg, count-1))
			if err != nil {
				return err
			}
			ours.add("analysis", s)
		}
		fmt.Printf("| %d | %.1f |\n", count, ours.median("analysis"))
	}
	return nil
}
