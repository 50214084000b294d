package main

import (
	"bytes"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/schema"
)

// measureGrowth builds a schema, and one that is some times as large. It leaves the
// Go SDK as sources, since the go command accepts no module above 500 MB.
func measureGrowth(w *workspace, path string, copies, runs int) error {
	text, version, err := readSchema(path)
	if err != nil {
		return err
	}
	fmt.Println("| Copies | Normalised schema, MB | Build, s | The tool's peak, MB | tsc's peak, MB |\n|---|---|---|---|---|")
	for _, count := range []int{1, copies} {
		grown, err := replicate(text, count)
		if err != nil {
			return err
		}
		ours := record{}
		for range runs {
			pkg, err := w.newPackage(grown, version)
			if err != nil {
				return err
			}
			s, err := w.build(append(targets(pkg, ".pack", "dotnet", "java", "nodejs", "python"), pkg+":sdk.go")...)
			if err != nil {
				return err
			}
			ours.add("build", s)
		}
		fmt.Printf("| %d | %.1f | %.1f | %d | %d |\n", count, float64(len(grown))/1e6, ours.median("build"), ours.toolPeak(), ours.peak("tsc"))
	}
	return nil
}

// replicate repeats every module under new names.
func replicate(text []byte, copies int) ([]byte, error) {
	doc, err := schema.Parse("schema.json", bytes.Clone(text))
	if err != nil {
		return nil, err
	}
	info, err := doc.Info()
	if err != nil {
		return nil, err
	}
	module := regexp.MustCompile(`((?:^|"#/\w+/)` + regexp.QuoteMeta(info.Name) + `:)(\w+)`)
	for _, members := range doc.Members {
		for token, member := range maps.Clone(members) {
			for i := 1; i < copies; i++ {
				renamed := fmt.Sprintf("${1}copy%d${2}", i)
				members[module.ReplaceAllString(token, renamed)] = module.ReplaceAll(member, []byte(renamed))
			}
		}
	}
	return doc.Bytes(), nil
}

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
